"""Keeps a group up to date with one table, in a task of its own so that it delays no other."""

import asyncio
import logging
from collections.abc import Callable
from math import inf

import anyio
from anyio.abc import TaskGroup

from showhand import DamagedHand, NotFound, TryAgain, Update, View
from showhand.adapters.chat.messages import SlowDown
from showhand.adapters.chat.outbound import pacing
from showhand.adapters.chat.outbound.channel import Channel, Post
from showhand.adapters.chat.outbound.private_cards import PrivateCards
from showhand.adapters.chat.outbound.retries import Retries
from showhand.adapters.chat.outbound.sender import report
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.outbound.snapshot import Snapshot, TableReader
from showhand.adapters.chat.outbound.table_message import TableMessage

logger = logging.getLogger("showhand")

GIVE_UP_SECONDS = 3600.0  # on telling of a table that has closed
_CARDS_FIRST_SECONDS = 1.0
_LONGEST_SLEEP_SECONDS = 2.0  # before a set time, since the engine's clock may be stepped


class TableUpdater:
    """Its loop never waits for the platform, so it can always hold or release the clock."""

    def __init__(
        self, services: Services, channel: Channel, view: View, numbered: Callable[[], bool]
    ) -> None:
        self.reader = TableReader(services, view)
        self._services = services
        self._channel = channel
        self._numbered = numbered  # whether messages must say which table they are about
        self._message = TableMessage(services, channel)
        self._changed = asyncio.Event()
        self._cards = PrivateCards(services, channel, self._changed.set)
        self._state = _State()

    def notice(self, update: Update) -> None:
        self.reader.notice(update)
        if not update.notices:  # the table as it stands, after a restart or a failover
            self._cards.forget()
            self._state.afresh += update.view.status == "playing" or self.reader.told is not None
        self._wake()

    def show_afresh(self) -> None:
        self._state.afresh += 1
        self._state.retry_at = 0.0
        self.refresh()

    def refresh(self) -> None:
        self.reader.doubt()
        self._wake()

    async def drain(self) -> None:
        """Return once all that is due has been sent, and no computer is awaited."""
        self.refresh()
        while not self._state.settled:
            await anyio.sleep(0.002)
        await self._cards.first_tries()

    async def run(self) -> None:
        """Returns when the table has closed, and the group has been told."""
        async with anyio.create_task_group() as tasks:
            while True:
                self._changed.clear()
                try:
                    pause = await self._review(tasks)
                except (NotFound, DamagedHand):  # commands at a damaged hand say what to do
                    break
                except Exception as error:
                    if not isinstance(error, TryAgain):
                        logger.exception("chat.%s: a table was not read", self._services.frontend)
                    pause = 1.0 if isinstance(error, TryAgain) else 10.0
                if pause is None:
                    break
                with anyio.move_on_after(pause):
                    await self._changed.wait()
            tasks.cancel_scope.cancel()
        self._state.settled = True

    def _wake(self) -> None:
        self._state.settled = False
        self._changed.set()

    async def _review(self, tasks: TaskGroup) -> float | None:
        """Do what is due, and return how long to wait for a change. None ends the task."""
        state, sending = self._state, self._state.sending
        table = await self.reader.read()
        view, now = table.view, self._services.engine.now()
        state.follow(table)
        if view.over and state.is_done(table):
            await self.reader.mark_told(table.news)
            return None
        self._cards.follow(table, tasks)
        edits = self._services.platform.edits
        speak_at = pacing.speak_at(table, self._channel.typists, edits=edits)
        await self._hold_clock(table, prompt_due=speak_at <= now and pacing.has_prompt(table))

        pause = _until(speak_at, now)
        if sending or state.sending:
            pause = GIVE_UP_SECONDS  # its end wakes us
        elif speak_at <= now or state.afresh:
            pause = max(0.0, state.retry_at - anyio.current_time())
            if not pause:
                state.sending, pause = True, GIVE_UP_SECONDS
                tasks.start_soon(self._send, table)
        else:
            pause = min(pause, self._remind(table, now))
            computer_is_next = view.status == "playing" and not table.awaited
            state.settled = not (computer_is_next or self._changed.is_set())
        return pause

    async def _hold_clock(self, table: Snapshot, *, prompt_due: bool) -> None:
        """Nobody's clock runs while we owe them a prompt or a card, or they cannot type."""
        services, state, view = self._services, self._state, table.view
        muted = services.sender.is_muted(table.group.id) and bool(table.awaited_in_chat)
        if prompt_due or muted or self._cards.owes(view):
            services.engine.hold(view.id)
            state.held = view.id
        elif state.held == view.id:
            await services.engine.release(view.id)
            state.held = None

    async def _send(self, table: Snapshot) -> None:
        state = self._state
        try:
            # Whatever happens while we wait goes into the same message.
            await self._services.sender.wait(table.group.id)
            with anyio.move_on_after(_CARDS_FIRST_SECONDS):
                await self._cards.first_tries()
            table, afresh = await self.reader.read(), state.afresh
            if table.group.listening:
                notified = await self._message.post(
                    table, afresh=bool(afresh), numbered=self._numbered()
                )
                state.notified |= {(table.decision, user) for user in notified}
            state.afresh -= afresh
            state.retries = Retries()
            await self.reader.mark_told(table.news)
        except SlowDown:
            pass  # the sender keeps the pause
        except Exception as error:
            if not isinstance(error, TryAgain):
                report(error)
                state.afresh = 1  # we cannot tell what the group has seen
            state.retry_at = anyio.current_time() + state.retries.pause_after(error)
        state.sending = False
        self._changed.set()

    def _remind(self, table: Snapshot, now: float) -> float:
        """Mention slow players who were asked only by an edit, or on the web.

        Returns how long it is until the next reminder.
        """
        notified, edits = self._state.notified, self._services.platform.edits
        times = {
            player.id: pacing.remind_at(table, player)
            for player in table.awaited
            if (edits or player.via) and (table.decision, player.key) not in notified
        }
        if late := [table.players[id] for id, at in times.items() if at <= now]:
            names = table.names.listing(table.view, [player.id for player in late])
            on_web = any(player.via for player in late)
            text = table.group.say("chat.remind.web" if on_web else "chat.remind", names=names)
            notified |= {(table.decision, player.key) for player in late}
            if table.group.listening:
                self._channel.post(Post(text, notify=tuple(player.key for player in late)))
        return min((_until(at, now) for at in times.values() if at > now), default=inf)


