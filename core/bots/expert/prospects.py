"""How each hole card of one player fares against each of the other's, in the last two rounds.

A matrix has a row for each group of hole cards that the opener may hold, and a column for each that
the other player may hold.
"""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import product
from operator import mul

from showhand.core.bots.expert.regrets import Matrix
from showhand.core.bots.expert.replay import Boards
from showhand.core.bots.expert.strategy import LOOKS
from showhand.core.cards import Card
from showhand.core.ranking import Ranking

_GRADES = len(LOOKS) + 1
_CELLS = _GRADES * _GRADES


class AllDealt:
    """After the last card, each unseen card is a group of its own."""

    def __init__(self, order: Ranking, up: Boards, unseen: Sequence[Card]) -> None:
        self.groups = [[card] for card in unseen]
        first, second = ([order.strength((hole, *cards)) for hole in unseen] for cards in up)
        # How many pairs of cards there are, and the opener's chance of winning less the rival's.
        self.ways = [[float(one != other) for other in unseen] for one in unseen]
        self.edge = [[1.0 if one > other else -1.0 for other in second] for one in first]


class OneToCome:
    """Before the last card, a group is the unseen cards of a rank, and one stands for all."""

    def __init__(self, order: Ranking, up: Boards, unseen: Sequence[Card]) -> None:
        by_rank: dict[str, list[Card]] = {}
        for card in unseen:
            by_rank.setdefault(card[0], []).append(card)
        groups = self.groups = list(by_rank.values())
        counts, ranks = [len(group) for group in groups], range(len(groups))
        self.ways = [[float(counts[a] * (counts[b] - (a == b))) for b in ranks] for a in ranks]

        # Each player's strength, by the last card and then the hole card.
        first, second = (
            [[order.strength({hole[0], last[-1], *cards}) for hole in groups] for last in groups]
            for cards in up
        )
        # For each pair of last cards, with a flat list over the pairs of hole cards.
        outcomes, draws = [], []
        for x, y in product(ranks, repeat=2):
            left = [count - (at == x) - (at == y) for at, count in enumerate(counts)]
            if min(left) >= 0:
                pairs = counts[x] * (counts[y] - (x == y))
                outcomes.append(_outcomes(first[x], second[y], left))
                draws.append([pairs * left[a] * (left[b] - (a == b)) for a in ranks for b in ranks])
        self._by_holes = list(
            zip(zip(*outcomes, strict=True), zip(*draws, strict=True), strict=True)
        )
        self.edge = self.worth([[1.0] * _GRADES] * _GRADES)

    def worth(self, payoffs: Matrix) -> Matrix:
        """What the opener wins on average, where `payoffs` are as `Chart.payoffs` describes."""
        won = [payoff for row in payoffs for payoff in row]
        by_outcome = [*won, *[-payoff for payoff in won], 0.0].__getitem__
        means = [
            sum(map(mul, draws, map(by_outcome, outcomes))) / (sum(draws) or 1)
            for outcomes, draws in self._by_holes
        ]
        size = len(self.groups)
        return [means[start : start + size] for start in range(0, len(means), size)]


def _outcomes(first: list[int], second: list[int], left: list[int]) -> list[int]:
    """For each pair of hands, a number for who wins and for how strong the two of them look."""
    ours, theirs = _looks(first, second, left), _looks(second, first, left)
    return [
        look * _GRADES + other_look
        if strength > other
        else _CELLS + other_look * _GRADES + look
        if strength < other
        else 2 * _CELLS
        for strength, look in zip(first, ours, strict=True)
        for other, other_look in zip(second, theirs, strict=True)
    ]


def _looks(mine: list[int], theirs: list[int], left: list[int]) -> list[int]:
    field = sorted(
        [strength for strength, count in zip(theirs, left, strict=True) for _ in range(count)]
    )
    # One's own hole card cannot be the rival's too.
    return [
        bisect_left(LOOKS, (bisect_left(field, strength) - (twin < strength)) / (len(field) - 1))
        for strength, twin in zip(mine, theirs, strict=True)
    ]
