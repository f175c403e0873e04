import asyncio
from contextlib import aclosing

import pytest

from showhand import InvalidInput, Move, NotFound, rebuild
from tests.store.game import Game, raw

pytestmark = pytest.mark.anyio


async def an_evening(game):
    """Gives the ids of what ended, in order."""
    engine = game.engine
    folded = await game.play((await game.deal("ab")).id, "fold")
    called_off = await game.ready((await engine.table(folded.venue.table)).id)
    await engine.void(called_off.id)
    closed = await engine.table(folded.venue.table)
    await engine.void(closed.id)
    await engine.new_season(game.club)
    tournament = await engine.open_tournament(game.club)
    for player in await game.players("cd"):
        await engine.enter(player, tournament.id)
    await engine.start_tournament(tournament.id)
    (first,) = await engine.tournament_hands(tournament.id)
    await game.play((await game.ready(first.id)).id, "fold")
    await engine.cancel_tournament(tournament.id)
    return folded, called_off, closed, first, tournament


async def test_everything_that_ends_is_one_entry_in_order(game):
    folded, called_off, closed, first, tournament = await an_evening(game)
    log = await game.engine.log()
    assert [one.id for one in log[:3]] == [folded.id, called_off.id, closed.id]
    assert [one.kind for one in log[3:5]] == ["season", "hand"]
    assert log[3].season.number == 1 and len(log[3].season.standings) == 2
    assert (log[4].id, log[4].view.venue.tournament) == (first.id, tournament.id)
    (ended,) = (one for one in log if one.kind == "tournament")
    assert ended.tournament.status == "cancelled"
    assert {one.club for one in log} == {game.club}
    assert [one.cursor for one in log] == sorted({one.cursor for one in log})
    assert [(one.cursor, one.hand) for one in await game.engine.settled()] == [
        (log[0].cursor, folded.id)
    ]


async def test_an_entry_holds_what_the_public_saw_and_no_practice_hand_is_one(game):
    folded = await game.play((await game.deal("ab")).id, "fold")
    (a,) = await game.players("a")
    lesson = await game.engine.learn(a)
    await game.engine.tick()
    await game.engine.move(a, lesson.id, Move("fold"))
    (entry,) = await game.engine.log()
    assert entry.view == await game.engine.view(folded.id)
    assert entry.notices == await game.engine.notices(folded.id)
    assert [seat.hole for seat in entry.view.seats] == [None, None]


async def test_pages_of_one_club_and_their_limits(game):
    other = Game(game.engine, (await game.engine.club("other")).id)
    hands = [
        await one.play((await one.deal(keys)).id, "fold")
        for one, keys in [(game, "ab"), (other, "ab"), (game, "cd")]
    ]
    (first,) = await game.engine.log(limit=1, club=game.club)
    (second,) = await game.engine.log(first.cursor, club=game.club)
    assert [first.id, second.id] == [hands[0].id, hands[2].id]
    assert await game.engine.log(second.cursor) == []
    with pytest.raises(InvalidInput):
        await game.engine.log(limit=0)
    with pytest.raises(NotFound):
        await game.engine.log(club="nowhere")


async def test_a_subscriber_hears_of_what_ends_on_another_server(start):
    here, there = await start(), await start()
    early = await here.play((await here.deal("ab")).id, "fold")
    async with aclosing(here.engine.watch_log()) as entries:
        assert (await anext(entries)).id == early.id
        waiting = asyncio.ensure_future(anext(entries))
        late = await there.play((await there.deal("cd")).id, "fold")
        await here.engine.tick()
        assert (await waiting).id == late.id
        waiting = asyncio.ensure_future(anext(entries, None))
        await here.engine.close()
        assert await waiting is None


async def test_rebuild_keeps_every_cursor_and_puts_lost_entries_back(game, database):
    await an_evening(game)
    before = await game.engine.log()
    await game.engine.close()
    assert rebuild(database) == ()
    await game.engine.start()
    assert await game.engine.log() == before
    with raw(database) as sql:
        sql.exec_driver_sql("DELETE FROM showhand_log")
    await game.engine.close()
    assert rebuild(database) == ()
    await game.engine.start()
    assert {one.id for one in await game.engine.log()} == {one.id for one in before}
