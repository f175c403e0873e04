"""PostgreSQL: one database, and one clock, for any number of servers.

Nothing here outlives a transaction (no session lock, setting or prepared statement), so a pooler
may stand in between.

Each statement is sent as one message, with its values bound by the client. The server's time-outs
do not run between the several messages of the extended protocol, so a link that went silent there
would keep its locks for ever.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, Self

import psycopg
from sqlalchemy import URL, Connection, Table, create_engine, exc

from showhand.core.errors import InvalidInput, UnusableDatabase
from showhand.store.db import schema
from showhand.store.db.bulk import Statement
from showhand.store.db.database import (
    ENGINE_OPTIONS,
    PATIENCE_SECONDS,
    READERS,
    Database,
    Locked,
    LockTimeout,
)
from showhand.store.db.watchdog import Watchdog

_MIGRATION_LOCK = int.from_bytes(b"showhand")
_SILENCE_SECONDS = PATIENCE_SECONDS + 1
_CLUB_WAIT = "150ms"
# Only the wait for a club is short. Once this has its rows, any other lock gets the usual patience.
_CLUBS = (
    f"SELECT set_config('lock_timeout', '{PATIENCE_SECONDS}s', true),"
    " date_part('epoch', clock_timestamp()), version_num, club.* FROM showhand_version"
    " LEFT JOIN (SELECT * FROM showhand_clubs WHERE id = ANY(CAST(%s AS text[]))"
    " ORDER BY id FOR NO KEY UPDATE {}) AS club ON true"
)
_LINK = {
    "connect_timeout": str(PATIENCE_SECONDS),
    # A server that vanishes, as in a failover, is given up on within seconds.
    "keepalives_idle": str(PATIENCE_SECONDS),
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": str(2000 * PATIENCE_SECONDS),
    "client_encoding": "utf8",
}
# A host's URL may be meant for asyncpg, which has options and spellings of its own.
_SSL_MODES = {"true": "require", "1": "require", "false": "disable", "0": "disable"}
_ASYNCPG_ONLY = ("prepared_statement_cache_size", "statement_cache_size", "command_timeout")


class Postgres(Database):
    # A server that freezes in a transaction, or stops reading its answers, is cut off.
    begin_write = (
        "BEGIN ISOLATION LEVEL READ COMMITTED READ WRITE;"
        f"SET LOCAL lock_timeout = '{_CLUB_WAIT}';"
        f"SET LOCAL idle_in_transaction_session_timeout = '{PATIENCE_SECONDS}s';"
        f"SET LOCAL tcp_user_timeout = '{PATIENCE_SECONDS}s'"
    )
    begin_snapshot = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"

    def __init__(self, url: URL, patient: bool) -> None:
        self._watchdog = None if patient else Watchdog(_SILENCE_SECONDS)
        full = url.set(drivername="postgresql+psycopg", query=_libpq_options(url))
        connecting = {"prepare_threshold": None, "cursor_factory": _cursor_class(self._watchdog)}
        options = {"connect_args": connecting, **ENGINE_OPTIONS}
        super().__init__(
            url.set(query={}).render_as_string(hide_password=True),
            create_engine(full, pool_size=READERS, **options),
            create_engine(full, pool_size=1, **options),
        )

    def lock(self, connection: Connection, clubs: Sequence[str], *, wait: bool = False) -> Locked:
        try:
            sql = _CLUBS.format("" if wait else "SKIP LOCKED")
            rows = connection.exec_driver_sql(sql, (list(clubs),)).all()
        except exc.OperationalError as error:
            if wait and isinstance(error.orig, psycopg.errors.LockNotAvailable):
                raise LockTimeout from None
            raise
        return Locked.of(rows[-1][1] if rows else 0.0, [row[2:] for row in rows])

    def exists(self) -> bool:
        return True

    @contextmanager
    def alone(self) -> Iterator[Connection]:
        with self.writing() as connection:
            connection.exec_driver_sql(
                "SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0;"
                "SET LOCAL tcp_user_timeout = 0; SET LOCAL statement_timeout = 0;"
                f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
            )
            if connection.exec_driver_sql(f"SELECT to_regclass('{schema.clubs.name}')").scalar():
                connection.exec_driver_sql(f"LOCK {schema.clubs.name} IN EXCLUSIVE MODE")
            yield connection

    def backup(self, target: Path) -> None:
        raise InvalidInput(
            "backup copies SQLite files; for PostgreSQL, use pg_dump", key="no_postgres_backup"
        )

    def vacuum(self) -> None:
        with self._plain_errors(), self._writer.connect() as connection:
            for name in schema.metadata.tables:
                connection.exec_driver_sql(f"VACUUM FULL {name}")

    def close(self) -> None:
        super().close()
        if self._watchdog:
            self._watchdog.stop()

    def _commit(self, connection: Connection, last: Sequence[Statement]) -> None:
        sql = ";".join([*(text for text, _ in last), "COMMIT"])
        connection.exec_driver_sql(sql, tuple(value for _, values in last for value in values))
        connection.commit()

    def _hang_up(self) -> None:
        """The driver's own rollback is not watched, and would wait for ever on a silent link."""
        if (connection := self._connection) and not connection.invalidated:
            driver = connection.connection.driver_connection
            assert driver is not None
            if driver.info.transaction_status != psycopg.pq.TransactionStatus.IDLE:
                with suppress(exc.DBAPIError):
                    connection.exec_driver_sql("ROLLBACK")
        super()._hang_up()

    def _write_lock(self) -> AbstractContextManager[object]:
        return nullcontext()


def load(connection: Connection, table: Table, rows: Iterable[Sequence[object]]) -> None:
    """Add many rows, which are in column order."""
    columns = ", ".join(f'"{column.name}"' for column in table.columns)
    driver = connection.connection.driver_connection
    assert driver is not None
    try:
        with driver.cursor().copy(f"COPY {table.name} ({columns}) FROM STDIN") as stream:
            for row in rows:
                stream.write_row(row)
    except (psycopg.DataError, psycopg.IntegrityError):  # whose message may quote a card
        raise UnusableDatabase(
            "PostgreSQL refuses a row of {table}, and nothing was copied;"
            " run `showhand audit` on the file",
            key="copy_row_refused",
            table=table.name,
        ) from None
    except psycopg.Error as error:
        raise exc.OperationalError(None, None, error) from None


def _cursor_class(watchdog: Watchdog | None) -> type[psycopg.ClientCursor[Any]]:
    class Cursor(psycopg.ClientCursor[Any]):
        def execute(self, *args: Any, **options: Any) -> Self:
            with watchdog.watching(self.connection) if watchdog else nullcontext():
                return super().execute(*args, **options)

    return Cursor


def _libpq_options(url: URL) -> dict[str, Any]:
    options = {name: value for name, value in url.query.items() if name not in _ASYNCPG_ONLY}
    if isinstance(ssl := options.pop("ssl", None), str):
        options.setdefault("sslmode", _SSL_MODES.get(ssl.lower(), ssl))
    if timeout := options.pop("timeout", None):
        options.setdefault("connect_timeout", timeout)
    return {**_LINK, **options}
