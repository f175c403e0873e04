"""Heartbeats, and the outages that the gaps between them show."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import DecodeError, convert, json
from sqlalchemy import Connection

from showhand.core.hand.commands import Outage
from showhand.core.values import Value
from showhand.store.db import bulk, schema

BEAT_SECONDS = 1.0
OUTAGE_SECONDS = 3.0
# A hand looks for outages at its next deadline, so only the recent ones can matter.
_OUTAGES_KEPT = 32

Gap = tuple[float, float]


class Heartbeat(Value, frozen=True):
    id: str  # the frontend
    at: float
    outages: tuple[Gap, ...] = ()

    def recent(self, now: float) -> bool:
        """While this holds, no server can have found an outage that is not in here."""
        return abs(now - self.at) <= OUTAGE_SECONDS

    def beat(self, now: float) -> "Heartbeat":
        return Heartbeat(self.id, now, self.gaps(now)[-_OUTAGES_KEPT:])

    def gaps(self, now: float) -> tuple[Gap, ...]:
        """The outages so far, and the one that is going on if there is one."""
        gaps = self.outages
        while gaps and in_the_future(gaps[-1][1], now):
            gaps = gaps[:-1]
        return (*gaps, (self.at, now)) if now - self.at > OUTAGE_SECONDS else gaps


def in_the_future(moment: float, now: float) -> bool:
    """Whether the clock has been set back since `moment`, by more than servers may differ."""
    return moment > now + OUTAGE_SECONDS


def outage(gaps: Iterable[Gap], since: float) -> Outage | None:
    """The gaps after `since` as one outage: as long as the longest, and ending with the last."""
    later = [(ended - max(began, since), ended) for began, ended in gaps if ended > since]
    if later and (seconds := max(later)[0]) > OUTAGE_SECONDS:
        return Outage(seconds, max(ended for _, ended in later))
    return None


def time_lost(gaps: Iterable[Gap], since: float) -> float:
    """The gaps of several frontends may overlap, and no second is lost twice."""
    lost = 0.0
    for began, ended in sorted(gaps):
        if ended > since:
            lost, since = lost + ended - max(began, since), ended
    return lost


def read(connection: Connection, frontend: str) -> tuple[Heartbeat | None, Sequence[Any] | None]:
    """The heartbeat, unless there is none or it is damaged, and the row that it came from."""
    for row in bulk.lookup(connection, schema.heartbeats, [frontend]):
        try:
            fields = {"id": row.id, "at": row.at, "outages": json.decode(row.outages)}
            return convert(fields, Heartbeat), row
        except (DecodeError, TypeError):
            return None, row
    return None, None


def write(dialect: str, beat: Heartbeat, over: Sequence[Any] | None) -> bulk.Statement:
    """It is written only if no other server has beaten since the row `over` was read."""
    outages = json.encode(beat.outages).decode()
    if over is None:
        return bulk.insert(dialect, schema.heartbeats, [(beat.id, beat.at, outages)], "keep")
    sql = "UPDATE showhand_heartbeats SET at = ?, outages = ? WHERE id = ? AND at = ?"
    return bulk.statement(dialect, sql, beat.at, outages, beat.id, over[1])
