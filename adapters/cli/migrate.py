"""`showhand migrate`."""

import click

from showhand import migrate
from showhand.adapters.cli.options import db_option, lang_option
from showhand.adapters.cli.progress import counting_hands
from showhand.adapters.text.languages import Say


@click.command()
@lang_option
@db_option
def command(say: Say, db: str) -> None:
    """Create the database, or bring it up to this release. `play` and `serve` do so themselves.

    Stop the servers of an earlier release first. If it is killed, the database stays as it was.
    """
    with counting_hands(say("migrate.running")) as progress:
        migrate(db, progress)
    print(say("migrate.done"))
