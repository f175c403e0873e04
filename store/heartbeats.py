"""Heartbeats, and the outages that the gaps between them show."""

from collections.abc import Sequence
from typing import Any

from msgspec import json

from showhand.core.hand.commands import Outage
from showhand.core.values import Value

BEAT_SECONDS = 1.0
OUTAGE_SECONDS = 3.0
# A hand looks for outages at its next deadline, so only the recent ones can matter.
_OUTAGES_KEPT = 32

_Gaps = tuple[tuple[float, float], ...]


class Heartbeat(Value, frozen=True):
    id: str  # the frontend
    at: float
    outages: _Gaps = ()

    def beat(self, now: float) -> "Heartbeat":
        return Heartbeat(self.id, now, self._gaps(now)[-_OUTAGES_KEPT:])

    def outage(self, since: float, now: float) -> Outage | None:
        """The outages after `since` as one: as long as the longest, and ending with the last."""
        gaps = self._gaps(now)
        if not gaps or gaps[-1][1] <= since:
            return None
        seconds = max(ended - max(began, since) for began, ended in gaps)
        return Outage(seconds, gaps[-1][1]) if seconds > OUTAGE_SECONDS else None

    def _gaps(self, now: float) -> _Gaps:
        gaps = self.outages
        while gaps and gaps[-1][1] > now + OUTAGE_SECONDS:
            gaps = gaps[:-1]  # the clock had jumped ahead, and has been put right
        return (*gaps, (self.at, now)) if now - self.at > OUTAGE_SECONDS else gaps

    @staticmethod
    def read(row: Sequence[Any]) -> "Heartbeat":
        return Heartbeat(row[0], row[1], json.decode(row[2], type=_Gaps))

    def write(self) -> Sequence[Any]:
        return self.id, self.at, json.encode(self.outages).decode()
