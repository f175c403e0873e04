"""The score of a simulation, and how far it can be trusted."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from showhand.core.rules import Rules

# Student's t at 97.5%, as a series in 1 / degrees of freedom.
_T_SERIES = (1.959964, 2.372271, 2.822499, 2.555850, 1.589534, 1.406086)


class Estimate(NamedTuple):
    """Winnings in base units a hand, and the half-width of their 95% interval."""

    mean: float
    ci95: float


@dataclass
class Score:
    """One bot's part of a tally. The sums are of integers, so any grouping gives one total."""

    chips: int = 0
    squares: int = 0  # of each deal's chips
    products: int = 0  # of each deal's chips and hands
    faults: int = 0
    first_fault: str | None = None

    def add(self, later: "Score") -> None:
        self.chips += later.chips
        self.squares += later.squares
        self.products += later.products
        self.faults += later.faults
        self.first_fault = self.first_fault or later.first_fault


class Tally:
    """What each bot won over some deals. A deal is the hands that were played from one deck."""

    def __init__(self, bots: int) -> None:
        self.scores = [Score() for _ in range(bots)]
        self.deals = self.hands = self.moves = 0
        self._squares = 0  # of each deal's hands

    def add_deal(self, hands: int, chips: Sequence[int]) -> None:
        self.deals += 1
        self.hands += hands
        self._squares += hands * hands
        for score, won in zip(self.scores, chips, strict=True):
            score.add(Score(won, won * won, won * hands))

    def add(self, later: "Tally") -> None:
        self.deals += later.deals
        self.hands += later.hands
        self.moves += later.moves
        self._squares += later._squares
        for score, more in zip(self.scores, later.scores, strict=True):
            score.add(more)

    def estimates(self, rules: Rules) -> list[Estimate]:
        return [self._estimate(score, rules) for score in self.scores]

    def _estimate(self, score: Score, rules: Rules) -> Estimate:
        """Hands from one deck are not independent, so each deal counts as one observation."""
        hands, deals, chips = self.hands, self.deals, score.chips
        mean = chips / hands / rules.base
        # With too few deals to measure a spread, all that is known is what the cap allows.
        widest = max(rules.cap * (len(self.scores) - 1) - mean, rules.cap + mean)
        if deals < 2:
            return Estimate(mean, widest)
        # The sum over deals of (chips - hands * mean)², times hands² to keep it an integer.
        scatter = (
            score.squares * hands**2 - 2 * score.products * chips * hands + self._squares * chips**2
        )
        error = sqrt(scatter * deals / (deals - 1)) / hands**2 / rules.base
        t = sum(term / (deals - 1) ** power for power, term in enumerate(_T_SERIES))
        return Estimate(mean, min(t * error, widest))
