"""Keys for the last round, which training needs in order to value the rounds before it.

They come from the exact strength of every hand that each player could hold, so suits count here.
"""

import numpy as np
from numpy.typing import NDArray

from showhand.core.bots.expert.spots import LEADER
from showhand.solver.compiling import compiled

Integers = NDArray[np.int64]

# A share from 0 to 1 is graded by how many of these it exceeds.
_DANGER = (0.0, 0.1, 0.2, 0.35, 0.5, 0.7, 0.9, 0.999, 1.5)
_THREATS = (0.0, 0.07, 0.13, 0.2, 0.3, 0.42, 0.55, 0.7)
_ANSWERS = (0.0, 0.12, 0.24, 0.38, 0.52, 0.66)
_CERTAINTY = (0.0, 0.7)
_BEATEN = 2.0  # the danger of a hand that cannot win

# The digits of a key of the last round, most significant first, and how many values each has.
LAST_DIGITS = (
    len(_DANGER) + 1,
    len(_THREATS) + 1,
    len(_ANSWERS) + 1,
    len(_CERTAINTY) + 1,
    len(_CERTAINTY) + 1,
)
_LAST_BOARDS = LAST_DIGITS[1] * LAST_DIGITS[2] * LAST_DIGITS[3] * LAST_DIGITS[4]
LAST_KEY_COUNT = LAST_DIGITS[0] * _LAST_BOARDS


@compiled
def likelihood(hole: int, up: Integers) -> int:
    """A rough weight for a hole card: one that paired before the newest card stays in more."""
    for at in range(len(up) - 1):
        if up[at] == hole:
            return 2
    return 1


@compiled
def last_board(strengths: Integers, weights: Integers) -> int:
    """What both players can see once the last card is out.

    Each argument has a row for each role, with an entry for each card that could be a hole card.
    A threat is a hand of the trailer's that beats the leader's weakest. The board is described by
    how common threats are, how often the leader has an answer to one, and how many of the answers
    and of the threats cannot lose.
    """
    leader, trailer = strengths[0], strengths[1]
    weakest, best, best_threat = min(leader), max(leader), max(trailer)
    threats = answers = sure_threats = sure_answers = 0
    for card in range(len(trailer)):
        if leader[card] > best_threat:
            sure_answers += weights[0][card]
        if trailer[card] > weakest:
            threats += weights[1][card]
            answers += weights[1][card] * _weight_above(trailer[card], leader, weights[0], -1)
            if trailer[card] > best:
                sure_threats += weights[1][card]
    if not threats:
        return 0
    key = _grade(threats / sum(weights[1]), _THREATS)
    key = key * LAST_DIGITS[2] + _grade(answers / threats / sum(weights[0]), _ANSWERS)
    key = key * LAST_DIGITS[3] + _grade(sure_answers * threats / max(answers, 1), _CERTAINTY)
    return key * LAST_DIGITS[4] + _grade(sure_threats / threats, _CERTAINTY)


@compiled
def last_key(
    board: int,
    strengths: Integers,
    weights: Integers,
    role: int,
    hole: int,
) -> int:
    """Add to `last_board` the danger to one's own hand: the share of the rival's that beat it."""
    rival, weight = strengths[1 - role], weights[1 - role]
    better = _weight_above(strengths[role][hole], rival, weight, hole)
    if better == sum(weight) - weight[hole]:
        danger = _BEATEN
    elif role == LEADER:  # who has only the threats to fear
        danger = better / max(_weight_above(min(strengths[role]), rival, weight, -1), 1)
    else:
        danger = better / (sum(weight) - weight[hole])
    return _grade(danger, _DANGER) * _LAST_BOARDS + board


@compiled
def _weight_above(strength: int, strengths: Integers, weights: Integers, but: int) -> int:
    total = 0
    for card in range(len(strengths)):
        if strengths[card] > strength and card != but:
            total += weights[card]
    return total


@compiled
def _grade(share: float, steps: tuple[float, ...]) -> int:
    passed = 0
    for step in steps:
        passed += share > step
    return passed
