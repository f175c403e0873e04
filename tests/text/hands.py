"""Hands to put into words."""

from random import Random

from showhand import Rules
from showhand.core.bots import BOTS
from showhand.core.cards import full_deck
from showhand.core.hand.commands import Play
from showhand.core.hand.decide import decide, stacked
from showhand.core.hand.events import Entrant
from showhand.core.hand.views import view

NAMES = [("ann", "Ann", None), ("ming", "阿明", None), ("bot-1", "Bot 1", "easy")]


def moments(rules=None, hands=30, names=NAMES):
    """The events so far and the state, after each move of some seeded hands."""
    rules, rng = rules or Rules(), Random(1)
    entrants = [Entrant(*name, rules.chips_to_sit) for name in names]
    for _ in range(hands):
        deck = rng.sample(full_deck(rules.deck_size), rules.deck_size)
        events, state = stacked(rules, entrants, deck)
        yield events, state
        while not state.over:
            player = view(state).to_act[0]
            more, state = decide(state, Play(player, BOTS["random"](view(state, player), rng)), 0)
            events = [*events, *more]
            yield events, state
