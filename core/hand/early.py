"""Early moves: a check, call or fold that is given before the player's turn.

They are kept beside the hand and are not events, so nobody else can tell that one is held.
"""

from typing import Literal

from showhand.core.hand.commands import Play
from showhand.core.hand.legal import NOTHING, may_check, objection_among
from showhand.core.hand.state import State
from showhand.core.moves import Move, Options
from showhand.core.refusals import Refusal
from showhand.core.values import Discreet

Order = Literal["call_down", "auto", "keep_dealing"]


class Early(Discreet, frozen=True, omit_defaults=True):
    """One move that is held, or else one of the standing orders of `orders.py`."""

    player: str
    round: int = 0
    held: Move | None = None  # a call has its price as the amount
    order: Order | None = None
    cut: str | None = None  # of a player who keeps dealing, for the hand that has `seal`
    seal: str | None = None

    @property
    def keeps_dealing(self) -> bool:
        return self.order == "keep_dealing"


def early_options(state: State, seat: int) -> Options:
    """What a seat that still owes a decision in this round may give before its turn."""
    if state.phase != "betting" or seat not in state.waiting[1:] or state.seats[seat].left:
        return NOTHING
    owed = state.top - state.seats[seat].stake
    return Options(fold=True, check=may_check(state, owed), call=owed or None)


def give_early(state: State, play: Play) -> Early | Play | Refusal:
    """The move to hold, or else the command to send to the hand now."""
    if state.phase != "betting" or play.player not in state.players:
        return play
    # Other players' checks, calls and folds leave this player's decision as it was.
    if play.version is not None and not state.priced <= play.version <= state.version:
        return Refusal("stale")
    move, offered = play.move, early_options(state, state.players.index(play.player))
    if not offered or move.kind not in ("check", "call", "fold"):
        return Play(play.player, move)
    price = offered.call if move.kind == "call" else None
    early = Early(play.player, state.round, Move(move.kind, price))
    return objection_among(offered, state, move) or early


def replacing(given: tuple[Early, ...], new: Early) -> tuple[Early, ...]:
    """A player has one word on their moves, and one on the next hand. A later one replaces it."""
    same = new.player, new.keeps_dealing
    return (*(one for one in given if (one.player, one.keeps_dealing) != same), new)


def still_good(state: State, moves: tuple[Early, ...]) -> tuple[Early, ...]:
    """A move stands while its round is open, its player has yet to act, and its price holds."""

    def good(one: Early) -> bool:
        seat = state.players.index(one.player) if one.player in state.players else None
        if seat is None or state.over or state.seats[seat].left:
            return False
        if one.held is None:
            return seat not in state.timed_out if one.keeps_dealing else seat in state.live
        if state.phase != "betting" or state.round != one.round or seat not in state.waiting:
            return False
        owed = state.top - state.seats[seat].stake
        return one.held.kind == "fold" or owed == (one.held.amount or 0)

    return tuple(filter(good, moves))


def ready_move(state: State, moves: tuple[Early, ...]) -> Play | None:
    """The held move of the player whose turn it is. `moves` are all still good."""
    for one in moves:
        if one.held and one.player == state.players[state.waiting[0]]:
            return Play(one.player, one.held)
    return None
