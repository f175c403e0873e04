"""The parts of a running engine, wired together, and the one task that keeps them going."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from random import Random

import anyio
from cachetools import LRUCache

from showhand.core.bots.protocol import Bot
from showhand.core.club.logins import Credential
from showhand.store.db.clubs import Defaults
from showhand.store.db.database import Database
from showhand.store.db.heartbeats import BEAT_SECONDS
from showhand.store.game.coaching import Coach
from showhand.store.game.suspects import Suspects
from showhand.store.log.honouring import Honouring
from showhand.store.log.pages import Log
from showhand.store.read.cache import Cache
from showhand.store.read.feed import Feed
from showhand.store.read.reader import Reader
from showhand.store.timers.bot_runner import BotRunner
from showhand.store.timers.pulse import Pulse
from showhand.store.timers.sweeper import Sweeper, every
from showhand.store.types import Health
from showhand.store.write.jobs import Commit
from showhand.store.write.queue import STALL_SECONDS, Writer
from showhand.store.write.transaction import Committer

logger = logging.getLogger("showhand")

_TIDY_SECONDS = 60.0
_HONOURS_SECONDS = 1.0
_MAX_CACHED_TOKENS = 20_000


class Runtime:
    def __init__(
        self,
        database: Database,
        defaults: Defaults,
        bots: Mapping[str, Bot],
        clock: Callable[[], float] | None,
        rng: Random,
        tick_seconds: float | None,
    ) -> None:
        self._cache = Cache()
        self._committer = Committer(database, defaults, self._cache.known, clock, rng)
        self.now = self._committer.now
        self.reader = Reader(database, self._cache, defaults, self.now)
        self.feed = Feed(self.reader)
        self.suspects = Suspects(self.reader)
        self.coach = Coach(self.reader)
        self.tokens = LRUCache[str, Credential](_MAX_CACHED_TOKENS)
        self.writer = Writer(self._committer, self._publish)
        self.log = Log(self.reader, self.writer, self.feed)
        self.honouring = Honouring(self.log)
        self.pulse = Pulse(self.writer)
        self.sweeper = Sweeper(
            self.reader, self.writer, defaults, BotRunner(bots, rng), self.pulse.frontends, self.now
        )
        self._hung_up: Future[None] | None = None
        self._cause_of_death: BaseException | None = None
        self._scope = anyio.CancelScope()
        # A task group must be left by the task that entered it, and a host's load and unload hooks
        # may run in different ones. So the group lives in a task of its own.
        self._task = asyncio.create_task(self._run(tick_seconds), name="showhand")

    async def poll(self) -> None:
        """Hear of what other processes have written, and of commits that have been lost."""
        await self.writer.look()
        await self.feed.refresh()

    async def tick(self) -> None:
        sweeper = self.sweeper
        sweeper.stir()
        for chore in (
            self.pulse.beat,
            sweeper.restart_clocks,
            sweeper.sweep,
            sweeper.tidy,
            self.poll,
            self.honouring.keep_up,
        ):
            await chore()

    def health(self) -> Health:
        writer = self.writer
        return Health(writer.queued, writer.commits, writer.commit_seconds, self._committer.outages)

    async def wait_closed(self) -> None:
        await asyncio.wait([self._task])
        if self._cause_of_death:
            raise RuntimeError("the engine has stopped") from self._cause_of_death

    async def close(self) -> None:
        """A commit that outlasts our patience still ends whole, on its own thread."""
        self.pulse.frontends.clear()
        self.writer.close()
        self._scope.deadline = anyio.current_time() + STALL_SECONDS
        with anyio.CancelScope(shield=True):
            await asyncio.wait([self._task])
            if self._hung_up:
                await asyncio.wait([asyncio.wrap_future(self._hung_up)], timeout=STALL_SECONDS)

    async def _run(self, tick_seconds: float | None) -> None:
        try:
            with self._scope:
                await self._serve(tick_seconds)
        except BaseException as error:
            self._cause_of_death = error
            if not isinstance(error, Exception | BaseExceptionGroup):
                raise
            logger.critical("the engine has stopped", exc_info=error)
        finally:
            self.feed.close()
            self.reader.close()
            with suppress(RuntimeError):  # Python is exiting, and has already ended the thread
                self._hung_up = self.writer.hang_up()

    async def _serve(self, tick_seconds: float | None) -> None:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self.writer.watch)
            if tick_seconds is not None:
                self.sweeper.tasks = tasks
                tasks.start_soon(every, BEAT_SECONDS, self.pulse.beat)
                tasks.start_soon(every, BEAT_SECONDS, self.sweeper.restart_clocks)
                tasks.start_soon(every, tick_seconds, self.poll, self.sweeper.sweep)
                tasks.start_soon(every, _HONOURS_SECONDS, self.honouring.keep_up)
                tasks.start_soon(every, _TIDY_SECONDS, self.sweeper.tidy)
            await self.writer.run()
            tasks.cancel_scope.cancel()

    def _publish(self, commit: Commit) -> None:
        if commit.foreign:
            self._cache.doubt(commit.foreign)
            self.feed.suspect(commit.foreign)
        if commit.foreign or commit.clubs:
            self.sweeper.stir()
        if commit.foreign or commit.logged:
            self.feed.announce_log()
        if commit.revoked:
            self.tokens = LRUCache(_MAX_CACHED_TOKENS)  # so a read under way fills the old one
        for hand in commit.hands:
            self._cache.committed(hand)
            self.sweeper.notice(hand)
        for club in commit.clubs:
            self.sweeper.notice_club(club)
        self.feed.announce(commit.clubs, commit.hands, commit.players)
