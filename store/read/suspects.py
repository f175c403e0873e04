"""Reads a club's latest hands for signs of collusion, a page at a time and off the event loop."""

from collections.abc import Sequence

from sqlalchemy import Connection

from showhand.core.club.collusion import Evidence, Suspect, first_hand_read
from showhand.store.db.event_log import HANDS
from showhand.store.db.rows import CLUBS
from showhand.store.read import directory, tables
from showhand.store.read.paging import in_pages
from showhand.store.read.reader import Reader

_AT_ONCE = 50


async def suspects(reader: Reader, club: str) -> list[Suspect]:
    evidence = Evidence()

    def add(connection: Connection, ids: Sequence[str]) -> None:
        for hand in HANDS.load(connection, ids).values():
            if hand.state.result:
                evidence.add(hand.state)

    def weigh(connection: Connection) -> list[Suspect]:
        people = directory.players(connection, evidence.players).values()
        return evidence.suspects({one.id: one.chips + one.in_play - one.net for one in people})

    latest = (await reader.read(CLUBS.get, club)).hands
    ids = await reader.read(tables.finished_hands, club, first_hand_read(latest))
    for some in in_pages(ids, _AT_ONCE):
        await reader.read(add, some)
    return await reader.read(weigh)
