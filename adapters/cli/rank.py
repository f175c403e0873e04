"""`showhand rank`: name hands of cards, and say which is best."""

from collections.abc import Iterable, Iterator

import click

from showhand.adapters.cli.drawing import coloured, make_console
from showhand.adapters.cli.options import json_option, lang_option, rules_option
from showhand.adapters.cli.streams import print_json
from showhand.adapters.library.ranking import rank
from showhand.adapters.text.files import located, read_lines
from showhand.adapters.text.languages import Say
from showhand.adapters.text.typed_cards import read_hand
from showhand.adapters.text.wording import describe_tiebreak, show_cards
from showhand.core.cards import Card
from showhand.core.errors import named
from showhand.core.ranking import Ranking, ranking
from showhand.core.rules import Rules

_WIDEST = len("10s 10h 10c 10d As")


@click.command()
@click.argument("hands", nargs=-1, metavar="[HAND]...")
@rules_option
@json_option
@lang_option
def command(hands: tuple[str, ...], rules: Rules, as_json: bool, say: Say) -> None:
    """Name each HAND of 1 to 5 cards, and say which is best.

    \b
    showhand rank "Ks Kd 10h 9c 8c" "Kh Kc As Qs Js"

    With no HAND, each line of standard input is one. With --json, each gets its category and its
    strength, which is greater for the better of two hands of the same size.
    """
    given = [(named("hand", str(number)), text) for number, text in enumerate(hands, 1)]
    # Arguments are all checked before any is answered. Standard input is answered as it comes.
    read = list(_hands(given, rules)) if given else _hands(read_lines("-"), rules)
    if as_json:
        for cards in read:
            print_json(rank(cards, rules))
    else:
        _show(say, ranking(rules), read)


def _hands(lines: Iterable[tuple[str, str]], rules: Rules) -> Iterator[list[Card]]:
    for place, text in lines:
        with located(place):
            cards = read_hand(text, rules.deck_size)
        yield cards


def _show(say: Say, order: Ranking, hands: Iterable[list[Card]]) -> None:
    console = make_console()
    best: list[list[Card]] = []
    sizes = set()
    for cards in hands:
        category = say(f"category.{order.category(cards)}")
        console.print(coloured(f"{show_cards(say, cards):{_WIDEST}}  {category}"))
        best = sorted([*best, cards], key=order.strength, reverse=True)[:2]
        sizes.add(len(cards))
    if len(best) < 2 or len(sizes) > 1:
        return
    first, second = best
    if order.strength(first) == order.strength(second):
        console.print(say("rank.tie"))
    else:
        why = describe_tiebreak(say, order.category(first), *order.tiebreak(first, second))
        console.print(coloured(say("rank.best", cards=show_cards(say, first), verdict=why)))
