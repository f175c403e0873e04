"""Simple players to measure others against."""

from random import Random

from showhand.core.bots.plays import (
    FOLD,
    KEEP,
    SWAP,
    cheapest,
    dearest,
    own_cards,
    own_seat,
    rivals,
)
from showhand.core.hand.views import View
from showhand.core.moves import Move
from showhand.core.ranking import ranking


def caller(view: View, rng: Random) -> Move:
    """Never folds, bets only when it must, and keeps."""
    return KEEP if view.swapping else cheapest(view.options)


def random(view: View, rng: Random) -> Move:
    """Raises the least one time in five, folds to 12% of bets, and swaps half the time."""
    options, luck = view.options, rng.random()
    if view.swapping:
        return SWAP if luck < 0.5 else KEEP
    if luck < 0.20 and options.raise_:
        return Move("raise", options.raise_[0])
    if luck > 0.88 and options.call:
        return FOLD
    return cheapest(options)


def maniac(view: View, rng: Random) -> Move:
    """Always makes the largest legal bet, never folds, and keeps."""
    return KEEP if view.swapping else dearest(view.options)


def rock(view: View, rng: Random) -> Move:
    """A `caller` that folds to any bet with less than a pair."""
    if view.options.call and ranking(view.rules).category(own_cards(view)) == "high_card":
        return FOLD
    return caller(view, rng)


def bluffer(view: View, rng: Random) -> Move:
    """A `rock` that bets the most it can whenever its face-up cards rank best."""
    options, strength = view.options, ranking(view.rules).strength
    if options.raise_ or options.allin:
        shown = strength(own_seat(view).up)
        if all(shown > strength(rival.up) for rival in rivals(view)):
            return dearest(options)
    return rock(view, rng)
