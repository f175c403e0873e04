"""Packing every hand that is over at once, and giving the space back."""

from contextlib import closing

from sqlalchemy import func, select

from showhand.store.db import schema
from showhand.store.db.connect import Location, open_database
from showhand.store.db.paging import MAX_PAGE
from showhand.store.game import packing
from showhand.store.tools.scans import Progress

_UNPACKED = select(func.count()).where(schema.events.c.version == 1)


def compact(database: Location, progress: Progress | None = None) -> int:
    """Pack the hands that are over, give the space back, and say how many were packed.

    It goes in short commits, so a kill loses nothing. Beside a running server, moves wait while the
    space is given back.
    """
    with closing(open_database(database)) as opened:
        with opened.reading() as connection:
            total = connection.scalar(_UNPACKED) or 0
        walk, packed = packing.Packing(MAX_PAGE), 0
        while True:
            with opened.reading() as connection:
                by_club = walk.next_packs(connection)
            if by_club is None:
                break
            if ready := {id: pack for packs in by_club.values() for id, pack in packs.items()}:
                with opened.alone() as connection:
                    for statement in packing.to_store(connection, ready):
                        connection.execute(statement)
                packed += len(ready)
            if progress:
                progress(walk.seen, max(total, walk.seen))
        opened.vacuum()
    return packed
