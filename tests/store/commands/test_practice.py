from contextlib import aclosing
from random import Random

import pytest

from showhand import BOTS, OPERATOR, Archive, InvalidInput, Move, NotFound, rebuild, verify
from tests.store.game import raw, refused

pytestmark = pytest.mark.anyio


async def play_out(engine, player, hand):
    while not (seen := await engine.view(hand, player)).over:
        if seen.options:
            await engine.move(player, hand, BOTS["caller"](seen, Random()))
        await engine.tick()
    return seen


async def test_a_lesson_is_won_at_a_showdown_and_counts_for_nothing(game):
    (a,) = await game.players("a")
    before, lesson = await game.engine.get_player(a), await game.engine.learn(a)
    assert (lesson.status, lesson.deadline, lesson.venue.kind) == ("playing", None, "practice")
    end = await play_out(game.engine, a, lesson.id)
    assert (end.result.winner, end.result.categories[end.seat]) == (end.seat, "full_house")
    assert verify(await game.engine.export(lesson.id, a))["holds"]
    assert await game.engine.get_player(a) == before
    assert (await game.engine.history(a, void=True), await game.engine.settled()) == ([], [])


async def test_a_practice_hand_keeps_nobody_from_a_real_seat_and_takes_no_number(start, database):
    game = await start()
    (a,) = await game.players("a")
    lesson = await game.engine.learn(a)
    real = await game.deal()
    await game.engine.close()
    rebuild(database)
    engine = (await start()).engine
    assert (real.number, (await engine.get_player(a)).hand) == (1, real.id)
    assert [one.id for one in await engine.practising(a)] == [lesson.id]


async def test_nobody_else_finds_or_sees_a_practice_hand(game, database):
    a, b = await game.players("ab")
    engine, lesson = game.engine, await game.engine.learn(a)
    real = await game.gather("cd")
    async with aclosing(engine.watch_frontend("host")) as updates:
        assert (await anext(updates)).view.id == real.id
        await play_out(engine, a, lesson.id)
        await game.ready(real.id)
        assert (await anext(updates)).view.id == real.id
    for viewer in (None, b, OPERATOR):
        for look in (engine.view, engine.notices, engine.export):
            with pytest.raises(NotFound):
                await look(lesson.id, viewer)
        for asked in (
            engine.table(lesson.venue.table, viewer),
            anext(engine.watch_hand(lesson.id, viewer)),
            anext(engine.watch_table(lesson.venue.table, viewer)),
        ):
            with pytest.raises(NotFound):
                await asked
    with pytest.raises(NotFound):
        await engine.withdraw_move(b, lesson.id)
    await engine.learn(b)
    assert [one.id for one in await engine.unfinished(game.club)] == [real.id]
    with Archive(database) as archive:
        assert [one.id for one in archive.hands()] == [real.id]
        with pytest.raises(NotFound):
            archive.view(lesson.id, OPERATOR)


async def test_a_player_keeps_one_for_a_day(game, clock, database):
    (a,) = await game.players("a")
    first, second = await game.engine.learn(a), await game.engine.learn(a)
    with pytest.raises(NotFound):
        await game.engine.view(first.id, a)
    assert [one.id for one in await game.engine.practising(a)] == [second.id]
    clock.jump(24 * 3600 + 1)
    await game.engine.tick()
    with raw(database) as sql:
        assert sql.exec_driver_sql("SELECT count(*) FROM showhand_events").scalar() == 0


async def test_a_ban_stops_practice_too(game):
    (a,) = await game.players("a")
    lesson = await game.engine.learn(a)
    await game.engine.ban(a)
    with refused("banned"):
        await game.engine.move(a, lesson.id, Move("fold"))


async def test_a_retry_stands_at_each_decision_just_as_its_player_saw_it(game):
    hand = await game.finish((await game.deal("abc")).id)
    player = hand.seats[1].player
    own = [
        notice.version - 1
        for notice in await game.engine.notices(hand.id, player)
        if type(notice).__name__ in ("Acted", "Chose") and notice.seat == 1
    ]
    for decision, version in enumerate(own):
        then = await game.engine.view(hand.id, player, version=version)
        again = await game.engine.retry(player, hand.id, decision)
        assert (again.options, again.actions, again.pot) == (then.options, then.actions, then.pot)
        cards = [[(s.up, s.hole, s.drawn) for s in one.seats] for one in (again, then)]
        assert cards[0] == cards[1]
    assert [seat.bot for seat in again.seats] == ["expert", None, "expert"]
    with pytest.raises(InvalidInput, match=f"made {len(own)} decisions"):
        await game.engine.retry(player, hand.id, len(own))


async def test_a_retry_needs_a_finished_hand_of_ones_own(game):
    hand, (stranger,) = await game.deal(), await game.players("z")
    with refused("hand_unfinished"):
        await game.engine.retry(*hand.to_act, hand.id, 0)
    await game.play(hand.id, "fold")
    with refused("not_your_hand"):
        await game.engine.retry(stranger, hand.id, 0)
