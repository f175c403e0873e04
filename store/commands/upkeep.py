"""Writes that belong to no club."""

from sqlalchemy import delete, select

from showhand.store.db import bulk, schema
from showhand.store.db.ids import new_id
from showhand.store.write.batch import Batch

_CURSOR_LOCK = int.from_bytes(b"settled")
_PROBE_ROWS = 16
_PROBE_BYTES = 1000
# A cursor is the moment at which its hand ended, or else one more than the cursor before it. So the
# hands that finish after a backup is restored still come after every cursor that a host has kept.
_NUMBER = f"""
UPDATE showhand_settlements SET "cursor" = numbered.place FROM (
    SELECT id, n + CASE WHEN ahead > newest THEN ahead ELSE newest END AS place FROM (
        SELECT id, n, max(ended - n) OVER (ORDER BY n) AS ahead,
            (SELECT coalesce(max("cursor"), 0) FROM showhand_settlements
                WHERE "cursor" < {2**62}) AS newest
        FROM (
            SELECT id, ended, row_number() OVER (ORDER BY ended, id) AS n FROM (
                SELECT id, ended FROM showhand_settlements WHERE "cursor" IS NULL
                ORDER BY "cursor", ended LIMIT ?
            ) AS waiting
        ) AS counted
    ) AS compared
) AS numbered WHERE showhand_settlements.id = numbered.id
"""


def give_cursors(batch: Batch, most: int) -> int:
    """Number some finished hands, and say how many.

    One server does so at a time, so no cursor ever appears behind another.
    """
    lock = "" if batch.dialect == "sqlite" else f"SELECT pg_advisory_xact_lock({_CURSOR_LOCK});"
    batch.with_commit.append(bulk.statement(batch.dialect, lock + _NUMBER, most))
    waiting = select(schema.settlements.c.id).where(schema.settlements.c.cursor.is_(None))
    return len(batch.sql().scalars(waiting.limit(most)).all())


def probe(batch: Batch) -> None:
    """Store as much as a busy move does, and take it out again."""
    id = f"probe {new_id(batch.now, batch.rng)}"
    rows = [(id, version, 0, 0, "x" * _PROBE_BYTES) for version in range(_PROBE_ROWS)]
    batch.inserts(schema.events).extend(rows)
    batch.execute(delete(schema.events).where(schema.events.c.hand == id))
