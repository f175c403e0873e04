"""Subscriptions.

A subscriber keeps its own place and is only ever told that there is news. So it gets each event
once and in order, whichever process wrote it, and a slow one piles nothing up.
"""

from collections.abc import AsyncGenerator, Collection, Iterator, Sequence
from contextlib import aclosing, contextmanager

import anyio
from sqlalchemy import Connection, bindparam, func, select

from showhand.core.errors import NotFound, TryAgain
from showhand.core.hand.gathering import table_goes_on
from showhand.core.hand.notices import notices
from showhand.core.hand.views import Viewer, view
from showhand.store import queries
from showhand.store.bulk import AnyRow
from showhand.store.database import first_change
from showhand.store.log import Hand
from showhand.store.reader import Reader
from showhand.store.records import Update
from showhand.store.schema import hands, turns

_PAGE = 500
_RETRY_SECONDS = 0.5
_CHANGES = (
    select(hands.c.id, hands.c.frontend, hands.c.version, hands.c.change)
    .where(hands.c.change > bindparam("after"))
    .order_by(hands.c.change)
    .limit(_PAGE)
)


class _Bell:
    __slots__ = ("rung",)

    def __init__(self) -> None:
        self.rung = anyio.Event()

    async def wait(self) -> None:
        await self.rung.wait()
        self.rung = anyio.Event()


class Feed:
    def __init__(self, reader: Reader, turn: int) -> None:
        self._reader = reader
        self._turn = turn  # every write up to this turn has been announced
        self._bells: dict[str, set[_Bell]] = {}  # by hand or by frontend
        self._closed = False

    def announce(self, changed: Collection[Hand], turn: int) -> None:
        """Tell of a commit by this process."""
        if turn == self._turn + 1:
            self._turn = turn
        for hand in changed:
            self._reader.remember(hand)
            if self._bells:
                self._ring(hand.id, hand.state.opened.venue.frontend)

    async def poll(self) -> None:
        """Tell of commits by other processes."""
        turn = await self._reader.read(queries.last_turn)
        after = first_change(self._turn + 1) - 1
        while turn > self._turn and self._bells:
            rows = await self._reader.read(_changes, after)
            await self._reader.hands([row.id for row in rows if row.id in self._bells])
            for row in rows:
                self._ring(row.id, row.frontend)
            if len(rows) < _PAGE:
                break
            after = rows[-1].change
        self._turn = max(self._turn, turn)

    def close(self) -> None:
        self._closed = True
        self._ring(*self._bells)

    async def hand(self, id: str, viewer: Viewer, after: int) -> AsyncGenerator[Update, None]:
        with self._listening(id) as bell:
            hand = await self._reader.hand(id)
            while not self._closed:
                if hand.state.version > after:
                    yield _update(hand, hand.state.version, viewer, after)
                    after = hand.state.version
                if hand.state.over:
                    return
                await bell.wait()
                # Whatever rang the bell put the hand in the cache, but it may have dropped out.
                hand = self._reader.cache.get(id) or await self._reader.hand(id)

    async def table(self, id: str, viewer: Viewer) -> AsyncGenerator[Update, None]:
        hand = await self._reader.latest(id)
        if hand is None:
            raise NotFound("table", id)
        current, after = hand.id, hand.state.version
        yield _update(hand, after, viewer, after)
        while not self._closed:
            try:
                async with aclosing(self.hand(current, viewer, after)) as updates:
                    async for update in updates:
                        after = update.view.version
                        yield update
                if self._closed:
                    return
                last = (await self._reader.hand(current)).state
                if not table_goes_on(last):
                    return
                current = await self._reader.read(queries.next_hand, id, last.opened.number)
                after = 0
            except TryAgain:
                await anyio.sleep(_RETRY_SECONDS)

    async def frontend(self, name: str) -> AsyncGenerator[Update, None]:
        with self._listening(name) as bell:
            after, seen = await self._reader.read(_unfinished, name)
            loaded = await self._reader.hands(seen)
            for id, version in seen.items():
                if id in loaded:
                    yield _update(loaded[id], version, None, version)
            while not self._closed:
                try:
                    rows, reached = await self._reader.read(_news, name, after)
                    loaded = await self._reader.hands([row.id for row in rows])
                except TryAgain:
                    await anyio.sleep(_RETRY_SECONDS)
                    continue
                for row in rows:
                    if row.id in loaded:
                        update = _update(loaded[row.id], row.version, None, seen.pop(row.id, 0))
                        if not update.view.over:
                            seen[row.id] = row.version
                        yield update
                after = reached
                if len(rows) < _PAGE:
                    await bell.wait()

    @contextmanager
    def _listening(self, topic: str) -> Iterator[_Bell]:
        bell = _Bell()
        self._bells.setdefault(topic, set()).add(bell)
        try:
            yield bell
        finally:
            self._bells[topic].remove(bell)
            if not self._bells[topic]:
                del self._bells[topic]

    def _ring(self, *topics: str) -> None:
        for topic in topics:
            for bell in self._bells.get(topic, ()):
                bell.rung.set()


def _update(hand: Hand, version: int, viewer: Viewer, after: int) -> Update:
    state = hand.at(version)
    return Update(notices(hand.events[:version], state, viewer, after), view(state, viewer))


def _changes(connection: Connection, after: int) -> Sequence[AnyRow]:
    return connection.execute(_CHANGES, {"after": after}).all()


def _news(connection: Connection, frontend: str, after: int) -> tuple[Sequence[AnyRow], int]:
    """The frontend's hands that changed after `after`, and the change up to which that is all."""
    latest = connection.scalar(select(func.max(hands.c.change))) or 0
    rows = connection.execute(_CHANGES.where(hands.c.frontend == frontend), {"after": after}).all()
    last = rows[-1].change if rows else after
    return rows, last if len(rows) == _PAGE else max(last, latest)


def _unfinished(connection: Connection, frontend: str) -> tuple[int, dict[str, int]]:
    """The last change and each unfinished hand's version, from one statement and so one moment."""
    rows = connection.execute(
        select(turns.c.turn, hands.c.id, hands.c.version)
        .outerjoin_from(turns, hands, (hands.c.frontend == frontend) & hands.c.due.is_not(None))
        .order_by(hands.c.first_change)
    ).all()
    after = first_change(rows[0].turn + 1) - 1
    return after, {row.id: row.version for row in rows if row.id}
