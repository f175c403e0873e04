"""`showhand play`: hand after hand against computer players."""

import click
from click.core import ParameterSource

from showhand import Rules
from showhand.adapters.cli.game import Wishes
from showhand.adapters.cli.options import db_option, lang_option, read_bot_names, rules_option
from showhand.adapters.cli.sitting import sitting
from showhand.adapters.library.bots import load_bot
from showhand.adapters.text.files import located
from showhand.adapters.text.languages import Say
from showhand.core.bots import BOTS
from showhand.core.checks import check_name
from showhand.core.errors import InvalidInput
from showhand.core.rules import MAX_SEATS, MIN_SEATS


@click.command()
@click.option(
    "--opponents",
    type=click.IntRange(MIN_SEATS - 1, MAX_SEATS - 1),
    metavar="N",
    help="How many computers to play against. At first, 2.",
)
@click.option(
    "--bots",
    "--bot",
    "--level",
    metavar="LEVEL,...",
    help="easy (at first), hard, expert, or your own as package.module:name. Several can be mixed.",
)
@rules_option
@click.option("--name", help="Your name at the table.")
@click.option("--fast", is_flag=True, help="Do not pause between the computers' moves.")
@lang_option
@db_option
def command(
    opponents: int | None,
    bots: str | None,
    rules: Rules,
    name: str | None,
    fast: bool,
    say: Say,
    db: str,
) -> None:
    """Play against computer players. Type `help` at the table to learn the game.

    Every move is saved before it is shown, so stop whenever you like: the same hand goes on next
    time. Your chips, opponents, rules and name are remembered too.
    """
    levels = read_bot_names(bots or "")
    if len(levels) > (seats := opponents or MAX_SEATS - 1):
        raise InvalidInput(
            "--bots: {count} are named, and there are seats for {seats}",
            key="too_many_bots",
            count=len(levels),
            seats=seats,
        )
    known = {**BOTS, **{level: load_bot(level) for level in levels}}
    if name is not None:
        with located("--name"):
            check_name(name)
    chosen = click.get_current_context().get_parameter_source("rules") != ParameterSource.DEFAULT
    wishes = Wishes(rules if chosen else None, opponents, levels)
    with sitting(db, say, name, wishes, known, fast=fast) as one:
        one.run()
