"""One write transaction, as the commands in it see it. Their rows wait here, and go out in bulk."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

from sqlalchemy import Connection, Executable, Table

from showhand.store.db import bulk, heartbeats
from showhand.store.db.bulk import Statement
from showhand.store.db.clubs import Defaults
from showhand.store.db.database import DATABASE_FAILURES
from showhand.store.db.heartbeats import Gap, Heartbeat
from showhand.store.db.receipts import Receipts
from showhand.store.write import writes
from showhand.store.write.writes import Insert, Update, Upsert, Write

T = TypeVar("T")


@dataclass(slots=True)
class _Mark:
    """How far the batch had come when an attempt began."""

    writes: int
    undoings: int
    saved: bool = False  # whether the database has a savepoint here


class Batch:
    def __init__(
        self,
        connection: Connection,
        now: float,
        real_time: float,
        rng: Random,
        defaults: Defaults,
        known_beats: dict[str, Heartbeat],
    ) -> None:
        self.now = now
        self.rng = rng
        self.defaults = defaults
        self.dialect = connection.dialect.name
        self.receipts = Receipts()
        self.with_commit: list[Statement] = []  # statements whose locks must not be held for long
        self.outages = 0  # found by this batch's heartbeats
        self.logged = False  # whether the log's readers have news
        self.places: dict[str, int | None] = {}  # of followers; None if another server holds one
        self._connection = connection
        self._beats = known_beats
        self._moment = int(real_time * 1_000_000)
        self._writes: list[Write] = []
        self._sent = 0  # how many of the writes the database has had
        self._undoings: list[Callable[[], object]] = []
        self._marks: list[_Mark] = []

    def moment(self) -> int:
        """A number that orders writes: the database's time in microseconds, and never twice."""
        self._moment += 1
        return self._moment

    def sql(self) -> Connection:
        """The connection, for reading, with everything so far written to it."""
        self._send_all(changing=False)
        return self._connection

    def without_flush(self) -> Connection:
        """The connection, for reading rows that nothing in this batch has changed."""
        return self._connection

    def execute(self, statement: Executable) -> int:
        """Write at once, and say how many rows it changed."""
        self._send_all(changing=True)
        return self._connection.execute(statement).rowcount

    def inserts(self, table: Table) -> list[Any]:
        """A list for new rows of the table, to be filled at once."""
        self._writes.append(insert := Insert(table, []))
        return insert.rows

    def insert_unless_there(self, table: Table, row: Sequence[Any]) -> None:
        self._send_all(changing=True)
        self._connection.exec_driver_sql(*bulk.insert(self.dialect, table, [row], "keep"))

    def upsert(self, table: Table, row: Sequence[Any]) -> None:
        self._writes.append(Upsert(table, row))

    def update(self, table: Table, columns: tuple[str, ...], row: Sequence[Any]) -> None:
        """Change only some columns. `row` is their new values, and then its id."""
        self._writes.append(Update(table, columns, row))

    def take_writes(self, until: int | None = None) -> list[Statement]:
        unsent = self._writes[self._sent : until]
        self._sent += len(unsent)
        return writes.statements(self.dialect, unsent) if unsent else []

    # A command is all there or not at all, and its failure costs the others nothing.

    def attempt(self, work: Callable[[], T]) -> T:
        """Undo what `work` has done if it raises. Attempts may lie within one another."""
        self._marks.append(self._here())
        try:
            return work()
        except DATABASE_FAILURES:
            raise  # the whole transaction is lost
        except BaseException:
            self._go_back(self._marks[-1])
            raise
        finally:
            self._marks.pop()
            if not self._marks:  # or the whole batch would keep every older state alive
                self._undoings.clear()

    def on_undo(self, undoing: Callable[[], object]) -> None:
        """Say how to take back a change to memory."""
        if self._marks:
            self._undoings.append(undoing)

    @contextmanager
    def even_if_refused(self) -> Iterator[None]:
        """What a command does first, such as dealing with an outage, stands even if it fails."""
        first = self._marks[-1:] == [self._here()]
        yield
        if first:
            self._marks[-1] = self._here()

    def _here(self) -> _Mark:
        return _Mark(len(self._writes), len(self._undoings))

    def _go_back(self, mark: _Mark) -> None:
        del self._writes[mark.writes :]
        while len(self._undoings) > mark.undoings:
            self._undoings.pop()()
        if mark.saved:
            self._connection.exec_driver_sql(f"ROLLBACK TO attempt{len(self._marks)}")
            self._sent = mark.writes

    def _send_all(self, changing: bool) -> None:
        """Most commands write nothing before the commit, and so never cost a savepoint."""
        for depth, mark in enumerate(self._marks, 1):
            if not mark.saved and (changing or mark.writes < len(self._writes)):
                self._send(until=mark.writes)
                self._connection.exec_driver_sql(f"SAVEPOINT attempt{depth}")
                mark.saved = True
        self._send()
        if not self._marks:  # a rebuild is one long batch
            self._writes, self._sent = [], 0

    def _send(self, until: int | None = None) -> None:
        for statement in self.take_writes(until):
            self._connection.exec_driver_sql(*statement)

    # Heartbeats

    def gaps(self, frontend: str) -> tuple[Gap, ...]:
        beat = self._beats.get(frontend)
        if beat is None or not beat.recent(self.now):
            beat, _ = heartbeats.read(self._connection, frontend)
            if beat is None:
                return ()
            self._beats[frontend] = beat
        return beat.gaps(self.now)

    def beat(self, frontend: str) -> None:
        last, row = heartbeats.read(self._connection, frontend)
        # If the last beat is damaged, all that is known is that there may have been an outage.
        unknown = 2 * heartbeats.OUTAGE_SECONDS if row else 0
        last = last or Heartbeat(frontend, self.now - unknown)
        self.outages += self.now - last.at > heartbeats.OUTAGE_SECONDS
        self._beats[frontend] = last.beat(self.now)
        self.with_commit.append(heartbeats.write(self.dialect, self._beats[frontend], row))
