"""The day's deal. A day gets its row, and its secret, when the first member begins it."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import ColumnElement, Connection, select

from showhand.core import practice as setups
from showhand.core.club import calendar
from showhand.core.club import daily as rules
from showhand.core.club.daily import HANDS, Daily, DailyStanding
from showhand.core.club.members import on_the_boards, shut_out
from showhand.core.errors import NotFound, Refused, UnusableDatabase, accepted
from showhand.core.hand.commands import Void
from showhand.core.hand.venue import Practice
from showhand.core.hand.views import View
from showhand.core.refusals import Refusal
from showhand.store.db import schema
from showhand.store.db.rows import DAYS, PLAYERS, DayRow
from showhand.store.game import dispatch, hands, practice
from showhand.store.game.requests import repeat
from showhand.store.projections import log
from showhand.store.read.reading import Reading
from showhand.store.types import Request
from showhand.store.write.locked_club import LockedClub

_days, _tries, _heads = schema.days.c, schema.practice.c, schema.hands.c


class _Try(NamedTuple):
    hand: str
    net: int | None  # None unless it was finished
    over: bool


_Field = dict[str, list[_Try]]  # each player's hands of one day, in order


def play_daily(club: LockedClub, player: str, *, request: Request | None = None) -> View:
    """The player's unfinished hand of today's deal, or else the next, already dealt."""
    if first := repeat(club, request, "play_daily"):
        return hands.view(club, first.hand, player)
    who, today = club.player(player), _open_today(club)
    accepted(shut_out(club.public, who))
    tries = _field(club.sql(), today, _tries.player == player)[player]
    if tries and not tries[-1].over and club.sound_hands([tries[-1].hand]):
        return hands.view(club, tries[-1].hand, player)
    if len(tries) >= HANDS:
        raise Refused(Refusal("deal_played"))
    number = len(tries) + 1
    which = Practice("daily", player, today.ends, today.number, number)
    return practice.deal(club, which, setups.of_the_day(who, today.secret, number))


def daily(db: Reading, club: str, viewer: str | None = None) -> Daily:
    """Today's deal. How the others did on each hand is shown once `viewer` has finished."""
    today, last = _today(db, club)
    if today:
        return _shown(db, today, viewer)
    return Daily(club, *_after(db, club, last))


def last_daily(db: Reading, club: str, viewer: str | None = None) -> Daily | None:
    """The latest day's deal that has ended, if anybody has ever played one."""
    ended = _latest(db.sql(), db.club_row(club).id, _days.barred.is_not(None))
    return _shown(db, ended, viewer) if ended else None


def daily_week(db: Reading, club: str) -> tuple[DailyStanding, ...]:
    """The players by their scores since Monday, over the days that they finished."""
    today, last = _today(db, club)
    number = today.number if today else _after(db, club, last)[0]
    since = select(schema.days).where(
        _days.club == club, _days.number >= number - calendar.weekday(number)
    )
    scores = defaultdict[str, list[int]](list)
    for day in DAYS.sound(db.sql().execute(since.order_by(_days.number))):
        for player, nets in _finished(_field(db.sql(), day)).items():
            scores[player].append(sum(nets))
    return rules.ranked(
        DailyStanding(one.id, one.name, sum(scores[one.id]), nets=tuple(scores[one.id]))
        for one in PLAYERS.many(db.sql(), scores).values()
        if on_the_boards(one)
    )


def secret_for(db: Reading, player: str) -> str:
    """That of today's deal, if the player has nothing left to learn from it."""
    today, _ = _today(db, PLAYERS.get(db.sql(), player).club)
    tries = _field(db.sql(), today, _tries.player == player)[player] if today else []
    if not today or sum(one.over for one in tries) < HANDS:
        raise Refused(Refusal("deal_unplayed"))
    return today.secret


def as_it_ended(db: Reading, id: str) -> Daily:
    """For the log, where a later ban changes nothing."""
    row = db.sql().execute(select(schema.days).where(_days.id == id)).first()
    if row is None:
        raise NotFound("day", id)
    return _shown(db, DAYS.read(row), None, as_it_ended=True)


