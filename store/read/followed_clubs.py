"""How far one subscriber has followed the hands of a frontend's clubs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from sqlalchemy import Connection, bindparam, select

from showhand.store.db import schema
from showhand.store.db.bulk import AnyRow
from showhand.store.db.event_log import Hand
from showhand.store.db.rows import CLUBS, ClubRow
from showhand.store.read import updates
from showhand.store.read.reader import Reader
from showhand.store.types import Update

PAGE = 500
_hands, _clubs = schema.hands.c, schema.clubs.c
_HEADS = (
    select(_hands.id, _hands.number, _hands.checksum)
    .where(_hands.club == bindparam("club"))
    .order_by(_hands.number)
)
_UNFINISHED = _HEADS.where(_hands.due.is_not(None), _hands.number.between(1, bindparam("number")))
_NEW = _HEADS.where(_hands.number > bindparam("number")).limit(PAGE)

_Found = dict[str, Hand | None]  # None is for a hand that can no longer be read


class _Place:
    """What the subscriber knows of one club."""

    def __init__(self) -> None:
        self.number = 0  # of the latest hand
        self.unfinished: dict[str, Hand] = {}
        self.last_doubt: int | None = None  # the reader's, when the club was last queried
        self.behind = False  # whether a full page of new hands was the last thing read

    def catch_up(self, found: _Found) -> Iterator[Update]:
        for id, hand in found.items():
            before = self.unfinished.get(id)
            if hand is None:
                update = updates.lost(before, None) if before else None
            elif before:
                update = updates.since(hand, before, None)
            elif hand.state.opened.number > self.number:
                update = updates.after(hand, 0, None)
            else:  # it was there at the start, or it was over and a restore has brought it back
                update = updates.as_it_stands(hand, None)
            if hand and not hand.state.over:
                self.unfinished[id] = hand
            else:
                self.unfinished.pop(id, None)
            if update:
                yield update

    def stale(self, heads: Sequence[AnyRow]) -> list[str]:
        """The hands that may have news: those no longer unfinished, and then the changed."""
        told, now = self.unfinished, {row.id: row.checksum for row in heads}
        ended = [id for id in told if id not in now]
        return ended + [id for id in now if id not in told or told[id].checksum != now[id]]


class FollowedClubs:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._places = defaultdict[str, _Place](_Place)

    async def start(self, frontend: str) -> list[Update]:
        """Every unfinished hand as it stands."""
        rows = await self._reader.read(_unfinished_of, frontend)
        for row in rows:
            self._places[row.club].number = row.hands
        hands = await self._reader.hands(row.id for row in rows if row.id)
        news: list[Update] = []
        for id, hand in hands.items():
            news += self._places[hand.state.opened.venue.club].catch_up({id: hand})
        return news

    async def news(self, clubs: Iterable[ClubRow]) -> list[Update]:
        """What has happened in clubs that have changed. If it raises, nothing is skipped."""
        remembered = {club.id: self._remembered(club) for club in clubs}
        others = [id for id, found in remembered.items() if not found]
        queried = await self._queried(others) if others else []
        news: list[Update] = []
        for id, found in remembered.items():
            news += self._places[id].catch_up(found)
        return news + queried

    def behind(self, clubs: Iterable[ClubRow]) -> list[str]:
        """Those that may have more news than one query gives."""
        return [club.id for club in clubs if self._places[club.id].behind]

    def _remembered(self, club: ClubRow) -> _Found:
        """Most changes are our own moves in hands that are followed already, and need no query."""
        place, reader = self._places[club.id], self._reader
        same = (place.number, place.last_doubt) == (club.hands, reader.cache.last_doubt(club.id))
        if not same or place.behind:
            return {}
        found = {id: reader.cache.trusted(id) for id in place.unfinished}
        return found if all(found.values()) else {}

    async def _queried(self, clubs: Sequence[str]) -> list[Update]:
        places, reader = self._places, self._reader
        doubts = {club: reader.cache.last_doubt(club) for club in clubs}
        numbers, heads = await reader.read(_heads, {club: places[club].number for club in clubs})
        stale = {club: places[club].stale(rows) for club, rows in heads.items()}
        hands = await reader.hands(chain.from_iterable(stale.values()))
        news: list[Update] = []
        for club, ids in stale.items():
            place = places[club]
            place.number, place.last_doubt = numbers[club], doubts[club]
            news += place.catch_up({id: hands.get(id) for id in ids})
            place.number = max([numbers[club], *(row.number for row in heads[club])])
            place.behind = place.number - numbers[club] >= PAGE
        return news


def _unfinished_of(connection: Connection, frontend: str) -> Sequence[AnyRow]:
    """Each club's count of hands, and its unfinished ones, from one statement and so one moment."""
    unfinished = (_hands.club == _clubs.id) & _hands.due.is_not(None) & (_hands.number > 0)
    return connection.execute(
        select(_clubs.id.label("club"), _clubs.hands, _hands.id)
        .outerjoin_from(schema.clubs, schema.hands, unfinished)
        .where(_clubs.frontend == frontend)
        .order_by(_hands.first_change)
    ).all()


def _heads(
    connection: Connection, numbers: Mapping[str, int]
) -> tuple[dict[str, int], dict[str, list[AnyRow]]]:
    """For each club, its unfinished hands up to a number, and then a page of all later ones.

    The numbers come back too, lowered where a restore has taken hands away.
    """
    known = {id: min(numbers[id], row.hands) for id, row in CLUBS.many(connection, numbers).items()}
    return known, {
        club: [
            *connection.execute(_UNFINISHED, {"club": club, "number": number}),
            *connection.execute(_NEW, {"club": club, "number": number}),
        ]
        for club, number in known.items()
    }
