"""The time that a hand or a tournament has lost through no fault of its players."""

from showhand.core.hand.commands import ClockWentBack, Outage
from showhand.core.hand.events import Resumed
from showhand.core.hand.legal import awaited
from showhand.core.tournament.commands import Delay
from showhand.store.db import heartbeats
from showhand.store.db.event_log import Hand, TournamentStream
from showhand.store.write.locked_club import LockedClub


def of_hand(club: LockedClub, hand: Hand) -> Outage | ClockWentBack | None:
    state, last = hand.state, hand.events[-1].at
    if state.over:
        return None
    if heartbeats.in_the_future(last, club.now):
        return ClockWentBack()
    if state.deadline is None:
        return None
    gaps = club.gaps(awaited_frontends(club, hand))
    if not gaps or not heartbeats.outage(gaps, last):
        return None
    # An outage that still goes on is as long as ever, however often the clock was restarted.
    since = next(one.at for one in reversed(hand.events) if not isinstance(one, Resumed))
    return heartbeats.outage(gaps, min(since, last))


def of_tournament(
    club: LockedClub, tournament: TournamentStream, held_since: float | None
) -> Delay | None:
    """`held_since` is when one of its hands began to wait for a prompt to be delivered."""
    if tournament.state.status != "playing":
        return None
    last = tournament.events[-1].at
    if heartbeats.in_the_future(last, club.now):
        return Delay(club.now - last)
    lost = heartbeats.time_lost(club.gaps(_entrants_frontends(club, tournament)), last)
    return Delay(lost if held_since is None else max(lost, club.now - max(held_since, last)))


def awaited_frontends(club: LockedClub, hand: Hand) -> set[str]:
    """One frontend going down is no outage for a player who plays through another."""
    state = hand.state
    home = state.opened.venue.frontend
    if hand.guest is None:
        return {home}
    people = club.players(state.players[seat] for seat in awaited(state))
    return {player.via or home for player in people.values()}


def _entrants_frontends(club: LockedClub, tournament: TournamentStream) -> set[str]:
    """Those of the people who are playing, or of all who are still in while all are silent."""
    home = club.row.frontend
    if tournament.guest is None:
        return {home}
    people = [one for one in tournament.state.still_in if not one.bot]
    present = [one for one in people if not one.silent] or people
    return {player.via or home for player in club.players(one.player for one in present).values()}
