"""Standing orders: a player's moves for the rest of a hand, or their readiness for the next."""

from collections.abc import Sequence
from typing import get_args

from showhand.core.errors import InvalidInput
from showhand.core.hand.commands import Play
from showhand.core.hand.early import Early, Order
from showhand.core.hand.events import Event, Opened, Resumed
from showhand.core.hand.legal import awaited, options
from showhand.core.hand.state import State
from showhand.core.moves import Move, Options
from showhand.core.refusals import Refusal
from showhand.core.seal import Seal, seal_after

PAUSE_SECONDS = 10.0  # in which to read a result and leave, before the next hand is dealt
ORDERS: tuple[Order, ...] = get_args(Order)


def check_order(order: Order) -> Order:
    if order not in ORDERS:
        raise InvalidInput(
            "an order is one of: {choices}", key="unknown_order", choices=", ".join(ORDERS)
        )
    return order


def objection(state: State, player: str, order: Order) -> Refusal | None:
    if state.over:
        return Refusal("hand_over")
    seat = state.players.index(player) if player in state.players else None
    if seat is None or state.seats[seat].left:
        return Refusal("not_seated")
    if order == "keep_dealing":
        return Refusal("no_next_hand") if state.table.drawn else None
    if not state.started:
        return Refusal("not_started")
    return None if seat in state.live else Refusal("already_folded")


def ordered_move(state: State, given: Sequence[Early]) -> Play | None:
    """The move that an order makes for a player who is awaited."""
    for one in given:
        offered = options(state, state.players.index(one.player))
        if offered and one.order and not one.keeps_dealing:
            return Play(one.player, _move(one.order, offered))
    return None


def next_seal(state: State, given: Sequence[Early]) -> Seal | None:
    """Where somebody keeps dealing, the next hand is sealed now, so that it can be cut in time."""
    if state.started and state.opened.seal and any(one.keeps_dealing for one in given):
        return seal_after(state.opened.seal)
    return None


def pause_ends(events: Sequence[Event], state: State, given: Sequence[Early]) -> float | None:
    """When those who keep dealing are made ready. The pause begins again after an outage."""
    if not readiness(state, given):
        return None
    return next(e.at for e in reversed(events) if isinstance(e, Opened | Resumed)) + PAUSE_SECONDS


def readiness(state: State, given: Sequence[Early]) -> list[Play]:
    """A cut counts only for the seal that its player had seen."""
    if not given or state.status != "gathering" or state.opened.seal is None:
        return []
    root, unready = state.opened.seal.root, [state.players[seat] for seat in awaited(state)]
    return [
        Play(one.player, Move("ready", cut=one.cut if one.seal == root else None))
        for one in given
        if one.keeps_dealing and one.player in unready
    ]


def _move(order: Order, offered: Options) -> Move:
    if offered.keep:
        return Move("keep")
    if offered.check:
        return Move("check")
    if order == "auto":
        return Move("fold")
    if offered.call:
        return Move("call")
    return Move("raise", offered.raise_[0]) if offered.raise_ else Move("allin")
