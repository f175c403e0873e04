"""What time alone sets off: heartbeats, deadlines, pools and the computers' moves."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

import anyio
from anyio.abc import TaskGroup
from sqlalchemy import Connection

from showhand.core.errors import Refused, TryAgain, UnusableDatabase
from showhand.core.hand.commands import Command, Expire, Outage, Play
from showhand.core.hand.legal import awaited
from showhand.core.hand.state import State
from showhand.store import hands, queries, receipts, seating
from showhand.store.batch import Batch, due
from showhand.store.clubs import Defaults
from showhand.store.computers import Computers
from showhand.store.heartbeats import OUTAGE_SECONDS
from showhand.store.log import Hand
from showhand.store.reader import Reader
from showhand.store.writer import Writer

logger = logging.getLogger("showhand")

_MOST_AT_ONCE = 500


class Sweeper:
    """Its commands do nothing when stale, so several servers may sweep the same frontend."""

    def __init__(
        self,
        reader: Reader,
        writer: Writer,
        defaults: Defaults,
        computers: Computers,
        now: Callable[[], float],
    ) -> None:
        self.frontends: set[str] = set()  # those that this process runs and that can reach players
        self.tasks: TaskGroup | None = None  # without one, due hands are seen to one by one
        self._reader = reader
        self._writer = writer
        self._defaults = defaults
        self._computers = computers
        self._now = now
        self._busy: set[str] = set()
        self._held: dict[str, float] = {}  # since when each hand's prompt has been undelivered
        self._releasing: set[str] = set()

    async def beat(self) -> None:
        def work(batch: Batch) -> None:
            for frontend in frontends:
                batch.beat(frontend)

        if frontends := sorted(self.frontends):
            await self._writer.submit(work, urgent=True)

    async def prune(self) -> None:
        def work(batch: Batch) -> int:
            return receipts.prune(batch.sql(), batch.now)

        while await self._writer.submit(work) >= receipts.PRUNE_AT_ONCE:
            pass

    async def sweep(self) -> None:
        if not self.frontends:
            return
        ids, pools = await self._reader.read(self._overdue, sorted(self.frontends), self._now())
        for club, room in pools:
            await self._writer.submit(partial(seating.seat_pool, club=club, room=room))
        for id in ids:
            if self.tasks:
                self._start(self.tasks, id)
            else:
                await self._see_to(id)

    def notice(self, hand: Hand) -> None:
        """A hand changed. A computer with no pause need not wait for the next sweep."""
        state = hand.state
        if state.over:
            self._held.pop(hand.id, None)
        elif self.tasks and not state.rules.bot_seconds and self._is_due(state):
            self._start(self.tasks, hand.id)

    def hold(self, hand: str) -> None:
        self._releasing.discard(hand)
        known = self._reader.cache.get(hand)
        if not (known and known.state.over):
            self._held.setdefault(hand, self._now())

    async def release(self, hand: str) -> None:
        since = self._held.get(hand)
        if since is not None and self._now() - since > OUTAGE_SECONDS:
            # The hand stays held until its clock is fresh, and beyond if it is held again.
            self._releasing.add(hand)
            await self._send(hand, self._undelivered((await self._reader.hand(hand)).state, since))
            if hand not in self._releasing:
                self._held[hand] = self._now()
                return
        self._releasing.discard(hand)
        self._held.pop(hand, None)

    def _overdue(
        self, connection: Connection, frontends: list[str], now: float
    ) -> tuple[list[str], list[tuple[str, str]]]:
        ids = [id for f in frontends for id in queries.due_hands(connection, f, now, _MOST_AT_ONCE)]
        pools = []
        for pool in queries.pools(connection, frontends):
            rules = self._defaults.settings(pool.overrides).rooms.get(pool.pool)
            if seating.pool_is_ripe(rules, pool.waiting, pool.since, now):
                pools.append((pool.club, pool.pool))
        return ids, pools

    def _start(self, tasks: TaskGroup, id: str) -> None:
        if id not in self._busy and len(self._busy) < _MOST_AT_ONCE:
            self._busy.add(id)
            tasks.start_soon(self._see_to, id)

    async def _see_to(self, id: str) -> None:
        with surviving(f"the clock of hand {id}"):
            try:
                await self._catch_up(id)
            except UnusableDatabase as error:
                logger.error("%s; it is set aside until the next start", error)
                return
        self._busy.discard(id)

    async def _catch_up(self, id: str) -> None:
        state = (await self._reader.hand(id)).state
        while self._is_due(state):
            version = await self._send(id, await self._next_command(id, state))
            if version <= state.version:
                return
            state = (await self._reader.hand(id, version)).state

    def _is_due(self, state: State) -> bool:
        at = due(state)
        return (
            at is not None and at <= self._now() and state.opened.venue.frontend in self.frontends
        )

    async def _next_command(self, id: str, state: State) -> Command:
        for seat in awaited(state):
            if level := state.seats[seat].bot:
                move = await self._computers.move(level, state, seat)
                return Play(state.players[seat], move, state.version)
        return self._undelivered(state, self._held[id]) if id in self._held else Expire()

    def _undelivered(self, state: State, since: float) -> Outage:
        now = self._now()
        return Outage(now - max(since, state.asked_at), now)

    async def _send(self, id: str, command: Command) -> int:
        """The hand's version after the command, or 0 if the hand had already moved on."""
        with suppress(Refused):
            work = partial(hands.send, hand=id, command=command)
            return (await self._writer.submit(work, None, id)).version
        return 0


async def every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        await anyio.sleep(seconds)
        with surviving(chore.__name__):
            await chore()


@contextmanager
def surviving(what: str) -> Iterator[None]:
    """Background work outlives a failure: its next round tries again."""
    try:
        yield
    except TryAgain as error:
        logger.debug("%s must wait: %s", what, error)
    except Exception:
        logger.exception("%s failed", what)
