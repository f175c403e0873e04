"""Clubs, under the host's own keys, and their settings."""

from collections.abc import Mapping
from typing import Any

from msgspec import json
from sqlalchemy import Connection, bindparam, select, update

from showhand.core.club.members import Club
from showhand.core.club.settings import overlay
from showhand.core.errors import Refused
from showhand.core.refusals import Refusal
from showhand.store.db import schema
from showhand.store.db.clubs import read_overrides
from showhand.store.db.ids import new_id
from showhand.store.db.paging import cursor, page
from showhand.store.db.rows import CLUBS, ClubRow
from showhand.store.game import acts, seasons
from showhand.store.game.checks import check_key
from showhand.store.read.reading import Reading
from showhand.store.write.batch import Batch
from showhand.store.write.locked_club import LockedClub

_BY_KEY = select(schema.clubs).where(schema.clubs.c.key == bindparam("key"))


def make_club(batch: Batch, key: str, frontend: str) -> Club:
    """There is no lock to hold yet, so another server may be making it too."""
    row = ClubRow(new_id(batch.now, batch.rng), key, frontend, zone=batch.defaults.base.zone)
    batch.insert_unless_there(schema.clubs, CLUBS.write(row))
    return batch.defaults.club(_by_key(batch.sql(), key) or row)


def find_club(db: Reading, key: str) -> Club | None:
    """The club with this key, if there is one."""
    row = _by_key(db.sql(), key)
    return db.defaults.club(row) if row else None


def get_club(db: Reading, club: str) -> Club:
    """The club with this id."""
    return db.defaults.club(db.club_row(club))


def clubs(db: Reading, *, offset: int = 0, limit: int = 100) -> list[Club]:
    """Every club, oldest first."""
    query = select(schema.clubs).order_by(schema.clubs.c.id)
    rows = db.sql().execute(query.offset(cursor(offset)).limit(page(limit)))
    return [db.defaults.club(row) for row in CLUBS.sound(rows)]


def rekey_club(locked: LockedClub, club: str, key: str) -> Club:
    """Give a club another key, which no other club has."""
    if (holder := _by_key(locked.sql(), key)) and holder.id != club:
        raise Refused(Refusal("key_taken"))
    locked.execute(update(schema.clubs).where(schema.clubs.c.id == club).values(key=key))
    locked.change(key=key)
    return locked.public


def configure(
    locked: LockedClub, club: str, changes: Mapping[str, Any] | None, *, by: str | None = None
) -> Club:
    """Change a club's settings from its next hand on, as `Settings.changed`; None resets."""
    base, overrides = locked.defaults.base, {}
    if changes is not None:
        overrides = overlay(base.shortened(read_overrides(locked.row.overrides)), changes)
    base.changed(overrides)
    locked.change(overrides=json.encode(overrides).decode())
    seasons.keep_up(locked)
    acts.record(locked, by, "configure", detail=json.encode(changes).decode())
    return locked.public


def _by_key(connection: Connection, key: str) -> ClubRow | None:
    row = connection.execute(_BY_KEY, {"key": check_key("a key", key)}).first()
    return CLUBS.read(row) if row else None
