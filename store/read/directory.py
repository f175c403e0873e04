"""Clubs, players, notes and admins' acts."""

from collections.abc import Iterable, Sequence

from sqlalchemy import ColumnElement, Connection, bindparam, select

from showhand.core.club.members import Player
from showhand.store.db import bulk, schema
from showhand.store.db.ids import well_formed
from showhand.store.db.rows import CLUBS, PLAYERS, ClubRow
from showhand.store.read.paging import cursor, page
from showhand.store.types import Act

_clubs, _players, _notes = schema.clubs.c, schema.players.c, schema.notes.c
_CLUB = select(schema.clubs).where(_clubs.key == bindparam("key"))
_PLAYER = select(schema.players).where(
    _players.club == bindparam("club"), _players.key == bindparam("key")
)
_NOTE = select(_notes.value).where(
    _notes.scope == bindparam("scope"), _notes.key == bindparam("key")
)
_NOTES = (
    select(_notes.key, _notes.value)
    .where(_notes.scope == bindparam("scope"), _notes.key > bindparam("after"))
    .order_by(_notes.key)
    .limit(bindparam("limit"))
)


def club_by_key(connection: Connection, key: str) -> ClubRow | None:
    row = connection.execute(_CLUB, {"key": key}).first()
    return CLUBS.read(row) if row else None


def clubs(connection: Connection, ids: Iterable[str]) -> list[ClubRow]:
    return CLUBS.sound(bulk.lookup(connection, schema.clubs, ids))


def clubs_of(connection: Connection, frontends: Iterable[str]) -> list[ClubRow]:
    query = select(schema.clubs).where(_clubs.frontend.in_(list(frontends))).order_by(_clubs.id)
    return CLUBS.sound(connection.execute(query))


def player_by_key(connection: Connection, club: str, key: str) -> Player | None:
    if not well_formed(club):
        return None
    row = connection.execute(_PLAYER, {"club": club, "key": key}).first()
    return PLAYERS.read(row) if row else None


def players(connection: Connection, ids: Iterable[str]) -> dict[str, Player]:
    rows = bulk.lookup(connection, schema.players, filter(well_formed, ids))
    return {player.id: player for player in PLAYERS.sound(rows)}


def players_with(connection: Connection, club: str, test: ColumnElement[bool]) -> Sequence[str]:
    query = select(_players.id).where(_players.club == club, test).order_by(_players.id)
    return connection.scalars(query).all()


def note(connection: Connection, scope: str, key: str) -> str | None:
    value = connection.scalar(_NOTE, {"scope": scope, "key": key})
    return None if value is None else str(value)


def notes(connection: Connection, scope: str, after: str, limit: int) -> dict[str, str]:
    rows = connection.execute(_NOTES, {"scope": scope, "after": after, "limit": page(limit)})
    return {row.key: row.value for row in rows}


def acts(connection: Connection, club: str, before: int | None, limit: int) -> list[Act]:
    table = schema.acts.c
    query = select(schema.acts).where(table.club == CLUBS.get(connection, club).id)
    if before is not None:
        query = query.where(table.number < cursor(before))
    rows = connection.execute(query.order_by(table.number.desc()).limit(page(limit)))
    return [Act(r.number, r.at, r.admin, r.kind, r.subject, r.detail) for r in rows]
