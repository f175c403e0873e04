"""The betting of a heads-up hand, reduced to what `expert`'s strategy depends on."""

from typing import NamedTuple

from showhand.core.hand.views import View
from showhand.core.ranking import ranking

# The stages of a hand, in order. The last betting round includes the extra rounds.
ROUND_1, SWAP_3, ROUND_2, SWAP_4, ROUND_3, ROUND_4 = STAGES = range(6)
SWAPS = (SWAP_3, SWAP_4)

# A player's role. The leader is the one whose face-up cards rank best, and who therefore opens.
LEADER, TRAILER = ROLES = (0, 1)
NOBODY = 2

# A round that adds less than this share to the stakes says no more than two checks do.
_TELLING_GROWTH = 0.25


class Spot(NamedTuple):
    """Where the betting stands for the player who must decide. Amounts are in base units."""

    stage: int
    extra_round: bool
    role: int
    raiser: int  # the role of whoever raised last in the round before, or NOBODY
    floor: float  # each player's stake when the round opened
    mine: float
    theirs: float


def spot_of(view: View) -> Spot:
    assert view.seat is not None
    me, rival = view.seats[view.seat], view.seats[1 - view.seat]
    strength, base = ranking(view.rules).strength, view.rules.base
    leader = view.seat if strength(me.up) > strength(rival.up) else 1 - view.seat
    floor = rival.stake - view.bet

    finished = view.round if view.swapping else view.round - 1
    raises = [action for action in view.actions if action.round == finished and action.raised]
    growth = sum(action.raised for action in raises)
    telling = growth >= _TELLING_GROWTH * (floor - growth)
    return Spot(
        stage=min(2 * (view.round - 1) + view.swapping, ROUND_4),
        extra_round=view.extra_round,
        role=LEADER if leader == view.seat else TRAILER,
        raiser=(LEADER if raises[-1].seat == leader else TRAILER) if telling else NOBODY,
        floor=floor / base,
        mine=me.stake / base,
        theirs=rival.stake / base,
    )
