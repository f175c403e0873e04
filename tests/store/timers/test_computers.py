import asyncio
import threading
from contextlib import aclosing

import pytest

from showhand import Move, NotFound, notices
from showhand.store.timers import bot_runner as computers

pytestmark = pytest.mark.anyio


async def awaiting_the_computer(game, bot, key="a"):
    hand = await game.gather([key])
    await game.engine.add_bot(*hand.to_act, hand.id, bot)
    seen = await game.ready(hand.id)
    return seen if seen.to_act == ("bot-1",) else await game.play(hand.id, "check")


def cancelled(view, rng):
    raise asyncio.CancelledError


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


async def test_computers_do_not_pause_once_every_person_has_folded(game, clock):
    hand = await game.gather(["a"])
    [person] = hand.to_act
    for _ in range(2):
        await game.engine.add_bot(person, hand.id, "caller")
    await game.ready(hand.id)
    while (await game.engine.view(hand.id)).to_act != (person,):
        await clock.run(1, game.engine)
    await game.engine.move(person, hand.id, Move("fold"))
    for _ in range(50):  # more than they have moves, with the clock standing still
        await game.engine.tick()
    assert (await game.engine.view(hand.id)).result.verdict


@pytest.mark.parametrize(
    "bot",
    [
        lambda *_: 1 / 0,
        lambda *_: Move("allin"),
        lambda *_: Move("raise", 2.0),
        lambda *_: None,
        cancelled,
    ],
    ids=["raises", "illegal", "a float", "no move", "cancelled"],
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


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_ten_tables_on_a_computer_that_hangs_delay_no_other_computer(start):
    wake, quick = threading.Event(), {"rooms": {"classic": {"bot_seconds": 0}}}
    game = await start(quick, bots={"mine": lambda *_: wake.wait()}, clock=None, tick_seconds=0.05)
    stuck = [await awaiting_the_computer(game, "mine", str(n)) for n in range(10)]
    hand = await game.gather("a")
    await game.engine.add_bot(*hand.to_act, hand.id, "caller")
    await game.ready(hand.id)
    async with aclosing(game.engine.watch_hand(hand.id, *hand.to_act)) as updates:
        async for update in updates:
            if update.view.swapping:
                break
            if update.view.options:
                await game.engine.move(*hand.to_act, hand.id, Move("check"))
    assert await moves_since(game, stuck[-1]) == []
    wake.set()


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_a_computer_that_loops_leaks_no_thread_and_is_benched(
    start, clock, monkeypatch, caplog
):
    def looping(view, rng):
        threads.append(threading.current_thread())
        while True:
            pass

    monkeypatch.setattr(computers, "THINK_SECONDS", 0.2)
    threads, game = [], await start(bots={"mine": looping})
    for n in range(5):
        hand = await awaiting_the_computer(game, "mine", str(n))
        await clock.run(1, game.engine)
        assert (await moves_since(game, hand))[0] == ("check", None)
        await asyncio.to_thread(threads[-1].join)
    assert (len(threads), "benched" in caplog.text) == (3, True)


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
