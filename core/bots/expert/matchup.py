"""Each player's possible hands, sorted into a few kinds, and what one kind wins from another."""

from collections.abc import Sequence
from itertools import pairwise
from operator import mul
from typing import NamedTuple

from showhand.core.bots.expert.blueprint import rank_of
from showhand.core.bots.expert.prospects import AllDealt, OneToCome
from showhand.core.bots.expert.regrets import Matrix, turned
from showhand.core.bots.expert.replay import Boards
from showhand.core.bots.expert.subgame import Outcome
from showhand.core.bots.expert.translation import nearest_payoffs
from showhand.core.cards import HAND_SIZE, full_deck
from showhand.core.ranking import ranking
from showhand.core.rules import Rules

# The rival is taken to dislike folding, by this share of the price of staying in. So `expert`
# bluffs a little less than an equilibrium does, which gains from players who call too much.
_CURIOSITY = 0.15

_MOST_KINDS = 5
_HARMLESS = 0.001  # the cost of merging two kinds that are merged even when there are few
_SURE = 1 - 1e-9


class _Kind(NamedTuple):
    edge: float  # the chance of having the better hand, less that of having the worse
    weight: float
    rows: list[int]


class Matchup:
    """`up`, `ranges` and `kinds` go by role: first the player who opens, and then the other."""

    def __init__(
        self, room: str, rules: Rules, cap: int, up: Boards, ranges: Sequence[Sequence[float]]
    ) -> None:
        self._room, self._base, self._cap = room, rules.base, cap / rules.base
        unseen = [card for card in full_deck(rules.deck_size) if card not in up[0] + up[1]]
        prospects = AllDealt if len(up[0]) + 1 == HAND_SIZE else OneToCome
        self._prospects = prospects(ranking(rules), up, unseen)

        groups, edge = self._prospects.groups, self._prospects.edge
        first, second = ([weights[rank_of(group[0])] for group in groups] for weights in ranges)
        self._mass = [
            [count * weight * other for count, other in zip(ways, second, strict=True)]
            for ways, weight in zip(self._prospects.ways, first, strict=True)
        ]
        self._rows = _sort_into_kinds(self._mass, edge)
        self._columns = _sort_into_kinds(list(zip(*self._mass, strict=True)), turned(edge))
        self.kinds = [
            [[hole for at in kind for hole in groups[at]] for kind in kinds]
            for kinds in (self._rows, self._columns)
        ]

    def payoffs(self, outcomes: Sequence[Outcome], rival: int) -> list[list[Matrix]]:
        """For each role and outcome, a matrix as `solve` takes it, in base units."""
        meetings, showdowns = self._by_kind(self._mass), self._weighed(self._prospects.edge)
        openers: list[Matrix] = []
        others: list[Matrix] = []
        for chips, folder, owed in outcomes:
            stake = chips / self._base
            if folder is not None:
                felt = stake + _CURIOSITY * owed / self._base if folder == rival else stake
                openers.append(_times(meetings, -felt if folder == 0 else stake))
                others.append(turned(_times(meetings, felt if folder == 1 else -stake)))
                continue
            if isinstance(self._prospects, OneToCome) and stake < self._cap:
                later = nearest_payoffs(self._room, self._cap, stake)
                openers.append(self._weighed(self._prospects.worth(later)))
            else:
                openers.append(_times(showdowns, stake))
            others.append(turned(openers[-1]))
        return [openers, others]

    def _weighed(self, worth: Matrix) -> Matrix:
        return self._by_kind([[*map(mul, *rows)] for rows in zip(self._mass, worth, strict=True)])

    def _by_kind(self, matrix: Matrix) -> Matrix:
        """Add up the entries for each pair of kinds."""
        sums = [[*map(sum, zip(*[matrix[at] for at in kind], strict=True))] for kind in self._rows]
        return [[sum([row[at] for at in kind]) for kind in self._columns] for row in sums]


def _times(matrix: Matrix, factor: float) -> Matrix:
    return [[factor * entry for entry in row] for row in matrix]


def _sort_into_kinds(mass: Matrix, edge: Matrix) -> list[list[int]]:
    """The rows of each kind. Hands that are sure to win, or to lose, are not mixed with others."""
    total, alike = sum(map(sum, mass)), dict[float, list[int]]()
    for row, weights in enumerate(mass):
        alike.setdefault(sum(map(mul, weights, edge[row])) / sum(weights), []).append(row)
    kinds = [
        _Kind(mean, sum([sum(mass[row]) for row in rows]) / total, rows)
        for mean, rows in sorted(alike.items())
    ]
    while costs := [
        ((high.edge - low.edge) * min(low.weight, high.weight), at)
        for at, (low, high) in enumerate(pairwise(kinds))
        if low.edge > -_SURE and high.edge < _SURE
    ]:
        cost, at = min(costs)
        if cost > _HARMLESS and len(kinds) <= _MOST_KINDS:
            break
        low, high = kinds[at : at + 2]
        heavier = max(low, high, key=lambda kind: kind.weight)
        kinds[at : at + 2] = [_Kind(heavier.edge, low.weight + high.weight, low.rows + high.rows)]
    return [kind.rows for kind in kinds]
