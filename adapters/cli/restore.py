"""`showhand restore`."""

import click

from showhand import restore
from showhand.adapters.cli.options import db_option, lang_option
from showhand.adapters.text.languages import Say


@click.command()
@click.argument("file")
@lang_option
@db_option
def command(file: str, say: Say, db: str) -> None:
    """Put a copy of the SQLite backup FILE in the database's place.

    The database that was there is kept under another name. It refuses while a server is running.
    """
    replaced = restore(file, db)
    print(say("restore.done", file=file))
    if replaced:
        print(say("restore.kept", file=str(replaced)))
