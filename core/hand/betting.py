"""What a legal move does."""

from showhand.core.hand.events import Acted, Chose, Forced
from showhand.core.hand.state import State
from showhand.core.moves import Move

_FOLD = Move("fold")
_KEEP = Move("keep")


def make_move(
    state: State, seat: int, move: Move, now: float, forced: Forced | None = None
) -> Acted | Chose:
    kind = move.kind
    if kind == "keep" or kind == "swap":
        return Chose(now, seat, kind, forced)

    if kind == "raise" or kind == "allin":
        raised = state.cap - state.top if kind == "allin" else move.amount or 0
        waiting = in_turn(state, seat)[1:]
    else:
        raised = 0
        waiting = () if kind == "fold" and len(state.live) == 2 else state.waiting[1:]
    paid = 0 if kind == "fold" else state.top + raised - state.seats[seat].stake
    deadline = state.rules.deadline(now, state.rules.turn_seconds)
    assert kind != "ready"
    return Acted(now, seat, kind, paid, raised, forced, waiting, deadline)


def forfeit(state: State, seat: int, now: float, why: Forced) -> Acted | Chose:
    """The move of a player who is not there to make one."""
    return make_move(state, seat, _KEEP if state.phase == "swapping" else _FOLD, now, why)


def in_turn(state: State, first: int) -> tuple[int, ...]:
    """The seats still in, in playing order from `first`."""
    at = state.live.index(first)
    return state.live[at:] + state.live[:at]
