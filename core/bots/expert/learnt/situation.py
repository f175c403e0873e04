"""A decision as the networks see it: the figures that describe it, and the choices on offer."""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

from showhand.core.bots.expert.learnt.outlook import AHEAD, NO_CARD, RIVAL_WIDTH, WINS, Cards, Order
from showhand.core.cards import HAND_SIZE

CHOICE_COUNT = 8
FOLD, STAY, LEAST, HALF, MOST, ALLIN, SHOW_LOWER, SHOW_HIGHER = range(CHOICE_COUNT)

STAGE_COUNT = 5  # each has networks of its own: the swaps, and the betting after each card
ROUND_COUNT = 5  # the extra rounds count as one
FIGURE_COUNT = 83

_USUAL_RAISES = (3.0, 6.0, 12.0, 20.0, 20.0)  # by round


class Betting(NamedTuple):
    """Where the betting stands for the seat that must decide. Amounts are in base units."""

    classic: bool  # or else the room is `quick`
    cap: float
    stakes: Sequence[float]  # by seat
    raised: Sequence[Sequence[float]]  # by seat and round
    raiser: int  # the seat that raised last, or -1
    acted: int  # a bit for each seat that has acted since the round opened or was last raised
    may_check: bool
    least: int  # the least raise, or 0 if there is none
    most: int
    may_allin: bool


def stage_of(cards: Cards) -> int:
    return cards.shown if cards.spare == NO_CARD else 0


def scale_of(betting: Betting) -> float:
    """The unit in which the networks count chips: about what a decision puts at stake."""
    return sum(betting.stakes) + betting.cap / 5


def raise_of(choice: int, betting: Betting) -> int:
    return betting.least if choice == LEAST else betting.most // (2 if choice == HALF else 1)


def choices(cards: Cards, rows: list[list[float]], betting: Betting) -> list[int]:
    """The legal choices, less those that can never be right."""
    if cards.spare != NO_CARD:
        return [SHOW_LOWER, SHOW_HIGHER]
    owed = max(betting.stakes) - betting.stakes[cards.seat]
    settled, ahead = cards.shown == HAND_SIZE - 1, rows[cards.seat][AHEAD]
    offered = [
        not betting.may_check and not (settled and ahead == 1),
        betting.may_check or (owed > 0 and not (settled and ahead == 0)),
        betting.least < betting.most and owed == 0,
        betting.least < betting.most // 2,
        betting.most > 0,
        betting.may_allin,
    ]
    return [choice for choice in range(len(offered)) if offered[choice]]


def figures(cards: Cards, rows: list[list[float]], betting: Betting, order: Order) -> list[float]:
    """The player's own cards and bets, the table's, and those of the two rivals who matter most."""
    me, stakes, seats = cards.seat, betting.stakes, len(betting.stakes)
    rivals = [at for at in range(seats) if at != me and cards.live >> at & 1]
    pot, top = sum(stakes), max(stakes)
    owed, headroom = top - stakes[me], betting.cap - top

    opener = me
    for at in rivals:
        if order.strengths[cards.boards[at]] > order.strengths[cards.boards[opener]]:
            opener = at
    behind = waiting = matched = 0
    for at in rivals:
        behind += (at - opener) % seats > (me - opener) % seats
        waiting += not betting.acted >> at & 1
        matched += stakes[at] == top
    found = rows[me] + boldness(betting.raised[me])
    found += [
        1.0 if betting.classic else 0.0,
        betting.cap / 100,
        (seats - 2) / 3,
        (len(rivals) - 1) / 3,
        1 / len(rivals),
        behind / 4,
        1.0 if opener == me else 0.0,
        waiting / 4,
        1.0 if waiting else 0.0,
        matched / 4,
        1.0 if owed else 0.0,
        2 * owed / (pot + owed),
        top / betting.cap,
        log(pot) / 6,
        headroom / (headroom + pot),
        1.0 if betting.may_check else 0.0,
        1.0 if betting.most else 0.0,
    ]
    found += boldness([sum([one[at] for one in betting.raised]) for at in range(ROUND_COUNT)])

    first = betting.raiser if betting.raiser in rivals else most_dangerous(rivals, -1, rows)
    for at in (first, most_dangerous(rivals, first, rows)):
        if at < 0:
            found += [1.0] * RIVAL_WIDTH + [0.0] * (ROUND_COUNT + 2)
        else:
            found += rows[at] + boldness(betting.raised[at])
            found += [float(betting.acted >> at & 1), 1.0 if at == opener else 0.0]
    return found


def boldness(raised: Sequence[float]) -> list[float]:
    return [raised[at] / (raised[at] + _USUAL_RAISES[at]) for at in range(ROUND_COUNT)]


def most_dangerous(rivals: list[int], besides: int, rows: list[list[float]]) -> int:
    found = -1
    for at in rivals:
        # Rounding errors must not choose between rivals who are alike.
        if at != besides and (found < 0 or rows[at][WINS] < rows[found][WINS] - 1e-9):
            found = at
    return found
