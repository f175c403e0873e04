import asyncio
import threading
from contextlib import aclosing

import pytest

from showhand import Move, NotFound, notices
from showhand.store.timers import bot_runner as computers

pytestmark = pytest.mark.anyio


async def awaiting_the_computer(game, bot):
    hand = await game.gather("a")
    await game.engine.add_bot(*hand.to_act, hand.id, bot)
    seen = await game.ready(hand.id)
    return seen if seen.to_act == ("bot-1",) else await game.play(hand.id, "check")


async def moves_since(game, hand):
    news = await game.engine.notices(hand.id, after=hand.version)
    return [(one.move, one.forced) for one in news if isinstance(one, notices.Acted)]


async def test_a_computer_pauses_then_moves_once_on_two_servers_after_a_restart(start, clock):
    game = await start()
    hand = await awaiting_the_computer(game, "caller")
    await clock.run(0.5, game.engine)
    await game.engine.close()
    game, other = await start(), await start()
    assert await moves_since(game, hand) == []
    clock.jump(0.5)
    await asyncio.gather(game.engine.tick(), other.engine.tick())
    assert await moves_since(game, hand) == [("check", None)]


@pytest.mark.parametrize(
    "bot",
    [lambda *_: 1 / 0, lambda *_: Move("allin"), lambda *_: Move("raise", 2.0), lambda *_: None],
    ids=["raises", "illegal", "a float", "no move"],
)
async def test_a_faulty_computer_checks_and_the_table_goes_on(start, clock, caplog, bot):
    game = await start(bots={"mine": bot})
    hand = await awaiting_the_computer(game, "mine")
    await clock.run(1, game.engine)
    assert await moves_since(game, hand) == [("check", None)]
    assert "'mine' failed" in caplog.text


async def test_a_computer_that_hangs_blocks_nobody(start, clock, monkeypatch):
    monkeypatch.setattr(computers, "THINK_SECONDS", 0.05)
    wake = threading.Event()
    game = await start(bots={"mine": lambda *_: wake.wait()})
    hand = await awaiting_the_computer(game, "mine")
    await clock.run(1, game.engine)
    wake.set()
    assert await moves_since(game, hand) == [("check", None)]


async def test_an_unknown_computer_is_not_seated(game):
    with pytest.raises(NotFound, match="computer player 'os:system'"):
        await awaiting_the_computer(game, "os:system")


async def test_computers_play_on_house_chips_and_close_the_table_when_the_people_go(start):
    game = await start({"rooms": {"classic": {"bot_seconds": 0}}}, clock=None, tick_seconds=0.05)
    hand = await game.gather("a")
    (a,) = hand.to_act
    for _ in range(2):
        await game.engine.add_bot(a, hand.id, "caller")
    await game.ready(hand.id)
    await game.engine.leave(a)
    async with aclosing(game.engine.watch_hand(hand.id)) as updates:
        last = [update.view async for update in updates][-1]
    assert last.result.pot == 202
    assert (await game.engine.table(hand.venue.table)).void_reason == "empty"
    assert [(one.id, one.chips) for one in await game.engine.leaderboard(game.club)] == [(a, 998)]
