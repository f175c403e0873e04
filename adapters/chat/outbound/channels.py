"""Every board of a conversation, fed from the engine's one stream of news."""

import logging

import anyio
from anyio.abc import TaskGroup

from showhand import TryAgain
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.outbound.table_updater import Board

logger = logging.getLogger("showhand")


class Boards:
    def __init__(self, services: Services, tasks: TaskGroup) -> None:
        self._services = services
        self._tasks = tasks
        self._boards: dict[tuple[str, str], Board] = {}

    def at(self, club: str, topic: str) -> Board:
        if (club, topic) not in self._boards:
            self._boards[club, topic] = Board(self._services, self._tasks, club, topic)
            self._tasks.start_soon(self._run, club, topic)
        return self._boards[club, topic]

    async def watch(self, frontend: str) -> None:
        while True:
            try:
                async for update in self._services.engine.watch_frontend(frontend):
                    venue = update.view.venue
                    if venue.place is not None:
                        self.at(venue.club, venue.place).notice(update)
            except TryAgain as error:
                logger.debug("chat must wait: %s", error)
            except Exception:
                logger.exception("chat.%s lost track of its tables, and starts again", frontend)
            await anyio.sleep(1)

    def heard(self, group: str, topic: str) -> None:
        """Somebody wrote there, which pushes the table up the screen."""
        for (_, place), board in self._boards.items():
            if board.group == group and place == topic:
                board.poster.buried += 1

    def show_hands_afresh(self, club: str | None = None) -> None:
        for (its_club, _), board in self._boards.items():
            if board.playing and club in (None, its_club):
                board.show_afresh()

    async def drain(self) -> None:
        for board in list(self._boards.values()):
            await board.drain()

    async def _run(self, club: str, topic: str) -> None:
        await self._boards[club, topic].run()
        del self._boards[club, topic]
