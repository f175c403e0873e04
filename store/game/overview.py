"""What the operator of a server wants to see at a glance."""

from collections import Counter
from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, case, func, select

from showhand.core.club import calendar
from showhand.store.db import heartbeats, schema
from showhand.store.db.event_log import HANDS
from showhand.store.db.ids import first_id_at
from showhand.store.db.paging import in_pages
from showhand.store.game import notes
from showhand.store.read.reading import Reading
from showhand.store.types import Overview

_DAYS = 14
_LATEST_CHECKED = 200  # of the hands that are over; only an audit reads them all
_SQLITE_SIZE = (
    "SELECT page_count * page_size, file"
    " FROM pragma_page_count, pragma_page_size, pragma_database_list WHERE name = 'main'"
)
_hands, _players, _results = schema.hands.c, schema.players.c, schema.results.c
_REAL = _hands.number > 0  # and so no practice hand


def overview(db: Reading) -> Overview:
    """How the whole server is doing. Its days are those of the default time zone."""
    connection, zone = db.sql(), db.defaults.base.zone
    first = calendar.day(db.now, zone) - _DAYS + 1
    starts = [calendar.moment(first + day, zone) for day in range(_DAYS)]
    size, file = _size_and_file(connection)
    return Overview(
        connected=_connected(db),
        first_day=first,
        hands=_hands_by_day(connection, starts),
        players=_players_by_day(connection, starts),
        database_bytes=size,
        file=file,
        stuck=_damaged(connection, _hands.due.is_not(None)),
        damaged=_damaged(connection, _hands.due.is_(None), _LATEST_CHECKED),
    )


def _connected(db: Reading) -> dict[str, bool]:
    """A bot that has yet to reach its platform has no club and no heartbeat, but has a claim."""
    of_clubs = db.sql().scalars(select(schema.clubs.c.frontend).distinct())
    frontends = sorted({*of_clubs, *notes.notes(db, notes.CLAIMS)})
    beats = {name: heartbeats.read(db.sql(), name)[0] for name in frontends}
    return {name: beat is not None and beat.recent(db.now) for name, beat in beats.items()}


def _hands_by_day(connection: Connection, starts: Sequence[float]) -> tuple[int, ...]:
    day = _day_of(_hands.at, starts)
    lately = _hands.id >= first_id_at(starts[0]), _hands.status == "finished", _REAL
    counts = Counter(connection.scalars(select(day).where(*lately)))
    return tuple(counts[day] for day in range(_DAYS))


def _players_by_day(connection: Connection, starts: Sequence[float]) -> tuple[int, ...]:
    """A history is in order of its club's numbers, so only the end of each is read."""
    since, counts = first_id_at(starts[0]), Counter[int]()
    firsts = select(_hands.club, func.min(_hands.number)).where(_hands.id >= since, _REAL)
    for club, number in connection.execute(firsts.group_by(_hands.club)).all():
        active = select(_players.id).where(_players.club == club, _players.last_hand >= since)
        theirs = _results.player.in_(active), _results.number >= number, ~_results.void
        played = select(_day_of(_results.at, starts), _results.player).where(*theirs).distinct()
        counts.update(connection.scalars(played))
    return tuple(counts[day] for day in range(_DAYS))


def _day_of(at: ColumnElement[float], starts: Sequence[float]) -> ColumnElement[int]:
    return case(*((at >= start, day) for day, start in reversed([*enumerate(starts)])))


def _size_and_file(connection: Connection) -> tuple[int, str | None]:
    if connection.dialect.name == "sqlite":
        size, file = connection.exec_driver_sql(_SQLITE_SIZE).one()
        return size, file
    sizes = select(*map(func.pg_total_relation_size, schema.metadata.tables))
    return sum(connection.execute(sizes).one()), None


def _damaged(
    connection: Connection, which: ColumnElement[bool], latest: int | None = None
) -> dict[str, str]:
    """One that an admin has called off needs no more attention."""
    query = select(_hands.id, _hands.club).where(which, _REAL, ~_hands.written_off)
    if latest:
        query = query.order_by(_hands.id.desc()).limit(latest)
    clubs = {row.id: row.club for row in connection.execute(query)}
    sound = {id for some in in_pages([*clubs]) for id in HANDS.texts(connection, some)}
    return {id: club for id, club in clubs.items() if id not in sound}
