"""Play in the last two rounds, each of which is solved at the table.

A solution depends only on what is public. So it holds for whichever hole card the viewer has, and
it is remembered for their next decision. A raise of a size that it did not foresee is answered by
solving again from that point, with that size.
"""

from functools import lru_cache
from typing import NamedTuple

from showhand.core.bots.expert.blueprint import rank_of
from showhand.core.bots.expert.matchup import Matchup
from showhand.core.bots.expert.ranges import Ranges, after_move, early_ranges
from showhand.core.bots.expert.regrets import solve
from showhand.core.bots.expert.replay import Boards, as_move, dealt, replay
from showhand.core.bots.expert.subgame import Line, Subgame, subgame
from showhand.core.bots.plays import own_seat
from showhand.core.cards import HAND_SIZE, Card
from showhand.core.hand.state import Action
from showhand.core.hand.views import View
from showhand.core.moves import Move
from showhand.core.ranking import ranking
from showhand.core.rules import Rules

# What bounds a decision's time: rounds of the solver, times kinds of hand, times endings.
_WORK = 16_000
_MOST_ROUNDS = 40
_NOISE = 0.003  # a chance below this is left over from the solver's first rounds


class _Round(NamedTuple):
    """What is public when a card comes, and for whom the round is being solved."""

    room: str
    rules: Rules
    cap: int
    up: Boards
    earlier: tuple[Action, ...]
    viewer: int

    @property
    def card(self) -> int:
        return len(self.up[0]) + 1

    @property
    def seats(self) -> tuple[int, int]:
        """The seat that opens, and then the other."""
        first, second = map(ranking(self.rules).strength, self.up)
        return (0, 1) if first > second else (1, 0)


class _Solution(NamedTuple):
    betting: Subgame
    plans: list[dict[Card, list[float]]]  # by role and hole card: the weight of each sequence

    def chances(self, line: Line, hole: Card) -> dict[Move, float]:
        role, sequences = self.betting.sequences[line]
        weights = {move: self.plans[role][hole][at] for move, at in sequences.items()}
        least = _NOISE * sum(weights.values())
        total = sum([weight for weight in weights.values() if weight >= least])
        return {move: weight / total for move, weight in weights.items() if weight >= least}


def endgame(room: str, view: View) -> dict[Move, float]:
    """The chance of each move."""
    hole = own_seat(view).hole
    assert hole and view.seat is not None
    up = tuple([seat.up for seat in view.seats])
    now, line = _split(_Round(room, view.rules, view.cap, up, view.actions, view.seat))
    return _solution(now, line).chances(line, hole)


def _split(whole: _Round) -> tuple[_Round, Line]:
    """Part the bets that came before the latest card from the moves that have followed it."""
    earlier = tuple([action for action in whole.earlier if action.round < whole.card - 1])
    return whole._replace(earlier=earlier), tuple(map(as_move, whole.earlier[len(earlier) :]))


def _solution(now: _Round, line: Line) -> _Solution:
    """The solution that is in force once the moves of `line` have been made."""
    root: tuple[Line, Move | None] = (), None
    for at, move in enumerate(line):
        _, foreseen = _betting(now, *root).sequences[line[:at]]
        if move not in foreseen:
            root = line[:at], move
    return _solve(now, *root)


def _betting(now: _Round, made: Line, move: Move | None) -> Subgame:
    stake = now.rules.ante * now.rules.base + sum([action.raised for action in now.earlier])
    return subgame(now.rules, now.cap, now.card, stake, made, move)


@lru_cache(maxsize=128)
def _ranges(now: _Round, line: Line) -> Ranges:
    """What is believed of each seat's hole card once the moves of `line` have been made."""
    if line:
        solution, before = _solution(now, line), line[:-1]
        role, _ = solution.betting.sequences[before]
        seen = {rank_of(hole): hole for hole in solution.plans[role]}
        chances = {
            rank: solution.chances(before, hole).get(line[-1], 0) for rank, hole in seen.items()
        }
        return after_move(_ranges(now, before), now.seats[role], chances, now.viewer)
    if now.card == HAND_SIZE:
        return _ranges(*_split(now._replace(up=tuple([cards[:-1] for cards in now.up]))))
    history, _ = replay(dealt(now.rules, now.cap, now.up), now.earlier)
    return early_ranges(now.room, history, now.up, now.viewer)


@lru_cache(maxsize=128)
def _solve(now: _Round, made: Line, move: Move | None) -> _Solution:
    betting, believed = _betting(now, made, move), _ranges(now, made)
    up = tuple([now.up[seat] for seat in now.seats])
    hands = Matchup(now.room, now.rules, now.cap, up, [believed[seat] for seat in now.seats])
    payoffs = hands.payoffs(betting.outcomes, rival=1 - now.seats.index(now.viewer))
    size = sum(map(len, hands.kinds)) * len(betting.game.endings)
    plans = solve(betting.game, payoffs, min(_WORK // size, _MOST_ROUNDS))
    by_hole = [
        {hole: plan for kind, plan in zip(*own, strict=True) for hole in kind}
        for own in zip(hands.kinds, plans, strict=True)
    ]
    return _Solution(betting, by_hole)
