"""Reads a club's latest hands for signs of collusion, a few at a time."""

from collections.abc import Sequence
from functools import partial

from cachetools import LRUCache
from sqlalchemy import select

from showhand.core.club.collusion import Evidence, Suspect, first_hand_read
from showhand.store.db import schema
from showhand.store.db.event_log import HANDS
from showhand.store.db.paging import in_pages
from showhand.store.db.rows import PLAYERS
from showhand.store.read.reader import Reader
from showhand.store.read.reading import Reading
from showhand.store.read.turns import Turns

_HANDS_A_STEP = 10
_REPORTS_KEPT = 256
_hands = schema.hands.c


class Suspects:
    """A club's report is made by one caller at a time, and kept until another hand has finished."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._turns = Turns()
        self._reports = LRUCache[str, tuple[int, list[Suspect]]](_REPORTS_KEPT)

    async def of(self, club: str) -> list[Suspect]:
        async with self._turns.of(club):
            ids = await self._reader.slowly(partial(_hands_to_read, club=club))
            read = hash(tuple(ids))
            if (kept := self._reports.get(club)) is None or kept[0] != read:
                kept = self._reports[club] = read, await self._report(ids)
            return list(kept[1])

    async def _report(self, ids: Sequence[str]) -> list[Suspect]:
        evidence = Evidence()
        for some in in_pages(ids, _HANDS_A_STEP):
            await self._reader.slowly(partial(_add, evidence=evidence, ids=some))
        return await self._reader.slowly(partial(_weigh, evidence=evidence))


def _hands_to_read(db: Reading, club: str) -> Sequence[str]:
    first = first_hand_read(db.club_row(club).hands)
    counted = _hands.status == "finished", _hands.tournament.is_(None), _hands.number >= first
    query = select(_hands.id).where(_hands.club == club, *counted).order_by(_hands.number)
    return db.sql().scalars(query).all()


def _add(db: Reading, evidence: Evidence, ids: Sequence[str]) -> None:
    for hand in HANDS.load(db.sql(), ids).values():
        if hand.state.result:
            evidence.add(hand.state)


def _weigh(db: Reading, evidence: Evidence) -> list[Suspect]:
    people = PLAYERS.many(db.sql(), evidence.players).values()
    return evidence.suspects({one.id: one.chips + one.in_play - one.net for one in people})
