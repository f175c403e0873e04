"""Early moves: a check, call or fold that is given before the player's turn.

They are kept beside the hand and are not events, so nobody else can tell that one is held.
"""

from showhand.core.hand.commands import Play
from showhand.core.hand.legal import NOTHING, may_check, objection_among
from showhand.core.hand.state import State
from showhand.core.moves import Move, Options
from showhand.core.refusals import Refusal
from showhand.core.values import Discreet


class Early(Discreet, frozen=True):
    player: str
    round: int
    held: Move  # a call has its price as the amount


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


def without(moves: tuple[Early, ...], player: str) -> tuple[Early, ...]:
    return tuple(one for one in moves if one.player != player)


def still_good(state: State, moves: tuple[Early, ...]) -> tuple[Early, ...]:
    """The moves whose round is still open, whose player has yet to act, and whose price holds."""

    def good(one: Early) -> bool:
        seat = state.players.index(one.player)
        if state.phase != "betting" or state.round != one.round or seat not in state.waiting:
            return False
        owed = state.top - state.seats[seat].stake
        return one.held.kind == "fold" or owed == (one.held.amount or 0)

    return tuple(filter(good, moves))


def ready_move(state: State, moves: tuple[Early, ...]) -> Play | None:
    """The held move of the player whose turn it is. `moves` are all still good."""
    for one in moves:
        if one.player == state.players[state.waiting[0]]:
            return Play(one.player, one.held)
    return None
