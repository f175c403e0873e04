"""A chat frontend is run by one process at a time, which renews its claim with each heartbeat.

No lock outlives a transaction behind a pooler, and clocks can jump. So a claim is a row, and it is
known to be alive only by being seen to change. It holds its owner, whose name sorts after those
of earlier claims, and then the moment of its last renewal.
"""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial

import anyio
from sqlalchemy import Connection, delete, select, update

from showhand.core.errors import InUse, TryAgain, UnusableDatabase
from showhand.store.db import bulk, schema
from showhand.store.db.heartbeats import OUTAGE_SECONDS
from showhand.store.db.ids import new_id
from showhand.store.game.notes import CLAIMS
from showhand.store.write.batch import Batch
from showhand.store.write.jobs import Job
from showhand.store.write.queue import Writer

_DIGITS = 12
_LOOK_SECONDS = 0.2
_GIVE_UP_SECONDS = 1.0
_notes = schema.notes.c


class Claims:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._held: dict[str, tuple[str, Callable[[], object]]] = {}  # each owner, and who to tell

    async def take(self, frontend: str, lost: Callable[[], object]) -> None:
        """Claim it at once if it is free, and otherwise once its claim has stood still for 3 s."""
        first = await self._submit(lambda batch: _stored(batch.sql(), frontend))
        stored, lapses = first, anyio.current_time() + OUTAGE_SECONDS
        while stored and stored == first and anyio.current_time() < lapses:
            if frontend in self._held:
                raise _taken(frontend)
            await anyio.sleep(_LOOK_SECONDS)
            stored = await self._submit(lambda batch: _stored(batch.sql(), frontend))
        owner = stored in (None, first) and await self._submit(partial(_take, frontend, stored))
        if not owner:
            raise _taken(frontend)
        self._held[frontend] = owner, lost

    async def give_up(self, frontend: str) -> None:
        """If the database is away, the claim is left to lapse."""
        if held := self._held.pop(frontend, None):
            with anyio.move_on_after(_GIVE_UP_SECONDS), suppress(TryAgain, UnusableDatabase):
                await self._submit(partial(_give_up, frontend, held[0]))

    @property
    def owners(self) -> dict[str, str]:
        return {frontend: owner for frontend, (owner, _) in self._held.items()}

    def lose(self, owners: Collection[str]) -> None:
        for frontend, (owner, lost) in list(self._held.items()):
            if owner in owners:
                del self._held[frontend]
                lost()

    async def _submit(self, work: Callable[[Batch], str | None]) -> str | None:
        answer: str | None = await self._writer.submit(Job(work), urgent=True)
        return answer


def renew(batch: Batch, frontend: str, owner: str) -> bool:
    """False if a later claim has taken its place. An earlier one is back only by a restore."""
    if (_stored(batch.sql(), frontend) or "")[: len(owner)] > owner:
        return False
    row = CLAIMS, frontend, f"{owner} {batch.moment()}"
    batch.with_commit.append(bulk.insert(batch.dialect, schema.notes, [row], "update"))
    return True


def _take(frontend: str, stored: str | None, batch: Batch) -> str | None:
    """The new owner, unless the row has changed meanwhile."""
    term = int(stored[:_DIGITS]) + 1 if stored and stored[:_DIGITS].isdecimal() else 0
    owner = f"{max(term, int(batch.now)):0{_DIGITS}}-{new_id(batch.now, batch.rng)}"
    if stored is None:
        batch.insert_unless_there(schema.notes, (CLAIMS, frontend, owner))
    else:
        unchanged = update(schema.notes).filter_by(scope=CLAIMS, key=frontend, value=stored)
        batch.execute(unchanged.values(value=owner))
    return owner if _stored(batch.sql(), frontend) == owner else None


def _give_up(frontend: str, owner: str, batch: Batch) -> None:
    ours = _notes.value.startswith(owner)
    batch.execute(delete(schema.notes).filter_by(scope=CLAIMS, key=frontend).where(ours))


def _stored(connection: Connection, frontend: str) -> str | None:
    query = select(_notes.value).filter_by(scope=CLAIMS, key=frontend)
    stored: str | None = connection.scalar(query)
    return stored


def _taken(frontend: str) -> InUse:
    return InUse(
        "the chat frontend {frontend} of this database is already running elsewhere, and two would"
        " send each other's players their cards. Stop the other, or give each bot its own database",
        key="frontend_in_use",
        frontend=repr(frontend),
    )
