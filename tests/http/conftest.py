import pytest

from tests.http.groups import Group, bot_beside
from tests.http.serving import Client, Server

ADMIN_TOKEN = "the-admin-token-of-the-tests"
CONFIG = """
[rooms.classic]
turn_seconds = 3600
bot_seconds = 0

[rooms.quick]
pool_seconds = 0
cut_seconds = 3600

[rooms.dear]
min_chips = 5000
"""


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that leave it running."""
    database = tmp_path_factory.mktemp("http") / "games.db"
    with Server(database, config=CONFIG, SHOWHAND_ADMIN_TOKEN=ADMIN_TOKEN) as server:
        yield server


@pytest.fixture(autouse=True)
def nothing_goes_wrong_behind_the_scenes(request):
    if "server" not in request.fixturenames:
        yield
        return
    server = request.getfixturevalue("server")
    before = len(server.log)
    yield
    assert '"error"' not in server.log[before:]


@pytest.fixture
def ann(server):
    return server.sign_up("Ann")


@pytest.fixture
def bo(server):
    return server.sign_up("阿波")


@pytest.fixture
def admin(server):
    return Client(server, token=ADMIN_TOKEN)


@pytest.fixture(scope="session")
def bot(server):
    with bot_beside(server) as bot:
        yield bot


@pytest.fixture
def group(server, bot):
    return Group(server, bot)
