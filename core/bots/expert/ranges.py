"""What each player's moves say about their hole card, if both play as `expert` does."""

from collections.abc import Mapping, Sequence

from showhand.core.bots.expert.blueprint import Blueprint, rank_of
from showhand.core.bots.expert.keys import RANK_COUNT
from showhand.core.bots.expert.replay import Boards, mover_view
from showhand.core.bots.plays import KEEP, SWAP
from showhand.core.hand.state import State
from showhand.core.moves import Move

Ranges = tuple[list[float], ...]
"""For each seat, the weight of one hole card of each rank."""

_EVERY_RANK = list(range(RANK_COUNT))

# No card is ever ruled out. A rival need not play as we would, so their moves prove far less.
_OWN_DOUBT = 1e-4
_RIVAL_DOUBT = 0.12


def early_ranges(
    room: str, history: Sequence[tuple[State, Move]], up: Boards, viewer: int
) -> Ranges:
    """Follow the moves that the blueprint covers. `up` holds the cards that are face up now."""
    ranges: Ranges = ([1.0] * RANK_COUNT,) * len(up)
    for state, move in history:
        seat, seen = state.waiting[0], mover_view(state)
        plan = Blueprint(room, seen)
        if seen.swapping:
            ranges = _after_swap(ranges, seat, plan, rank_of(up[seat][seen.card - 2]), viewer)
        else:
            # A raise of another size counts as the nearest known one, or as a check or call.
            bets = plan.bets(_EVERY_RANK)
            sizes = {abs((m.amount or 0) - (move.amount or 0)): m for m in bets if m.kind != "fold"}
            ranges = after_move(ranges, seat, dict(enumerate(bets[sizes[min(sizes)]])), viewer)
    return ranges


def after_move(ranges: Ranges, seat: int, chances: Mapping[int, float], viewer: int) -> Ranges:
    """Bayes' rule, given the chance that a hole card of each rank would have made the move."""
    doubt = _doubt(seat, viewer)
    weights = [weight * (chances.get(at, 0) + doubt) for at, weight in enumerate(ranges[seat])]
    return _with(ranges, seat, weights)


def _after_swap(ranges: Ranges, seat: int, plan: Blueprint, shown: int, viewer: int) -> Ranges:
    """Either the card that turned up was drawn and kept, or it had been the hole card."""
    before, doubt = ranges[seat], _doubt(seat, viewer)
    weights = [
        before[rank] * (plan.swaps(rank, shown)[KEEP] + doubt)
        + before[shown] * (plan.swaps(shown, rank)[SWAP] + doubt)
        for rank in _EVERY_RANK
    ]
    return _with(ranges, seat, weights)


def _doubt(seat: int, viewer: int) -> float:
    return _OWN_DOUBT if seat == viewer else _RIVAL_DOUBT


def _with(ranges: Ranges, seat: int, weights: list[float]) -> Ranges:
    return (weights, ranges[1]) if seat == 0 else (ranges[0], weights)
