"""SQLite: one file, in WAL mode, flushed to disk at every commit."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from msgspec import json
from sqlalchemy import Connection, QueuePool, create_engine

from showhand.core.errors import InvalidInput, TryAgain, UnusableDatabase, at
from showhand.store.db.bulk import Statement
from showhand.store.db.database import ENGINE_OPTIONS, PATIENCE_SECONDS, READERS, Database, Locked

_SMALLEST_PAGE = 512
_CACHE_KIB = 32 * 1024
_LOG_PAGES = 4000  # between checkpoints, each of which copies a busy page only once
_LOG_BYTES_KEPT = 32 << 20  # once a long reader has let go of a log that it made grow
_CLUBS = (
    "SELECT version_num, club.* FROM showhand_version LEFT JOIN json_each(?) AS wanted"
    " LEFT JOIN showhand_clubs AS club ON club.id = wanted.value"
)
_ROOM_TO_SPARE = 2 * _LOG_BYTES_KEPT  # that a copy must leave, so that moves can still be stored
_OWNER_ONLY = 0o600  # the file holds everybody's hole cards


class SQLite(Database):
    begin_write = "BEGIN IMMEDIATE"
    begin_snapshot = "BEGIN"

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._lock: sqlite3.Connection | None = None
        self._lookout: sqlite3.Connection | None = None  # the event loop's, so it never waits
        options = {"poolclass": QueuePool, **ENGINE_OPTIONS}
        super().__init__(
            str(path),
            create_engine("sqlite://", creator=self._connect_reader, pool_size=READERS, **options),
            create_engine("sqlite://", creator=self._connect_writer, pool_size=1, **options),
        )

    def lock(self, connection: Connection, clubs: Sequence[str], *, wait: bool = False) -> Locked:
        """The transaction holds the whole file already."""
        rows = connection.exec_driver_sql(_CLUBS, (json.encode(clubs).decode(),)).all()
        return Locked.of(time.time(), rows)

    def exists(self) -> bool:
        try:
            size = self.path.stat().st_size
        except FileNotFoundError:
            return False
        except OSError as error:
            raise UnusableDatabase(at(self.name, error)) from None
        # SQLite would take a file of one byte for an empty database, and write over it.
        if not self.path.is_file() or 0 < size < _SMALLEST_PAGE:
            raise UnusableDatabase(
                "{name}: file is not a database", key="not_a_database", name=self.name
            )
        return True

    @contextmanager
    def alone(self) -> Iterator[Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):
                self.path.touch(_OWNER_ONLY, exist_ok=False)
        except OSError as error:
            raise UnusableDatabase(at(self.name, error)) from None
        with self.writing() as connection:
            yield connection

    def backup(self, target: Path) -> None:
        if target.exists():
            raise InvalidInput("{target} already exists", key="backup_exists", target=target)
        draft = target.with_name(f"{target.name}.{os.getpid()}.part")
        try:
            with closing(self._connect_reader()) as source:
                _check_room(target.parent, source)
                draft.touch(_OWNER_ONLY)
                with closing(sqlite3.connect(draft)) as copy:
                    source.backup(copy)
            draft.replace(target)
        except (OSError, sqlite3.Error) as error:
            with suppress(OSError):
                draft.unlink()
            raise InvalidInput(at(target, error)) from None

    def vacuum(self) -> None:
        with closing(self._connect_reader()) as source:
            _check_room(self.path.parent, source)
        with self._plain_errors(), self._write_lock(), self._writer.connect() as connection:
            connection.exec_driver_sql("PRAGMA temp_store = FILE")  # or the copy is made in memory
            connection.exec_driver_sql("VACUUM")
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def last_commit(self) -> int | None:
        with suppress(sqlite3.Error):
            self._lookout = self._lookout or self._connect_reader(patience=0)
            return int(self._lookout.execute("PRAGMA data_version").fetchall()[0][0])
        return None

    def close(self) -> None:
        if self._lookout:
            self._lookout.close()
        super().close()
        if self._lock:
            self._lock.close()

    def _commit(self, connection: Connection, last: Sequence[Statement]) -> None:
        for statement in last:
            connection.exec_driver_sql(*statement)
        connection.exec_driver_sql("COMMIT")
        connection.commit()

    @contextmanager
    def _write_lock(self) -> Iterator[None]:
        """Before 3.51.3, SQLite can lose a commit made while another connection checkpoints.

        Checkpoints happen within commits, so one lock over each write keeps the two apart. The lock
        is an empty second database, which works on every system and costs little.
        """
        try:
            if self._lock is None:
                self._lock = _open_lock(Path(f"{self.path}-lock"))
            _when_free(self._lock, "BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            raise TryAgain(at(self.name, error)) from None
        try:
            yield
        finally:
            self._lock.rollback()

    def _connect_reader(self, patience: float = PATIENCE_SECONDS) -> sqlite3.Connection:
        # A read-only connection never checkpoints another's log, but it cannot remove the empty
        # log that it makes when there is none. Either way the files stay as they were found.
        connection = self._connect("ro" if Path(f"{self.path}-wal").exists() else "rw", patience)
        connection.execute("PRAGMA query_only = ON")
        return connection

    def _connect_writer(self) -> sqlite3.Connection:
        connection = self._connect("rw", PATIENCE_SECONDS)
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync stops at the disk's cache
        connection.execute("PRAGMA temp_store = MEMORY")  # or a bulk insert journals to a file
        connection.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")
        connection.execute(f"PRAGMA wal_autocheckpoint = {_LOG_PAGES}")
        connection.execute(f"PRAGMA journal_size_limit = {_LOG_BYTES_KEPT}")
        # The switch to WAL does not wait for another process's reader, despite the timeout.
        _when_free(connection, "PRAGMA journal_mode = WAL")
        return connection

    def _connect(self, mode: str, patience: float) -> sqlite3.Connection:
        uri = f"{self.path.as_uri()}?mode={mode}"
        return sqlite3.connect(
            uri, timeout=patience, isolation_level=None, check_same_thread=False, uri=True
        )


def _check_room(folder: Path, source: sqlite3.Connection) -> None:
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    needed = source.execute(query).fetchone()[0] + _ROOM_TO_SPARE
    if (free := shutil.disk_usage(folder).free) < needed:
        raise InvalidInput(
            "{folder} has no room: the copy needs {needed} MiB with some to spare for the games,"
            " and {free} MiB are free",
            key="no_room_for_copy",
            folder=str(folder),
            needed=(needed >> 20) + 1,
            free=free >> 20,
        )


def _open_lock(path: Path) -> sqlite3.Connection:
    lock = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
    _when_free(lock, "PRAGMA journal_mode = MEMORY")
    return lock


def _when_free(connection: sqlite3.Connection, statement: str) -> None:
    """Ask often: SQLite's own waits grow so long that a busy rival would starve us."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            connection.execute(statement)
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.002)
