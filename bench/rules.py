"""The pure core against pokerkit, on one core."""

from collections.abc import Iterator
from itertools import combinations
from random import Random
from time import perf_counter

from bench.beside import Ratio, medians, peer
from showhand import Rules
from showhand.core.bots import BOTS
from showhand.core.bots.simulation import simulate
from showhand.core.cards import full_deck
from showhand.core.ranking import ranking


def ours() -> dict[str, float]:
    rules, rng = Rules(), Random(1)
    start = perf_counter()
    moves = simulate(rules, [BOTS["random"]] * 5, 2000, seed=1).moves
    moves_per_s = moves / (perf_counter() - start)

    every = list(combinations(full_deck(rules.deck_size), 5))
    hands = [tuple(rng.sample(hand, 5)) for hand in rng.sample(every, len(every))]
    strength = ranking(rules).strength
    for hand in every:
        strength(hand)  # fills the table of shapes, as pokerkit fills its own on import
    start = perf_counter()
    for hand in hands:
        strength(hand)
    return {"actions_per_s": moves_per_s, "evals_per_s": len(hands) / (perf_counter() - start)}


def ratios() -> Iterator[Ratio]:
    us, them = medians(ours, lambda: peer("pokerkit_stud.py", "--runs", 1))
    for work, figure in (
        ("moves, five random bots, one core", "actions_per_s"),
        ("five-card evaluations, distinct hands", "evals_per_s"),
    ):
        yield Ratio(work, "pokerkit", us[figure], them[figure])
