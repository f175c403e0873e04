"""Solves each room at several caps."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from showhand.core.bots.expert.spots import ROUND_3
from showhand.core.bots.expert.strategy import Chart, Strategy
from showhand.core.rules import ROOMS
from showhand.solver.heads_up.betting import Betting, betting
from showhand.solver.heads_up.buckets import make_dealer
from showhand.solver.heads_up.dealing import Dealer
from showhand.solver.heads_up.packing import pack_buckets, pack_node
from showhand.solver.heads_up.payoffs import payoffs
from showhand.solver.heads_up.solver import Solver


class Plan(NamedTuple):
    """How much goes into one cap's chart. Most goes to the full cap, which most hands have."""

    cap: int
    share: float  # of the deals
    recalls_raiser: bool
    steps: int  # how finely a chance is stored


PLANS = (
    Plan(100, 0.70, True, 10),
    Plan(56, 0.11, False, 6),
    Plan(30, 0.09, False, 6),
    Plan(16, 0.05, False, 4),
    Plan(8, 0.03, False, 4),
    Plan(4, 0.02, False, 4),
)
_BATCH = 2000
_PAYOFF_DEALS = 120_000
_PAYOFF_SAMPLE = 30_000

Report = Callable[[int], object]
"""Hears how many more deals were learnt from."""


def train(deals: int, seed: int, report: Report) -> Strategy:
    """Learn from about `deals` deals in each room."""
    dealer = make_dealer(np.random.default_rng(seed))
    charts = [
        _chart(room, plan, round(deals * plan.share), seed, dealer, report)
        for room in ROOMS
        for plan in PLANS
    ]
    return Strategy(pack_buckets(dealer.buckets), tuple(charts))


def _chart(room: str, plan: Plan, deals: int, seed: int, dealer: Dealer, report: Report) -> Chart:
    rules = ROOMS[room].changed({"cap": plan.cap})
    rng, swaps = np.random.default_rng([seed, plan.cap]), bool(rules.swap_cards)

    def solved(graph: Betting, deals: int, on_batch: Callable[[int], object]) -> Solver:
        solver = Solver(graph.vertices, (dealer.buckets.max(axis=2) + 1).tolist())
        for left in range(deals, 0, -_BATCH):
            solver.learn(dealer.deal(min(_BATCH, left), swaps, rng))
            on_batch(min(_BATCH, left))
        return solver

    graph = betting(rules, plan.recalls_raiser)
    solver = solved(graph, deals, report)
    # The last two rounds were needed to value the earlier ones. They are solved at the table.
    nodes = [
        pack_node(spot, choices, solver.played(vertex), plan.steps)
        for vertex, (spot, choices) in graph.decisions.items()
        if spot.stage < ROUND_3
    ]

    # Payoffs go by the stake alone, so they come from a graph that forgets who raised.
    graph, rng = betting(rules, recalls_raiser=False), np.random.default_rng([seed, plan.cap, 1])
    solver = solved(graph, min(deals, _PAYOFF_DEALS), lambda count: None)
    sample = dealer.deal(min(deals, _PAYOFF_SAMPLE), swaps, rng)
    return Chart(room, plan.cap, tuple(nodes), payoffs(solver, graph, sample))