def clubs_with_a_day_over(connection: Connection, now: float) -> Sequence[str]:
    return connection.scalars(
        select(_days.club).where(_days.barred.is_(None), _days.ends <= now)
    ).all()


def close_days(club: LockedClub) -> None:
    """Drop the unfinished hands of a day that has ended, and put the day in the log."""
    due = _days.club == club.id, _days.barred.is_(None), _days.ends <= club.now
    for day in DAYS.sound(club.sql().execute(select(schema.days).where(*due))):
        field = _field(club.sql(), day)
        for hand in (one.hand for tries in field.values() for one in tries if not one.over):
            with suppress(UnusableDatabase):
                dispatch.send(club, hand, Void("expired"))
        barred = [one.id for one in club.players(field).values() if not on_the_boards(one)]
        club.put(DAYS, replace(day, barred=" ".join(barred)))
        log.add(club, "daily", day.id, day=day.number)
        club.change(news=club.row.news + 1)


def _open_today(club: LockedClub) -> DayRow:
    today, last = _today(club, club.id)
    if today is None:
        with club.batch.even_if_refused():
            close_days(club)
        number, ends = _after(club, club.id, last)
        secret = club.batch.rng.randbytes(32).hex()
        club.put(DAYS, today := DayRow(f"{club.id}:day:{number}", club.id, number, ends, secret))
    return today


def _today(db: Reading, club: str) -> tuple[DayRow | None, DayRow | None]:
    """The day that is running, if anybody has begun it, and the latest that there is."""
    last = _latest(db.sql(), db.club_row(club).id)
    return last if last and last.barred is None and db.now < last.ends else None, last


def _after(db: Reading, club: str, last: DayRow | None) -> tuple[int, float]:
    zone = db.defaults.settings(db.club_row(club).overrides).zone
    return rules.next_day(last.number if last else None, db.now, zone)


def _latest(connection: Connection, club: str, *tests: ColumnElement[bool]) -> DayRow | None:
    query = select(schema.days).where(_days.club == club, *tests).order_by(_days.number.desc())
    row = connection.execute(query.limit(1)).first()
    return DAYS.read(row) if row else None


def _field(connection: Connection, day: DayRow, *tests: ColumnElement[bool]) -> _Field:
    query = (
        select(_tries.player, _tries.id, _tries.net, _heads.due.is_(None))
        .join_from(schema.practice, schema.hands, _tries.id == _heads.id)
        .where(_tries.club == day.club, _tries.day == day.number, *tests)
    )
    field: _Field = defaultdict(list)
    for row in connection.execute(query.order_by(_tries.deal)):
        field[row.player].append(_Try._make(row[1:]))
    return field


def _finished(field: _Field, barred: Collection[str] = ()) -> dict[str, list[int]]:
    nets = {id: [one.net for one in tries if one.net is not None] for id, tries in field.items()}
    return {id: all for id, all in nets.items() if len(all) == HANDS and id not in barred}


def _shown(db: Reading, day: DayRow, viewer: str | None, as_it_ended: bool = False) -> Daily:
    field = _field(db.sql(), day)
    nets = _finished(field, (day.barred or "").split())
    standings = rules.ranked(
        DailyStanding(id, one.name, sum(nets[id]), 0, (*nets[id],), (*(t.hand for t in field[id]),))
        for id, one in PLAYERS.many(db.sql(), nets).items()
        if as_it_ended or on_the_boards(one)
    )
    own = [one for one in field.get(viewer or "", ()) if one.over]
    deal = Daily(
        club=day.club,
        day=day.number,
        ends=day.ends,
        over=day.barred is not None,
        played=len(own),
        score=sum(one.net or 0 for one in own),
        nets=tuple(one.net or 0 for one in own),
        own_hands=tuple(one.hand for one in own),
        rank=next((one.rank for one in standings if one.player == viewer), None),
        standings=standings,
        divided=rules.most_divided(standings),
        seals=setups.seals_of_the_day(day.secret),
    )
    return rules.without_spoilers(deal)
