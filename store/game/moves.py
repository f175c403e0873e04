"""A player's move (now, early or by a standing order), and the frontend that they play through."""

from collections.abc import Callable

from msgspec.structs import replace

from showhand.core.club.members import shut_out
from showhand.core.errors import Refused, accepted
from showhand.core.hand import early as early_moves
from showhand.core.hand import orders
from showhand.core.hand.commands import Play
from showhand.core.hand.early import Early, Order
from showhand.core.hand.views import View
from showhand.core.moves import Move, check_move
from showhand.core.refusals import Refusal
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
    with club.batch.even_if_refused():
        found = _heard_from(club, hand, player)
        if found.early:
            _take_back(club, found, player, lambda one: bool(one.order) and not one.keeps_dealing)
    if early:
        found = dispatch.caught_up(club, hand)
        given = accepted(early_moves.give_early(found.state, play))
        if not isinstance(given, Play):
            return hands.view_of(
                _hold(club, found, early_moves.replacing(found.early, given)), player
            )
        play = given
    return hands.view_of(dispatch.send(club, hand, play), player)


def withdraw_move(club: LockedClub, player: str, hand: str) -> View:
    """Take back a move that is held, if there is one."""
    return _take_back(club, hands.seen_by(club, hand, player), player, lambda one: not one.order)


def give_order(
    club: LockedClub,
    player: str,
    hand: str,
    order: Order,
    *,
    cut: str | None = None,
    seal: str | None = None,
    request: Request | None = None,
) -> View:
    """Have the player's moves made until the hand ends, or have them made ready for each next hand.

    With "keep_dealing", a `cut` counts for the hand whose `seal` the player had seen when they made
    it, which is the view's `next_seal`. Give the order again to cut again.
    """
    check_move(Move("ready", cut=cut))
    if seal is not None:
        check_key("a seal", seal)
    if first := repeat(club, request, "give_order", hand, orders.check_order(order), cut, seal):
        return hands.view(club, hand, player, version=first.version or None)
    _heard_from(club, hand, player)
    found = dispatch.caught_up(club, hand)
    accepted(orders.objection(found.state, player, order))
    given = Early(player, order=order, cut=cut, seal=seal)
    found = _hold(club, found, early_moves.replacing(found.early, given))
    if play := orders.ordered_move(found.state, found.early):
        found = dispatch.send(club, hand, play)
    return hands.view_of(found, player)


def cancel_orders(club: LockedClub, player: str, hand: str, order: Order | None = None) -> View:
    """Take back one standing order, or else all of the player's, and any move that is held."""
    wanted = order and orders.check_order(order)
    found = hands.seen_by(club, hand, player)
    return _take_back(club, found, player, lambda one: wanted in (None, one.order))


def play_via(club: LockedClub, player: str, frontend: str | None) -> None:
    """Say which frontend's outages are this player's. None is the club's own."""
    if frontend is not None:
        check_key("a frontend's name", frontend)
    via = None if frontend == club.row.frontend else frontend
    if via == club.player(player).via:
        return
    if hand := club.player(player).hand:
        dispatch.caught_up(club, hand)  # an outage of the frontend that they leave still counts
    if tournament := club.player(player).tournament:
        dispatch.caught_up_tournament(club, tournament)
    club.put_player(moved := replace(club.player(player), via=via))
    if moved.hand:
        streams.put_hand(club, club.hand(moved.hand))
    if moved.tournament:
        streams.put_tournament(club, club.tournament(moved.tournament))


def catch_up(club: LockedClub, hand: str) -> None:
    """Have a hand deal with a past outage now, so that it shows its fresh clock at once."""
    dispatch.caught_up(club, hand)


def _heard_from(club: LockedClub, id: str, player: str) -> Hand:
    """The hand, if the player may act in it. An entrant who was silent is so no longer."""
    venue = hands.seen_by(club, id, player).state.opened.venue
    if venue.tournament:
        tournaments.heard_from(club, venue.tournament, player)
    if venue.practice:
        accepted(shut_out(club.public, club.player(player)))
        if club.now >= venue.practice.until:
            raise Refused(Refusal("hand_over"))
    return club.hand(id)


def _take_back(club: LockedClub, hand: Hand, player: str, which: Callable[[Early], bool]) -> View:
    kept = tuple(one for one in hand.early if one.player != player or not which(one))
    return hands.view_of(_hold(club, hand, kept), player)


def _hold(club: LockedClub, hand: Hand, given: tuple[Early, ...]) -> Hand:
    return hand if given == hand.early else heads.put_hand(club, replace(hand, early=given))
