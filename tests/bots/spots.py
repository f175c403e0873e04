"""Hands for bots to decide in."""

from collections import Counter
from random import Random

from showhand.core.bots import BOTS
from showhand.core.cards import full_deck
from showhand.core.hand.commands import Play
from showhand.core.hand.decide import decide, stacked
from showhand.core.hand.events import Entrant
from showhand.core.hand.views import view
from showhand.core.moves import Move
from showhand.core.refusals import Refusal
from showhand.core.rules import ROOMS, Rules

CLASSIC, QUICK = ROOMS["classic"], ROOMS["quick"]


def dealt(rules, deck, chips):
    entrants = [Entrant(str(at), f"P{at}", None, brought) for at, brought in enumerate(chips)]
    return stacked(rules, entrants, deck)[1]


def after(state, player, move):
    outcome = decide(state, Play(player, move), 0.0)
    assert not isinstance(outcome, Refusal), (move, outcome, state)
    return outcome[1]


def spot(*hands, moves="", card=2, rules=QUICK):
    """Seat 0's view. Each hand is a seat's first cards, hole card first.

    All check and keep until `card` is dealt, and then make `moves`.
    """
    rest = (each for each in full_deck(rules.deck_size) if each not in " ".join(hands))
    full = [
        [*cards, *(next(rest) for _ in range(5 - len(cards)))] for cards in map(str.split, hands)
    ]
    deck = [cards[k] for k in range(5) for cards in full]
    state = dealt(rules, deck, [rules.cap * rules.base] * len(hands))
    while state.card < card:
        move = Move("keep" if state.phase == "swapping" else "check")
        state = after(state, str(state.waiting[0]), move)
    for seat, kind, *amount in map(str.split, filter(None, moves.split(","))):
        state = after(state, seat, Move(kind, *map(int, amount)))
    seen = view(state, "0")
    assert seen.options, "it is not seat 0's turn"
    return seen


def habits(bot, seen, times=100):
    """The share of its moves that are of each kind."""
    kinds = Counter(BOTS[bot](seen, Random(seed)).kind for seed in range(times))
    return {kind: count / times for kind, count in kinds.items()}


def random_rules(rng):
    ante = rng.randint(1, 4)
    return Rules().changed(
        {
            "base": rng.choice([1, 1, 7, 10**9]),
            "ante": ante,
            "cap": ante + rng.choice([1, 5, 30, 100, 300]),
            "min_chips": ante + 1,
            "round_limits": [rng.randint(1, 30) for _ in range(3)],
            "final_bet": rng.randint(5, 60),
            "allin_from_card": rng.randint(2, 5),
            "swap_cards": rng.sample([3, 4, 5], rng.randint(0, 3)),
            "extra_rounds": rng.random() < 0.5,
            "deck_size": rng.choice([28, 32, 52]),
            "kickers": rng.random() < 0.5,
            "low_straight": rng.random() < 0.5,
            "suit_order": "".join(rng.sample("shcd", 4)),
        }
    )


def decisions(bot, hands):
    """Each (state, player) that `bot` decides in over random rules, stacks, seats and company."""
    for seed in range(hands):
        rng = Random(seed)
        rules, seats = random_rules(rng), rng.randint(2, 5)
        least = rules.chips_to_sit
        chips = [rng.randint(least, 8 * rules.cap * rules.base) for _ in range(seats)]
        table = [bot, *rng.choices([bot, "random", "random", "caller", "bluffer"], k=seats - 1)]
        state = dealt(rules, rng.sample(full_deck(rules.deck_size), rules.deck_size), chips)
        while not state.over:
            seat = rng.choice(state.waiting) if state.phase == "swapping" else state.waiting[0]
            if table[seat] == bot:
                yield state, str(seat)
            state = after(state, str(seat), BOTS[table[seat]](view(state, str(seat)), rng))
