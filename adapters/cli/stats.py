"""`showhand stats`: a player's record, with a graph of their net."""

from collections.abc import Iterator
from typing import get_args

import click
from rich.cells import cell_len
from rich.text import Text

from showhand import Archive, InvalidInput, Period, Player, Stats
from showhand.adapters.cli.drawing import coloured, make_console
from showhand.adapters.cli.game import FRONTEND, NAMELESS
from showhand.adapters.cli.graph import draw_graph
from showhand.adapters.cli.options import db_option, json_option, lang_option
from showhand.adapters.cli.streams import print_json, printable
from showhand.adapters.text.daily import name_honour
from showhand.adapters.text.languages import Say
from showhand.adapters.text.wording import show_cards
from showhand.core.errors import quoted

_WIDTH = 72
_MOST_LISTED = 10


@click.command()
@click.argument("who", metavar="[PLAYER]", required=False)
@click.option(
    "--period",
    type=click.Choice(get_args(Period)),
    default="all",
    help="Today, this week, this season or, by default, all time.",
)
@json_option
@lang_option
@db_option
def command(who: str | None, period: Period, as_json: bool, say: Say, db: str) -> None:
    """Show your record in `showhand play`, with a graph of your net.

    For somebody who plays on the web or in a group, give PLAYER: their name, their id, or their
    account on the chat platform.
    """
    with Archive(db) as archive:
        player = _find_player(archive, who).id
        stats, honours = archive.stats(player, period), archive.honours(player)
    if as_json:
        return print_json(stats)
    console = make_console()
    name = say("you") if who is None and stats.name == NAMELESS else printable(stats.name)
    console.print(f"{name} · {say(f'stats.period.{period}')}", style="bold")
    if honours:
        held = say.listing(name_honour(say, one) for one in honours)
        console.print(Text.assemble((say("stats.honours") + "  ", "dim"), (held, "yellow")))
    if not stats.hands:
        return console.print(say("stats.none"))
    rows = [(say(f"stats.{key}"), text) for key, text in _facts(say, stats)]
    margin = max(cell_len(label) for label, _ in rows) + 2
    for label, text in rows:
        console.print(Text.assemble((label + " " * (margin - cell_len(label)), "dim"), text))
    console.print(f"\n{say('stats.graph', hands=len(stats.graph))}")
    if stats.graph:
        console.print(draw_graph(stats.graph, min(console.width, _WIDTH)))
    return None


def _find_player(archive: Archive, who: str | None) -> Player:
    clubs = {club.id: club.key for club in archive.clubs() if who or club.key == FRONTEND}
    players = [player for club in clubs for player in archive.players(club)]
    if who:
        players = [one for one in players if who in (one.id, one.key)] or [
            one for one in players if one.name.casefold() == who.casefold()
        ]
    match players:
        case [only]:
            return only
        case [] if who:
            raise InvalidInput(
                "no player has the name or id {who}", key="player_unknown", who=quoted(who)
            )
        case []:
            raise InvalidInput(
                "nobody has played in this terminal yet; name a player", key="nobody_played"
            )
    choices = ", ".join(f"{one.id} ({clubs[one.club]})" for one in players[:_MOST_LISTED])
    raise InvalidInput(
        "several players go by that name, so give one of these ids: {choices}",
        key="player_ambiguous",
        choices=choices,
    )


def _facts(say: Say, stats: Stats) -> Iterator[tuple[str, str | Text]]:
    """Each row's key and value. A row with nothing to say is left out."""

    def share(part: int, whole: int) -> str:
        return say("stats.share", part=part, whole=whole, percent=round(100 * part / whole))

    if stats.rank:
        yield "rank", str(stats.rank)
    yield "net", Text(f"{stats.net:+}", "bold green" if stats.net >= 0 else "bold red")
    yield "wins", share(stats.wins, stats.hands)
    yield "folds", share(stats.folds, stats.hands)
    yield "allins", share(stats.allins, stats.hands)
    if stats.showdowns:
        yield "showdown_wins", share(stats.showdown_wins, stats.showdowns)
    if stats.biggest_pot:
        yield "biggest_pot", str(stats.biggest_pot)
    if stats.best_category:
        category = say(f"category.{stats.best_category}")
        yield "best_hand", coloured(f"{show_cards(say, stats.best_hand)}  {category}")
    if stats.streak:
        yield "winning" if stats.streak > 0 else "losing", str(abs(stats.streak))
    for key, rival in (("won_from", stats.won_from), ("lost_to", stats.lost_to)):
        if rival:
            yield key, say("stats.rival", name=printable(rival.name), chips=rival.chips)
