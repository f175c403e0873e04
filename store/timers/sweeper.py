"""Sends the commands that time calls for: deadlines, computers' moves, pools and tournaments."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from anyio.abc import TaskGroup

from showhand.core.errors import NotFound, Refused, TryAgain, UnusableDatabase
from showhand.core.hand.clocks import bot_pause
from showhand.core.hand.commands import Play
from showhand.core.hand.legal import awaited
from showhand.core.hand.state import State
from showhand.store.db import receipts
from showhand.store.db.clubs import Defaults
from showhand.store.db.event_log import Hand
from showhand.store.db.rows import ClubRow
from showhand.store.game import daily, dispatch, packing, practice, seats, tournaments
from showhand.store.projections import heads
from showhand.store.read.reader import Reader
from showhand.store.timers import deadlines, due
from showhand.store.timers.bot_runner import BotRunner
from showhand.store.timers.calendars import Calendars
from showhand.store.timers.holds import Holds
from showhand.store.write.batch import Batch
from showhand.store.write.jobs import Job, Owner
from showhand.store.write.locked_club import LockedClub
from showhand.store.write.queue import Writer

logger = logging.getLogger("showhand")

_SET_ASIDE_SECONDS = 30.0
_PACK_AT_ONCE = 25
_MOST_TASKS = 4 * due.MOST_AT_ONCE

_Command = Callable[[LockedClub], Hand]


class _Rest(NamedTuple):
    """A time in which there is nothing to do, while the frontends and the changes stay the same."""

    frontends: list[str]
    changes: int
    since: float
    until: float

    def holds(self, frontends: list[str], changes: int, now: float) -> bool:
        same = (self.frontends, self.changes) == (frontends, changes)
        return same and self.since <= now < self.until


class Sweeper:
    """Its commands do nothing when stale, so several servers may sweep the same frontend."""

    def __init__(
        self,
        reader: Reader,
        writer: Writer,
        defaults: Defaults,
        bots: BotRunner,
        frontends: set[str],
        now: Callable[[], float],
    ) -> None:
        self.tasks: TaskGroup | None = None  # without one, things are seen to one by one
        self.calendars = Calendars(reader, writer)
        self._reader = reader
        self._writer = writer
        self._defaults = defaults
        self._bots = bots
        self._frontends = frontends
        self._now = now
        self._holds = Holds(now)
        self._changes = 0
        self._rest = self._clocks_right = _Rest([], 0, 0.0, 0.0)
        self._busy: set[str] = set()
        self._set_aside: dict[str, float] = {}  # what cannot be seen to, and until when

    async def sweep(self) -> None:
        frontends, now, changes = sorted(self._frontends), self._now(), self._changes
        if not frontends or self._rest.holds(frontends, changes, now):
            return
        found = await self._reader.read(due.overdue, frontends, self._defaults, now)
        self._rest = _Rest(frontends, changes, now, found.next_at)
        for club, room in found.pools:
            await self._send_once(
                f"{club} {room}", ("club", club), partial(seats.seat_pool, room=room)
            )
        for id in found.tournaments:
            await self._send_once(
                id,
                ("tournament", id),
                partial(tournaments.advance, id=id, held_since=self._held_since(id)),
            )
        for id in found.hands:
            await self._once(id, partial(self._wake_hand, id))

    async def restart_clocks(self) -> None:
        """After the clock has been set back, a deadline may be far off. Give each a fresh one."""
        frontends, now, changes = sorted(self._frontends), self._now(), self._changes
        if self._clocks_right.holds(frontends, changes, now):
            return
        found = await self._reader.read(due.hands_in_the_future, frontends, now)
        self._clocks_right = _Rest(frontends, changes, now, now if found else heads.NEVER)
        for id in found:
            await self._send_once(id, ("hand", id), partial(dispatch.caught_up, id=id))

    async def tidy(self) -> None:
        """Delete old receipts and practice hands, end days and seasons, and pack old hands."""

        def prune(batch: Batch) -> int:
            return receipts.prune(batch.sql(), batch.now)

        while await self._writer.submit(Job(prune)) >= receipts.PRUNE_AT_ONCE:
            pass
        for club in await self._reader.read(practice.clubs_with_old, self._now()):
            await self._send_once(f"{club} practice", ("club", club), practice.discard_old)
        for club in await self._reader.read(daily.clubs_with_a_day_over, self._now()):
            await self._send_once(f"{club} day", ("club", club), daily.close_days)
        await self._once("packing", self._pack)
        frontends = sorted(self._frontends)
        for club in await self._reader.read(
            due.clubs_behind, frontends, self._defaults, self._now()
        ):
            await self._once(club, partial(self.calendars.keep_up, club))

    def stir(self) -> None:
        """Something has been written, so the next sweep must look at the database."""
        self._changes += 1

    def notice(self, hand: Hand) -> None:
        """A hand changed. A computer with no pause need not wait for the next sweep."""
        if hand.state.over:
            self._holds.drop(hand.id)
        elif self.tasks and not bot_pause(hand.state) and self._is_due(hand):
            self._spawn(self.tasks, hand.id, partial(self._play_on, hand))

    def notice_club(self, club: ClubRow) -> None:
        """A club changed. One with a new time zone need not wait for the next tidying."""
        if self.tasks and club.zone != self._defaults.settings(club.overrides).zone:
            self._spawn(self.tasks, club.id, partial(self.calendars.keep_up, club.id))

    def hold(self, hand: str) -> None:
        known = self._reader.cache.known(hand)
        if not (known and known.state.over):
            self._holds.hold(hand)

    async def release(self, hand: str) -> None:
        async def restart_clock() -> None:
            if outage := self._holds.outage((await self._reader.hand(hand)).state):
                await self._send(hand, partial(deadlines.undelivered, id=hand, outage=outage))

        await self._holds.release(hand, restart_clock)

    # Each thing is seen to in a task of its own, so that one which is stuck delays no other.

    async def _send_once(
        self, name: str, owner: Owner, work: Callable[[LockedClub], object]
    ) -> None:
        await self._once(name, partial(self._writer.submit, Job(work, owner)))

    async def _once(self, name: str, chore: Callable[[], Awaitable[object]]) -> None:
        if self.tasks:
            self._spawn(self.tasks, name, chore)
        elif self._claim(name):
            await self._attempt(name, chore)

    def _spawn(self, tasks: TaskGroup, name: str, chore: Callable[[], Awaitable[object]]) -> None:
        if self._claim(name):
            tasks.start_soon(self._attempt, name, chore)

    def _claim(self, name: str) -> bool:
        if name in self._busy or len(self._busy) >= _MOST_TASKS:
            return False
        if self._set_aside.get(name, 0.0) > time.monotonic():
            return False
        self._set_aside.pop(name, None)
        self._busy.add(name)
        return True

    async def _attempt(self, name: str, chore: Callable[[], Awaitable[object]]) -> None:
        try:
            await chore()
        except TryAgain as error:
            logger.debug("%s must wait: %s", name, error)
        except Exception as error:
            if not self._writer.in_doubt:  # otherwise the fault is the database's, and may pass
                self._set_aside[name] = time.monotonic() + _SET_ASIDE_SECONDS
            if not isinstance(error, UnusableDatabase | NotFound):  # damage is logged where found
                logger.exception("the clock of %s failed", name)
        finally:
            self._busy.discard(name)

    # Hands

    async def _pack(self) -> None:
        walk = packing.Packing(_PACK_AT_ONCE, self._now() - packing.AGE_SECONDS)
        while (
            by_club := await self._reader.slowly(lambda db: walk.next_packs(db.sql()))
        ) is not None:
            for club, ready in by_club.items():
                with suppress(NotFound, UnusableDatabase):
                    await self._writer.submit(
                        Job(partial(packing.store, ready=ready), ("club", club))
                    )

    async def _wake_hand(self, id: str) -> None:
        hand = await self._reader.hand(id)
        if self._is_due(hand):
            await self._play_on(hand)
        else:
            await self._writer.submit(Job(partial(deadlines.reschedule, id=id), ("hand", id)))

    async def _play_on(self, hand: Hand) -> None:
        id = hand.id
        while self._is_due(hand):
            version = await self._send(id, await self._next_command(id, hand.state))
            if version <= hand.state.version:
                return
            hand = await self._reader.hand(id, version)

    def _is_due(self, hand: Hand) -> bool:
        at, ours = heads.due(hand), self._frontends
        venue = hand.state.opened.venue
        attended = venue.frontend in ours or hand.guest in ours or venue.practice is not None
        return attended and at is not None and at <= self._now()

    async def _next_command(self, id: str, state: State) -> _Command:
        for seat in awaited(state):
            if level := state.seats[seat].bot:
                move = await self._bots.move(level, state, seat)
                play = Play(state.players[seat], move, state.version)
                return partial(dispatch.send, id=id, command=play)
        if outage := self._holds.outage(state):
            return partial(deadlines.undelivered, id=id, outage=outage)
        return partial(deadlines.expire, id=id, attended=frozenset(self._frontends))

    async def _send(self, id: str, command: _Command) -> int:
        """The hand's version after the command, or 0 if the hand had already moved on."""
        with suppress(Refused):
            return int((await self._writer.submit(Job(command, ("hand", id)))).state.version)
        return 0

    def _held_since(self, tournament: str) -> float | None:
        held = (
            (self._reader.cache.known(id), since) for id, since in self._holds.long_held().items()
        )
        times = [
            at for hand, at in held if hand and hand.state.opened.venue.tournament == tournament
        ]
        return min(times, default=None)


async def every(seconds: float, *chores: Callable[[], Awaitable[None]]) -> None:
    """Chores that share a timer wake the process once, and waking is most of an idle one's cost."""
    while True:
        await asyncio.sleep(seconds)
        for chore in chores:
            with _surviving(chore.__name__):
                await chore()


@contextmanager
def _surviving(what: str) -> Iterator[None]:
    """Background work outlives a failure: its next round tries again."""
    try:
        yield
    except (TryAgain, UnusableDatabase) as error:
        logger.debug("%s must wait: %s", what, error)
    except Exception:
        logger.exception("%s failed", what)
