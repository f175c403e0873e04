"""Every channel and open table of a conversation, fed from the engine's one stream of updates."""

import logging
from collections import deque
from collections.abc import AsyncIterator, Callable
from typing import TypeVar

import anyio
from anyio.abc import TaskGroup

from showhand import TryAgain, Update, View
from showhand.adapters.chat.outbound.channel import Channel
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.outbound.table_updater import TableUpdater

logger = logging.getLogger("showhand")

T = TypeVar("T")
_CLOSED_KEPT = 200


class Tables:
    def __init__(self, services: Services, tasks: TaskGroup) -> None:
        self._services = services
        self._tasks = tasks
        self._channels: dict[tuple[str, str], Channel] = {}
        self._updaters: dict[str, dict[str, TableUpdater]] = {}  # by club, and then by table
        self._closed: deque[str] = deque(maxlen=_CLOSED_KEPT)  # whose last updates may still come

    @property
    def clubs(self) -> set[str]:
        return {club for club, _ in self._channels}

    def channel(self, club: str, topic: str) -> Channel:
        if (club, topic) not in self._channels:
            self._channels[club, topic] = Channel(self._services, self._tasks, club, topic)
        return self._channels[club, topic]

    def count_message(self, club: str, topic: str) -> None:
        """Somebody wrote there, which pushes its tables up the screen."""
        if channel := self._channels.get((club, topic)):
            channel.messages += 1

    def moved(self, club: str, user: str, typed_in: str | None) -> None:
        """Note the topic in which a user typed their latest move, or None if nobody saw it."""
        for updater in self.of(club).values():
            venue = updater.reader.view.venue
            self.channel(club, venue.place or "").typists.discard(user)
        if typed_in is not None:
            self.channel(club, typed_in).typists.add(user)

    def of(self, club: str) -> dict[str, TableUpdater]:
        return self._updaters.get(club, {})

    def shown(self, club: str) -> dict[str, int]:
        """The version of each hand that its group has been shown."""
        marks = [updater.reader.told for updater in self.of(club).values()]
        return {mark.hand: mark.version for mark in marks if mark}

    def refresh(self, club: str) -> None:
        for updater in self.of(club).values():
            updater.refresh()

    def show_hands_afresh(self, club: str | None = None) -> None:
        for one in [club] if club else self._updaters:
            for updater in self.of(one).values():
                if updater.reader.view.status == "playing":
                    updater.show_afresh()

    async def watch(self) -> None:
        services = self._services
        await follow(services, services.engine.watch_frontend, self._notice)

    async def drain(self) -> None:
        drained: set[TableUpdater] = set()
        for club in self.clubs:
            for view in await self._services.engine.tables(club):
                self.updater(view)  # its first update may still be on its way
            while waiting := set(self.of(club).values()) - drained:
                await (updater := waiting.pop()).drain()
                drained.add(updater)
        while not all(channel.idle for channel in self._channels.values()):
            await anyio.sleep(0.002)

    def _notice(self, update: Update) -> None:
        view = update.view
        if view.venue.place is not None and not (
            view.venue.table in self._closed and update.notices
        ):
            self.updater(view).notice(update)

    def updater(self, view: View) -> TableUpdater:
        venue = view.venue
        updaters = self._updaters.setdefault(venue.club, {})
        if venue.table not in updaters:
            if venue.table in self._closed:
                self._closed.remove(venue.table)
            channel = self.channel(venue.club, venue.place or "")
            updaters[venue.table] = TableUpdater(
                self._services, channel, view, lambda: venue.number > 1 or len(updaters) > 1
            )
            self._tasks.start_soon(self._run, venue.club, venue.table)
        return updaters[venue.table]

    async def _run(self, club: str, table: str) -> None:
        updater = self._updaters[club][table]
        await updater.run()
        del self._updaters[club][table]
        if updater.reader.view.over:
            self._closed.append(table)


async def follow(
    services: Services, subscribe: Callable[[str], AsyncIterator[T]], take: Callable[[T], None]
) -> None:
    """Pass on what one of the frontend's subscriptions gives, and start it again if it fails."""
    while True:
        try:
            async for item in subscribe(services.frontend):
                take(item)
        except TryAgain as error:
            logger.debug("chat must wait: %s", error)
        except Exception:
            logger.exception("chat.%s lost track of its games, and starts again", services.frontend)
        await anyio.sleep(1)
