"""Boards: a club's players in order of their winnings."""

from collections.abc import Iterable

from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    bindparam,
    func,
    literal_column,
    select,
)

from showhand.core.club.members import Player
from showhand.core.club.seasons import Period, period_name
from showhand.core.club.settings import Settings
from showhand.core.errors import NotFound
from showhand.store.db import bulk, schema
from showhand.store.db.paging import page, rank_offset
from showhand.store.db.rows import PLAYERS, TOTALS, ClubRow, TotalsRow
from showhand.store.read.reading import Reading
from showhand.store.types import Board, Standing

Line = tuple[str, str, int, int, int]  # a `Standing` without its rank

_totals, _players = schema.totals.c, schema.players.c
_LISTED = _totals.board == bindparam("board"), _totals.score.is_not(None)
_SIZE = select(func.count()).select_from(schema.totals).where(*_LISTED)
_SCORE = bindparam("score", type_=_totals.score.type)
_AHEAD, _THE_REST = _SIZE.where(_totals.score > _SCORE), _SIZE.where(_totals.score <= _SCORE)
_PAGE = select(_totals.id).where(*_LISTED).offset(bindparam("offset")).limit(bindparam("limit"))
_FROM_THE_TOP = _PAGE.order_by(_totals.score.desc(), _totals.id.desc())
_FROM_THE_BOTTOM = _PAGE.order_by(_totals.score, _totals.id)


def leaderboard(db: Reading, club: str, *, offset: int = 0, limit: int = 10) -> list[Player]:
    """Those who have finished a hand, by chips won less chips lost, against computers too."""
    query = select(schema.players).where(*_have_played(db, club))
    query = query.order_by(_players.net.desc(), _players.id.desc())
    return PLAYERS.sound(db.sql().execute(query.offset(rank_offset(offset)).limit(page(limit))))


def ranked_leaderboard(
    db: Reading, club: str, *, offset: int = 0, limit: int = 10
) -> tuple[Standing, ...]:
    """The same players, each with their rank."""
    best = leaderboard(db, club, offset=offset, limit=limit)
    if not best:
        return ()
    ahead = select(func.count()).where(*_have_played(db, club), _players.net > best[0].net)
    lines = ((one.id, one.name, one.net, one.hands, one.wins) for one in best)
    return ranked(lines, rank_offset(offset), int(db.sql().scalar(ahead) or 0) + 1)


def _have_played(db: Reading, club: str) -> list[ColumnElement[bool]]:
    # A literal, so that the planner sees that the partial index applies.
    played = _players.hands > literal_column("0")
    return [_players.club == db.club_row(club).id, played, ~_players.banned, ~_players.gone]


def ranked(lines: Iterable[Line], offset: int = 0, first: int = 1) -> tuple[Standing, ...]:
    """Equal scores share a rank: 1, 1, 3. `first` is that of a page's first line."""
    ranks: dict[int, int] = {}
    return tuple(
        Standing(ranks.setdefault(line[2], place if ranks else first), *line)
        for place, line in enumerate(lines, offset + 1)
    )


def page_of(
    connection: Connection,
    club: ClubRow,
    period: Period,
    now: float,
    player: str | None,
    offset: int,
    limit: int,
) -> Board:
    name, own, size = running(club, period, now), None, None
    if player is not None:
        asker = PLAYERS.get(connection, player)
        if asker.club != club.id:
            raise NotFound("player", player)
        if (row := totals_row(connection, player, name)) and (place := rank(connection, row)):
            own = Standing(place, *_line(row, asker.name))
            size = place - 1 + _count(connection, _THE_REST, row)  # the board is counted once
    id = board_id(club, period, now)
    size = size or connection.execute(_SIZE, {"board": id}).scalar_one()
    listed = standings(connection, id, rank_offset(offset), page(limit), size)
    return Board(period, club.season, size, listed, own)


def running(club: ClubRow, period: Period, now: float) -> str:
    """The name of the club's present day, week or season."""
    return period_name(period, now, club.zone or Settings().zone, club.season)


def board_id(club: ClubRow, period: Period, now: float) -> str:
    return f"{club.id}:{running(club, period, now)}"


def totals_row(connection: Connection, player: str, name: str) -> TotalsRow | None:
    rows = bulk.lookup(connection, schema.totals, [f"{player}:{name}"])
    return next(iter(TOTALS.sound(rows)), None)


def rank(connection: Connection, row: TotalsRow) -> int | None:
    return None if row.score is None else _count(connection, _AHEAD, row) + 1


def _count(connection: Connection, query: Executable, row: TotalsRow) -> int:
    line = {"board": row.board, "score": row.score}
    return int(connection.execute(query, line).scalar_one())


def standings(
    connection: Connection, board: str, offset: int, limit: int, size: int | None = None
) -> tuple[Standing, ...]:
    """Given the board's `size`, a page is reached from whichever end is nearer."""
    if size is not None and size // 2 < offset < size:
        limit = min(limit, size - offset)
        wanted = {"board": board, "offset": size - offset - limit, "limit": limit}
        ids = connection.scalars(_FROM_THE_BOTTOM, wanted).all()[::-1]
    else:
        wanted = {"board": board, "offset": offset, "limit": limit}
        ids = connection.scalars(_FROM_THE_TOP, wanted).all()
    rows = {row.id: row for row in TOTALS.sound(bulk.lookup(connection, schema.totals, ids))}
    players = PLAYERS.many(connection, (row.player for row in rows.values()))
    sound = [row for row in map(rows.get, ids) if row and row.player in players]
    first = rank(connection, sound[0]) if sound and offset else 1
    return ranked((_line(row, players[row.player].name) for row in sound), offset, first or 1)


def _line(row: TotalsRow, name: str) -> Line:
    totals = row.totals
    return row.player, name, totals.board_net, totals.board_hands, totals.board_wins
