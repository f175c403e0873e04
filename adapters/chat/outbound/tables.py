"""Every channel and open table of a conversation, fed from the engine's one stream of updates."""

import logging
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Callable
from typing import NamedTuple, TypeVar

import anyio
from anyio.abc import TaskGroup

from showhand import TryAgain, Update, View
from showhand.adapters.chat.outbound.channel import Channel
from showhand.adapters.chat.outbound.practices import Practices
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.outbound.table_updater import TableUpdater
from showhand.adapters.chat.outbound.voices import Voices

logger = logging.getLogger("showhand")

T = TypeVar("T")
_CLOSED_KEPT = 200


class Shown(NamedTuple):
    """What has reached one member so far."""

    versions: dict[str, int]  # by hand
    seals: set[str]  # of hands that are still to come
    practising: bool  # they have a practice hand, and no word that it has paused


class Tables:
    def __init__(self, services: Services, tasks: TaskGroup) -> None:
        self.practices = Practices(services, tasks)
        self._services = services
        self._tasks = tasks
        self._channels: dict[tuple[str, str], Channel] = {}
        self._updaters: dict[str, dict[str, TableUpdater]] = {}  # by club, and then by table
        self._voices = defaultdict[str, Voices](Voices)  # by club
        self._closed: deque[str] = deque(maxlen=_CLOSED_KEPT)  # whose last updates may still come

    @property
    def clubs(self) -> set[str]:
        return {club for club, _ in self._channels} | self._voices.keys()

    def channel(self, club: str, topic: str) -> Channel:
        if (club, topic) not in self._channels:
            self._channels[club, topic] = Channel(self._services, self._tasks, club, topic)
        return self._channels[club, topic]

    def count_message(self, club: str, topic: str) -> None:
        """Somebody wrote there, which pushes its tables up the screen."""
        if channel := self._channels.get((club, topic)):
            channel.messages += 1

    def voices(self, club: str) -> Voices:
        return self._voices[club]

    def of(self, club: str) -> dict[str, TableUpdater]:
        return self._updaters.get(club, {})

    def shown(self, club: str, user: str) -> Shown:
        tellers = [updater.teller_of(user) for updater in self.of(club).values()]
        return Shown(
            {one.told.hand: one.told.version for one in tellers if one.told},
            {one.message.seal_ahead for one in tellers if one.message.seal_ahead},
            user in self.practices.active,
        )

    def refresh(self, club: str) -> None:
        for updater in self.of(club).values():
            updater.refresh()

    def show_hands_afresh(self, club: str | None = None) -> None:
        for one in [club] if club else self._updaters:
            for updater in self.of(one).values():
                if updater.reader.view.status == "playing":
                    updater.show_to_players()

    async def watch(self) -> None:
        services = self._services
        await follow(services, services.engine.watch_frontend, self._notice)

    async def drain(self) -> None:
        drained: set[TableUpdater] = set()
        for club in self.clubs:
            for view in await self._services.engine.unfinished(club):
                if not view.venue.public:
                    self.updater(view)  # its first update may still be on its way
            while waiting := set(self.of(club).values()) - drained:
                await (updater := waiting.pop()).drain()
                drained.add(updater)
        await self.practices.drain()
        while not all(channel.idle for channel in self._channels.values()):
            await anyio.sleep(0.002)

    def _notice(self, update: Update) -> None:
        view = update.view
        if not (view.venue.public or (view.venue.table in self._closed and update.notices)):
            self.updater(view).notice(update)

    def updater(self, view: View) -> TableUpdater:
        venue = view.venue
        updaters = self._updaters.setdefault(venue.club, {})
        if venue.table not in updaters:
            if venue.table in self._closed:
                self._closed.remove(venue.table)
            channel = self.channel(venue.club, venue.place or "")
            updaters[venue.table] = TableUpdater(
                self._services,
                channel,
                view,
                self._voices[venue.club],
                self.practices,
                lambda: any(one.reader.view.venue.number > 1 for one in updaters.values()),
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
