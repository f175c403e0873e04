"""Keeping under a limit of so many messages a minute."""

from time import monotonic

import anyio

_BURST = 3


class RateLimit:
    """A few may go in quick succession, but no minute ever holds more than the limit."""

    def __init__(self, per_minute: int | None) -> None:
        self._gap = 21 / per_minute if per_minute else 0.0  # just over a second, at 20 a minute
        self._refill = 60 / (per_minute - _BURST) if per_minute else 0.0
        self._next = self._full = monotonic()

    @property
    def rested(self) -> bool:
        return max(self._next, self._full) <= monotonic()

    async def wait(self) -> None:
        """Return when a message may go."""
        while (left := self._next - monotonic()) > 0:
            await anyio.sleep(left)

    async def take(self) -> None:
        await self.wait()
        now = monotonic()
        self._full = max(self._full, now) + self._refill
        self._next = max(now + self._gap, self._full - (_BURST - 1) * self._refill)

    def pause(self, seconds: float) -> None:
        self._next = max(self._next, monotonic() + seconds)
