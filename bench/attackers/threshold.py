"""The ten-line strategy that a person would think of first, which is enough to beat `hard`."""

from collections.abc import Sequence
from math import prod
from random import Random

from showhand import Bot, Move, View
from showhand.core.bots.plays import (
    CALL,
    CHECK,
    FOLD,
    KEEP,
    dearest,
    own_cards,
    rivals,
    unseen_cards,
)
from showhand.core.cards import Card
from showhand.core.ranking import ranking


def ahead_of(view: View, cards: Sequence[Card]) -> float:
    """The share of the rivals' possible hole cards that `cards` beat."""
    strength, unseen = ranking(view.rules).strength, unseen_cards(view)
    mine = strength(cards)
    return prod(
        sum(mine > strength((hole, *rival.up)) for hole in unseen) / len(unseen)
        for rival in rivals(view)
    )


def threshold(least: float) -> Bot:
    """Bets the most when it is ahead of over `least`, calls at a good price, or checks or folds."""

    def bot(view: View, rng: Random) -> Move:
        if view.swapping:
            return KEEP
        ahead, owed = ahead_of(view, own_cards(view)), view.options.call
        if ahead > least:
            return dearest(view.options)
        if owed and ahead > owed / (view.pot + owed):
            return CALL
        return CHECK if view.options.check else FOLD

    return bot
