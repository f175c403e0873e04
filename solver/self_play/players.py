"""Who sits at the training tables, and the notes that are kept of their decisions."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from showhand.core.bots.expert.learnt import situation
from showhand.core.bots.expert.learnt.outlook import AHEAD, Cards, Order, outlook
from showhand.core.bots.expert.learnt.situation import (
    CHOICE_COUNT,
    FIGURE_COUNT,
    FOLD,
    STAY,
    Betting,
)
from showhand.solver.compiling import compiled, inlined

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.int64]

# A learner follows the policy, and is noted. An explorer is a learner who often strays from it, and
# its rivals are partners, who follow it but are not noted, or they would learn to expect nonsense.
# The last two stand for people: one bets only good cards, and the other hates to fold.
LEARNER, EXPLORER, PARTNER, HONEST, STUBBORN = range(5)
_STRAYS = 0.3
_STUBBORNNESS = 0.6


class Players(NamedTuple):
    styles: Integers  # by seat
    latest: Integers  # by seat: the number of its latest note, or -1
    standard: float  # an honest player bets when this likely to be ahead
    policy: tuple[Floats, ...]  # the weights and biases of three layers, each by stage
    rng: np.random.Generator


class Notes(NamedTuple):
    """A row for each decision."""

    size: Integers  # of one entry: how many rows are filled
    stages: Integers
    figures: Floats
    scales: Floats
    offered: Floats  # by choice: 1 or 0
    chosen: Integers
    odds: Floats  # the chance with which that choice was made
    rewards: Floats  # the chips won, less those paid, until the same player's next decision
    following: Integers  # the number of that decision, or -1


def blank_notes(rows: int) -> Notes:
    def floats(*shape: int) -> Floats:
        return np.zeros((rows, *shape), np.float32)

    stages, chosen, following = np.zeros((3, rows), np.int64)
    seen = floats(FIGURE_COUNT), floats(), floats(CHOICE_COUNT)
    return Notes(np.zeros(1, np.int64), stages, *seen, chosen, floats(), floats(), following)


@compiled
def choose(cards: Cards, betting: Betting, players: Players, order: Order, notes: Notes) -> int:
    rows, style = outlook(cards, order), players.styles[cards.seat]
    offered = situation.choices(cards, rows, betting)
    if style == HONEST:
        return _honest(rows[cards.seat][AHEAD], cards.seat, offered, betting, players.standard)

    row, stage = notes.size[0], situation.stage_of(cards)
    for at, figure in enumerate(situation.figures(cards, rows, betting, order)):
        notes.figures[row, at] = figure
    chances = _chances(notes.figures[row], stage, offered, players.policy)
    if style == EXPLORER:
        chances = chances * (1 - _STRAYS) + _STRAYS / len(offered)
    luck, at = players.rng.random(), 0
    while at < len(offered) - 1 and luck >= chances[at]:
        luck, at = luck - chances[at], at + 1
    choice = offered[at]

    if style == STUBBORN and choice == FOLD and STAY in offered:
        return STAY if players.rng.random() < _STUBBORNNESS else FOLD
    if style in (LEARNER, EXPLORER):
        notes.size[0] += 1
        notes.stages[row], notes.scales[row] = stage, situation.scale_of(betting)
        notes.offered[row] = 0
        for one in offered:
            notes.offered[row, one] = 1
        notes.chosen[row], notes.odds[row] = choice, chances[at]
        notes.rewards[row], notes.following[row] = 0, -1
        if players.latest[cards.seat] >= 0:
            notes.following[players.latest[cards.seat]] = row
        players.latest[cards.seat] = row
    return choice


@compiled
def _honest(ahead: float, seat: int, offered: list[int], betting: Betting, standard: float) -> int:
    if ahead > standard:
        return offered[-1]
    owed = max(betting.stakes) - betting.stakes[seat]
    return STAY if STAY in offered and ahead > owed / (sum(betting.stakes) + owed) else offered[0]


@compiled
def _chances(figures: Floats, stage: int, offered: list[int], policy: tuple[Floats, ...]) -> Floats:
    first, first_biases, second, second_biases, third, third_biases = policy
    for weights, biases in ((first, first_biases), (second, second_biases), (third, third_biases)):
        outputs = biases[stage].copy()
        _add_layer(figures, weights[stage], outputs)
        figures = outputs
    logs = np.array([np.float64(figures[choice]) for choice in offered])
    chances: Floats = np.exp(logs - logs.max())
    chances /= chances.sum()
    return chances


@inlined
def _add_layer(inputs: Floats, weights: Floats, outputs: Floats) -> None:
    """No figure is below zero, so the first layer can skip those as the others must."""
    for at in range(len(inputs)):
        figure = inputs[at]
        if figure > 0:
            for to in range(len(outputs)):
                outputs[to] += figure * weights[at, to]
