"""`showhand learn`: the guided first hand."""

import click

from showhand import BOTS
from showhand.adapters.cli.game import Wishes
from showhand.adapters.cli.options import db_option, lang_option
from showhand.adapters.cli.sitting import sit_down
from showhand.adapters.text.languages import Say


@click.command()
@lang_option
@db_option
def command(say: Say, db: str) -> None:
    """Play a practice hand that explains each step, and then go on as `showhand play` does."""
    sit_down(db, say, None, Wishes(), BOTS, fast=False, lesson=True)
