"""Reviews and hints. They take much thought, so they are worked out away from all that plays."""

import time
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import Any, TypeVar

import anyio
from cachetools import LRUCache

from showhand.core.errors import accepted
from showhand.core.hand.views import view
from showhand.core.review import coach
from showhand.core.review.coach import Advice, Review
from showhand.store.db.event_log import Hand
from showhand.store.read.reader import Reader
from showhand.store.read.turns import Turns
from showhand.store.read.updates import shown_to

T = TypeVar("T")

_PLAYERS_SHARE = 1 / 3  # of a core, however often one player asks
_PLAYERS_KEPT = 1024


class Coach:
    """One thread serves everybody, and a player has only one place in its queue."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._thread = anyio.CapacityLimiter(1)
        self._turns = Turns()
        # By player: the hand that they last asked about, the answer, and when they may ask again.
        self._last = LRUCache[str, tuple[object, Any, float]](_PLAYERS_KEPT)

    async def review(self, player: str, id: str) -> Review:
        hand = await self._hand(player, id)
        accepted(coach.objection_to_review(view(hand.state, player)))
        return await self._answer(player, hand, partial(coach.review, hand.events, player))

    async def hint(self, player: str, id: str) -> Advice:
        hand = await self._hand(player, id)
        seen = view(hand.state, player)
        accepted(coach.objection_to_hint(seen))
        return await self._answer(player, hand, partial(coach.advise, seen))

    async def _hand(self, player: str, id: str) -> Hand:
        return shown_to(await self._reader.hand(id), player, self._reader.now())

    async def _answer(self, player: str, hand: Hand, think: Callable[[], T]) -> T:
        def timed() -> tuple[T, float]:
            began = time.thread_time()
            return think(), time.thread_time() - began

        answer: T
        async with self._turns.of(player):
            about, answer, rested = self._last.get(player, (None, None, 0.0))
            if about != hand.events:
                await anyio.sleep_until(rested)
                answer, seconds = await anyio.to_thread.run_sync(timed, limiter=self._thread)
                rested = anyio.current_time() + seconds / _PLAYERS_SHARE - seconds
                self._last[player] = hand.events, answer, rested
        return deepcopy(answer)
