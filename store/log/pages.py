"""Reading the log, by pages and as a subscription."""

from collections.abc import AsyncGenerator, Callable
from functools import partial
from typing import TypeVar

import anyio

from showhand.core.errors import TryAgain
from showhand.store.db.paging import page
from showhand.store.game import log
from showhand.store.read.feed import RETRY_SECONDS, Feed
from showhand.store.read.reader import Reader
from showhand.store.read.reading import Reading
from showhand.store.types import LogEntry, Settlement
from showhand.store.write.jobs import Job
from showhand.store.write.queue import Writer

T = TypeVar("T")

STEP = 50  # entries that a subscriber or a follower reads at once


class Log:
    def __init__(self, reader: Reader, writer: Writer, feed: Feed) -> None:
        self.reader = reader
        self.writer = writer
        self.feed = feed

    async def entries(self, after: int, limit: int, club: str | None = None) -> list[LogEntry]:
        known = self.reader.cache.known
        read = partial(log.entries, after=after, limit=limit, club=club, known=known)
        return await self._numbered(read, limit)

    async def settled(self, after: int, limit: int) -> list[Settlement]:
        return await self._numbered(partial(log.settled, after=after, limit=limit), limit)

    async def watch(self, after: int) -> AsyncGenerator[LogEntry, None]:
        with self.feed.log_signal() as signal:
            while not self.feed.closed:
                try:
                    found = await self.entries(after, STEP)
                except TryAgain:
                    await anyio.sleep(RETRY_SECONDS)
                    continue
                for entry in found:
                    after = entry.cursor
                    yield entry
                if len(found) < STEP:
                    await signal.wait()

    async def _numbered(self, read: Callable[[Reading], list[T]], limit: int) -> list[T]:
        """An entry gets its cursor only now, so that a commit need wait for no other club's."""
        page(limit)
        waiting = await self.reader.query(log.any_unnumbered)
        while True:
            # Those that were waiting at the start are all numbered once a step falls short.
            waiting = waiting and await self.writer.submit(Job(log.give_cursors))
            found = await self.reader.query(read)
            if len(found) == limit or not waiting:
                return found
