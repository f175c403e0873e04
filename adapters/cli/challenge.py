"""`showhand challenge`: the day's deal."""

import click

from showhand import BOTS
from showhand.adapters.cli.game import Wishes
from showhand.adapters.cli.options import db_option, lang_option
from showhand.adapters.cli.sitting import sitting
from showhand.adapters.text.languages import Say


@click.command()
@click.argument("number", metavar="[HAND]", type=click.IntRange(1), required=False)
@lang_option
@db_option
def command(number: int | None, say: Say, db: str) -> None:
    """Play today's five hands, once each, and compare your score with the expert's.

    Give the number of a HAND that you have finished to see its review.
    """
    with sitting(db, say, None, Wishes(), BOTS, fast=False) as one:
        if number:
            one.review_todays(number)
        else:
            one.run(only_the_challenge=True)
