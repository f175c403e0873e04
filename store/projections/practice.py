"""Whose each practice hand is, and what came of it."""

from showhand.store.db import schema
from showhand.store.db.event_log import Hand
from showhand.store.write.locked_club import LockedClub


def record(club: LockedClub, hand: Hand) -> None:
    state = hand.state
    if practice := state.opened.venue.practice:
        result = state.result
        net = result.net[state.players.index(practice.player)] if result else None
        began, day = club.batch.moment(), (practice.day, practice.deal)
        row = hand.id, club.id, practice.player, began, practice.until, *day, net
        club.batch.upsert(schema.practice, row)
