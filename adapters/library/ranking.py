"""`showhand.rank`: what a hand of cards is, and how strong."""

from collections.abc import Iterable
from typing import TypedDict

from showhand.adapters.library.rooms import AnyRules, as_rules
from showhand.adapters.text.typed_cards import read_hand
from showhand.core.ranking import Category, ranking


class Rank(TypedDict):
    category: Category
    strength: int  # greater for the better of two hands of one size, under the same rules


def rank(cards: str | Iterable[str], rules: AnyRules = None) -> Rank:
    """Rank 1 to 5 cards, given as "Ks Kd 10h" or as a list, as `showhand rank --json` does.

    `rules` is a `Rules`, a room's name or a dict of changes to the classic room. Cards that cannot
    have come from its deck raise `InvalidInput`.
    """
    rules = as_rules(rules)
    hand, order = read_hand(cards, rules.deck_size), ranking(rules)
    return Rank(category=order.category(hand), strength=order.strength(hand))
