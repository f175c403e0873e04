"""Hands whose prompt has not reached the players yet. Nobody there may time out."""

from collections.abc import Awaitable, Callable

from showhand.core.hand.commands import Outage
from showhand.core.hand.state import State
from showhand.store.db.heartbeats import OUTAGE_SECONDS


class Holds:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._since: dict[str, float] = {}
        self._releasing: set[str] = set()

    def hold(self, hand: str) -> None:
        self._releasing.discard(hand)
        self._since.setdefault(hand, self._now())

    def drop(self, hand: str) -> None:
        self._releasing.discard(hand)
        self._since.pop(hand, None)

    async def release(self, hand: str, restart_clock: Callable[[], Awaitable[object]]) -> None:
        """A hand stays held until its clock is fresh, and beyond if it is held again meanwhile."""
        since = self._since.get(hand)
        if since is not None and self._now() - since > OUTAGE_SECONDS:
            self._releasing.add(hand)
            await restart_clock()
            if hand not in self._releasing and hand in self._since:
                self._since[hand] = self._now()
                return
        self.drop(hand)

    def long_held(self) -> dict[str, float]:
        """Since when each hand has been held, if that is long enough to be an outage."""
        before = self._now() - OUTAGE_SECONDS
        return {hand: since for hand, since in self._since.items() if since < before}

    def outage(self, state: State) -> Outage | None:
        """The time for which the awaited players have been without their prompt, if they are."""
        since, now = self._since.get(state.opened.hand), self._now()
        return None if since is None else Outage(now - max(since, state.asked_at), now)
