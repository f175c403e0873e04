"""`showhand simulate`: computer players against each other, in memory."""

from collections.abc import Sequence

import click
from rich.table import Table
from rich.text import Text

from showhand.adapters.cli.drawing import make_console
from showhand.adapters.cli.options import json_option, lang_option, read_bot_names, rules_option
from showhand.adapters.cli.progress import progress_bar
from showhand.adapters.cli.streams import complain, print_json
from showhand.adapters.library.simulation import (
    DEFAULT_HANDS,
    MAX_HANDS,
    MAX_JOBS,
    results_of,
    run_simulation,
)
from showhand.adapters.text.languages import Say
from showhand.core.bots import BOTS
from showhand.core.bots.tally import Estimate
from showhand.core.rules import Rules

_FAULT_SHOWN = 200


@click.command()
@click.option(
    "--bots",
    metavar="A,B,...",
    default="hard,easy",
    show_default=True,
    help=f"Two to five of {', '.join(BOTS)}, or your own as package.module:name.",
)
@click.option(
    "--hands",
    metavar="N",
    type=click.IntRange(1, MAX_HANDS),
    default=DEFAULT_HANDS,
    show_default=True,
    help="How many hands to play.",
)
@click.option(
    "--seed", metavar="S", default=0, show_default=True, help="Fixes every card and move."
)
@click.option(
    "--jobs",
    metavar="N",
    type=click.IntRange(1, MAX_JOBS),
    help="How many processes to use. By default, one for each core.",
)
@rules_option
@json_option
@lang_option
def command(
    bots: str, hands: int, seed: int, jobs: int | None, rules: Rules, as_json: bool, say: Say
) -> None:
    """Pit computer players against each other.

    Every hand starts with fresh stacks, and each deck is played once from every seat, so that the
    luck of the cards largely cancels. Winnings are in base units a hand.
    """
    names = read_bot_names(bots)
    with progress_bar(say("simulate.playing")) as bar:
        task = bar.add_task("", total=hands)
        tally = run_simulation(
            rules, names, hands, seed, jobs, lambda played: bar.update(task, completed=played)
        )

    if as_json:
        print_json(results_of(tally, names, rules))
    else:
        results = list(zip(names, tally.estimates(rules), strict=True))
        console = make_console()
        console.print(
            say("simulate.title", hands=f"{hands:,}", moves=f"{tally.moves:,}", seed=seed)
        )
        console.print("", _table(say, results), "", Text(say("simulate.units"), "dim"), sep="\n")
    for name, score in zip(names, tally.scores, strict=True):
        if score.first_fault:
            first = score.first_fault[:_FAULT_SHOWN]
            complain(say("simulate.faults", bot=name, faults=f"{score.faults:,}", first=first))


def _table(say: Say, results: Sequence[tuple[str, Estimate]]) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column(say("simulate.bot"), overflow="fold")
    table.add_column(say("simulate.mean"), justify="right")
    table.add_column(say("simulate.interval"), justify="right")
    table.add_column()
    for name, (mean, ci95) in results:
        verdict, style = (
            ("wins", "green")
            if mean > ci95
            else ("loses", "red")
            if mean < -ci95
            else ("unclear", "dim")
        )
        words = Text(say(f"simulate.{verdict}"), style)
        table.add_row(Text(name), f"{mean:+.2f}", f"+/- {ci95:.2f}", words)
    return table
