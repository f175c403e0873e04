"""Counterfactual regret minimisation for a two-player game in which each hides one card.

Each step samples the face-up cards, and then goes through all the betting for every pair of hidden
ranks at once (public chance sampling). Later steps weigh more, as in linear CFR. The solver knows
no rules: it is given a graph of the betting, and deals that say how the cards fell.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from showhand.core.bots.expert.keys import RANK_COUNT
from showhand.core.bots.expert.strategy import SHOW_HIGHER, SHOW_LOWER
from showhand.solver.compiling import compiled, inlined

Floats = NDArray[np.float32]
Indices = NDArray[np.uint32]

BET, SWAP, FOLDED, SHOWDOWN = range(4)

# Each player is thought to slip this often, so that an answer is learnt to every bad move too.
_SLIPS = np.float32(0.002)
_LEAST_REGRET = np.float32(1e-20)  # so that all choices start out equally likely
_ZERO, _NEGLIGIBLE, _HALF = np.float32(0), np.float32(1e-9), np.float32(0.5)


class Vertex(NamedTuple):
    """A point in the betting. It comes before all of its children in the graph."""

    kind: int
    stage: int
    role: int  # who decides, or who has folded
    stake: float = 0  # what the loser loses, once the hand is over
    # For each choice, where it leads: if the leader stays the same, and if the lead changes hands.
    children: tuple[tuple[int, int], ...] = ()


class Deals(NamedTuple):
    """Samples of the face-up cards. The first axis is the deal, and a rank is a hole card's."""

    leaders: Indices  # [stage]: the seat in the leader's role
    buckets: Indices  # [stage, seat, rank]
    shown: Indices  # [stage, seat]: the rank that a swap turned up
    mass: Floats  # [stage, rank of seat 0, rank of seat 1]: how likely the two are
    wins: Floats  # [rank of seat 0, rank of seat 1]: the mass, negative where seat 1 wins


class _Graph(NamedTuple):
    """The vertices as arrays. The tables have a row for each bucket of each stage and role."""

    kinds: Indices
    stages: Indices
    roles: Indices
    stakes: Floats
    edges: Indices  # a vertex's choices run from its own entry to the next one
    children: Indices  # [edge, whether the lead changes]
    starts: Indices  # where a vertex's choices are in the tables, for bucket 0
    widths: Indices  # and how far apart the buckets are


class Solver:
    def __init__(self, vertices: Sequence[Vertex], bucket_counts: Sequence[Sequence[int]]) -> None:
        """`bucket_counts` says how many buckets there are for each stage and role."""
        counts = np.array(bucket_counts)
        widths, columns = np.zeros_like(counts), []
        for vertex in vertices:
            columns.append(widths[vertex.stage, vertex.role])
            widths[vertex.stage, vertex.role] += len(vertex.children)
        sizes = counts * widths
        blocks = sizes.cumsum().reshape(sizes.shape) - sizes
        kinds, stages, roles, stakes, children = map(list, zip(*vertices, strict=True))
        self._graph = _Graph(
            np.array(kinds, np.uint32),
            np.array(stages, np.uint32),
            np.array(roles, np.uint32),
            np.array(stakes, np.float32),
            np.cumsum([0, *map(len, children)], dtype=np.uint32),
            np.array([child for each in children for child in each], np.uint32),
            (blocks[stages, roles] + columns).astype(np.uint32),
            widths[stages, roles].astype(np.uint32),
        )
        self._counts = counts[stages, roles]
        self._regrets = np.zeros(sizes.sum(), np.float32)
        self._played = np.zeros(sizes.sum(), np.float32)
        self._batches = 0

    def learn(self, deals: Deals) -> None:
        self._batches += 1
        _learn(self._graph, deals, self._regrets, self._played, np.float32(self._batches))

    def played(self, vertex: int) -> Floats:
        """How much each bucket has made each choice there. In proportion, that is the strategy."""
        graph = self._graph
        rows = graph.starts[vertex] + graph.widths[vertex] * np.arange(self._counts[vertex])
        choices = np.arange(graph.edges[vertex + 1] - graph.edges[vertex])
        return np.asarray(self._played[rows[:, None] + choices])

    def evaluate(self, deals: Deals, vertices: Sequence[int]) -> tuple[Floats, Floats]:
        """What the average strategy does at some vertices, in each deal.

        Gives [deal, vertex, seat, rank]: how often a seat's choices lead there, and
        [deal, vertex, rank of seat 0, rank of seat 1]: what seat 0 then wins, times the mass.
        """
        shape = len(deals.wins), len(vertices)
        reach = np.zeros((*shape, 2, RANK_COUNT), np.float32)
        values = np.zeros((*shape, RANK_COUNT, RANK_COUNT), np.float32)
        _evaluate(self._graph, deals, self._played, np.array(vertices), reach, values)
        return reach, values


