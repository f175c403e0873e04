"""Finding a club's tournaments, and a tournament's hands."""

from collections.abc import Sequence

from sqlalchemy import Connection, func, select

from showhand.store.db import schema
from showhand.store.db.rows import CLUBS
from showhand.store.read.paging import cursor, page

_heads, _hands = schema.tournaments.c, schema.hands.c


def last_number(connection: Connection, club: str) -> int:
    return int(connection.scalar(select(func.max(_heads.number)).where(_heads.club == club)) or 0)


def latest(connection: Connection, club: str, limit: int) -> Sequence[str]:
    query = select(_heads.id).where(_heads.club == CLUBS.get(connection, club).id)
    return connection.scalars(query.order_by(_heads.number.desc()).limit(page(limit))).all()


def unfinished(connection: Connection, club: str) -> Sequence[str]:
    query = select(_heads.id).where(_heads.club == club, _heads.due.is_not(None))
    return connection.scalars(query.order_by(_heads.number)).all()


def hands(connection: Connection, id: str, after: int, limit: int) -> Sequence[str]:
    query = select(_hands.id).where(_hands.tournament == id, _hands.number > cursor(after))
    return connection.scalars(query.order_by(_hands.number).limit(page(limit))).all()


def unfinished_hands(connection: Connection, club: str, id: str) -> Sequence[str]:
    live = _hands.club == club, _hands.tournament == id, _hands.due.is_not(None)
    return connection.scalars(select(_hands.id).where(*live).order_by(_hands.number)).all()
