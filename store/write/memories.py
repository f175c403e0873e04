"""What this process knows of each club, and how it finds out that this is no longer true.

Every write to a club stores a new random stamp in the club's row. So a stamp other than the last
one that we saw means that the club has changed without us: another server wrote to it, or a
failover or a restore took commits away. A counter could not tell the second from no change at all.
"""

from collections.abc import Iterable
from secrets import randbits

from cachetools import FIFOCache
from sqlalchemy import Connection, func, select

from showhand.store.db.rows import CLUBS, ClubRow
from showhand.store.db.schema import clubs
from showhand.store.write.jobs import Commit
from showhand.store.write.locked_club import LockedClub, Memory

_MOST_CLUBS = 2048
_MOST_ROWS = 50_000  # of one club
_STAMP_BITS = 40  # so that the stamps of millions of clubs can be summed in 63 bits
_SUMS = select(func.sum(clubs.c.stamp), func.sum(clubs.c.revocations))
_STAMPS = select(clubs.c.id, clubs.c.stamp)


def new_stamp() -> int:
    """Not from the engine's generator, which two engines may have seeded alike."""
    return randbits(_STAMP_BITS)


class Memories:
    def __init__(self) -> None:
        self._memories = FIFOCache[str, Memory](_MOST_CLUBS)
        self._stamps: dict[str, int] = {}  # of every club, as we last saw them
        self._revocations: object = None
        self._open: dict[str, ClubRow] = {}  # as the present transaction found them

    def open(self, row: ClubRow) -> Memory:
        """The memory of a club that has just been locked, which is empty if it was out of date."""
        memory = self._memories.pop(row.id, None)
        if memory is None or memory.row.stamp != row.stamp or len(memory) > _MOST_ROWS:
            memory = Memory(row)
        memory.row = self._open[row.id] = row
        self._memories[row.id] = memory
        return memory

    def close(self, club: LockedClub, commit: Commit) -> None:
        """Stamp the club if it was changed, and say in `commit` what happened to it."""
        found = self._open[club.id]
        if found.stamp != self._stamps.get(club.id) or club.repaired:
            commit.foreign.append(club.id)
        club.forget_what_is_over()
        if club.changed:
            club.change(stamp=new_stamp())
            club.batch.upsert(clubs, CLUBS.write(club.row))
            commit.clubs.append(club.row)
            commit.hands += club.changed_hands.values()
            commit.players += club.changed_players.values()
            commit.revoked |= club.row.revocations != found.revocations

    def committed(self, locked: Iterable[LockedClub]) -> None:
        self._stamps.update((club.id, club.row.stamp) for club in locked)
        self._open.clear()

    def forget_open(self) -> None:
        for id in self._open:
            self._memories.pop(id, None)
        self._open.clear()

    def look(self, connection: Connection) -> tuple[list[str], bool]:
        """The clubs that have changed without us, and whether any token may have been revoked."""
        stamps, revocations = connection.execute(_SUMS).one()
        revoked, self._revocations = revocations != self._revocations, revocations
        if (stamps or 0) == sum(self._stamps.values()):
            return [], revoked
        known = self._stamps
        rows = connection.execute(_STAMPS)
        self._stamps = {id: stamp for id, stamp in rows if isinstance(stamp, int)}
        return sorted({id for id, _ in known.items() ^ self._stamps.items()}), revoked