@compiled
def _learn(
    graph: _Graph, deals: Deals, regrets: Floats, played: Floats, weight: np.float32
) -> None:
    for at in range(len(deals.wins)):
        deal = one_deal(deals, at)
        children, chances, reach, values = _play(graph, deal, regrets)
        _add_regrets(graph, deal, children, reach, chances, values, regrets, weight)
        masses = deal.mass.sum(axis=2), deal.mass.sum(axis=1)
        _add_played(graph, deal, masses, reach, chances, played, weight * weight)


@compiled
def _evaluate(
    graph: _Graph, deals: Deals, played: Floats, vertices: Indices, reach: Floats, values: Floats
) -> None:
    for at in range(len(deals.wins)):
        _, _, all_reach, all_values = _play(graph, one_deal(deals, at), played)
        reach[at], values[at] = all_reach[vertices], all_values[vertices]


@compiled
def one_deal(deals: Deals, at: int) -> Deals:
    return Deals(
        deals.leaders[at], deals.buckets[at], deals.shown[at], deals.mass[at], deals.wins[at]
    )


@compiled
def _play(graph: _Graph, deal: Deals, table: Floats) -> tuple[Indices, Floats, Floats, Floats]:
    """Go through all the betting of one deal, making each choice in proportion to `table`."""
    children = np.zeros(len(graph.children), np.uint32)
    chances = np.zeros((len(graph.children), RANK_COUNT), np.float32)
    reach = np.zeros((len(graph.kinds), 2, RANK_COUNT), np.float32)
    values = np.zeros((len(graph.kinds), RANK_COUNT, RANK_COUNT), np.float32)
    _find_children(graph, deal, children)
    _find_chances(graph, deal, table, chances)
    _find_reach(graph, deal, children, chances, reach)
    _find_values(graph, deal, children, chances, values)
    return children, chances, reach, values


@inlined
def _find_children(graph: _Graph, deal: Deals, children: Indices) -> None:
    """Where each choice leads in this deal."""
    for at in range(len(graph.kinds)):
        for edge in range(graph.edges[at], graph.edges[at + 1]):
            next_stage = graph.stages[graph.children[edge, 0]]
            changes = deal.leaders[graph.stages[at]] ^ deal.leaders[next_stage]
            children[edge] = graph.children[edge, changes]


@inlined
def _find_chances(graph: _Graph, deal: Deals, table: Floats, chances: Floats) -> None:
    for at in range(len(graph.kinds)):
        stage, first, end = graph.stages[at], graph.edges[at], graph.edges[at + 1]
        seat = graph.roles[at] ^ deal.leaders[stage]
        for rank in range(RANK_COUNT if end > first else 0):
            row = graph.starts[at] + graph.widths[at] * deal.buckets[stage, seat, rank] - first
            total = _ZERO
            for edge in range(first, end):
                chances[edge, rank] = max(table[row + edge], _LEAST_REGRET)
                total += chances[edge, rank]
            for edge in range(first, end):
                chances[edge, rank] /= total


@inlined
def _find_reach(
    graph: _Graph, deal: Deals, children: Indices, chances: Floats, reach: Floats
) -> None:
    """How often each seat's own choices lead to each vertex, for each rank that it may hide."""
    for rank in range(RANK_COUNT):
        reach[0, 0, rank] = reach[0, 1, rank] = 1
    for at in range(len(graph.kinds)):
        stage, first, end = graph.stages[at], graph.edges[at], graph.edges[at + 1]
        seat = graph.roles[at] ^ deal.leaders[stage]
        rival = seat ^ np.uint32(1)
        if graph.kinds[at] == BET:
            for edge in range(first, end):
                child = children[edge]
                for rank in range(RANK_COUNT):
                    reach[child, rival, rank] += reach[at, rival, rank]
                    reach[child, seat, rank] += reach[at, seat, rank] * (
                        chances[edge, rank] + _SLIPS
                    )
        elif graph.kinds[at] == SWAP:
            # The card that stays hidden was the hole card, or else the one that is shown was.
            child, shown = children[first], deal.shown[stage, seat]
            for rank in range(RANK_COUNT):
                either = reach[at, seat, rank] + reach[at, seat, shown]
                reach[child, rival, rank] += reach[at, rival, rank]
                reach[child, seat, rank] += either * (_shows(chances, first, shown, rank) + _SLIPS)


