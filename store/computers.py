"""Computer players think off the event loop, and a faulty one holds no table up."""

import logging
from collections.abc import Mapping
from random import Random

import anyio

from showhand.core.bots.protocol import Bot, ask, passive
from showhand.core.hand.legal import objection
from showhand.core.hand.state import State
from showhand.core.hand.views import view
from showhand.core.moves import Move

logger = logging.getLogger("showhand")

THINK_SECONDS = 5.0
_AT_ONCE = 2


class Computers:
    def __init__(self, bots: Mapping[str, Bot], rng: Random) -> None:
        self._bots = bots
        self._rng = rng
        # A computer's time starts with its turn to think, and no busy host can take its thread.
        self._turns = anyio.Semaphore(_AT_ONCE)
        self._threads = anyio.CapacityLimiter(_AT_ONCE)

    async def move(self, level: str, state: State, seat: int) -> Move:
        seen, rng = view(state, state.players[seat]), Random(self._rng.getrandbits(64))
        if level not in self._bots:  # the configuration named it when it sat down
            return passive(seen)
        move: Move | BaseException = TimeoutError()
        async with self._turns:
            with anyio.move_on_after(THINK_SECONDS):
                move = await anyio.to_thread.run_sync(
                    ask, self._bots[level], seen, rng, abandon_on_cancel=True, limiter=self._threads
                )
        if not isinstance(move, Move):
            fault = type(move).__name__  # its message may name the computer's cards
        elif refusal := objection(state, seat, move):
            fault = refusal.code
        else:
            return move
        logger.warning("the computer player %r failed with %s", level, fault)
        return passive(seen)
