"""Counting a club's day and week again when its time zone has changed.

The hands are read a few at a time, away from the writer. Until the new totals are put in place, in
one short command, the club goes on counting by its old zone.
"""

from copy import copy

from sqlalchemy import delete, select

from showhand.core.club import calendar
from showhand.core.club.members import on_the_boards
from showhand.core.club.seasons import Period, period_name
from showhand.core.club.statistics import Totals
from showhand.store.db import schema
from showhand.store.db.event_log import HANDS
from showhand.store.db.paging import in_pages
from showhand.store.db.rows import TOTALS, TotalsRow
from showhand.store.projections.results import results_of
from showhand.store.read.reading import Reading
from showhand.store.write.locked_club import LockedClub

_HANDS_A_STEP = 10
_DAY = 24 * 3600
_DAYS_APART = 2  # two zones' dates never differ by more
_DATED: tuple[Period, ...] = ("day", "week")
_hands = schema.hands.c


class Recount:
    def __init__(self, club: str, zone: str, now: float) -> None:
        self._club = club
        self._zone = zone
        self._since = calendar.week_began(now, zone) - _DAYS_APART * _DAY
        self._totals: dict[tuple[str, str], Totals] = {}  # by player and period
        self._number = 0  # of the latest hand that has been listed
        self._unread: list[str] = []
        self._unfinished: list[str] = []

    def step(self, db: Reading) -> bool:
        """Count a few more hands, and say whether there were any."""
        if not self._unread:
            self._list_hands(db)
        ids, self._unread = self._unread[:_HANDS_A_STEP], self._unread[_HANDS_A_STEP:]
        for results in filter(None, map(results_of, HANDS.load(db.sql(), ids).values())):
            for name in self._names(results.at):
                for player, part in results.people.items():
                    known = self._totals.get((player, name))
                    self._totals[player, name] = known + part if known else part
        return bool(ids)

    def put_in_place(self, club: LockedClub) -> None:
        if club.settings.zone != self._zone or club.row.zone == self._zone:
            return
        final = copy(self)  # a command may be run again
        final._totals = dict(self._totals)
        while final.step(club):
            pass
        # Only the present day and week are ever shown, so the earlier ones stay as they are.
        shown = {name for n in range(_DAYS_APART + 1) for name in self._names(club.now + n * _DAY)}
        people = club.players({player for player, _ in final._totals})
        for ids in in_pages([f"{player}:{name}" for player in people for name in shown]):
            club.execute(delete(schema.totals).where(schema.totals.c.id.in_(ids)))
        club.memory.rows[TOTALS].clear()
        for (id, name), totals in final._totals.items():
            if name in shown and (player := people.get(id)):
                club.put(TOTALS, TotalsRow.of(player, name, totals, on_the_boards(player)))
        club.change(zone=self._zone)

    def _names(self, at: float) -> list[str]:
        return [period_name(period, at, self._zone, 0) for period in _DATED]

    def _list_hands(self, db: Reading) -> None:
        """Those that are new since the last list, and those that were unfinished then."""
        heads = select(_hands.id, _hands.number, _hands.due)
        recent = (_hands.at >= self._since) | _hands.due.is_not(None)
        new = heads.where(_hands.club == self._club, _hands.number > self._number, recent)
        rows = db.sql().execute(new.union_all(heads.where(_hands.id.in_(self._unfinished)))).all()
        self._number = max([self._number, *(row.number for row in rows)])
        self._unread = [row.id for row in rows if row.due is None]
        self._unfinished = [row.id for row in rows if row.due is not None]
