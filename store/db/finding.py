"""Finding hands by table or place, and players by key. No query costs more as hands pile up."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, bindparam, select

from showhand.core.club.members import Player
from showhand.core.table.seating import OpenTable
from showhand.store.db import schema
from showhand.store.db.ids import well_formed
from showhand.store.db.rows import PLAYERS

_hands = schema.hands.c
_IN_CLUB = _hands.club == bindparam("club")
_UNFINISHED = (
    select(_hands.id)
    .where(_IN_CLUB, _hands.due.is_not(None), _hands.number > 0)
    .order_by(_hands.number)
)
_LATEST = select(_hands.id, _hands.club, _hands.written_off).order_by(_hands.number.desc()).limit(1)
_LATEST_OF_TABLE = _LATEST.where(_hands.table_id == bindparam("table"))
_LATEST_AT_PLACE = _LATEST.where(_IN_CLUB, _hands.place == bindparam("place"))
# Adding to `place` steers the planner to the index of unfinished hands, away from the place's past.
_OPEN = _UNFINISHED.add_columns(_hands.place, _hands.table_number, _hands.tournament).where(
    (_hands.place + "").is_not(None)
)
_BY_KEY = select(schema.players).filter_by(club=bindparam("club"), key=bindparam("key"))


def player_with(connection: Connection, club: str, key: str) -> Player | None:
    wanted = {"club": club, "key": key}
    row = connection.execute(_BY_KEY, wanted).first() if well_formed(club) else None
    return PLAYERS.read(row) if row else None


def latest_hand(connection: Connection, table: str, club: str | None = None) -> str | None:
    """A table whose last hand was written off as damaged is gone."""
    row = (
        connection.execute(_LATEST_OF_TABLE, {"table": table}).first()
        if well_formed(table)
        else None
    )
    return row.id if row and club in (None, row.club) and not row.written_off else None


def hand_after(connection: Connection, table: str, hand: str) -> tuple[str | None, bool]:
    """The table's next hand and True. If `hand` is no longer stored, its latest one and False."""
    number = connection.scalar(select(_hands.number).where(_hands.id == hand))
    if number is None:
        return latest_hand(connection, table), False
    later = select(_hands.id).where(_hands.table_id == table, _hands.number > number)
    return connection.scalar(later.order_by(_hands.number).limit(1)), True


def first_hand_at(connection: Connection, club: str, place: str) -> str | None:
    """That of the place's lowest-numbered open table, or else the last one played there."""
    if not well_formed(club):
        return None
    for id in open_hands_at(connection, club, place):
        return id
    row = connection.execute(_LATEST_AT_PLACE, {"club": club, "place": place}).first()
    return row.id if row and not row.written_off else None


def open_hands_at(connection: Connection, club: str, place: str | None) -> list[str]:
    """The hands of the open tables at a place, or at any, by the tables' numbers."""
    rows = connection.execute(_OPEN, {"club": club}).all() if well_formed(club) else ()
    here = [row for row in rows if place in (None, row.place)]
    return [row.id for row in sorted(here, key=lambda row: _number(row.table_number))]


def open_tables(connection: Connection, club: str) -> list[OpenTable]:
    rows = connection.execute(_OPEN, {"club": club})
    return [OpenTable(row.place, _number(row.table_number), row.tournament) for row in rows]


def unfinished_hands(
    connection: Connection, club: str, *tests: ColumnElement[bool], limit: int | None = None
) -> Sequence[str]:
    return connection.scalars(_UNFINISHED.where(*tests).limit(limit), {"club": club}).all()


def unfinished_tournaments(connection: Connection, club: str) -> Sequence[str]:
    heads = schema.tournaments.c
    query = select(heads.id).where(heads.club == club, heads.due.is_not(None))
    return connection.scalars(query.order_by(heads.number)).all()


def _number(stored: object) -> int:
    return stored if isinstance(stored, int) else 0
