"""Carries queries to the readers' threads."""

import asyncio
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from showhand.core.club.members import Player
from showhand.core.errors import TryAgain
from showhand.store.db import finding
from showhand.store.db.clubs import Defaults
from showhand.store.db.database import (
    NOT_ANSWERING,
    NOT_RUNNING,
    PATIENCE_SECONDS,
    READERS,
    Database,
)
from showhand.store.db.event_log import Hand, TournamentStream
from showhand.store.db.rows import CLUBS, ClubRow
from showhand.store.read.cache import Cache
from showhand.store.read.reading import Reading

P = ParamSpec("P")
T = TypeVar("T")

_SLOW_SHARE = 1 / 3  # of a core, for all long reads together


@dataclass
class _Stored:
    """A `Reading` of what has been committed."""

    connection: Connection
    cache: Cache
    defaults: Defaults
    now: float

    def sql(self) -> Connection:
        return self.connection

    def club_row(self, id: str) -> ClubRow:
        return CLUBS.get(self.connection, id)

    def player_with(self, club: str, key: str) -> Player | None:
        return finding.player_with(self.connection, club, key)

    def hand(self, id: str) -> Hand:
        return self.cache.load_hand(self.connection, id)

    def sound_hands(self, ids: Sequence[str]) -> list[Hand]:
        return list(self.cache.load_hands(self.connection, ids).values())

    def tournament(self, id: str) -> TournamentStream:
        return self.cache.load_tournament(self.connection, id)


class Reader:
    def __init__(
        self, database: Database, cache: Cache, defaults: Defaults, now: Callable[[], float]
    ) -> None:
        self.cache = cache
        self._database = database
        self._defaults = defaults
        self.now = now
        self._threads = ThreadPoolExecutor(READERS, "showhand-reader")
        self._slow_turn = asyncio.Lock()
        self._closed = False

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with self._database.reading() as connection:
                return query(connection, *args, **kwargs)

        if self._closed:
            raise TryAgain(NOT_RUNNING)
        with suppress(TimeoutError):
            async with asyncio.timeout(2 * PATIENCE_SECONDS):
                return await asyncio.wrap_future(self._threads.submit(run))
        raise TryAgain(NOT_ANSWERING)

    async def query(self, query: Callable[[Reading], T]) -> T:
        return await self.read(
            lambda connection: query(_Stored(connection, self.cache, self._defaults, self.now()))
        )

    async def slowly(self, step: Callable[[Reading], T]) -> T:
        """One short step of a long read. Such steps take turns, and rest so that moves go first."""

        def timed(db: Reading) -> tuple[T, float]:
            began = time.thread_time()
            return step(db), time.thread_time() - began

        async with self._slow_turn:
            result, seconds = await self.query(timed)
            await asyncio.sleep(seconds / _SLOW_SHARE - seconds)
        return result

    async def hands(self, ids: Iterable[str]) -> dict[str, Hand]:
        """The hands that can be read, with every move that any server has acknowledged."""
        ids = list(ids)
        return await self.read(self.cache.load_hands, ids) if ids else {}

    async def hand(self, id: str, version: int | None = None) -> Hand:
        """The hand as it stands, or else at `version` or later, which may need no query."""
        hand = None if version is None else self.cache.trusted(id)
        if hand and hand.state.version >= (version or 0):
            return hand
        return await self.read(self.cache.load_hand, id)

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown(wait=False)
