"""`showhand learn`: the guided first hand."""

import click

from showhand import BOTS
from showhand.adapters.cli.game import Wishes
from showhand.adapters.cli.options import db_option, lang_option
from showhand.adapters.cli.sitting import sitting
from showhand.adapters.text.languages import Say


@click.command()
@lang_option
@db_option
def command(say: Say, db: str) -> None:
    """Play a practice hand that explains each step, and then go on as `showhand play` does."""
    with sitting(db, say, None, Wishes(), BOTS, fast=False) as one:
        one.portal.call(one.game.learn)
        one.run()
