import asyncio
from contextlib import suppress

import pytest

from showhand import InvalidInput, Move, NotFound, Refused, Request
from tests.store.game import refused

pytestmark = pytest.mark.anyio


async def test_several_steps_are_one_commit_that_a_repeat_does_not_redo(game):
    async def open_and_get_ready(steps):
        ann = await steps.player(game.club, "a", "Ann")
        seat = await steps.open_table(ann.id, place="")
        await steps.set_note(game.club, "told", seat.hand)
        await steps.move(ann.id, seat.hand, Move("ready"))
        return await steps.table_at(game.club, ""), await steps.note(game.club, "told")

    engine, before = game.engine, game.engine.health().commits
    view, note = await engine.atomically(game.club, open_and_get_ready, request=Request("1"))
    assert (view.seats[0].ready, note, engine.health().commits) == (True, view.id, before + 1)
    assert await engine.atomically(game.club, open_and_get_ready, request=Request("1")) is None
    assert await engine.tables(game.club) == [view]


@pytest.mark.parametrize("error", [ZeroDivisionError, OSError, asyncio.CancelledError])
async def test_work_that_raises_leaves_nothing_and_spoils_nobody_elses(game, error):
    a, b = await game.players("ab")

    async def work(steps):
        await steps.check_in(a)
        await steps.get_player(a)
        raise error

    calls = game.engine.atomically(game.club, work, request=Request("1")), game.engine.check_in(b)
    failure, _ = await asyncio.gather(*calls, return_exceptions=True)
    assert isinstance(failure, error)
    assert await game.chips(a, b) == [(1000, 0), (1200, 0)]
    assert await game.engine.receipt(game.club, Request("1")) is None


async def test_a_refusal_half_way_keeps_only_the_receipt(game):
    (a,) = await game.players("a")

    async def work(steps):
        await steps.check_in(a)
        await steps.leave(a)

    with refused("not_seated"):
        await game.engine.atomically(game.club, work, request=Request("1"))
    assert await game.engine.atomically(game.club, work, request=Request("1")) is None
    assert await game.chips(a) == [(1000, 0)]


async def test_work_may_go_on_after_a_refused_step(game):
    (a,) = await game.players("a")

    async def work(steps):
        for _ in range(2):
            with suppress(Refused):
                await steps.check_in(a)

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
