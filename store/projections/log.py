"""Whatever ends takes one place in the log. `game/log.py` gives it a cursor later."""

from typing import Any, NamedTuple

from showhand.core.club import calendar
from showhand.core.hand.state import State
from showhand.store.db import schema
from showhand.store.types import EntryKind
from showhand.store.write.locked_club import LockedClub


class LogRow(NamedTuple):
    """`schema.log` says what each field is."""

    id: str
    club: str
    kind: EntryKind
    day: int
    ended: int
    season: int | None = None
    cursor: int | None = None


def takes(state: State) -> bool:
    """A practice hand is private, and a day's deal has one entry for all of its hands."""
    return state.over and not state.opened.venue.practice


def season_id(club: str, number: int) -> str:
    return f"{club}:season:{number}"


def row_for(club: LockedClub, kind: EntryKind, id: str, at: float) -> LogRow:
    return LogRow(id, club.id, kind, calendar.day(at, club.settings.zone), club.batch.moment())


def add(club: LockedClub, kind: EntryKind, id: str, **columns: Any) -> None:
    club.batch.inserts(schema.log).append(row_for(club, kind, id, club.now)._replace(**columns))
    club.batch.logged = True


def add_damaged(club: LockedClub, kind: EntryKind, id: str) -> None:
    """It may have ended before it was damaged, and then it has its place already."""
    club.batch.insert_unless_there(schema.log, row_for(club, kind, id, club.now))
    club.batch.logged = True
