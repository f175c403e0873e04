"""Keeps everybody up to date with one table, in a task of its own so that it delays no other."""

import asyncio
import logging
from collections.abc import Callable
from math import inf
from time import monotonic
from typing import NamedTuple

import anyio
from anyio.abc import TaskGroup

from showhand import DamagedHand, NotFound, Player, TryAgain, Update, View
from showhand.adapters.chat import notes
from showhand.adapters.chat.outbound import pacing
from showhand.adapters.chat.outbound.channel import Channel
from showhand.adapters.chat.outbound.people import People
from showhand.adapters.chat.outbound.practices import Practices
from showhand.adapters.chat.outbound.privacy import Privacy
from showhand.adapters.chat.outbound.private_cards import PrivateCards
from showhand.adapters.chat.outbound.private_message import PrivateMessage
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.outbound.snapshot import Snapshot, TableReader
from showhand.adapters.chat.outbound.table_message import TableMessage
from showhand.adapters.chat.outbound.teller import Teller
from showhand.adapters.chat.outbound.voices import Voices

logger = logging.getLogger("showhand")

GIVE_UP_SECONDS = 3600.0  # on telling of a table that has closed
_LONGEST_SLEEP_SECONDS = 2.0  # before a set time, since the engine's clock may be stepped


class _InPrivate(NamedTuple):
    player: Player
    message: PrivateMessage
    teller: Teller


