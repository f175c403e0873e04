"""Packing the hands that are over. Only the event log knows the difference."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection, Executable, select

from showhand.store.db import bulk, formats, packs, schema
from showhand.store.db.event_log import HANDS
from showhand.store.db.ids import first_id_at
from showhand.store.write.locked_club import LockedClub

AGE_SECONDS = 24 * 3600  # at which a running engine packs a hand

_events = schema.events.c


class Pack(NamedTuple):
    checksum: int
    data: bytes


class Packing:
    """Goes once through the hands that have rows of events, which ids put in order of age."""

    def __init__(self, at_once: int, ended_before: float | None = None) -> None:
        self.seen = 0
        self._at_once = at_once
        self._before = ended_before
        self._after = ""

    def next_packs(self, connection: Connection) -> dict[str, dict[str, Pack]] | None:
        """By club and by hand, or None at the end. A damaged hand is left as it is."""
        query = select(_events.hand).where(_events.hand > self._after, _events.version == 1)
        if self._before is not None:
            query = query.where(_events.hand < first_id_at(self._before))
        ids = connection.scalars(query.order_by(_events.hand).limit(self._at_once)).all()
        if not ids:
            return None
        self._after, self.seen = ids[-1], self.seen + len(ids)
        clubs = {
            row.id: row.club
            for row in bulk.lookup(connection, schema.hands, ids)
            if self._is_ripe(row.due, row.at)
        }
        found = defaultdict[str, dict[str, Pack]](dict)
        for id, (checksum, texts) in HANDS.texts(connection, clubs).items():
            found[clubs[id]][id] = Pack(checksum, packs.pack(texts))
        return found

    def _is_ripe(self, due: float | None, at: float) -> bool:
        old = self._before is None or (isinstance(at, float) and at <= self._before)
        return due is None and old


def to_store(connection: Connection, ready: Mapping[str, Pack]) -> list[Executable]:
    """Their club must be locked. A hand that has changed since it was read is left for later."""
    heads = bulk.lookup(connection, schema.hands, ready)
    same = {row.id: ready[row.id].data for row in heads if row.checksum == ready[row.id].checksum}
    return packs.to_store(same, formats.FORMAT) if same else []


def store(club: LockedClub, ready: Mapping[str, Pack]) -> None:
    for statement in to_store(club.sql(), ready):
        club.batch.execute(statement)
