"""`showhand compact`."""

import click

from showhand import compact
from showhand.adapters.cli.options import db_option, lang_option
from showhand.adapters.cli.progress import counting_hands
from showhand.adapters.text.languages import Say


@click.command()
@lang_option
@db_option
def command(say: Say, db: str) -> None:
    """Pack every hand that is over, and give the space back.

    It is safe to kill. Beside a running server, moves wait while the space is given back.
    """
    with counting_hands(say("compact.running")) as progress:
        packed = compact(db, progress)
    print(say("compact.done", hands=packed))
