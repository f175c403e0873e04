"""The chance of winning a showdown against those still in, with all unseen cards alike."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, islice
from math import perm
from random import Random

from showhand.core.bots.odds import draws
from showhand.core.bots.plays import own_cards, rivals, unseen_cards
from showhand.core.cards import HAND_SIZE, Card
from showhand.core.hand.views import View
from showhand.core.ranking import Ranking, ranking

Cards = tuple[Card, ...]

_DEALS = 5000  # which puts the chance within about a hundredth


def showdown_chance(view: View) -> float:
    """It is exact after the last card. Before that, it is 0 or 1 only if the end is certain."""
    boards = tuple(rival.up for rival in rivals(view))
    return _chance(ranking(view.rules), own_cards(view), boards, tuple(unseen_cards(view)))


@lru_cache(maxsize=64)
def _chance(order: Ranking, mine: Cards, boards: Sequence[Cards], unseen: Cards) -> float:
    if len(boards[0]) == HAND_SIZE - 1:
        return _counted(order, mine, boards, unseen)
    wins = _sampled_wins(order, mine, boards, unseen)
    if wins == 0 and not all(_could_beat(order, mine, board, unseen) for board in boards):
        return 0.0
    if wins == _DEALS and not any(_could_beat(order, board, mine, unseen) for board in boards):
        return 1.0
    return min(max(wins, 1), _DEALS - 1) / _DEALS


def _counted(order: Ranking, mine: Cards, boards: Sequence[Cards], unseen: Cards) -> float:
    """Count the ways to give each rival a different hole card with which they lose."""
    strength, everyone = order.strength(mine), frozenset(range(len(boards)))
    ways = Counter({everyone: 1})  # by the rivals who have no card yet
    for card in unseen:
        losers = {at for at in everyone if order.strength((card, *boards[at])) < strength}
        for wanting, count in list(ways.items()):
            for rival in wanting & losers:
                ways[wanting - {rival}] += count
    return ways[frozenset()] / perm(len(unseen), len(boards))


def _sampled_wins(order: Ranking, mine: Cards, boards: Sequence[Cards], unseen: Cards) -> int:
    ours, theirs, wins = HAND_SIZE - len(mine), HAND_SIZE - len(boards[0]), 0
    for cards in islice(draws(unseen, ours + theirs * len(boards), Random(0)), _DEALS):
        deck = iter(cards)
        best = order.strength((*mine, *islice(deck, ours)))
        wins += all(order.strength((*board, *islice(deck, theirs))) < best for board in boards)
    return wins


def _could_beat(order: Ranking, one: Cards, other: Cards, unseen: Cards) -> bool:
    """Whether any deal of the unseen cards makes `one` the better hand."""
    if min(len(one), len(other)) < 2:
        return True  # four cards to come can make anything, and are too many to try

    def endings(known: Cards) -> list[tuple[int, Cards]]:
        rest = combinations(unseen, HAND_SIZE - len(known))
        return sorted((order.strength(known + cards), cards) for cards in rest)

    worst_first = endings(other)
    for strength, cards in reversed(endings(one)):
        for rival, theirs in worst_first:
            if rival > strength:
                break
            if set(cards).isdisjoint(theirs):
                return True
    return False
