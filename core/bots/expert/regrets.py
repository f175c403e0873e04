"""A small solver for a game of betting in which each of two players has one hidden kind of hand.

It is counterfactual regret minimisation, with regrets that fade and never fall below zero (CFR+
with discounting). It works on each player's sequences of moves, held in flat lists, because that is
what plain Python runs fastest.
"""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

Matrix = Sequence[Sequence[float]]

# Powers of the round's number. They set how fast regrets fade, and how much later rounds count.
_FADING = 1.5
_RECENCY = 3.0


class Ending(NamedTuple):
    sequences: tuple[int, int]  # each player's last move
    payoff: int  # which of their matrices says what they win


class Game(NamedTuple):
    """A sequence is a move together with the same player's moves before it. Number 0 is empty."""

    # For each player and each of their decisions, in order of play: the sequence that leads to it,
    # and the sequences of its moves, which are numbered on from those of the decision before.
    decisions: tuple[list[tuple[int, range]], list[tuple[int, range]]]
    endings: list[Ending]


def solve(game: Game, payoffs: Sequence[Sequence[Matrix]], rounds: int) -> list[list[list[float]]]:
    """For each player and kind of hand, a weight for each sequence: the average strategy.

    Each player has matrices of payoffs, with a row for each of their own kinds of hand and a column
    for each of the rival's. An entry is what they win, times how likely the two kinds are to meet.
    """
    first, second = _Player(game, 0, payoffs[0]), _Player(game, 1, payoffs[1])
    for number in range(1, rounds + 1):
        kept, weight = 1 - 1 / (number**_FADING + 1), number**_RECENCY
        first.improve(second, kept, weight)
        second.improve(first, kept, weight)
    return [[hand.average for hand in player.hands] for player in (first, second)]


def turned(matrix: Matrix) -> Matrix:
    """What one player wins, as the other player sees it."""
    return [[-won for won in column] for column in zip(*matrix, strict=True)]


class _Hand:
    """One kind of hand, with an entry for each sequence in each list."""

    def __init__(self, decisions: list[tuple[int, range]], payoffs: Matrix) -> None:
        self.payoffs = payoffs  # its own row of each matrix
        self.chances = [1.0] + [1 / len(moves) for _, moves in decisions for _ in moves]
        self.plan = self.chances.copy()  # the chance of the whole sequence
        for before, moves in decisions:
            for move in moves:
                self.plan[move] *= self.plan[before]
        self.regrets = [0.0] * len(self.plan)
        self.average = [0.0] * len(self.plan)


class _Player:
    def __init__(self, game: Game, me: int, payoffs: Sequence[Matrix]) -> None:
        self._decisions = game.decisions[me]
        self._endings = [(moves[me], moves[1 - me], payoff) for moves, payoff in game.endings]
        self.hands = [_Hand(self._decisions, rows) for rows in zip(*payoffs, strict=True)]

    def improve(self, rival: "_Player", kept: float, weight: float) -> None:
        arrives = list(zip(*[hand.plan for hand in rival.hands], strict=True))
        endings = [
            (mine, arrives[theirs], payoff)
            for mine, theirs, payoff in self._endings
            if any(arrives[theirs])
        ]
        for hand in self.hands:
            worth, payoffs = [0.0] * len(hand.plan), hand.payoffs
            for mine, rivals, payoff in endings:
                worth[mine] += sum(map(mul, payoffs[payoff], rivals))
            self._match_regrets(hand, worth, kept)
            self._follow(hand, weight)

    def _match_regrets(self, hand: _Hand, worth: list[float], kept: float) -> None:
        """Make each move in proportion to the regret for not making it, last decisions first.

        An earlier decision is valued by the new play of the later ones, which converges sooner.
        """
        chances, regrets = hand.chances, hand.regrets
        for before, moves in reversed(self._decisions):
            mean = total = 0.0
            for move in moves:
                mean += chances[move] * worth[move]
            for move in moves:
                regret = regrets[move] * kept + worth[move] - mean
                regrets[move] = regret = regret if regret > 0.0 else 0.0
                total += regret
            if total:
                mean = 0.0
                for move in moves:
                    chances[move] = chance = regrets[move] / total
                    mean += chance * worth[move]
            worth[before] += mean

    def _follow(self, hand: _Hand, weight: float) -> None:
        plan, chances, average = hand.plan, hand.chances, hand.average
        for before, moves in self._decisions:
            reach = plan[before]
            # A decision that this hand never comes to still needs a move, in case it is asked for.
            counted = weight * (reach + 1e-9)
            for move in moves:
                chance = chances[move]
                plan[move] = reach * chance
                average[move] += counted * chance
