"""Heartbeats: this process says each second that its frontends' players can play."""

import logging

from sqlalchemy import delete

from showhand.core.errors import TryAgain, UnusableDatabase
from showhand.store.db import schema
from showhand.store.db.ids import new_id
from showhand.store.timers.claims import Claims, renew
from showhand.store.write.batch import Batch
from showhand.store.write.jobs import Job
from showhand.store.write.queue import Writer

logger = logging.getLogger("showhand")

_PROBE_ROWS = 16
_PROBE_BYTES = 1000


class Pulse:
    def __init__(self, writer: Writer) -> None:
        self.frontends: set[str] = set()  # those that this process runs and that can reach players
        self.claims = Claims(writer)
        self._writer = writer

    async def beat(self) -> None:
        """A database may take heartbeats but not moves. That is an outage too, so none is sent."""

        def work(batch: Batch) -> list[str]:
            for frontend in frontends:
                batch.beat(frontend)
            return [owner for name, owner in claimed if not renew(batch, name, owner)]

        try:
            await self.check()
        except TryAgain:
            return
        frontends, claimed = sorted(self.frontends), sorted(self.claims.owners.items())
        if frontends or claimed:
            self.claims.lose(await self._writer.submit(Job(work), urgent=True))

    async def check(self) -> None:
        """After any failure, raise `TryAgain` until the database has shown that it takes events."""
        if self._writer.in_doubt:
            try:
                await self._writer.submit(Job(_probe), urgent=True)
            except UnusableDatabase as error:
                raise TryAgain(error) from None
            if self._writer.in_doubt:
                self._writer.in_doubt = False
                logger.warning("writing again")


def _probe(batch: Batch) -> None:
    """Store as much as a busy move does, and take it out again."""
    id = f"probe {new_id(batch.now, batch.rng)}"
    rows = [(id, version, 0, 0, "x" * _PROBE_BYTES) for version in range(_PROBE_ROWS)]
    batch.inserts(schema.events).extend(rows)
    batch.execute(delete(schema.events).where(schema.events.c.hand == id))
