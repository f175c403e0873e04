"""Seasons, and keeping a club's days and weeks in step with its time zone."""

from msgspec import json
from sqlalchemy import delete, select

from showhand.core.club import calendar
from showhand.core.club.seasons import period_name, season_ends
from showhand.core.club.settings import Settings
from showhand.store.commands.acts import record_act
from showhand.store.db import schema
from showhand.store.db.event_log import HANDS
from showhand.store.db.rows import TOTALS, ClubRow
from showhand.store.projections import results
from showhand.store.read import boards
from showhand.store.read.paging import in_pages
from showhand.store.types import Outcome
from showhand.store.write.locked_club import LockedClub

_KEPT_PLACES = 100


def new_season(club: LockedClub, _id: str, by: str | None) -> Outcome:
    ended = club.row.season
    _end_season(club, club.now)
    record_act(club, by, "new_season", detail=str(club.row.season))
    return Outcome(season=ended)


def is_behind(row: ClubRow, settings: Settings, now: float) -> bool:
    """Whether `keep_up` has anything to do."""
    ends = season_ends(settings, row.season_ends, now)
    is_over = ends is not None and ends <= now
    return row.zone != settings.utc_offset or ends != row.season_ends or is_over


def keep_up(club: LockedClub) -> None:
    settings = club.settings
    if not is_behind(club.row, settings, club.now):
        return
    if club.row.zone != settings.utc_offset:
        _count_the_week_again(club, settings.utc_offset)
    ends = season_ends(settings, club.row.season_ends, club.now)
    if ends is not None and ends <= club.now:
        _end_season(club, ends)
    club.change(season_ends=season_ends(settings, None, club.now))


def _end_season(club: LockedClub, at: float) -> None:
    number = club.row.season
    board = f"{club.id}:{period_name('season', at, 0, number)}"
    final = [
        [one.player, one.name, one.net, one.hands, one.wins]
        for one in boards.standings(club.sql(), board, 0, _KEPT_PLACES)
    ]
    club.batch.inserts(schema.seasons).append((club.id, number, at, json.encode(final).decode()))
    club.change(season=number + 1, news=club.row.news + 1)


def _count_the_week_again(club: LockedClub, zone: float) -> None:
    """Only the present day and week are ever shown, so the earlier ones are simply dropped."""
    board, hands = schema.totals.c.board, schema.hands.c
    dated = board.startswith(f"{club.id}:d") | board.startswith(f"{club.id}:w")
    club.execute(delete(schema.totals).where(dated))
    club.memory.rows[TOTALS].clear()
    club.change(zone=zone)

    recent = hands.status == "finished", hands.at >= calendar.week_began(club.now, zone)
    ids = club.sql().scalars(select(hands.id).where(hands.club == club.id, *recent)).all()
    for some in in_pages(ids):
        for hand in HANDS.load(club.sql(), some).values():
            if finished := results.results_of(hand):
                results.add_to_totals(club, finished, club.row.season, ("day", "week"))
