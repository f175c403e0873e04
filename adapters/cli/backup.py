"""`showhand backup`."""

import click

from showhand import Archive, InvalidInput
from showhand.adapters.cli.options import db_option, lang_option
from showhand.adapters.serving.backups import sqlite_file
from showhand.adapters.text.languages import Say


@click.command()
@click.argument("file")
@lang_option
@db_option
def command(file: str, say: Say, db: str) -> None:
    """Copy a SQLite database to the new FILE, as it is at one moment, even while it is in use.

    The copy is a database like any other: pass it to --db. For PostgreSQL, use pg_dump.
    """
    if "://" in file or not sqlite_file(db):
        raise InvalidInput(
            "backup copies a SQLite database to a file. For PostgreSQL, run"
            " `pg_dump -Fc -t 'showhand_*' -f FILE URL`",
            key="backup_needs_files",
        )
    with Archive(db) as archive:
        archive.backup(file)
    print(say("backup.done", file=file))
