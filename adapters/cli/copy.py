"""`showhand copy`."""

import sys

import click

from showhand import copy
from showhand.adapters.cli.options import db_option, lang_option
from showhand.adapters.cli.progress import counting_hands
from showhand.adapters.cli.streams import printable, unlogged
from showhand.adapters.text.languages import Say


@click.command()
@click.argument("url")
@lang_option
@db_option
def command(url: str, say: Say, db: str) -> None:
    """Copy everything from a SQLite database into the empty PostgreSQL database at URL.

    Stop the server first. The file stays as it is. The copy is audited, and if anything is wrong
    with it, that is named and the exit status is 1.
    """
    with unlogged(), counting_hands(say("copy.running")) as progress:
        audit = copy(db, url, progress)
    for problem in audit.problems:
        print(printable(say.tell(problem)))
    print(say("copy.flawed" if audit.problems else "copy.done", hands=audit.hands))
    if audit.problems:
        sys.exit(1)
