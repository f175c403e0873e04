"""A command reaches a tournament: decide, append, and keep players and prizes in step."""

from contextlib import suppress

from msgspec.structs import replace

from showhand.core.errors import NotFound, Refused, UnusableDatabase, accepted
from showhand.core.tournament.commands import Command, Delay
from showhand.core.tournament.decide import decide
from showhand.core.tournament.events import Event
from showhand.core.tournament.state import Entry, State
from showhand.store.db import heartbeats, ledger, schema
from showhand.store.db.event_log import TOURNAMENTS, TournamentStream
from showhand.store.projections import heads, seats, wallets
from showhand.store.write.locked_club import LockedClub


def send(club: LockedClub, id: str, command: Command) -> TournamentStream:
    return _apply(club, catch_up(club, id), command)


def notify(club: LockedClub, id: str, command: Command) -> None:
    """Tell a tournament of one of its hands. One that is over or damaged holds no hand up."""
    with suppress(Refused, NotFound, UnusableDatabase):
        send(club, id, command)


def entry_of(club: LockedClub, id: str | None, player: str) -> Entry | None:
    """The player's entry, if the tournament is being played."""
    with suppress(NotFound, UnusableDatabase):
        if id and (state := club.tournament(id).state).status == "playing":
            return state.entries.get(player)
    return None


def catch_up(club: LockedClub, id: str, held_since: float | None = None) -> TournamentStream:
    """The tournament at its present level, with outages not counted as play.

    Nor does the time count for which one of its hands has had a prompt undelivered.
    """
    tournament = club.tournament(id)
    if tournament.state.status != "playing":
        return tournament
    last = tournament.events[-1].at
    if heartbeats.in_the_future(last, club.now):
        lost = club.now - last
    else:
        lost = heartbeats.time_lost(club.gaps([club.row.frontend]), last)
        if held_since is not None:
            lost = max(lost, club.now - max(held_since, last))
    with club.batch.even_if_refused():
        return _apply(club, tournament, Delay(lost))


def append(
    club: LockedClub, tournament: TournamentStream, events: list[Event], state: State
) -> TournamentStream:
    were_in, rows = seats.contenders(tournament.state), club.batch.inserts(schema.tournament_events)
    tournament = TOURNAMENTS.extend(tournament, events, state, rows)
    for event in events:
        wallets.post(club, ledger.prizes_for(tournament.id, event))
    seats.enter_people(club, state, were_in)
    return put(club, tournament)


def put(club: LockedClub, tournament: TournamentStream) -> TournamentStream:
    guest = seats.guest_frontend(club, seats.contenders(tournament.state))
    return heads.put_tournament(club, replace(tournament, guest=guest))


def _apply(club: LockedClub, tournament: TournamentStream, command: Command) -> TournamentStream:
    events, state = accepted(decide(tournament.state, command, club.now))
    return append(club, tournament, events, state) if events else tournament
