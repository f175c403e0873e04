"""`showhand rebuild`."""

import sys

import click

from showhand import rebuild
from showhand.adapters.cli.options import db_option, lang_option
from showhand.adapters.cli.progress import counting_hands
from showhand.adapters.cli.streams import printable, unlogged
from showhand.adapters.text.languages import Say


@click.command()
@lang_option
@db_option
def command(say: Say, db: str) -> None:
    """Make wallets, seats, histories and boards again from the events and the ledger.

    It refuses while a server is running. It names whatever it could not mend, and then exits 1.
    """
    with unlogged(), counting_hands(say("rebuild.running")) as progress:
        problems = rebuild(db, progress)
    for problem in problems:
        print(printable(say.tell(problem)))
    print(say("rebuild.partly" if problems else "rebuild.done"))
    if problems:
        sys.exit(1)
