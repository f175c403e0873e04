"""From a path or a URL to a database, and the revision of its schema."""

import re
from os import PathLike, fspath
from pathlib import Path
from typing import TypeAlias

from sqlalchemy import URL, Connection, exc, inspect, make_url

from showhand.core.errors import InvalidInput, Sentence, UnusableDatabase, quoted
from showhand.store.db.database import Database
from showhand.store.db.schema import REVISION, VERSION_TABLE
from showhand.store.db.sqlite import SQLite

Location: TypeAlias = str | PathLike[str]
"""A SQLite file's path, or a SQLAlchemy URL."""


def open_database(location: Location) -> Database:
    """A database of this release, for a tool. Its statements may take any time."""
    database = locate(location, patient=True)
    try:
        if (found := stored_revision(database)) != REVISION:
            name = database.name
            state = (
                Sentence("{name} is from an earlier release", key="database_older", name=name)
                if found
                else Sentence("{name} holds no games yet", key="database_empty", name=name)
            )
            raise UnusableDatabase(
                "{state}; run `showhand migrate` first", key="needs_migrating", state=state
            )
    except BaseException:
        database.close()
        raise
    return database


def stored_revision(database: Database) -> str | None:
    if not database.exists():
        return None
    with database.reading() as connection:
        return revision(connection, database.name)


def locate(location: Location, *, patient: bool = False) -> Database:
    """Nothing is opened yet. Unless it is `patient`, it gives up on a server that goes silent."""
    location = fspath(location)
    if not re.match(r"[\w+]{2,}://", location):
        return _sqlite(location)
    try:
        url = make_url(location)
    except (exc.ArgumentError, ValueError):
        raise InvalidInput("the database URL is malformed", key="bad_database_url") from None
    # Whichever driver a host's URL names, async ones too, ours is used.
    backend = url.drivername.partition("+")[0]
    if backend == "sqlite":
        return _sqlite(url.database or "")
    if backend in ("postgresql", "postgres"):
        return _postgres(url, patient)
    raise InvalidInput(
        "the database must be SQLite or PostgreSQL, not {backend}",
        key="bad_database_kind",
        backend=repr(backend),
    )


def _postgres(url: URL, patient: bool) -> Database:
    try:
        from showhand.store.db.postgres import Postgres
    except ImportError:
        raise InvalidInput(
            "PostgreSQL needs the extra 'postgres'. In showhand's source folder, run: "
            'pip install ".[postgres]"',
            key="no_postgres_extra",
        ) from None
    return Postgres(url, patient)


def _sqlite(path: str) -> SQLite:
    if path in ("", ":memory:") or "\0" in path:
        raise InvalidInput("a SQLite database needs the path of a file", key="no_database_path")
    return SQLite(Path(path).expanduser() if path.startswith("~/") else Path(path))


def revision(connection: Connection, name: str) -> str | None:
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    found: str | None = connection.exec_driver_sql(f"SELECT * FROM {VERSION_TABLE}").scalar()
    if found is None or (re.fullmatch(r"\d{4}", found) and "0001" <= found <= REVISION):
        return found
    raise UnusableDatabase(
        "{name} is from a newer release of showhand (schema {found}); upgrade to open it",
        key="database_newer",
        name=name,
        found=quoted(found, 32),
    )