class _State:
    """What an updater remembers from one review to the next."""

    def __init__(self) -> None:
        self.afresh = 0  # how many requests for the whole table are waiting
        self.sending = False
        self.settled = False
        self.held: str | None = None  # the hand whose clock we hold
        self.retries = Retries()
        self.retry_at = 0.0
        self.notified: set[tuple[tuple[str, int], str]] = set()  # a decision, and a user
        self._decision = "", 0
        self._in_chat = True  # whether anybody was playing by chat when last seen
        self._closed_at = inf

    def follow(self, table: Snapshot) -> None:
        if table.decision != self._decision:  # a new prompt starts with no failures
            self._decision, self.retries, self.retry_at = table.decision, Retries(), 0.0
            self.notified = {one for one in self.notified if one[0] == table.decision}
        if table.view.seats:
            self._in_chat = bool(table.in_chat)
        if table.view.over:
            self._closed_at = min(self._closed_at, anyio.current_time())

    def is_done(self, table: Snapshot) -> bool:
        """Whether a closed table has nothing left to tell, or no way to tell it."""
        news, people = table.news, bool(table.players)
        worth_telling = news.earlier or self._in_chat or (people and table.view.card)
        untold = self.sending or self.afresh or (news.notices and worth_telling)
        return not untold or anyio.current_time() > self._closed_at + GIVE_UP_SECONDS


def _until(moment: float, now: float) -> float:
    return inf if moment == pacing.NEVER else min(max(moment - now, 0.0), _LONGEST_SLEEP_SECONDS)
