"""The one writer of a process. It takes whatever is queued, commits it, and only then answers."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from copy import copy
from typing import Any

import anyio
from msgspec import Struct

from showhand.core.errors import ShowhandError, TryAgain
from showhand.store.db.database import NOT_ANSWERING, NOT_RUNNING
from showhand.store.write.jobs import Busy, Commit, Job
from showhand.store.write.transaction import Committer

logger = logging.getLogger("showhand")

MAX_WAITING = 4096
MAX_BATCH = 512
STALL_SECONDS = 10.0
_BUSY_RETRY_SECONDS = 0.02


class _Call(Struct):
    job: Job
    answer: asyncio.Future[object]  # several times cheaper than an anyio event
    busy_since: float | None = None

    def finish(self, answer: object) -> None:
        if not self.answer.done():  # the caller may have stopped waiting
            self.answer.set_result(answer)


class Writer:
    def __init__(self, committer: Committer, publish: Callable[[Commit], None]) -> None:
        self.commits = 0
        self.commit_seconds = 0.0
        self.in_doubt = False  # whether the database has failed since it last took a test write
        self._committer = committer
        self._publish = publish
        self._queue: deque[_Call] = deque()
        self._running: list[_Call] = []
        self._loop = asyncio.get_running_loop()
        self._wake = asyncio.Event()
        self._thread = ThreadPoolExecutor(1, "showhand-writer")
        self._looked_at: int | None = None  # the database's last commit before our last look
        self._stalled = False
        self._closing = False

    @property
    def queued(self) -> int:
        return len(self._queue)

    async def submit(self, job: Job, *, urgent: bool = False) -> Any:
        """Do the job durably. A caller that stops waiting does not stop the commit."""
        self._check_running()
        call = _Call(job, self._loop.create_future())
        if urgent:
            self._queue.appendleft(call)
        elif len(self._queue) < MAX_WAITING:
            self._queue.append(call)
        else:
            raise TryAgain("too many commands are waiting", key="too_many_commands")
        self._wake.set()
        answer = await call.answer
        if isinstance(answer, Exception):
            # Several jobs may share one error, and a traceback belongs to one caller.
            raise copy(answer) if isinstance(answer, ShowhandError) else answer
        return answer

    async def look(self) -> None:
        """Publish what others have changed. It runs between our commits, never beside one."""
        self._check_running()
        last_commit = self._committer.last_commit()
        if last_commit is not None and last_commit == self._looked_at:
            return
        looking = self._loop.run_in_executor(self._thread, self._committer.look)
        # Published even if the caller stops waiting, since it is found only once.
        looking.add_done_callback(lambda done: done.exception() or self._publish(done.result()))
        await asyncio.shield(looking)
        self._looked_at = last_commit

    async def run(self) -> None:
        """Commit until `close`, and then until the queue is empty."""
        try:
            while self._queue or not self._closing:
                if not self._queue:
                    await self._wake.wait()
                self._wake.clear()
                if self._queue and await self._commit_some():
                    await asyncio.sleep(0)  # those just answered may join the next batch
                elif self._queue:  # all that waits is for clubs that are busy
                    with anyio.move_on_after(_BUSY_RETRY_SECONDS):
                        await self._wake.wait()
        finally:
            self._closing = True
            self._give_up(NOT_RUNNING)

    async def watch(self) -> None:
        """Let callers go when a transaction hangs, as with a database that has frozen."""
        while True:
            seen = self._running
            await anyio.sleep(STALL_SECONDS / 2)
            if seen and seen is self._running:
                self._stalled = True
                self._give_up(NOT_ANSWERING)

    def close(self) -> None:
        self._closing = True
        self._wake.set()

    def hang_up(self) -> Future[None]:
        """Close the database once any commit under way has ended.

        Only the writer's thread may touch its connection: a rollback from another would leave the
        rest of a transaction to commit statement by statement. Python waits for the thread at exit.
        """
        closed = self._thread.submit(self._committer.close)
        self._thread.shutdown(wait=False)
        return closed

    def _check_running(self) -> None:
        if self._closing:
            raise TryAgain(NOT_RUNNING)
        if self._stalled:
            raise TryAgain(NOT_ANSWERING)

    async def _commit_some(self) -> bool:
        """Whether any job was answered."""
        calls = self._running = self._next_batch()
        began = time.monotonic()
        jobs = [call.job for call in calls]
        commits = await self._loop.run_in_executor(self._thread, self._committer.commit, jobs)
        self._stalled = False
        self.commits += len(commits)
        self.commit_seconds += time.monotonic() - began

        busy, unanswered = [], iter(calls)
        for commit in commits:
            self._note_failure(commit.failure)
            self._publish(commit)
            for answer, call in zip(commit.answers, unanswered, strict=False):
                if not isinstance(answer, Busy):
                    call.finish(answer)
                elif began - (call.busy_since or began) > STALL_SECONDS:
                    call.finish(
                        TryAgain("another server is keeping the club busy", key="club_busy")
                    )
                else:
                    call.busy_since = call.busy_since or began
                    busy.append(call)
        self._running = []
        self._queue.extendleft(reversed(busy))
        return len(busy) < len(calls)

    def _next_batch(self) -> list[_Call]:
        """Jobs that wait for a busy club do not count, or they could crowd out all the others."""
        calls: list[_Call] = []
        room = MAX_BATCH
        while self._queue and room:
            calls.append(self._queue.popleft())
            room -= calls[-1].busy_since is None
        return calls

    def _note_failure(self, failure: Exception | None) -> None:
        if isinstance(failure, ShowhandError) and not self.in_doubt:
            self.in_doubt = True
            logger.warning("cannot write: %s", failure)

    def _give_up(self, why: str) -> None:
        for call in (*self._running, *self._queue):
            call.finish(TryAgain(why))
        self._queue.clear()
