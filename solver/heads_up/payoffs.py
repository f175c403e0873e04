"""What the last round is worth, so that the round before it can be solved at the table.

The better hand does not simply win the stakes. It wins more from a hand that looks strong, and may
be bluffed out if it looks weak itself.
"""

import numpy as np

from showhand.core.bots.expert.spots import LEADER, ROUND_4
from showhand.core.bots.expert.strategy import LOOKS
from showhand.solver.heads_up.betting import Betting
from showhand.solver.heads_up.solver import Deals, Solver

_GRADES = len(LOOKS) + 1
_PRIOR = 1e-4  # of all the weight: it draws a rare pair of looks toward winning just the stakes


def payoffs(
    solver: Solver, graph: Betting, deals: Deals
) -> dict[int, tuple[tuple[float, ...], ...]]:
    """As `Chart.payoffs` holds them. The graph must open the round once for each stake."""
    mass, first_wins = deals.mass[:, ROUND_4], deals.wins > 0
    first, second = (
        np.searchsorted(LOOKS, (mass * wins).sum(axis) / np.maximum(mass.sum(axis), 1))
        for wins, axis in ((first_wins, 2), (~first_wins, 1))
    )
    first, second = first[:, :, None], second[:, None, :]
    cells = np.where(first_wins, first * _GRADES + second, second * _GRADES + first).ravel()

    openings = {
        vertex: int(spot.floor)
        for vertex, (spot, _) in graph.decisions.items()
        if (spot.stage, spot.extra_round, spot.role, spot.theirs)
        == (ROUND_4, False, LEADER, spot.floor)
    }
    reach, values = solver.evaluate(deals, list(openings))
    tables = {}
    for at, stake in enumerate(openings.values()):
        both = reach[:, at, 0, :, None] * reach[:, at, 1, None, :]
        won, weights = both * values[:, at] * np.sign(deals.wins) / stake, both * mass
        sums = [np.bincount(cells, one.ravel(), _GRADES**2) for one in (won, weights)]
        prior = _PRIOR * sums[1].sum()
        means = ((sums[0] + prior) / (sums[1] + prior)).round(2).reshape(_GRADES, _GRADES)
        tables[stake] = tuple(map(tuple, means.tolist()))
    return tables
