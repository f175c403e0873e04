"""A player's move, now or early, and the frontend that they play through."""

from msgspec.structs import replace

from showhand.core.errors import accepted
from showhand.core.hand import early
from showhand.core.hand.commands import Play
from showhand.core.tournament.commands import ComeBack
from showhand.store.commands import hands, tournament_log
from showhand.store.db.event_log import Hand
from showhand.store.projections import heads, seats
from showhand.store.types import Outcome
from showhand.store.write.locked_club import LockedClub


def move(club: LockedClub, id: str, play: Play, may_hold: bool) -> Outcome:
    if tournament := club.hand(id).state.opened.venue.tournament:
        with club.batch.even_if_refused():
            _come_back_to(club, tournament, play.player)
    hand = hands.catch_up(club, id)
    given = accepted(early.give_early(hand.state, play)) if may_hold else play
    if isinstance(given, Play):
        return hands.outcome(hands.apply(club, hand, given))
    return _hold(club, hand, (*early.without(hand.early, play.player), given))


def withdraw_move(club: LockedClub, id: str, player: str) -> Outcome:
    hand = club.hand(id)
    return _hold(club, hand, early.without(hand.early, player))


def come_back(club: LockedClub, player: str) -> None:
    if tournament := club.player(player).tournament:
        _come_back_to(club, tournament, player)


def play_via(club: LockedClub, id: str, frontend: str | None) -> None:
    via = None if frontend == club.row.frontend else frontend
    if via == club.player(id).via:
        return
    if hand := club.player(id).hand:
        hands.catch_up(club, hand)  # an outage of the frontend that they are leaving still counts
    player = replace(club.player(id), via=via)
    club.put_player(player)
    if player.hand:
        theirs = club.hand(player.hand)
        heads.put_hand(club, replace(theirs, guest=seats.guest_frontend(club, theirs.state.people)))
    if player.tournament:
        tournament_log.put(club, club.tournament(player.tournament))


def _hold(club: LockedClub, hand: Hand, moves: tuple[early.Early, ...]) -> Outcome:
    if moves != hand.early:
        heads.put_hand(club, replace(hand, early=moves))
    return hands.outcome(hand)


def _come_back_to(club: LockedClub, tournament: str, player: str) -> None:
    if (entry := tournament_log.entry_of(club, tournament, player)) and entry.silent:
        tournament_log.notify(club, tournament, ComeBack(player))
