import threading

import anyio
import pytest
from msgspec.structs import replace

from showhand import Practice, Venue
from showhand.core.hand.views import view
from showhand.core.review import coach
from tests.core.notation import played

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    ("venue", "bot", "allowed"),
    [
        (Venue(), "easy", True),
        (Venue(practice=Practice("retry", "0", 1)), "expert", True),
        (Venue(), None, False),
        (Venue(tournament="t"), "easy", False),
        (Venue(practice=Practice("daily", "0", 1)), "easy", False),
    ],
)
def test_hints_are_for_a_hand_against_computers_in_which_no_place_is_at_stake(venue, bot, allowed):
    state = played().state
    seats = state.seats[0], replace(state.seats[1], bot=bot)
    state = replace(state, seats=seats, opened=replace(state.opened, venue=venue))
    refusal = coach.objection_to_hint(view(state, "0"))
    assert (refusal and refusal.code) == (None if allowed else "no_hints")
    assert not view(state).hints


async def test_a_flood_of_reviews_holds_up_no_move_and_nobody_elses_review(game, monkeypatch):
    first, second = [await game.finish((await game.deal(two)).id) for two in ("ab", "ab")]
    greedy, other = (seat.player for seat in first.seats)
    served, go = [], threading.Event()

    def slow(events, player):
        served.append(player)
        assert go.wait(30)
        return {}

    monkeypatch.setattr(coach, "review", slow)
    async with anyio.create_task_group() as tasks:
        for hand in [first, second] * 5:
            tasks.start_soon(game.engine.review, greedy, hand.id)
        await game.finish((await game.deal("cd")).id)
        tasks.start_soon(game.engine.review, other, first.id)
        await game.finish((await game.deal("cd")).id)
        go.set()
    assert served[:2] == [greedy, other]
