from contextlib import AsyncExitStack

import pytest

from showhand import Archive, Engine, Settings
from tests.store.game import Game
from tests.support.databases import ready


@pytest.fixture(params=["sqlite", "pgbouncer"])
def database(request, tmp_path):
    """These tests reach PostgreSQL through a pooler in transaction mode; the others, directly."""
    if request.param == "sqlite":
        return str(tmp_path / "games.db")
    return request.getfixturevalue(request.param).new_database()


@pytest.fixture
async def start(database, clock):
    """Starts engines on the test's database. Whatever the test does, the audit must be clean."""
    async with AsyncExitStack() as engines:

        async def start(settings=None, **options):
            options = {"clock": clock, "tick_seconds": None, **options}
            engine = Engine(ready(database), settings=Settings().changed(settings or {}), **options)
            await engines.enter_async_context(engine)
            return Game(engine, (await engine.club("club")).id)

        yield start
    with Archive(database) as archive:
        assert archive.audit().problems == ()


@pytest.fixture
async def game(start):
    return await start()
