"""The row that stands for each hand and tournament: its head, where it is, and when it is due."""

from collections.abc import Sequence

from msgspec import json

from showhand.core.hand.clocks import bot_pause
from showhand.core.hand.legal import awaited
from showhand.core.hand.orders import pause_ends
from showhand.core.tournament import decide as tournament_rules
from showhand.store.db import schema
from showhand.store.db.event_log import Hand, TournamentStream
from showhand.store.write.locked_club import LockedClub

NEVER = 1e18
_MOVED = ("change", "version", "checksum", "at", "early")


def due(hand: Hand) -> float | None:
    """When a hand next needs the sweeper: for a computer's move, a pause's end or its deadline."""
    state = hand.state
    if state.over:
        return None
    deadline = NEVER if state.deadline is None else state.deadline
    if hand.early and (ends := pause_ends(hand.events, state, hand.early)):
        return min(deadline, ends)
    for seat in awaited(state):
        if state.seats[seat].bot:
            return min(deadline, state.asked_at + bot_pause(state))
    return deadline


def hand_row(hand: Hand, first_change: int, change: int) -> Sequence[object]:
    state = hand.state
    venue = state.opened.venue
    # A practice hand is filed below zero, where no list of a club's hands looks.
    number = -1 - int(hand.id, 32) % 2**62 if venue.practice else state.opened.number
    return (
        *(hand.id, venue.club, number, venue.frontend, venue.table),
        *(first_change, change, state.status, state.version, hand.checksum),
        *(due(hand), hand.events[-1].at, venue.place, venue.number or None, venue.tournament),
        *(hand.guest, _early_moves(hand), False),
    )


def tournament_row(tournament: TournamentStream, frontend: str) -> Sequence[object]:
    state = tournament.state
    at = None if state.over else tournament_rules.due(state)
    return (
        *(tournament.id, state.opened.club, state.opened.number, frontend),
        *(state.version, tournament.checksum, NEVER if at is None and not state.over else at),
        *(tournament.events[-1].at, tournament.guest, False),
    )


def put_hand(club: LockedClub, hand: Hand) -> Hand:
    moment = club.batch.moment()
    club.batch.upsert(schema.hands, hand_row(hand, moment, moment))
    club.put_hand(hand, due(hand))
    return hand


def put_move(club: LockedClub, hand: Hand) -> Hand:
    """As `put_hand`, after a move that left the hand's status and its people as they were.

    Most moves only put the deadline off. The stored one is then left as it is, so that no index is
    touched: the sweeper comes too early, and has it written afresh.
    """
    stored, wanted = club.memory.due.get(hand.id), due(hand)
    if stored is None or wanted is None or not club.now < stored <= wanted:
        return put_hand(club, hand)
    head = club.batch.moment(), hand.state.version, hand.checksum, hand.events[-1].at
    club.batch.update(schema.hands, _MOVED, (*head, _early_moves(hand), hand.id))
    club.put_hand(hand, stored)
    return hand


def _early_moves(hand: Hand) -> str | None:
    return json.encode(hand.early).decode() if hand.early else None


def put_tournament(club: LockedClub, tournament: TournamentStream) -> None:
    club.batch.upsert(schema.tournaments, tournament_row(tournament, club.row.frontend))
    club.put_tournament(tournament)
