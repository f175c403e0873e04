"""Telling one listener of one table: its group, or a player who plays in private."""

from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Protocol

from showhand import TryAgain
from showhand.adapters.chat.messages import SlowDown
from showhand.adapters.chat.notes import Mark, Note
from showhand.adapters.chat.outbound.retries import Retries
from showhand.adapters.chat.outbound.sender import report
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.outbound.snapshot import Snapshot, TableReader


class Message(Protocol):
    seal_ahead: str | None  # the next hand's seal, once it has been shown

    async def ready(self, table: Snapshot) -> None:
        """Return when a message may go."""

    async def post(self, table: Snapshot, *, afresh: bool) -> None: ...


class Teller:
    def __init__(
        self, services: Services, reader: TableReader, message: Message, note: Note[Mark]
    ) -> None:
        self.message = message
        self.told: Mark | None = None
        self.afresh = 0  # how many requests for the whole table are waiting
        self.sending = False
        self.retries = Retries()
        self.retry_at = 0.0
        self._services = services
        self._reader = reader
        self._note = note
        self._decision = "", 0

    def show_afresh(self) -> None:
        self.afresh += 1
        self.retry_at = 0.0

    async def untold(self, table: Snapshot) -> Snapshot:
        """The table, with all that this listener has not been told."""
        if table.decision != self._decision:  # a new prompt starts with no failures
            self._decision, self.retries, self.retry_at = table.decision, Retries(), 0.0
        if self.told is None:
            self.told = await self._note.load(self._services.engine)
        while True:
            mark = self.told
            untold = await self._reader.since(table, min(mark, Mark.of(table.view)))
            if mark == self.told:
                return untold

    def rewind(self, mark: Mark) -> None:
        """The table has gone back to an earlier point, as it may after a failover."""
        self.told = self.told and min(self.told, mark)

    async def mark_told(self, table: Snapshot) -> None:
        """The mark is stored only between hands. After a restart, the latest bets are retold."""
        self.told = Mark.of(table.view)
        if table.view.status != "playing" or table.news.has_ending:
            await self._note.save(self._services.engine, None if table.view.over else self.told)

    async def forget(self) -> None:
        await self._note.save(self._services.engine, None)

    async def send(self, table: Snapshot, read: Callable[[], Awaitable[Snapshot]]) -> None:
        """One try. Whatever happens while it waits for its turn goes into the same message."""
        try:
            await self.message.ready(table)
            table, afresh = await self.untold(await read()), self.afresh
            if table.group.listening:
                await self.message.post(table, afresh=bool(afresh))
            self.afresh -= afresh
            self.retries = Retries()
            await self.mark_told(table)
        except SlowDown:
            pass  # the sender keeps the pause
        except Exception as error:
            if not isinstance(error, TryAgain):
                report(error)
                self.afresh = 1  # we cannot tell what they have seen
            self.retry_at = monotonic() + self.retries.pause_after(error)
