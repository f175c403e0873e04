"""What a rival's bets say about their hole card, and about how they play.

Nothing is remembered from one hand to the next, so a rival starts each hand as a blend of a few
styles, holding any unseen card. Every move then reweighs each pairing of a style and a card by how
likely it was to make that move (Bayes' rule).
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from math import prod
from statistics import fmean
from typing import NamedTuple

from showhand.core.bots.plays import rivals, unseen_cards
from showhand.core.cards import HAND_SIZE, Card, full_deck
from showhand.core.hand.legal import LAST_ORDINARY_ROUND
from showhand.core.hand.state import Action
from showhand.core.hand.views import View
from showhand.core.ranking import Ranking, ranking
from showhand.core.rules import Rules

Board = tuple[Card, ...]


class Habit(NamedTuple):
    """How often a player does something with a weak hand, and with a strong one."""

    weak: float
    strong: float


class Style(NamedTuple):
    share: float  # of all players
    bets: Habit
    nibbles: Habit  # makes a bet too small to drive anyone out
    stays: Habit  # when it costs chips
    pays_off: float  # how often they go on to the cap when they turn out to be beaten


STYLES = (
    #     share bets               nibbles            stays             pays off
    Style(0.50, Habit(0.15, 0.65), Habit(0.03, 0.05), Habit(0.20, 1.0), 0.40),  # sound
    Style(0.40, Habit(0.15, 0.20), Habit(0.15, 0.15), Habit(0.95, 1.0), 0.95),  # loose
    Style(0.10, Habit(0.90, 0.95), Habit(0.02, 0.02), Habit(0.95, 1.0), 0.95),  # wild
)

# A hand goes from feeling weak to feeling strong over this much of a chance to win.
_DOUBT = 0.3
# A bettor holds more than a random card, so a caller wants this many times the pot odds.
_RESPECT = 1.4


class Read(NamedTuple):
    """What is believed of one rival, for each of the unseen cards as their hole card."""

    weights: list[list[float]]  # by style and then by card; they add up to one
    hopes: list[float]  # the chance that they would give themselves

    def staying(self, price: int, pot: int) -> "Read":
        """The part of the belief that pays `price` to stay in. The rest of it folds."""
        if not price:
            return self
        return self.after([style.stays for style in STYLES], _RESPECT * price / (pot + price))

    def after(self, habits: Sequence[Habit], needed: float) -> "Read":
        """The part that does as `habits` say, where strong means a chance above `needed`."""
        low = needed - _DOUBT / 2
        strong = [
            0.0 if hope < low else 1.0 if hope > low + _DOUBT else (hope - low) / _DOUBT
            for hope in self.hopes
        ]
        weights = [
            [weight * (weak + (sure - weak) * how) for weight, how in zip(row, strong, strict=True)]
            for row, (weak, sure) in zip(self.weights, habits, strict=True)
        ]
        return Read(weights, self.hopes)

    def cards(self) -> list[float]:
        """The weight of each card, whatever the style."""
        return list(map(sum, zip(*self.weights, strict=True)))

    def pays_off(self) -> float:
        return self._expected([style.pays_off for style in STYLES])

    def gives_way(self) -> float:
        """The chance that they would fold a weak hand to a bet."""
        return 1 - self._expected([style.stays.weak for style in STYLES])

    def _expected(self, by_style: Sequence[float]) -> float:
        return fmean(by_style, [sum(row) for row in self.weights])


def read_rivals(view: View) -> list[Read]:
    """A read of each of the other players who are still in, in seat order."""
    unseen = unseen_cards(view)
    return [_read(view, view.seats.index(rival), unseen) for rival in rivals(view)]


def _read(view: View, seat: int, unseen: Sequence[Card]) -> Read:
    """Follow the player in `seat` through the hand so far."""
    up = view.seats[seat].up
    # A card that is face up now may have been the hole card before a swap.
    holes = [*unseen, *reversed(up[1:])]
    weights = [[style.share] * len(holes) for style in STYLES]
    for shown in range(1, len(up) + 1):
        if shown > 1:
            holes.pop()
            weights = [_turn_up(row, shown + 1 in view.rules.swap_cards) for row in weights]
        hopes = _hopes(view, seat, shown)
        belief = Read(weights, [hopes[hole] for hole in holes])
        pot = view.rules.ante * view.rules.base * len(view.seats)
        for action in view.actions:
            if action.seat == seat and min(action.round, LAST_ORDINARY_ROUND) == shown:
                belief = _weigh(belief, action, pot, view.rules)
            pot += action.paid
        weights = belief.weights
    return _normalised(belief)


def _turn_up(weights: list[float], swappable: bool) -> list[float]:
    """The last card turns up. After a swap, it is the one that the earlier bets were made on."""
    *hidden, turned = weights
    return [(weight + turned) / 2 for weight in hidden] if swappable else hidden


def _weigh(belief: Read, action: Action, pot: int, rules: Rules) -> Read:
    # Whoever opens an extra round has to bet, which says no more than a call does.
    forced = action.round > LAST_ORDINARY_ROUND and action.move == "raise"
    if action.move == "call" or forced:
        return _normalised(belief.staying(action.paid, pot))
    if action.move == "check":
        return belief.after([Habit(1 - s.bets.weak, 1 - s.bets.strong) for s in STYLES], 0.6)
    risk = action.paid / (pot + action.paid)
    small = _is_small(action, pot, rules)
    habits = [style.nibbles if small else style.bets for style in STYLES]
    return belief.after(habits, 0.45 + 0.3 * risk)  # the more at risk, the more it takes


def _is_small(bet: Action, pot: int, rules: Rules) -> bool:
    """Under a third of both the pot and the limit, in a round where the size is a choice."""
    if bet.move != "raise" or bet.round >= LAST_ORDINARY_ROUND:
        return False
    return 3 * bet.raised < min(pot, rules.round_limits[bet.round - 1] * rules.base)


def _normalised(belief: Read) -> Read:
    total = sum(map(sum, belief.weights))
    return Read([[weight / total for weight in row] for row in belief.weights], belief.hopes)


def _hopes(view: View, seat: int, shown: int) -> dict[Card, float]:
    """How each hole card looked to `seat` when everyone had `shown` cards face up."""
    others = tuple(
        other.up[:shown]
        for at, other in enumerate(view.seats)
        if at != seat and (not other.folded or len(other.up) > shown)
    )
    rules = view.rules
    return _hopes_against(ranking(rules), rules.deck_size, view.seats[seat].up[:shown], others)


@lru_cache(maxsize=256)
def _hopes_against(
    order: Ranking, deck_size: int, board: Board, others: tuple[Board, ...]
) -> dict[Card, float]:
    """The chance of being ahead now, drawn toward an even share while cards are still to come."""
    fields = [sorted(_holdings(order, deck_size, other).values()) for other in others]
    even, settled = 1 / (len(others) + 1), (len(board) + 1) / HAND_SIZE
    return {
        hole: even + settled * (prod([bisect_left(f, strength) / len(f) for f in fields]) - even)
        for hole, strength in _holdings(order, deck_size, board).items()
    }


@lru_cache(maxsize=256)
def _holdings(order: Ranking, deck_size: int, board: Board) -> dict[Card, int]:
    holes = [card for card in full_deck(deck_size) if card not in board]
    return {hole: order.strength((hole, *board)) for hole in holes}
