"""What new events of a hand or a tournament do to the whole index."""

from collections.abc import Sequence

from msgspec.structs import replace

from showhand.core.hand.events import Event
from showhand.core.hand.state import State
from showhand.core.tournament import events as tournament_events
from showhand.core.tournament.state import State as TournamentState
from showhand.store.db import ledger
from showhand.store.db.event_log import Hand, TournamentStream
from showhand.store.projections import heads, log, practice, results, seats, wallets
from showhand.store.write.locked_club import LockedClub


def hand_changed(club: LockedClub, before: State, hand: Hand, events: Sequence[Event]) -> None:
    state = hand.state
    if (before.status, before.players, before.queue) == (state.status, state.players, state.queue):
        heads.put_move(club, hand)
        return
    practice.record(club, hand)
    seats.seat_people(club, state, before.people)
    wallets.post(club, ledger.entries_of(events, state))
    if finished := results.results_of(hand):
        results.record(club, finished, club.row.season)
    if log.takes(state):
        log.add(club, "hand", hand.id, season=club.row.season if finished else None)
    results.record_void(club, hand)
    put_hand(club, hand)


def tournament_changed(
    club: LockedClub,
    before: TournamentState,
    tournament: TournamentStream,
    events: Sequence[tournament_events.Event],
) -> None:
    for event in events:
        wallets.post(club, ledger.prizes_for(tournament.id, event))
    seats.enter_people(club, tournament.state, seats.contenders(before))
    if tournament.state.over:
        log.add(club, "tournament", tournament.id)
    put_tournament(club, tournament)


def put_hand(club: LockedClub, hand: Hand) -> Hand:
    """Store its head, with the frontend through which any guest plays."""
    guest = None if hand.state.over else seats.guest_frontend(club, hand.state.people)
    return heads.put_hand(club, replace(hand, guest=guest))


def put_tournament(club: LockedClub, tournament: TournamentStream) -> None:
    guest = seats.guest_frontend(club, seats.contenders(tournament.state))
    heads.put_tournament(club, replace(tournament, guest=guest))
