"""The legal moves of a seat. `decide` and every frontend rely on this one list."""

from showhand.core.hand.state import State
from showhand.core.moves import Move, Options
from showhand.core.refusals import Refusal

LAST_ORDINARY_ROUND = 4

NOTHING = Options()
_READY = Options(ready=True)
_KEEP_OR_SWAP = Options(keep=True, swap=True)


def awaited(state: State) -> tuple[int, ...]:
    """The seats that have something to decide."""
    if state.phase == "betting":
        return state.waiting[:1]
    if state.status == "gathering":
        return tuple(at for at, seat in enumerate(state.seats) if not seat.ready)
    return state.waiting


def options(state: State, seat: int) -> Options:
    if state.phase != "betting":
        if seat not in awaited(state):
            return NOTHING
        return _KEEP_OR_SWAP if state.phase == "swapping" else _READY
    if not state.waiting or seat != state.waiting[0]:
        return NOTHING

    rules, top = state.rules, state.top
    owed = top - state.seats[seat].stake
    headroom = state.cap - top
    if state.round < LAST_ORDINARY_ROUND:
        least = rules.base
        most = rules.round_limits[state.round - 1] * least - (top - state.floor)
        if most > headroom:
            most = headroom - headroom % least
    else:
        least = rules.final_bet * rules.base
        most = least if top == state.floor and least <= headroom else 0
    return Options(
        True,
        may_check(state, owed),
        owed or None,
        (least, most) if least <= most else None,
        owed + headroom if headroom and state.card >= rules.allin_from_card else None,
    )


def may_check(state: State, owed: int) -> bool:
    return not owed and state.round <= LAST_ORDINARY_ROUND


def objection(state: State, seat: int, move: Move) -> Refusal | None:
    """Why `move` is not among the seat's options in a hand that is being played, if it is not."""
    offered = options(state, seat)
    if move.kind == "ready":
        return Refusal("already_started")
    if offered is NOTHING:
        chose = state.phase == "swapping" and seat in state.live
        return Refusal("already_chose" if chose else "not_your_turn")
    return objection_among(offered, state, move)


def objection_among(offered: Options, state: State, move: Move) -> Refusal | None:
    kind, amount = move.kind, move.amount
    if offered.keep != (kind in ("keep", "swap")):
        return Refusal("choose_first" if offered.keep else "no_swap_now")

    price = None
    if kind == "call":
        if (price := offered.call) is None:
            return Refusal("nothing_to_call")
    elif kind == "check":
        if not offered.check:
            owed = offered.call
            return Refusal("must_call", {"owed": owed}) if owed else Refusal("must_bet")
    elif kind == "raise":
        return _raise_objection(offered, amount, state.rules.base)
    elif kind == "allin" and (price := offered.allin) is None:
        if state.top == state.cap:
            return Refusal("at_cap")
        return Refusal("allin_too_early", {"card": state.rules.allin_from_card})

    if amount is None or amount == price:
        return None
    return Refusal("price_changed", {"price": price}) if price else Refusal("takes_no_amount")


def _raise_objection(offered: Options, amount: int | None, step: int) -> Refusal | None:
    if offered.raise_ is None:
        return Refusal("cannot_raise")
    least, most = offered.raise_
    if amount is None or not least <= amount <= most or amount % step:
        return Refusal("bad_amount", {"least": least, "most": most, "step": step})
    return None
