"""One write transaction, as the commands in it see it. Their rows wait here, and go out in bulk."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import Any

from sqlalchemy import Connection, Executable, Table

from showhand.store.db import bulk, driver, heartbeats, schema
from showhand.store.db.bulk import Statement
from showhand.store.db.clubs import Defaults
from showhand.store.db.heartbeats import Gap, Heartbeat

_Columns = tuple[Table, tuple[str, ...]]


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
        self.with_commit: list[Statement] = []  # statements whose locks must not be held for long
        self.outages = 0  # found by this batch's heartbeats
        self.changes = 0
        self._kept = 0  # how many of the changes stand even if the present command fails
        self._kept_in_step = 0  # and how many if only its present step fails
        self._connection = connection
        self._beats = known_beats
        self._moment = int(real_time * 1_000_000)
        self._inserts: defaultdict[Table, list[Any]] = defaultdict(list)
        self._upserts: defaultdict[Table, dict[object, Sequence[Any]]] = defaultdict(dict)
        self._updates: defaultdict[_Columns, dict[object, Sequence[Any]]] = defaultdict(dict)

    def moment(self) -> int:
        """A number that orders writes: the database's time in microseconds, and never twice."""
        self._moment += 1
        return self._moment

    def sql(self) -> Connection:
        """The connection, for reading, with everything so far written to it."""
        for statement in self.take_writes():
            driver.run(self._connection, *statement)
        return self._connection

    def without_flush(self) -> Connection:
        """The connection, for reading rows that nothing in this batch has changed."""
        return self._connection

    def execute(self, statement: Executable) -> int:
        """Write at once, and say how many rows it changed."""
        self.changes += 1
        return self.sql().execute(statement).rowcount

    def inserts(self, table: Table) -> list[Any]:
        """The table's new rows, to be added to."""
        self.changes += 1
        return self._inserts[table]

    def insert_unless_there(self, table: Table, row: Sequence[Any]) -> None:
        self.changes += 1
        driver.run(self.sql(), *bulk.insert(self.dialect, table, [row], "keep"))

    def upsert(self, table: Table, row: Sequence[Any], key: object = None) -> None:
        """`key` is the row's primary key, if that is more than its first column."""
        self.changes += 1
        self._upserts[table][key or row[0]] = row
        for (its_table, _), by_id in self._updates.items():
            if its_table is table:
                by_id.pop(row[0], None)

    def update(self, table: Table, columns: tuple[str, ...], row: Sequence[Any]) -> None:
        """Change only some columns. `row` is their new values, and then its id."""
        self.changes += 1
        self._updates[table, columns][row[-1]] = row

    def add_to_rivalry(self, player: str, rival: str, chips: int) -> None:
        earlier = self._upserts[schema.rivals].get((player, rival), (0,))[-1]
        self.upsert(schema.rivals, (player, rival, earlier + chips), (player, rival))

    def take_writes(self) -> list[Statement]:
        inserts, upserts, dialect = self._inserts, self._upserts, self.dialect
        writes = [bulk.insert(dialect, table, rows) for table, rows in inserts.items()]
        for table, by_id in upserts.items():
            writes.append(bulk.insert(dialect, table, list(by_id.values()), "update"))
        for (table, columns), by_id in self._updates.items():
            if by_id:
                writes.append(bulk.update(dialect, table, columns, list(by_id.values())))
        for pending in (inserts, upserts, self._updates):
            pending.clear()
        return writes

    # A command is all there or not at all.

    def begin_command(self) -> None:
        self._kept = self._kept_in_step = self.changes

    def begin_step(self) -> None:
        """A step is one part of a command that `Engine.atomically` has put together."""
        self._kept_in_step = self.changes

    @property
    def half_done(self) -> bool:
        """Whether the present command has changed anything that its failure must undo."""
        return self.changes != self._kept

    @property
    def step_half_done(self) -> bool:
        return self.changes != self._kept_in_step

    @contextmanager
    def even_if_refused(self) -> Iterator[None]:
        """What a command does first, such as dealing with an outage, may stand if it is refused."""
        first, first_in_step = not self.half_done, not self.step_half_done
        yield
        if first:
            self._kept = self.changes
        if first_in_step:
            self._kept_in_step = self.changes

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
