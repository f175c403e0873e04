"""Whether a database is being served, for the tools that must have it to themselves."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

from sqlalchemy import select

from showhand.core.errors import InUse
from showhand.store.db import schema
from showhand.store.db.database import Database
from showhand.store.db.heartbeats import OUTAGE_SECONDS
from showhand.store.db.sqlite import SQLite

_LOOK_SECONDS = 0.1


def refuse_if_served(database: Database) -> None:
    """Raise `InUse` if a heartbeat goes on. Just after a stop, that takes 3 s to tell."""
    with database.writing() as connection:
        now = database.lock(connection, []).now
    beats = _heartbeats(database)
    ages = [now - at for _, at in beats if isinstance(at, float) and abs(now - at) < OUTAGE_SECONDS]
    stopped = time.monotonic() + OUTAGE_SECONDS - min(ages, default=OUTAGE_SECONDS)
    while time.monotonic() < stopped:
        time.sleep(_LOOK_SECONDS)
        if _heartbeats(database) != beats:
            raise _in_use(database)


@contextmanager
def shut_to_others(database: SQLite) -> Iterator[None]:
    """Raise `InUse` if anything else has the file open. It may be missing or spoilt."""
    if not database.path.is_file() or not database.path.stat().st_size:
        yield
        return
    with closing(sqlite3.connect(database.path, timeout=1, isolation_level=None)) as connection:
        try:
            connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                raise _in_use(database) from None
        yield


def _heartbeats(database: Database) -> set[tuple[object, ...]]:
    with database.reading() as connection:
        beats = schema.heartbeats.c
        return set(map(tuple, connection.execute(select(beats.id, beats.at))))


def _in_use(database: Database) -> InUse:
    return InUse(
        "{database} is in use; first stop the server or the bot that has it",
        key="database_in_use",
        database=database.name,
    )
