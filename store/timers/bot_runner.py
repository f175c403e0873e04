"""Computer players think on threads of their own, and a faulty one harms only its own seats."""

import asyncio
import ctypes
import logging
import time
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from random import Random
from threading import Thread

import anyio

from showhand.core.bots.protocol import Bot, ask, passive
from showhand.core.errors import Sentence
from showhand.core.hand.legal import objection
from showhand.core.hand.state import State
from showhand.core.hand.views import View, view
from showhand.core.moves import Move
from showhand.core.practice import fixed_chance

logger = logging.getLogger("showhand")

THINK_SECONDS = 5.0
BENCH_SECONDS = 300.0
_AT_ONCE = 2  # for each computer player
_FAULTS_IN_A_ROW = 3


class _Lane:
    """One computer player's threads and recent faults."""

    def __init__(self) -> None:
        self.threads = anyio.Semaphore(_AT_ONCE)
        self.stuck: list[Thread] = []  # they ran out of time, and have not ended
        self.faults = 0  # in a row
        self.benched_until = 0.0

    @property
    def benched(self) -> bool:
        self.stuck = [thread for thread in self.stuck if thread.is_alive()]
        return len(self.stuck) >= _AT_ONCE or time.monotonic() < self.benched_until


class BotRunner:
    def __init__(self, bots: Mapping[str, Bot], rng: Random) -> None:
        self._bots = bots
        self._rng = rng
        self._lanes = defaultdict[str, _Lane](_Lane)

    async def move(self, level: str, state: State, seat: int) -> Move:
        seen = view(state, state.players[seat])
        rng = fixed_chance(state, seat) or Random(self._rng.getrandbits(64))
        if level not in self._bots:  # the configuration named it when it sat down
            return passive(seen)
        lane = self._lanes[level]
        async with lane.threads:
            if lane.benched:
                return passive(seen)
            move = await _think(lane, self._bots[level], seen, rng)
            if not isinstance(move, Move):
                fault = type(move).__name__  # its message may name the computer's cards
            elif refusal := objection(state, seat, move):
                fault = refusal.code
            else:
                lane.faults = 0
                return move
            logger.warning(
                Sentence(
                    "the computer player {level} failed with {fault}",
                    key="bot_failed",
                    level=repr(level),
                    fault=fault,
                )
            )
            lane.faults += 1
            if lane.faults >= _FAULTS_IN_A_ROW:
                lane.benched_until = time.monotonic() + BENCH_SECONDS
                logger.warning(
                    Sentence(
                        "{level} is benched: for {seconds} s it checks or folds",
                        key="bot_benched",
                        level=repr(level),
                        seconds=BENCH_SECONDS,
                    )
                )
        return passive(seen)


async def _think(lane: _Lane, bot: Bot, seen: View, rng: Random) -> Move | BaseException:
    loop, done = asyncio.get_running_loop(), asyncio.Event()
    answer: Move | BaseException = TimeoutError()

    def run() -> None:
        nonlocal answer
        try:
            answer = ask(bot, seen, rng)
        except KeyboardInterrupt as error:  # no key reaches this thread, so the bot raised it
            answer = error
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(done.set)

    # A daemon, so that one which hangs cannot keep the process from ending.
    thread = Thread(target=run, name="showhand-bot", daemon=True)
    thread.start()
    with anyio.move_on_after(THINK_SECONDS):
        await done.wait()
        return answer
    lane.stuck.append(thread)
    _interrupt(thread)
    return TimeoutError()


def _interrupt(thread: Thread) -> None:
    """End a thread that loops in Python, which would otherwise slow the whole process for ever."""
    if thread.ident and thread.is_alive() and hasattr(ctypes, "pythonapi"):
        ident = ctypes.c_ulong(thread.ident)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, ctypes.py_object(SystemExit))
