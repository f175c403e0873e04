"""One conversation of a name runs on a database at a time."""

import asyncio

import pytest

from showhand import Engine, InUse, TryAgain
from showhand.chat import Conversation, Incoming
from showhand.store.timers import claims

pytestmark = pytest.mark.anyio

CHECK_IN = Incoming(text="check in", id="1", user="ann", group="friends")


async def send(message):
    pass


@pytest.fixture
def short_lapse(monkeypatch):
    monkeypatch.setattr(claims, "OUTAGE_SECONDS", 0.1)


async def test_a_second_is_refused_even_while_the_first_is_paused_and_starts_once_it_closes(
    database,
):
    async with Engine(database) as one, Engine(database) as other:
        second = Conversation(other, send, name="qq")
        async with Conversation(one, send, name="qq") as first:
            first.pause()
            with pytest.raises(InUse, match="'qq' of this database is already running"):
                await second.start()
            async with Conversation(other, send, name="telegram") as beside:
                assert (first.running, second.running, beside.running) == (True, False, True)
        async with second:
            assert await second.receive(CHECK_IN)


async def test_of_two_that_start_at_once_only_one_runs(database):
    running = []

    async def start(engine):
        try:
            await engine.claim("qq", pytest.fail)
            running.append(engine)
        except InUse:
            pass

    async with Engine(database) as one, Engine(database) as other:
        await asyncio.gather(start(one), start(other))
    assert len(running) == 1


async def test_one_engine_cannot_run_a_name_twice_either(tmp_path):
    async with Engine(tmp_path / "games.db") as engine, Conversation(engine, send) as first:
        second = Conversation(engine, send)
        with pytest.raises(InUse):
            await second.start()
        await second.close()
        assert await first.receive(CHECK_IN)


async def test_one_that_stood_still_is_replaced_and_stops_when_it_wakes(
    database, short_lapse, clock, caplog
):
    frozen = Engine(database, clock=clock, tick_seconds=None)
    async with frozen, Conversation(frozen, send) as first:
        await frozen.tick()
        clock.jump(-3600)  # not even a clock that is set back keeps both running
        engine = Engine(database, clock=clock, tick_seconds=None)
        async with engine, Conversation(engine, send) as second:
            await frozen.tick()
            await engine.tick()
            assert (first.running, second.running) == (False, True)
            with pytest.raises(TryAgain):
                await first.receive(CHECK_IN)
    assert "another process took it over" in caplog.text
