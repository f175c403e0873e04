import asyncio
from collections import defaultdict
from contextlib import aclosing

import pytest

from showhand import Engine, Move, NotFound, UnusableDatabase, Update
from showhand.store.read import followed_clubs
from showhand.store.read.reader import Reader
from tests.store.game import Game, raw

pytestmark = pytest.mark.anyio


async def drain(updates, until):
    """The versions told of each hand, up to the view `until`."""
    told = defaultdict(list)
    async with aclosing(updates):
        async for update in updates:
            told[update.view.number] += [notice.version for notice in update.notices]
            if (update.view.id, update.view.version) == (until.id, until.version):
                break
    return told


async def test_a_hand_is_followed_without_gap_or_repeat_whoever_writes(start):
    games = [await start(clock=None, tick_seconds=0.01) for _ in range(2)]
    hand = await games[0].deal()

    async def follow():
        updates = games[0].engine.watch_hand(hand.id, after=3)
        return [notice.version async for update in updates for notice in update.notices]

    following = asyncio.create_task(follow())
    for turn, move in enumerate(["check", "check", "swap", "keep", "check", "fold"]):
        last = await games[turn % 2].play(hand.id, move)
    assert await following == list(range(4, last.version + 1))


@pytest.mark.parametrize("page", [1, 500])
async def test_a_subscriber_that_sleeps_through_hands_holds_nobody_up_and_misses_nothing(
    start, monkeypatch, page
):
    monkeypatch.setattr(followed_clubs, "PAGE", page)
    game, other = await start(), await start()
    first = await game.deal()
    table, frontend = game.engine.watch_table(first.venue.table), game.engine.watch_frontend("host")
    for updates in (table, frontend):
        assert await anext(updates) == Update((), first)

    elsewhere = await other.gather("cd")
    ends = [await other.finish(first.id)]
    second = await game.ready((await game.engine.table(first.venue.table)).id)
    ends.append(await game.finish(second.id))
    last = await game.engine.table(first.venue.table)
    expected = {view.number: list(range(1, view.version + 1)) for view in (*ends, last)}
    expected[first.number] = expected[first.number][first.version :]
    assert await drain(table, last) == expected
    expected[elsewhere.number] = list(range(1, elsewhere.version + 1))
    assert await drain(frontend, last) == expected


async def test_a_waiting_subscriber_hears_of_another_process_and_of_no_other_frontend(start):
    game, other = await start(), await start()
    hand = await game.deal()
    async with aclosing(game.engine.watch_frontend("host")) as updates:
        await anext(updates)
        news = asyncio.ensure_future(anext(updates))
        club = await other.engine.club("elsewhere", frontend="another")
        await other.engine.open_table((await other.engine.player(club.id, "z", "Z")).id)
        after = await other.play(hand.id, "check")
        await game.engine.tick()
        assert (await news).view == after


async def test_a_subscription_shows_only_what_its_viewer_may_see(game):
    hand = await game.deal()
    for viewer, holes in ((None, [False, False]), (hand.seats[1].player, [False, True])):
        async with aclosing(game.engine.watch_hand(hand.id, viewer)) as updates:
            update = await anext(updates)
        assert [bool(seat.hole) for seat in update.view.seats] == holes
        assert [bool(card) for card in update.notices[-3].holes] == holes


async def test_closing_the_engine_ends_its_subscriptions(game):
    hand = await game.deal()
    subscriptions = game.engine.watch_hand(hand.id), game.engine.watch_frontend("host")
    for updates in subscriptions:
        await anext(updates)
    waiting = [asyncio.ensure_future(anext(updates, "ended")) for updates in subscriptions]
    await game.engine.close()
    assert await asyncio.gather(*waiting) == ["ended", "ended"]


async def test_a_tables_subscription_ends_when_it_closes(game):
    hand = await game.deal()
    updates = game.engine.watch_table(hand.venue.table)
    await anext(updates)
    await game.play(hand.id, "fold")
    await game.engine.void((await game.engine.table(hand.venue.table)).id)
    assert [update.view.status async for update in updates] == ["finished", "void"]
    with pytest.raises(NotFound):
        await anext(game.engine.watch_table("nowhere"))


async def test_a_damaged_hand_stops_no_other(database, clock):
    async with Engine(database, clock=clock) as engine:
        game = Game(engine, (await engine.club("club")).id)
        damaged, sound = await game.deal("ab"), await game.deal("cd")
    with raw(database) as connection:
        connection.exec_driver_sql(
            f"UPDATE showhand_events SET checksum = 0 WHERE hand = '{damaged.id}'"
        )
    async with (
        Engine(database, clock=clock) as engine,
        aclosing(engine.watch_frontend("host")) as updates,
    ):
        assert [(await anext(updates)).view] == await engine.unfinished(game.club) == [sound]
        moves = (engine.move(*hand.to_act, hand.id, Move("check")) for hand in (damaged, sound))
        failure, moved = await asyncio.gather(*moves, return_exceptions=True)
    assert (isinstance(failure, UnusableDatabase), moved.version) == (True, sound.version + 1)


async def test_our_own_moves_reach_a_frontend_without_a_query(game, monkeypatch):
    hand = await game.deal()
    async with aclosing(game.engine.watch_frontend("host")) as updates:
        await anext(updates)
        hand = await game.play(hand.id, "check")
        await anext(updates)
        monkeypatch.delattr(Reader, "read")
        moved = await game.engine.move(*hand.to_act, hand.id, Move("check"))
        assert (await anext(updates)).view.version == moved.version
        monkeypatch.undo()
