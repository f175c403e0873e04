"""Seasons: ending one, and their final tables."""

from collections.abc import Callable

from msgspec import DecodeError, json
from sqlalchemy import select

from showhand.core.club.members import on_the_boards
from showhand.core.club.seasons import next_season_ends, season_ends
from showhand.core.club.settings import Settings
from showhand.store.db import schema
from showhand.store.db.paging import page
from showhand.store.db.rows import PLAYERS, ClubRow
from showhand.store.game import acts, boards
from showhand.store.game.requests import repeat
from showhand.store.projections import log
from showhand.store.read.reading import Reading
from showhand.store.types import Request, Season, Standing
from showhand.store.write.locked_club import LockedClub

_KEPT_PLACES = 100
_seasons = schema.seasons.c


class Behind(Exception):
    """A query must wait until its club has ended a season, or gone over to a new time zone."""

    def __init__(self, club: str) -> None:
        self.club = club


def new_season(
    locked: LockedClub, club: str, *, by: str | None = None, request: Request | None = None
) -> Season:
    """End the running season, and get it with its final table. No wallet changes."""
    if first := repeat(locked, request, "new_season", by):
        return _from(locked, club, first.season or locked.row.season, 1)[0]
    ended = locked.row.season
    _end_season(locked, locked.now)
    acts.record(locked, by, "new_season", detail=str(locked.row.season))
    return _from(locked, club, ended, 1)[0]


def seasons(db: Reading, club: str, *, limit: int = 20) -> list[Season]:
    """The running season, and then those before it."""
    return _from(db, club, up_to_date(db, club).season, limit)


def as_it_ended(db: Reading, club: str, number: int) -> Season:
    """For the log, where a later ban changes nothing."""
    return _from(db, club, number, 1, listed=lambda db, final: boards.ranked(final))[0]


def up_to_date(db: Reading, club: str) -> ClubRow:
    row = db.club_row(club)
    if isinstance(db, LockedClub):
        if db.id == club:
            keep_up(db)
            return db.row
    elif is_behind(row, db.defaults.settings(row.overrides), db.now):
        raise Behind(club)
    return row


def is_behind(row: ClubRow, settings: Settings, now: float) -> bool:
    ends = season_ends(settings, row.season_ends, now)
    is_over = ends is not None and ends <= now
    return row.zone != settings.zone or ends != row.season_ends or is_over


def keep_up(club: LockedClub) -> None:
    """End the season if its time has come, and store when the next will end."""
    ends = season_ends(club.settings, club.row.season_ends, club.now)
    if ends is not None and ends <= club.now:
        _end_season(club, ends)
        ends = next_season_ends(club.settings, ends, club.now)
    if ends != club.row.season_ends:
        club.change(season_ends=ends)


def final_table(stored: str) -> list[boards.Line] | None:
    """None if it is damaged."""
    try:
        return json.decode(stored, type=list[boards.Line])
    except (DecodeError, TypeError):
        return None


def _end_season(club: LockedClub, at: float) -> None:
    number = club.row.season
    board = boards.board_id(club.row, "season", at)
    final = [
        [one.player, one.name, one.net, one.hands, one.wins]
        for one in boards.standings(club.sql(), board, 0, _KEPT_PLACES)
    ]
    club.batch.inserts(schema.seasons).append((club.id, number, at, json.encode(final).decode()))
    log.add(club, "season", log.season_id(club.id, number))
    club.change(season=number + 1, news=club.row.news + 1)


def _listed(db: Reading, final: list[boards.Line]) -> tuple[Standing, ...]:
    """Whoever has been banned or has left since is on no board, and those below them move up."""
    players = PLAYERS.many(db.sql(), (line[0] for line in final)).values()
    struck = {one.id for one in players if not on_the_boards(one)}
    return boards.ranked(line for line in final if line[0] not in struck)


def _from(
    db: Reading,
    club: str,
    newest: int,
    limit: int,
    listed: Callable[[Reading, list[boards.Line]], tuple[Standing, ...]] = _listed,
) -> list[Season]:
    numbers = range(newest, max(newest - page(limit), 0), -1)
    wanted = _seasons.club == club, _seasons.number.between(numbers[-1] - 1, newest)
    rows = db.sql().execute(select(schema.seasons).where(*wanted)).all()
    ends = {row.number: row.ended_at for row in rows}
    finals = {row.number: listed(db, final_table(row.standings) or []) for row in rows}
    return [Season(n, ends.get(n - 1), ends.get(n), finals.get(n) or ()) for n in numbers]
