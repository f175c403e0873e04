import asyncio
from contextlib import suppress

import pytest
from sqlalchemy.exc import OperationalError

from showhand import InvalidInput, Move, NotFound, Refused, Request
from tests.store.game import refused

pytestmark = pytest.mark.anyio


async def test_several_steps_are_one_commit_that_a_repeat_does_not_redo(game):
    def open_and_get_ready(steps):
        ann = steps.player(game.club, "a", "Ann")
        seat = steps.open_table(ann.id, place="")
        steps.set_note(game.club, "told", seat.hand)
        steps.move(ann.id, seat.hand, Move("ready"))
        return steps.table_at(game.club, ""), steps.note(game.club, "told")

    engine, before = game.engine, game.engine.health().commits
    view, note = await engine.atomically(game.club, open_and_get_ready, request=Request("1"))
    assert (view.seats[0].ready, note, engine.health().commits) == (True, view.id, before + 1)
    assert await engine.atomically(game.club, open_and_get_ready, request=Request("1")) is None
    assert await engine.tables(game.club) == [view]


@pytest.mark.parametrize("error", [ZeroDivisionError, OSError, asyncio.CancelledError])
async def test_work_that_raises_leaves_nothing_and_spoils_nobody_elses(game, error):
    a, b = await game.players("ab")

    def work(steps):
        steps.check_in(a)
        steps.get_player(a)
        raise error

    calls = game.engine.atomically(game.club, work, request=Request("1")), game.engine.check_in(b)
    failure, _ = await asyncio.gather(*calls, return_exceptions=True)
    assert isinstance(failure, error)
    assert await game.chips(a, b) == [(1000, 0), (1200, 0)]
    assert await game.engine.receipt(game.club, Request("1")) is None


async def test_a_refusal_half_way_keeps_only_the_receipt(game):
    (a,) = await game.players("a")

    def work(steps):
        steps.check_in(a)
        steps.leave(a)

    for _ in range(2):
        with refused("not_seated"):
            await game.engine.atomically(game.club, work, request=Request("1"))
    assert (await game.engine.receipt(game.club, Request("1"))).refusal.code == "not_seated"
    assert await game.chips(a) == [(1000, 0)]


async def test_work_may_go_on_after_a_refused_step(game):
    (a,) = await game.players("a")

    def work(steps):
        for _ in range(2):
            with suppress(Refused):
                steps.check_in(a)

    await game.engine.atomically(game.club, work)
    assert await game.chips(a) == [(1200, 0)]


async def test_work_cannot_wait_or_reach_another_club(game):
    other = await game.engine.club("other")
    stranger = await game.engine.player(other.id, "z", "Z")
    for work, error in (
        (lambda steps: asyncio.sleep(0), InvalidInput),
        (lambda steps: steps.check_in(stranger.id), NotFound),
        (lambda steps: steps.configure(other.id, None), NotFound),
    ):
        with pytest.raises(error):
            await game.engine.atomically(game.club, work)


async def test_async_work_is_told_what_to_write(game):
    (a,) = await game.players("a")

    async def work(steps):
        await steps.check_in(a)

    with pytest.raises(InvalidInput, match=r"write `def work\(game\)`"):
        await game.engine.atomically(game.club, work)
    assert await game.chips(a) == [(1000, 0)]


async def test_work_that_calls_the_engine_moves_no_chips(game):
    a, b = await game.players("ab")

    def work(steps):
        steps.grant(a, -50, key="debit")
        game.engine.grant(b, 50, key="credit")

    with pytest.raises(InvalidInput, match=r"call game\.grant"):
        await game.engine.atomically(game.club, work)
    assert await game.chips(a, b) == [(1000, 0)] * 2


async def test_a_game_is_no_use_after_its_call(game):
    (a,) = await game.players("a")
    kept = await game.engine.atomically(game.club, lambda steps: steps)
    with pytest.raises(InvalidInput, match="only by the work"):
        kept.grant(a, 50, key="late")
    await game.engine.check_in(a)
    assert await game.chips(a) == [(1200, 0)]


@pytest.mark.parametrize("error", [ValueError(), OperationalError("theirs", None, OSError())])
async def test_works_that_raise_cost_another_club_nothing(game, error):
    (a,) = await game.players("a")
    other, runs = await game.engine.club("other"), []

    def failing(steps):
        steps.grant(a, 5, key="undone")
        assert steps.get_player(a).chips == 1005
        raise error

    def sound(steps):
        runs.append(steps.player(other.id, "z", "Z"))

    calls = [(other.id, sound), *[(game.club, failing)] * 200]
    answers = await asyncio.gather(
        *(game.engine.atomically(*call) for call in calls), return_exceptions=True
    )
    assert (len(runs), answers) == (1, [None, *[error] * 200])
    assert await game.engine.get_player(runs[0].id) == runs[0]
    assert await game.chips(a) == [(1000, 0)]


async def test_an_undone_hand_leaves_no_trace_for_the_next_command_in_its_batch(game):
    hand = await game.deal()

    def work(steps):
        steps.move(*hand.to_act, hand.id, Move("fold"))
        assert steps.table(hand.venue.table).status == "gathering"
        raise ValueError

    undone, after = await asyncio.gather(
        game.engine.atomically(game.club, work),
        game.engine.move(*hand.to_act, hand.id, Move("check")),
        return_exceptions=True,
    )
    assert (type(undone), after.version) == (ValueError, hand.version + 1)
    assert (await game.engine.table(hand.venue.table)).id == hand.id


async def test_reading_work_has_the_queries_and_no_command(game):
    (a,) = await game.players("a")
    assert await game.engine.read(lambda steps: steps.get_player(a).chips) == 1000
    with pytest.raises(InvalidInput, match="needs `atomically`"):
        await game.engine.read(lambda steps: steps.check_in(a))
