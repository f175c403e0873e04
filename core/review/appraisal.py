"""One decision as `expert` sees it, from the player's view at that moment and nothing else."""

from collections import Counter
from collections.abc import Callable
from random import Random

from showhand.core.bots.expert.learnt.judgement import Judgement
from showhand.core.bots.expert.player import policy, trained_room
from showhand.core.bots.hard import hard
from showhand.core.bots.odds import Odds
from showhand.core.bots.plays import CALL, FOLD, cheapest, rivals
from showhand.core.bots.reading import read_rivals
from showhand.core.cards import HAND_SIZE
from showhand.core.hand.views import View
from showhand.core.moves import Move
from showhand.core.review.showdown import showdown_chance

_OFTEN = 0.1  # a move that the expert makes this often costs nothing
_ALIKE = 1.5  # two raises count as one move unless one is more than this many times the other
_ASKINGS = 160  # of `hard`, divided by the length of the hand, since a long one is slow to read


class Appraisal:
    def __init__(self, view: View) -> None:
        self.view, self.chance = view, showdown_chance(view)
        self._worth = _by_critic(view) if trained_room(view) else _by_odds(view)
        sound = {
            move: share
            for move, share in (policy(view) or _habits_of_hard(view)).items()
            if not self.is_blunder(move)
        }
        total = sum(sound.values())
        self._shares = {move: share / total for move, share in sound.items()} or {
            cheapest(view.options) if self.chance else FOLD: 1.0
        }
        self.best = max(self._shares, key=self._shares.__getitem__)

    def is_blunder(self, move: Move) -> bool:
        """Folding a hand that cannot lose, or calling with one that cannot win."""
        return (move, self.chance) in ((FOLD, 1), (CALL, 0))

    def is_usual(self, move: Move) -> bool:
        return sum(share for one, share in self._shares.items() if _alike(one, move)) >= _OFTEN

    def loss(self, move: Move) -> float:
        """The chips that the expert's moves should bring, less those that this one should."""
        if self.is_usual(move):
            return 0.0
        par = sum(share * self._bounded(one) for one, share in self._shares.items())
        worth = self._bounded(move)
        if move == CALL and self.best == FOLD and _call_settles_the_round(self.view):
            # The critic trusts rivals to bluff as often as experts do. People seldom oblige.
            price = price_of(move, self.view)
            worth = min(worth, self.chance * (self.view.pot + price) - price)
        return max(0.0, max(0.0, par) - worth)

    def _bounded(self, move: Move) -> float:
        """An estimate must not contradict what is certain."""
        if move == FOLD:
            return 0.0
        price = price_of(move, self.view)
        if self.chance == 0 and move == CALL:
            return -price
        return max(self._worth(move), self.view.pot if self.chance == 1 else -price)


def price_of(move: Move, view: View) -> int:
    """The chips that a legal move puts in."""
    if move.kind == "allin":
        return view.options.allin or 0
    return (view.options.call or 0) + (move.amount or 0) if move.kind in ("call", "raise") else 0


def _call_settles_the_round(view: View) -> bool:
    """Whether nobody else has still to call, and no betting on another card will follow."""
    top, *lower = sorted({rival.stake for rival in rivals(view)}, reverse=True)
    return not lower and (view.card == HAND_SIZE or top == view.cap)


def _alike(one: Move, other: Move) -> bool:
    low, high = sorted([one.amount or 0, other.amount or 0])
    return one.kind == other.kind and high <= _ALIKE * low


def _habits_of_hard(view: View) -> dict[Move, float]:
    """Under rules that it was not trained for, the expert is `hard`, which gives only moves."""
    rng, times = Random(0), max(1, _ASKINGS // (len(view.actions) + 10))
    return dict(Counter(hard(view, rng) for _ in range(times)))


def _by_critic(view: View) -> Callable[[Move], float]:
    known = Judgement(view).worth()
    by_price = {price_of(move, view): chips for move, chips in known.items() if move != FOLD}

    def worth(move: Move) -> float:
        """A raise of another size lies on the line between the two nearest moves."""
        if move in known:
            return known[move]
        price = price_of(move, view)
        high = min([one for one in by_price if one >= price], default=max(by_price))
        low = max([one for one in by_price if one < price], default=high)
        share = (price - low) / (high - low) if low < high else 0
        return by_price[low] + share * (by_price[high] - by_price[low])

    return worth


def _by_odds(view: View) -> Callable[[Move], float]:
    odds = Odds(view, read_rivals(view), Random(0))
    return lambda move: odds.worth(price_of(move, view))
