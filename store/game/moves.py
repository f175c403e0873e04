"""A player's move, now or early, and the frontend that they play through."""

from msgspec.structs import replace

from showhand.core.errors import accepted
from showhand.core.hand import early as early_moves
from showhand.core.hand.commands import Play
from showhand.core.hand.early import Early
from showhand.core.hand.views import View
from showhand.core.moves import Move, check_move
from showhand.store.db.event_log import Hand
from showhand.store.game import dispatch, hands, tournaments
from showhand.store.game.checks import check_key
from showhand.store.game.requests import repeat
from showhand.store.projections import heads, streams
from showhand.store.types import Request
from showhand.store.write.locked_club import LockedClub


def move(
    club: LockedClub,
    player: str,
    hand: str,
    move: Move,
    *,
    version: int | None = None,
    early: bool = False,
    request: Request | None = None,
) -> View:
    """Make a move, and get the mover's view just after it.

    With the `version` of the view that it answers, a move is refused if that decision is past.
    With `early`, a check, call or fold that comes before the player's turn is held until then,
    and the view shows it as `held`. Then only a raise or a new round makes a `version` stale.
    """
    play = Play(player, check_move(move), version)
    asked = "move", hand, move.kind, move.amount, move.cut, version, *(["early"] if early else [])
    if first := repeat(club, request, *asked):
        # A request that was only acknowledged has no hand or version of its own.
        return hands.view(club, first.hand or hand, player, version=first.version or None)
    if tournament := club.hand(hand).state.opened.venue.tournament:
        with club.batch.even_if_refused():
            tournaments.heard_from(club, tournament, player)
    if early:
        found = dispatch.caught_up(club, hand)
        given = accepted(early_moves.give_early(found.state, play))
        if not isinstance(given, Play):
            return _hold(club, found, player, given)
        play = given
    return hands.view_of(dispatch.send(club, hand, play), player)


def withdraw_move(club: LockedClub, player: str, hand: str) -> View:
    """Take back a move that is held, if there is one."""
    return _hold(club, club.hand(hand), player)


def play_via(club: LockedClub, player: str, frontend: str | None) -> None:
    """Say which frontend's outages are this player's. None is the club's own."""
    if frontend is not None:
        check_key("a frontend's name", frontend)
    via = None if frontend == club.row.frontend else frontend
    if via == club.player(player).via:
        return
    if hand := club.player(player).hand:
        dispatch.caught_up(club, hand)  # an outage of the frontend that they leave still counts
    club.put_player(moved := replace(club.player(player), via=via))
    if moved.hand:
        streams.put_hand(club, club.hand(moved.hand))
    if moved.tournament:
        streams.put_tournament(club, club.tournament(moved.tournament))


def catch_up(club: LockedClub, hand: str) -> None:
    """Have a hand deal with a past outage now, so that it shows its fresh clock at once."""
    dispatch.caught_up(club, hand)


def _hold(club: LockedClub, hand: Hand, player: str, *given: Early) -> View:
    held = (*early_moves.without(hand.early, player), *given)
    if held != hand.early:
        hand = heads.put_hand(club, replace(hand, early=held))
    return hands.view_of(hand, player)
