"""Finding what time has made due, among the frontends that this process attends."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select, union_all

from showhand.core.table import pools
from showhand.store.db import schema
from showhand.store.db.bulk import AnyRow
from showhand.store.db.clubs import Defaults, clubs_of
from showhand.store.db.heartbeats import OUTAGE_SECONDS, in_the_future
from showhand.store.game import seasons
from showhand.store.projections.heads import NEVER

MOST_AT_ONCE = 500

_hands, _tournaments = schema.hands.c, schema.tournaments.c
_players, _clubs = schema.players.c, schema.clubs.c
_FRONTEND, _NOW = (
    bindparam("frontend", type_=schema.hands.c.frontend.type),
    bindparam("now", type_=schema.hands.c.due.type),
)
_DUE_HANDS = [
    select(_hands.id)
    .where(column == _FRONTEND, _hands.due <= _NOW)
    .order_by(_hands.due, _hands.id)
    .limit(MOST_AT_ONCE)
    for column in (_hands.frontend, _hands.guest)
]
_FUTURE = _NOW + OUTAGE_SECONDS
_FUTURE_HANDS = union_all(
    *(
        select(_hands.id).where(column == _FRONTEND, _hands.due.is_not(None), _hands.at > _FUTURE)
        for column in (_hands.frontend, _hands.guest)
    )
)
_TOURNAMENTS = select(_tournaments.id).where(
    _tournaments.due.is_not(None),
    (_tournaments.due <= _NOW) | ((_tournaments.at > _FUTURE) & (_tournaments.due < NEVER)),
    (_tournaments.frontend == _FRONTEND) | (_tournaments.guest == _FRONTEND),
)
_NEXT = select(
    *(
        select(func.min(table.due))
        .where(column == _FRONTEND, table.due.is_not(None))
        .scalar_subquery()
        for table in (_hands, _tournaments)
        for column in (table.frontend, table.guest)
    )
)
_POOLED = (
    select(_players.club, _players.pool, _players.pooled_at, _clubs.frontend, _clubs.overrides)
    .join_from(schema.players, schema.clubs, _players.club == _clubs.id)
    .where(_players.pool.is_not(None))
    .order_by(_players.club, _players.pool)
)


class Due(NamedTuple):
    hands: list[str]
    tournaments: list[str]
    pools: list[tuple[str, str]]  # club and room
    next_at: float  # nothing can be due before this, unless something is written


def overdue(
    connection: Connection, frontends: Sequence[str], defaults: Defaults, now: float
) -> Due:
    each = [{"frontend": frontend, "now": now} for frontend in frontends]
    hands = [id for one in each for query in _DUE_HANDS for id in connection.scalars(query, one)]
    tournaments = [id for one in each for id in connection.scalars(_TOURNAMENTS, one)]
    pooled = [row for row in connection.execute(_POOLED) if row.frontend in frontends]
    busy = hands or tournaments or pooled
    dues = [now] if busy else (at for one in each for at in connection.execute(_NEXT, one).one())
    next_at = min((at for at in dues if isinstance(at, int | float)), default=NEVER)
    return Due(_once(hands), _once(sorted(tournaments)), _pools(pooled, defaults, now), next_at)


def hands_in_the_future(connection: Connection, frontends: Sequence[str], now: float) -> list[str]:
    """The unfinished hands whose last event has not happened yet, since the clock was set back."""
    each = [{"frontend": frontend, "now": now} for frontend in frontends]
    return _once([id for one in each for id in connection.scalars(_FUTURE_HANDS, one)])


def clubs_behind(
    connection: Connection, frontends: Sequence[str], defaults: Defaults, now: float
) -> list[str]:
    """Those whose season is over, or whose settings for seasons and days have changed."""
    clubs = clubs_of(connection, frontends)
    return [
        one.id for one in clubs if seasons.is_behind(one, defaults.settings(one.overrides), now)
    ]


def _pools(pooled: Sequence[AnyRow], defaults: Defaults, now: float) -> list[tuple[str, str]]:
    arrivals = defaultdict[tuple[str, str, str], list[float]](list)
    for row in pooled:
        if isinstance(row.pooled_at, float):
            arrivals[row.club, row.pool, row.overrides].append(row.pooled_at)
    return [
        (club, room)
        for (club, room, overrides), times in arrivals.items()
        if pools.is_due(defaults.settings(overrides).rooms.get(room), times, now)
        or in_the_future(max(times), now)
    ]


def _once(ids: list[str]) -> list[str]:
    return list(dict.fromkeys(ids))
