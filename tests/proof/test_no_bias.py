"""Seeded chi-square tests of the deal, through the same commands that deal a real hand."""

from collections import Counter
from collections.abc import Hashable, Iterable
from math import factorial, sqrt
from random import Random
from statistics import NormalDist

import pytest

from showhand.core.hand.state import State
from showhand.core.rules import Rules
from showhand.core.seal import seal_deck
from tests.proof.hands import Table

DEALS = 3000
PLAYERS = ("a", "b", "c", "d", "e")


def looks_uniform(outcomes: Iterable[Hashable], possible: int) -> bool:
    """Pearson's test at one in ten thousand, by the Wilson-Hilferty approximation."""
    counts = Counter(outcomes)
    expected, freedom = counts.total() / possible, possible - 1
    statistic = sum(seen * seen for seen in counts.values()) / expected - counts.total()
    spread = 2 / (9 * freedom)
    normal = ((statistic / freedom) ** (1 / 3) - 1 + spread) / sqrt(spread)
    return normal < NormalDist().inv_cdf(1 - 1e-4)


def dealt(seal_seed: int, cut: str | None) -> State:
    table = Table(Rules(), seal_deck(28, Random(seal_seed)))
    table.deal({**dict.fromkeys(PLAYERS), "a": cut})
    return table.state


@pytest.mark.parametrize(
    "deal",
    [
        pytest.param(lambda n: dealt(n, None), id="fresh decks that nobody cuts"),
        pytest.param(lambda n: dealt(0, f"cut {n}"), id="one deck under many cuts"),
    ],
)
@pytest.mark.slow
def test_no_card_and_no_seat_is_favoured(deal):
    hands = [deal(n) for n in range(DEALS)]
    for position in range(25):
        assert looks_uniform((hand.deck[position] for hand in hands), 28)
    assert looks_uniform((hand.players for hand in hands), factorial(len(PLAYERS)))
    seat_and_hole = ((at := hand.players.index("a"), hand.holes[at]) for hand in hands)
    assert looks_uniform(seat_and_hole, len(PLAYERS) * 28)


def test_the_same_test_finds_the_bias_of_a_careless_shuffle():
    def careless(rng: Random) -> tuple[str, ...]:
        players = list(PLAYERS)
        for at in range(len(players)):
            pick = rng.randrange(len(players))
            players[at], players[pick] = players[pick], players[at]
        return tuple(players)

    rng = Random(1)
    assert not looks_uniform((careless(rng) for _ in range(DEALS)), factorial(len(PLAYERS)))
