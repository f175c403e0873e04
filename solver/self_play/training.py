"""Self-play with an actor and a critic.

The critic learns what each choice goes on to win (Retrace, by Munos and others, 2016), and the
policy moves toward the choices that win more. It is also paid for being unpredictable, less and
less, which makes self-play settle near an equilibrium instead of chasing its own tail.
"""

from collections.abc import Callable
from itertools import combinations

import numpy as np

from showhand.core.bots.expert.keys import DECK_SIZE, RANK_COUNT
from showhand.core.bots.expert.learnt.networks import Networks
from showhand.core.bots.expert.learnt.numbering import order
from showhand.core.bots.expert.learnt.outlook import Order
from showhand.core.bots.expert.learnt.situation import FOLD, STAGE_COUNT
from showhand.core.cards import HAND_SIZE
from showhand.solver.compiling import compiled
from showhand.solver.self_play.hands import play
from showhand.solver.self_play.network import Trainee
from showhand.solver.self_play.players import (
    EXPLORER,
    HONEST,
    LEARNER,
    PARTNER,
    STUBBORN,
    Floats,
    Integers,
    Notes,
    Players,
    blank_notes,
)

BATCH = 250  # hands for each step
_MOST_DECISIONS = 200  # in a hand, with the few sizes of raise that are used

# The policy is run at every move, in plain Python, and the critic only for a review.
_POLICY_LAYERS, _CRITIC_LAYERS = (64, 32), (96, 48)
_RATES = (1.5e-3, 1.5e-4)  # of learning, at the start and at the end
_TEMPERATURES = (0.04, 0.005)  # the pay for being unpredictable, likewise
_TRACE = 0.8  # how far a result counts beside the critic's opinion of the next decision

# Tables of two are there for the critic, which reviews them too.
_SEATS = (2, 3, 3, 3, 4, 4, 5, 5)
_FULL_CAP, _SHORT_CAPS = 100, 0.2
_EXPLORING, _HONEST, _STUBBORN = 0.25, 0.06, 0.05  # shares of hands, of seats, and of seats


def train(hands: int, seed: int, report: Callable[[int], object]) -> Networks:
    """`report` hears how many more hands were learnt from."""
    rng = np.random.default_rng(seed)
    policy, critic = Trainee(_POLICY_LAYERS, rng), Trainee(_CRITIC_LAYERS, rng)
    ranks, notes = compiled_order(), blank_notes(BATCH * _MOST_DECISIONS)
    for done in range(0, hands, BATCH):
        rate = _RATES[0] + (_RATES[1] - _RATES[0]) * done / hands
        cooled = min(1, 2 * done / hands)
        temperature = _TEMPERATURES[0] * (_TEMPERATURES[1] / _TEMPERATURES[0]) ** cooled
        _play_batch(policy.current(), ranks, notes, rng)
        _learn(policy, critic, notes, rate, temperature)
        report(BATCH)
    return Networks(policy.stored(), critic.stored())


def compiled_order() -> Order:
    """The table's order of hands, in containers that compiled code can read."""
    plain, bits = order(), [1 << card for card in range(DECK_SIZE)]
    sets = [sum(cards) for size in range(HAND_SIZE) for cards in combinations(bits, size + 1)]
    strengths = _lookup(np.array(sets), np.array([plain.strengths[cards] for cards in sets]))
    levels = np.zeros(1 << 3 * RANK_COUNT, np.uint8)
    levels[list(plain.levels)] = list(plain.levels.values())
    return Order(strengths, levels)  # type: ignore[arg-type]


@compiled
def _lookup(keys: Integers, values: Integers) -> dict[int, int]:
    return {keys[at]: values[at] for at in range(len(keys))}


@compiled
def _play_batch(
    policy: tuple[Floats, ...], ranks: Order, notes: Notes, rng: np.random.Generator
) -> None:
    notes.size[0] = 0
    for _ in range(BATCH):
        seats, exploring = _SEATS[int(rng.random() * len(_SEATS))], rng.random() < _EXPLORING
        styles = np.full(seats, PARTNER if exploring else LEARNER)
        for seat in range(seats):
            luck = rng.random()
            if luck < _HONEST + _STUBBORN:
                styles[seat] = HONEST if luck < _HONEST else STUBBORN
        if exploring:
            styles[0] = EXPLORER
        players = Players(styles, np.full(seats, -1), 0.55 + 0.42 * rng.random(), policy, rng)
        cap = int(3 + 97 * rng.random() ** 1.5) if rng.random() < _SHORT_CAPS else _FULL_CAP
        play(rng.random() < 0.55, cap, np.argsort(rng.random(DECK_SIZE)), players, ranks, notes)


def _learn(policy: Trainee, critic: Trainee, notes: Notes, rate: float, temperature: float) -> None:
    size = notes.size[0]
    offered, scales, chosen = notes.offered[:size], notes.scales[:size, None], notes.chosen[:size]
    stages = [np.flatnonzero(notes.stages[:size] == stage) for stage in range(STAGE_COUNT)]
    logs, values, flows = np.zeros_like(offered), np.zeros_like(offered), []
    for stage, rows in enumerate(stages):
        figures = notes.figures[rows]
        flows.append((policy.run(stage, figures), critic.run(stage, figures)))
        logs[rows], values[rows] = (flow[-1] for flow in flows[-1])
    values[:, FOLD] = 0
    logs -= np.where(offered, logs, -np.inf).max(axis=1, keepdims=True)
    chances = np.exp(logs.clip(-30, 0)) * offered
    chances /= chances.sum(axis=1, keepdims=True)

    # What each choice made brought beyond the critic's opinion of it.
    surprises = np.zeros_like(values)
    surprises[np.arange(size), chosen] = _surprises(notes, chances, values * scales)
    surprises /= scales
    gains = values + surprises / notes.odds[:size, None] - temperature * logs
    wishes = chances * (gains - (chances * gains).sum(axis=1, keepdims=True))
    for stage, (rows, (acting, judging)) in enumerate(zip(stages, flows, strict=True)):
        policy.learn(stage, acting, wishes[rows], rate / 2)
        critic.learn(stage, judging, surprises[rows], rate)


@compiled
def _surprises(notes: Notes, chances: Floats, values: Floats) -> Floats:
    surprises = np.zeros(len(values), np.float32)
    for row in range(len(values) - 1, -1, -1):
        won, later = notes.rewards[row], notes.following[row]
        if later >= 0:
            trust = _TRACE * min(1, chances[later, notes.chosen[later]] / notes.odds[later])
            won += (chances[later] * values[later]).sum() + trust * surprises[later]
        surprises[row] = won - values[row, notes.chosen[row]]
    return surprises
