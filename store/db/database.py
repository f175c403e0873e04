"""Transactions, and the errors that come out of them, alike for every database."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from threading import Condition
from typing import Any, ClassVar, NamedTuple

from sqlalchemy import Connection, Engine, exc

from showhand.core.errors import Sentence, TryAgain, UnusableDatabase, at, term
from showhand.store.db.bulk import Statement
from showhand.store.db.schema import REVISION

PATIENCE_SECONDS = 5
NOT_RUNNING = Sentence("the engine is not running", key="engine_not_running")
NOT_ANSWERING = Sentence("the database is not answering", key="database_silent")
READERS = 4
DATABASE_FAILURES = (exc.SQLAlchemyError, OSError)  # after which a transaction cannot go on
_LAST_READ_SECONDS = 1.0

# Transactions are begun by hand, because the drivers' own are the wrong kind.
ENGINE_OPTIONS: dict[str, Any] = {
    "isolation_level": "AUTOCOMMIT",
    "hide_parameters": True,
    "max_overflow": READERS,
    "pool_timeout": PATIENCE_SECONDS,
}


class Locked(NamedTuple):
    now: float  # by the database's clock
    clubs: list[Sequence[Any]]  # the rows of those that were locked

    @classmethod
    def of(cls, now: float, rows: Sequence[Sequence[Any]]) -> "Locked":
        """From rows that hold the schema's revision, and then a club or nulls."""
        if not rows or rows[0][0] != REVISION:
            raise UnusableDatabase(
                "the database now has another release's schema; restart showhand",
                key="schema_changed",
            )
        return cls(now, [row[1:] for row in rows if row[1] is not None])


class LockTimeout(Exception):
    """Another transaction kept a club for longer than it is worth waiting."""


class Database(ABC):
    begin_write: ClassVar[str]
    begin_snapshot: ClassVar[str]

    def __init__(self, name: str, reader: Engine, writer: Engine) -> None:
        self.name = name  # for messages, so without a password
        self._reader = reader
        self._writer = writer
        self._connection: Connection | None = None  # the writer's, kept between transactions
        self._reads = 0
        self._read_ended = Condition()

    @contextmanager
    def reading(self, *, snapshot: bool = False) -> Iterator[Connection]:
        """A connection that takes no write lock. In a snapshot, all statements see one moment."""
        counted = nullcontext() if snapshot else self._counted()  # a snapshot may be left open
        with counted, self._plain_errors(), self._reader.connect() as connection:
            if snapshot:
                connection.exec_driver_sql(self.begin_snapshot)
            yield connection

    @contextmanager
    def writing(self, last: Sequence[Statement] = ()) -> Iterator[Connection]:
        """A transaction that is durable once the block ends, and undone if the block raises.

        The block may add statements to `last`, which are sent together with the commit. So a server
        that freezes can never be left holding the locks that they take.
        """
        with self._write_lock(), self.kept_open() as connection:
            connection.exec_driver_sql(self.begin_write)
            yield connection
            self._commit(connection, last)

    @contextmanager
    def kept_open(self) -> Iterator[Connection]:
        """The writer's connection, for its thread alone. It is dropped if the block raises."""
        with self._plain_errors():
            self._connection = self._connection or self._writer.connect()
            try:
                yield self._connection
            except BaseException:
                self._hang_up()
                raise

    def last_commit(self) -> int | None:
        """A number that changes with anybody's commit, if the event loop can have it at once."""
        return None

    def close(self) -> None:
        """The writer must close last, or SQLite leaves the latest commits in its log file."""
        with self._read_ended:
            self._read_ended.wait_for(lambda: not self._reads, _LAST_READ_SECONDS)
        self._reader.dispose()
        self._hang_up()
        self._writer.dispose()

    @contextmanager
    def _counted(self) -> Iterator[None]:
        with self._read_ended:
            self._reads += 1
        try:
            yield
        finally:
            with self._read_ended:
                self._reads -= 1
                self._read_ended.notify_all()

    def _hang_up(self) -> None:
        """The pool undoes the connection's transaction, and replaces it if it is broken."""
        connection, self._connection = self._connection, None
        if connection:
            connection.close()

    @abstractmethod
    def lock(self, connection: Connection, clubs: Sequence[str], *, wait: bool = False) -> Locked:
        """Lock these clubs until the transaction ends, passing over any that another one holds.

        With `wait`, wait a moment for them instead, and then raise `LockTimeout`.
        """

    @abstractmethod
    def exists(self) -> bool:
        """Whether there is anything to connect to."""

    @abstractmethod
    def alone(self) -> AbstractContextManager[Connection]:
        """A transaction that may take any time, and that no other write overlaps."""

    @abstractmethod
    def backup(self, target: Path) -> None:
        """Write a consistent copy to a new file."""

    @abstractmethod
    def vacuum(self) -> None:
        """Give the space of deleted rows back, with the bytes that they held."""

    @abstractmethod
    def _commit(self, connection: Connection, last: Sequence[Statement]) -> None:
        """Carry out the last statements, and commit."""

    @abstractmethod
    def _write_lock(self) -> AbstractContextManager[object]:
        """Whatever must be held around a write transaction."""

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        # Only a driver's first line is kept: the later ones may quote a row, with its cards.
        try:
            yield
        except exc.DBAPIError as error:
            line = str(error.orig).strip().partition("\n")[0]
            cause = at(
                self.name, term(line, f"driver.{getattr(error.orig, 'sqlite_errorname', '')}")
            )
            if isinstance(error, exc.OperationalError | exc.InterfaceError | exc.InternalError):
                raise TryAgain(cause) from None
            raise UnusableDatabase(cause) from None
        except (exc.TimeoutError, TimeoutError):
            raise TryAgain(
                "{name}: the database is busy", key="database_busy", name=self.name
            ) from None
        except OSError as error:
            raise TryAgain(at(self.name, error)) from None
