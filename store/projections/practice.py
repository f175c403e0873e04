"""Whose each practice hand is, and what came of it."""

from collections.abc import Sequence

from showhand.store.db import schema
from showhand.store.db.event_log import Hand
from showhand.store.write.locked_club import LockedClub


def record(club: LockedClub, hand: Hand) -> None:
    if hand.state.opened.venue.practice:
        club.batch.upsert(schema.practice, row_of(hand, club.batch.moment()))


def row_of(hand: Hand, began: int) -> Sequence[object]:
    """Empty unless it is a practice hand."""
    state, venue = hand.state, hand.state.opened.venue
    if (practice := venue.practice) is None:
        return ()
    net = state.result.net[state.players.index(practice.player)] if state.result else None
    day = practice.day, practice.deal
    return hand.id, venue.club, practice.player, began, practice.until, *day, net
