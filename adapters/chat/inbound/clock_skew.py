"""When a message was sent by our clock, given a stamp from a clock that may be hours out."""

from collections import deque
from math import inf
from statistics import median_low
from typing import NamedTuple

from showhand.adapters.chat.notes import Skew

SLACK_SECONDS = 1.5  # stamps are whole seconds
_LATE_EVERY_SECONDS = 2.0
_STOPPED_AFTER = 3  # messages


class _Newest(NamedTuple):
    stamp: float
    since: float  # when it first arrived
    messages: int


class ClockSkew:
    """Most messages arrive at once, so a group's usual gap from stamp to arrival is the skew."""

    def __init__(self, saved: Skew) -> None:
        """The first message after a restart is the likeliest to be old, so it is no guide."""
        self._saved = saved
        self._gaps = deque([] if saved.seconds is None else [saved.seconds] * 3, maxlen=9)
        self._newest = _Newest(-inf, -inf, 0)
        if saved.stopped_at is not None:
            self._newest = _Newest(saved.stopped_at, -inf, _STOPPED_AFTER)
        self._latest: float | None = None
        self._last_late = 0.0

    def saved(self) -> None:
        self._saved = self.unsaved or self._saved

    @property
    def unsaved(self) -> Skew | None:
        """What to store with the next commit, if the estimate has moved."""
        if not self._gaps:
            return None
        skew, newest, saved = median_low(self._gaps), self._newest, self._saved
        note = Skew(skew, newest.stamp if newest.messages >= _STOPPED_AFTER else None)
        moved = saved.seconds is None or abs(skew - saved.seconds) > SLACK_SECONDS
        return note if moved or note.stopped_at != saved.stopped_at else None

    def sent_at(self, stamp: float | None, arrived: float) -> float:
        if stamp is None or self._stopped(stamp, arrived):
            return arrived
        self._latest = gap = stamp - arrived
        skew = median_low(self._gaps or [gap])
        if gap > skew - SLACK_SECONDS:
            self._gaps.append(gap)
        elif arrived > self._last_late + _LATE_EVERY_SECONDS:
            # A backlog comes all at once and counts once. A clock that was set back stays late.
            self._last_late = arrived
            self._gaps.append(gap)
        return stamp - skew

    def restart(self) -> None:
        """Go by the latest message alone. Either clock may have been set since the last table."""
        if self._latest is not None:
            self._gaps.clear()
            self._gaps.append(self._latest)

    def _stopped(self, stamp: float, arrived: float) -> bool:
        """A clock that goes on giving its newest stamp says nothing of a message's age."""
        newest = self._newest
        if stamp > newest.stamp:
            self._newest = _Newest(stamp, arrived, 1)
        elif stamp == newest.stamp:
            self._newest = newest = newest._replace(messages=newest.messages + 1)
            return newest.messages >= _STOPPED_AFTER and arrived > newest.since + SLACK_SECONDS
        return False
