"""Work must not grow with what is stored. It is counted in steps of SQLite's virtual machine."""

import asyncio
from contextlib import aclosing
from random import Random

import pytest

from showhand import Engine, Move, Request
from showhand.store.db.sqlite import SQLite
from showhand.store.write.transaction import Committer
from tests.store.game import Game

pytestmark = pytest.mark.anyio


@pytest.mark.slow
async def test_no_everyday_operation_costs_more_as_hands_pile_up(tmp_path, clock, monkeypatch):
    steps, connect = [], SQLite._connect

    def counting(*args):
        connection = connect(*args)
        connection.set_progress_handler(lambda: steps.append(1), 10)
        return connection

    def boot():
        return Engine(tmp_path / "games.db", clock=clock, rng=Random(clock.now), tick_seconds=None)

    async def pile_up(game, keys):
        hand = await game.gather(keys)
        for _ in range(10):
            await game.ready((await game.engine.table(hand.venue.table)).id)
            await game.play((await game.engine.table(hand.venue.table)).id, "fold")
        await game.engine.void((await game.engine.table(hand.venue.table)).id)

    async def cost(tables):
        async with boot() as engine:
            game = Game(engine, (await engine.club("club")).id)
            await asyncio.gather(*(pile_up(game, [f"a{n}", f"b{n}"]) for n in tables))
            await engine.tick()  # so that the honours are counted
        clock.jump(1)
        steps.clear()
        async with boot() as engine, aclosing(engine.watch_frontend("host")) as updates:
            game = Game(engine, game.club)
            hand = await game.deal(["a0", "b0"], place=str(tables))
            await anext(updates)
            await engine.move(*hand.to_act, hand.id, Move("fold"), request=Request(str(tables)))
            await anext(updates)
            await engine.tick()
            await engine.history(*hand.to_act, limit=5)
            await engine.leaderboard(game.club, limit=2)
            await engine.settled(limit=2)
            await engine.pools(game.club)
            await engine.numbered(game.club, 1)
            (following,) = await engine.unfinished(game.club)
            await engine.void(following.id)
        clock.jump(1)
        return len(steps)

    monkeypatch.setattr(SQLite, "_connect", counting)
    few = await cost(range(1))
    assert await cost(range(1, 60)) < few * 1.1


async def test_an_idle_server_does_not_query_sqlite_until_another_one_writes(tmp_path, monkeypatch):
    looks, look = [], Committer.look
    monkeypatch.setattr(Committer, "look", lambda self: looks.append(self) or look(self))
    database = tmp_path / "games.db"
    async with Engine(database, tick_seconds=None) as other:
        ann = await other.player((await other.club("club")).id, "a", "Ann")
        async with (
            Engine(database, tick_seconds=0.01) as idle,
            aclosing(idle.watch_player(ann.id)) as news,
        ):
            await anext(news)
            idle.suspend("host")  # so that it stores no heartbeat
            await asyncio.sleep(0.1)
            looks.clear()
            await asyncio.sleep(0.3)
            assert len(looks) <= 1
            await other.check_in(ann.id)
            async with asyncio.timeout(30):
                assert (await anext(news)).chips == 1200
