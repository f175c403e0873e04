"""Migrating takes longer than most tests do, so it is done once and the result is copied."""

import tempfile
from functools import cache
from pathlib import Path

from showhand import migrate


def ready(database):
    """The same location. If it is a SQLite file that is not there yet, now it has its tables."""
    if "://" not in str(database) and not Path(database).exists():
        Path(database).write_bytes(_migrated())
    return database


@cache
def _migrated():
    with tempfile.TemporaryDirectory() as folder:
        migrate(file := Path(folder, "games.db"))
        return file.read_bytes()
