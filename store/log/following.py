"""Gives a handler each entry of the log, and stores its place in the commit of its effects."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import NoReturn

import anyio

from showhand.core.errors import FollowerStopped, TryAgain, quoted
from showhand.store.api.game import Game, WorkFailed, run_work
from showhand.store.game import followers
from showhand.store.log.pages import STEP, Log
from showhand.store.read.feed import RETRY_SECONDS
from showhand.store.types import LogEntry
from showhand.store.write.jobs import Job
from showhand.store.write.locked_club import LockedClub

Handler = Callable[[Game, LogEntry], object]

_SHARE_SECONDS = 0.02  # of one commit, after which the other entries wait for the next
_GIVE_WAY_SECONDS = 0.05  # to another server that is running the same follower
_MOST_CAUSE = 300


class Following:
    def __init__(self, log: Log, name: str, handler: Handler) -> None:
        self._log = log
        self._name = followers.check_name(name)
        self._handler = handler
        self._spent = 0.0

    async def run(self) -> None:
        """Until it is cancelled, the engine closes, or the handler raises."""
        with self._log.feed.log_signal() as signal:
            while not self._log.feed.closed:
                try:
                    await self.catch_up()
                except TryAgain:
                    await anyio.sleep(RETRY_SECONDS)
                else:
                    await signal.wait()

    async def catch_up(self) -> None:
        while await self._step():
            pass

    async def _step(self) -> bool:
        """Handle some entries, and say whether there may be more."""
        log = self._log
        place = await log.reader.query(partial(followers.place, name=self._name))
        if place is None:
            await log.writer.submit(Job(partial(followers.add, name=self._name)))
            return True
        entries = await log.entries(place, STEP)
        places = [place, *(entry.cursor for entry in entries)]
        jobs = [
            Job(partial(self._handle, entry=entry, after=after), ("club", entry.club))
            for entry, after in zip(entries, places, strict=False)
        ]
        self._spent = 0.0
        # They share a commit. Each does nothing unless the one before it has moved the place on.
        answers = await asyncio.gather(*map(log.writer.submit, jobs), return_exceptions=True)
        for entry, after, answer in zip(entries, places, answers, strict=False):
            if isinstance(answer, BaseException):
                await self._stop(entry, after, answer)
            if not answer:
                # A slow handler rests for as long as it overran, and leaves the writer to the game.
                overran = max(self._spent - _SHARE_SECONDS, 0.0)
                await anyio.sleep(overran if self._spent else _GIVE_WAY_SECONDS)
                return True
        return len(entries) == STEP

    def _handle(self, club: LockedClub, entry: LogEntry, after: int) -> bool:
        if self._spent > _SHARE_SECONDS:
            return False
        if not followers.advance(club.batch, self._name, after, entry.cursor):
            return False
        began = time.monotonic()
        run_work(club, lambda game: self._handler(game, entry))
        self._spent += time.monotonic() - began
        return True

    async def _stop(self, entry: LogEntry, after: int, error: BaseException) -> NoReturn:
        if isinstance(error, TryAgain):  # the database's fault. A handler's own comes wrapped.
            raise error
        cause = error.error if isinstance(error, WorkFailed) else error
        stopped = FollowerStopped(
            "the follower {name} stopped at {kind} {id}, cursor {cursor}: {cause}",
            key="follower_stopped",
            name=quoted(self._name),
            kind=entry.kind,
            id=entry.id,
            cursor=entry.cursor,
            cause=quoted(cause, _MOST_CAUSE),
        )
        note = partial(followers.note_failure, name=self._name, after=after, failure=str(stopped))
        await self._log.writer.submit(Job(note))
        raise stopped from cause