@inlined
def _find_values(
    graph: _Graph, deal: Deals, children: Indices, chances: Floats, values: Floats
) -> None:
    """What seat 0 wins from each vertex on, for each pair of hidden ranks, times their mass."""
    for at in range(len(graph.kinds) - 1, -1, -1):
        kind, stage, first = graph.kinds[at], graph.stages[at], graph.edges[at]
        seat, stake = graph.roles[at] ^ deal.leaders[stage], graph.stakes[at]
        if kind == BET:
            for edge in range(first, graph.edges[at + 1]):
                child = children[edge]
                for rank in range(RANK_COUNT):
                    if chances[edge, rank] > _NEGLIGIBLE:
                        _add_line(values, seat, at, rank, child, rank, chances[edge, rank])
        elif kind == SWAP:
            shown = deal.shown[stage, seat]
            for rank in range(RANK_COUNT):
                chance = _shows(chances, first, shown, rank)
                _add_line(values, seat, at, rank, children[first], rank, chance)
                _add_line(values, seat, at, shown, children[first], rank, chance)
        else:
            for one in range(RANK_COUNT):
                for other in range(RANK_COUNT):
                    if kind == SHOWDOWN:
                        values[at, one, other] = stake * deal.wins[one, other]
                    else:
                        values[at, one, other] = (stake if seat else -stake) * deal.mass[
                            stage, one, other
                        ]


@inlined
def _add_regrets(
    graph: _Graph,
    deal: Deals,
    children: Indices,
    reach: Floats,
    chances: Floats,
    values: Floats,
    regrets: Floats,
    weight: np.float32,
) -> None:
    """Add what each choice would have won, over and above what the present strategy wins."""
    for at in range(len(graph.kinds)):
        stage, first, end = graph.stages[at], graph.edges[at], graph.edges[at + 1]
        seat = graph.roles[at] ^ deal.leaders[stage]
        for rank in range(RANK_COUNT if end > first else 0):
            row = graph.starts[at] + graph.widths[at] * deal.buckets[stage, seat, rank] - first
            if graph.kinds[at] == BET:
                mean = _worth(values, reach, seat, at, at, rank)
                for edge in range(first, end):
                    worth = _worth(values, reach, seat, at, children[edge], rank)
                    regrets[row + edge] += weight * (worth - mean)
            elif rank != deal.shown[stage, seat]:
                # A deal holds one outcome of a swap. The other counts in the deals that hold it.
                made = _showing(first, deal.shown[stage, seat], rank)
                worth = _worth(values, reach, seat, at, children[made], rank)
                for edge in range(first, end):
                    regrets[row + edge] += weight * worth * ((edge == made) - chances[made, rank])


@inlined
def _add_played(
    graph: _Graph,
    deal: Deals,
    masses: tuple[Floats, Floats],
    reach: Floats,
    chances: Floats,
    played: Floats,
    weight: np.float32,
) -> None:
    """Add the present strategy to the average one, which is the one that converges."""
    for at in range(len(graph.kinds)):
        stage, first, end = graph.stages[at], graph.edges[at], graph.edges[at + 1]
        seat = graph.roles[at] ^ deal.leaders[stage]
        for rank in range(RANK_COUNT if end > first else 0):
            often = reach[at, seat, rank]
            if graph.kinds[at] == SWAP:
                often += reach[at, seat, deal.shown[stage, seat]]
            often *= weight * masses[seat][stage, rank]
            row = graph.starts[at] + graph.widths[at] * deal.buckets[stage, seat, rank] - first
            for edge in range(first, end):
                played[row + edge] += often * chances[edge, rank]


@inlined
def _showing(first: int, shown: int, hidden: int) -> int:
    """The edge of the swap that shows one rank and hides the other."""
    return first + (SHOW_HIGHER if shown > hidden else SHOW_LOWER)


@inlined
def _shows(chances: Floats, first: int, shown: int, hidden: int) -> np.float32:
    return _HALF if shown == hidden else chances[_showing(first, shown, hidden), hidden]


@inlined
def _add_line(
    values: Floats, seat: int, at: int, rank: int, child: int, child_rank: int, chance: np.float32
) -> None:
    """Add a child's values for one rank of `seat`, against each rank of the rival."""
    if seat == 0:
        for other in range(RANK_COUNT):
            values[at, rank, other] += chance * values[child, child_rank, other]
    else:
        for other in range(RANK_COUNT):
            values[at, other, rank] += chance * values[child, other, child_rank]


@inlined
def _worth(values: Floats, reach: Floats, seat: int, at: int, child: int, rank: int) -> np.float32:
    """What a child wins for one rank of `seat`, against the ranks with which the rival got here."""
    total = _ZERO
    if seat == 0:
        for other in range(RANK_COUNT):
            total += reach[at, 1, other] * values[child, rank, other]
    else:
        for other in range(RANK_COUNT):
            total -= reach[at, 0, other] * values[child, other, rank]
    return total
