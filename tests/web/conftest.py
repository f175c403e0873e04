import pytest

from tests.http.conftest import ADMIN_TOKEN
from tests.http.groups import Group, bot_beside
from tests.http.serving import Client, Server
from tests.web.browsers import browser, visit

__all__ = ["browser", "visit"]

# Computers answer at once. Only in `hurried` does a clock run out, however slow the machine is.
CONFIG = """
[rooms.classic]
bot_seconds = 0
turn_seconds = 300
ready_seconds = 300
pool_seconds = 0
cut_seconds = 300

[rooms.quick]
turn_seconds = 300
bot_seconds = 0

[rooms.hurried]
turn_seconds = 2
grace_seconds = 0
ready_seconds = 300
"""


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    database = tmp_path_factory.mktemp("web") / "games.db"
    with Server(database, config=CONFIG, SHOWHAND_ADMIN_TOKEN=ADMIN_TOKEN) as running:
        yield running


@pytest.fixture
def admin(server):
    return Client(server, token=ADMIN_TOKEN)


@pytest.fixture(scope="package")
def bot(server):
    with bot_beside(server) as bot:
        yield bot


@pytest.fixture
def group(server, bot):
    return Group(server, bot)