class TableUpdater:
    """Its loop never waits for the platform, so it can always hold or release the clock."""

    def __init__(
        self,
        services: Services,
        channel: Channel,
        view: View,
        voices: Voices,
        practices: Practices,
        numbered: Callable[[], bool],  # whether messages must say which table they are about
    ) -> None:
        self._services = services
        self._practices = practices
        self._changed = asyncio.Event()
        self._people = People(services.engine, self._wake)
        self.reader = TableReader(services, view, voices, self._people)
        self._privacy = Privacy(services)
        self._cards = PrivateCards(services, channel, self._changed.set)
        self._message = TableMessage(services, channel, self._cards, numbered)
        self._group = Teller(services, self.reader, self._message, notes.shown(view))
        self._private: dict[str, _InPrivate] = {}  # by player
        self._again = False  # whether whoever is playing needs the whole table again
        self._settled = False
        self._held: str | None = None  # the hand whose clock we hold
        self._was_in_group = True  # whether anybody played in the group when it last had people
        self._closed_at = inf

    def notice(self, update: Update) -> None:
        self.reader.notice(update)
        if not update.notices:  # the table as it stands, after a restart or a failover
            self._cards.forget()
            self._again |= update.view.status == "playing" or self._group.told is not None
            for teller in self._tellers:
                teller.rewind(notes.Mark.of(update.view))
        self._wake()

    def teller_of(self, user: str) -> Teller:
        """Where this user follows the table."""
        theirs = (one.teller for one in self._private.values() if one.player.key == user)
        return next(theirs, self._group)

    def show_in_group(self) -> None:
        self._group.show_afresh()
        self.refresh()

    def show_to_players(self) -> None:
        self._again = True
        self.refresh()

    def refresh(self) -> None:
        self.reader.doubt()
        self._wake()

    async def drain(self) -> None:
        """Return once all that is due has been sent, and no computer is awaited."""
        self.refresh()
        while not self._settled:
            await anyio.sleep(0.002)
        await self._cards.first_tries()

    async def run(self) -> None:
        """Returns when the table has closed, and everybody has been told."""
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
                await self._wait_for_a_change(pause)
            tasks.cancel_scope.cancel()
        self._settled = True

    @property
    def _tellers(self) -> list[Teller]:
        return [self._group, *(one.teller for one in self._private.values())]

    def _wake(self) -> None:
        self._settled = False
        self._changed.set()

    async def _wait_for_a_change(self, seconds: float) -> None:
        """A timer costs a fraction of a cancel scope, and this runs twice for every move."""
        timer = asyncio.get_running_loop().call_later(seconds, self._changed.set)
        try:
            await self._changed.wait()
        finally:
            timer.cancel()

    async def _read(self) -> Snapshot:
        return self._privacy.sort(await self.reader.read())

    async def _review(self, tasks: TaskGroup) -> float | None:
        """Do what is due, and return how long to wait for a change. None ends the task."""
        sending = [one for one in self._tellers if one.sending]  # their ends wake us
        table = await self._read()
        if await self._drop_listeners(table):
            table = await self._read()
        self._follow(table, tasks)
        for_group, now = await self._group.untold(table), self._services.engine.now()
        speak_at = await self._speak_at(for_group)
        due = [self._group] if speak_at <= now or self._group.afresh else []
        owed = speak_at <= now and pacing.has_prompt(for_group)
        for id, (_, _, teller) in self._private.items():
            if teller.afresh or pacing.is_due_in_private(await teller.untold(table), id):
                due.append(teller)
                owed |= id in table.view.to_act
        if table.view.over:
            self._closed_at = min(self._closed_at, monotonic())
            if not (due or sending) or monotonic() > self._closed_at + GIVE_UP_SECONDS:
                for teller in self._tellers:
                    await teller.forget()
                return None
        await self._hold_clock(table, owed=owed)

        pauses = [self._start(one, table, tasks) for one in due if one not in sending]
        if self._group not in due + sending:
            pauses.append(_until(min(speak_at, self._message.remind(table, now)), now))
        self._settled = not (due or sending or table.computer_is_next or self._changed.is_set())
        return min([GIVE_UP_SECONDS, *pauses])

    async def _drop_listeners(self, table: Snapshot) -> bool:
        """Let go of those who no longer play in private. True if one cannot be reached there."""
        refused = False
        for id, (player, message, teller) in list(self._private.items()):
            on_web = id in table.players and table.players[id].via
            if not teller.sending and (message.final or on_web or teller.retries.refused):
                if teller.retries.refused:
                    await self._services.sender.reached.lose(player.key)
                    self._privacy.refused(player, table)
                    refused = True
                del self._private[id]
                await teller.forget()
        self._again |= refused and table.view.status == "playing"
        return refused

    def _follow(self, table: Snapshot, tasks: TaskGroup) -> None:
        services, view = self._services, table.view
        self._people.follow(table.players, tasks)
        self._cards.follow(table, tasks)
        for player in table.seated if view.status == "playing" else ():
            self._practices.pause(player.key, table.group)
        if table.seated or view.venue.tournament:
            self._was_in_group = bool(table.in_group)
        for id in table.private - self._private.keys():
            message = PrivateMessage(services, table.players[id])
            teller = Teller(services, self.reader, message, notes.shown(view, id))
            self._private[id] = _InPrivate(table.players[id], message, teller)
        if self._again:
            self._again = False
            for teller in self._tellers[1:] if table.apart else self._tellers:
                teller.show_afresh()

    async def _speak_at(self, table: Snapshot) -> float:
        """When the group is next to hear of the table. An end that it will not hear is passed."""
        services, view, news = self._services, table.view, table.news
        played = table.players and view.card
        if view.over and not (table.apart or news.earlier or self._was_in_group or played):
            return pacing.NEVER
        private_cards = services.cards_by == "private"
        speak_at = pacing.speak_at(
            table, edits=services.platform.edits, private_cards=private_cards
        )
        if speak_at == pacing.NEVER and news.earlier and not self._group.sending:
            await self._group.mark_told(table)
        return speak_at

    async def _hold_clock(self, table: Snapshot, *, owed: bool) -> None:
        """Nobody's clock runs while we owe them a prompt or a card, or they cannot type."""
        services, view = self._services, table.view
        muted = services.sender.is_muted(table.group.id) and bool(table.awaited_in_group)
        if owed or muted or self._cards.owes(view):
            services.engine.hold(view.id)
            self._held = view.id
        elif self._held == view.id:
            await services.engine.release(view.id)
            self._held = None

    def _start(self, teller: Teller, table: Snapshot, tasks: TaskGroup) -> float:
        """Start a message, or else say how long it must wait."""

        async def send() -> None:
            await teller.send(table, self._read)
            teller.sending = False
            self._changed.set()

        if (pause := teller.retry_at - monotonic()) > 0:
            return pause
        teller.sending = True
        tasks.start_soon(send)
        return inf


def _until(moment: float, now: float) -> float:
    return inf if moment == pacing.NEVER else min(max(moment - now, 0.0), _LONGEST_SLEEP_SECONDS)
