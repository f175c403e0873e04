"""Heartbeats: this process says each second that its frontends' players can play."""

import logging

from showhand.core.errors import TryAgain, UnusableDatabase
from showhand.store.commands import upkeep
from showhand.store.write.batch import Batch
from showhand.store.write.jobs import Job
from showhand.store.write.queue import Writer

logger = logging.getLogger("showhand")


class Pulse:
    def __init__(self, writer: Writer) -> None:
        self.frontends: set[str] = set()  # those that this process runs and that can reach players
        self._writer = writer

    async def beat(self) -> None:
        """A database may take heartbeats but not moves. That is an outage too, so none is sent."""

        def work(batch: Batch) -> None:
            for frontend in frontends:
                batch.beat(frontend)

        try:
            await self.check()
        except TryAgain:
            return
        if frontends := sorted(self.frontends):
            await self._writer.submit(Job(work), urgent=True)

    async def check(self) -> None:
        """After any failure, raise `TryAgain` until the database has shown that it takes events."""
        if self._writer.in_doubt:
            try:
                await self._writer.submit(Job(upkeep.probe), urgent=True)
            except UnusableDatabase as error:
                raise TryAgain(str(error)) from None
            if self._writer.in_doubt:
                self._writer.in_doubt = False
                logger.warning("writing again")
