"""Which clubs a batch needs, and taking their locks without being held up by a busy one."""

import time
from collections.abc import Collection, Iterable

from cachetools import FIFOCache
from sqlalchemy import Connection

from showhand.store.db import bulk, schema
from showhand.store.db.database import PATIENCE_SECONDS, Database, Locked
from showhand.store.db.heartbeats import Gap
from showhand.store.write.jobs import Owner

_MOST_OWNERS = 100_000
_SAME_STALL_SECONDS = 1.0
_TABLES = {"player": schema.players, "hand": schema.hands, "tournament": schema.tournaments}


class Owners:
    """The club that each player, hand and tournament belongs to, which never changes."""

    def __init__(self) -> None:
        self._clubs = FIFOCache[Owner, str](_MOST_OWNERS)

    def clubs(self, connection: Connection, owners: Collection[Owner]) -> dict[Owner, str]:
        """An owner that does not exist is left out."""
        known = self._clubs
        found = {one: known[one] for one in owners if one in known}
        unknown = [one for one in owners if one not in found]
        for kind in {kind for kind, _ in unknown}:
            ids = [id for its_kind, id in unknown if its_kind == kind]
            if kind == "club":
                found.update({(kind, id): id for id in ids})
            else:
                rows = bulk.lookup(connection, _TABLES[kind], ids)
                found.update({(kind, row.id): str(row.club) for row in rows})
        known.update({one: found[one] for one in unknown if one in found})
        return found

    def learn(self, club: str, owners: Iterable[Owner]) -> None:
        self._clubs.update({one: club for one in owners if one not in self._clubs})

    def forget(self) -> None:
        self._clubs.clear()


class ClubLocks:
    """A batch goes on without the clubs that are busy.

    Passing over a club each time could starve it, so the next batch waits a moment for one of them.
    It does so before it holds any lock, so there is no deadlock. If that wait runs out, the holder
    has probably frozen, and nothing more is waited for until the database has cut it off.
    """

    def __init__(self, database: Database) -> None:
        self.stalls: dict[str, Gap] = {}  # for each club, the last stretch for which it was busy
        self._database = database
        self._passed_over: set[str] = set()
        self._wait_again_at = 0.0

    def take(self, connection: Connection, clubs: set[str]) -> Locked:
        lock = self._database.lock
        overdue = clubs if len(clubs) == 1 else clubs & self._passed_over
        if not overdue or time.monotonic() < self._wait_again_at:
            return lock(connection, sorted(clubs))
        locked = lock(connection, [min(overdue)], wait=True)
        return locked if len(clubs) == 1 else lock(connection, sorted(clubs))

    def stop_waiting(self) -> None:
        self._wait_again_at = time.monotonic() + PATIENCE_SECONDS

    def note_busy(self, clubs: set[str], now: float) -> None:
        self._passed_over = clubs
        for club in clubs:
            since, last = self.stalls.get(club, (now, now))
            self.stalls[club] = (since if 0 <= now - last < _SAME_STALL_SECONDS else now), now
