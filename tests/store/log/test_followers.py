import asyncio
import time
from contextlib import asynccontextmanager

import anyio
import pytest

from showhand import FollowerStopped, InvalidInput, NotFound

pytestmark = pytest.mark.anyio


def count(game, entry):
    game.set_note("test", "count", str(int(game.note("test", "count") or 0) + 1))


async def fold(game, tables):
    hands = [await game.deal([f"a{n}", f"b{n}"]) for n in tables]
    return [await game.play(hand.id, "fold") for hand in hands]


@asynccontextmanager
async def following(handler, *engines, name="test"):
    """The block ends once the follower has reached the end of the log."""
    async with anyio.create_task_group() as tasks:
        for engine in engines:
            tasks.start_soon(engine.follow, name, handler)
        yield
        last = (await engines[0].log())[-1].cursor
        while (name, last) not in {(one.id, one.cursor) for one in await engines[0].followers()}:
            await anyio.sleep(0.005)
        tasks.cancel_scope.cancel()


async def test_a_follower_goes_on_from_where_it_stopped_and_can_be_rewound(game):
    engine = game.engine
    await fold(game, [1])
    async with following(count, engine):
        await fold(game, [2])
    await fold(game, [3])
    async with following(count, engine):
        pass
    assert await engine.note("test", "count") == "3"
    async with following(count, engine):
        await engine.rewind_follower("test")
    assert await engine.note("test", "count") == "6"
    with pytest.raises(NotFound):
        await engine.rewind_follower("nobody")


async def test_two_servers_that_run_one_follower_handle_each_entry_once(start):
    one, two = await start(), await start()
    async with following(count, one.engine, two.engine):
        await asyncio.gather(fold(one, range(6)), fold(two, range(6, 12)))
    assert await one.engine.note("test", "count") == "12"


async def test_a_handler_that_raises_stops_its_own_follower_and_loses_nothing(game):
    engine, (_, second, _) = game.engine, await fold(game, range(3))

    def faulty(game, entry):
        count(game, entry)
        if entry.id == second.id:
            raise KeyError("no such bonus")

    with pytest.raises(
        FollowerStopped, match=f"'test' stopped at hand {second.id}.*no such"
    ) as stop:
        await engine.follow("test", faulty)
    assert isinstance(stop.value.__cause__, KeyError)
    assert await engine.note("test", "count") == "1"
    assert [one.failure for one in await engine.followers()] == [str(stop.value)]
    async with following(lambda game, entry: None, engine, name="another"):
        pass
    async with following(count, engine):
        pass
    assert await engine.note("test", "count") == "3"
    assert {one.failure for one in await engine.followers()} == {None}


async def test_an_async_handler_is_told_what_to_write(game):
    async def handler(game, entry):
        pass

    await fold(game, [1])
    with pytest.raises(FollowerStopped, match="plain function") as stop:
        await game.engine.follow("test", handler)
    assert isinstance(stop.value.__cause__, InvalidInput)


async def test_a_slow_handler_gets_a_commit_for_each_entry_so_that_moves_come_between(game):
    commits = set()

    def slow(game_, entry):
        time.sleep(0.025)
        commits.add(health().commits)

    await fold(game, range(3))
    health = game.engine.health
    async with following(slow, game.engine):
        pass
    assert len(commits) == 3


async def test_following_ends_when_the_engine_closes(game):
    following = asyncio.ensure_future(game.engine.follow("test", count))
    await fold(game, [1])
    await game.engine.close()
    assert await following is None
