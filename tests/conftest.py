import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.support.clock import Clock
from tests.support.needs import need
from tests.support.pgbouncer import Pgbouncer, find_pgbouncer
from tests.support.postgres import Postgres, find_binaries

pytest_plugins = ["tests.support.quick"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell starts background jobs with Ctrl-C ignored, which the commands under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def postgres():
    need(find_binaries(), "PostgreSQL")
    with Postgres(fsync=False) as server:
        yield server


@pytest.fixture(scope="session")
def pgbouncer(postgres):
    with Pgbouncer(need(find_pgbouncer(), "pgbouncer"), postgres) as pooler:
        yield pooler


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """An empty database of each kind, as `--db` takes it."""
    if request.param == "sqlite":
        return str(tmp_path / "games.db")
    return request.getfixturevalue(request.param).new_database()


@pytest.fixture
def clock():
    return Clock()
