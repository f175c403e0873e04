"""Putting a SQLite backup in the database's place."""

import errno
import os
import sqlite3
from contextlib import closing
from datetime import datetime
from itertools import chain, count
from pathlib import Path

from showhand.core.errors import InvalidInput, at
from showhand.store.db.connect import Location, locate, stored_revision
from showhand.store.db.sqlite import SQLite
from showhand.store.tools.in_use import shut_to_others

# SQLite would lay a log that was left behind over whichever file then had the database's name.
_PARTS = ("", "-wal", "-shm", "-journal")


def restore(backup: Location, database: Location) -> Path | None:
    """Make `database` a copy of `backup`, and say where the one that was there is kept, if any.

    It raises `InUse` while anything has the database open.
    """
    with closing(_sqlite(backup)) as source, closing(_sqlite(database)) as target:
        _check_source(source, target)
        target.path.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(f"{target.path}.restoring")
        try:
            with shut_to_others(target):
                draft.unlink(missing_ok=True)
                source.backup(draft)
                _check_pages(draft, source.name)
            replaced = _set_aside(target.path)
            draft.replace(target.path)
        finally:
            draft.unlink(missing_ok=True)
    return replaced


def _sqlite(location: Location) -> SQLite:
    if not isinstance(database := locate(location, patient=True), SQLite):
        raise InvalidInput(
            "restore is for SQLite files. For PostgreSQL, stop the servers and run pg_restore"
            " into a new database",
            key="restore_needs_files",
        )
    return database


def _check_source(source: SQLite, target: SQLite) -> None:
    if not source.exists():
        raise InvalidInput(at(source.name, OSError(errno.ENOENT, os.strerror(errno.ENOENT))))
    if source.path == target.path:
        raise InvalidInput(
            "{file} is the database itself; name the one to replace with --db",
            key="restore_onto_itself",
            file=source.name,
        )
    if stored_revision(source) is None:
        raise InvalidInput("{file} is no backup of ours", key="not_a_backup", file=source.name)


def _check_pages(copy: Path, name: str) -> None:
    with closing(sqlite3.connect(copy)) as connection:
        try:
            sound = connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
        except sqlite3.DatabaseError:
            sound = False
    if not sound:
        raise InvalidInput(
            "the backup {file} is damaged; try another", key="backup_damaged", file=name
        )


def _set_aside(path: Path) -> Path | None:
    stem = f"{path.stem}-replaced-{datetime.now():%Y%m%d-%H%M%S}"
    stems = chain([stem], (f"{stem}-{n}" for n in count(2)))
    kept = next(one for one in map(path.with_stem, stems) if not one.exists())
    moved = [
        file.rename(f"{kept}{part}") for part in _PARTS if (file := Path(f"{path}{part}")).exists()
    ]
    return moved[0] if moved else None
