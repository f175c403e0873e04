"""What a move is worth, from the cards that may come and what the rivals may hold."""

from collections.abc import Iterator, Sequence
from itertools import compress, islice
from math import prod
from random import Random
from statistics import fmean
from typing import NamedTuple

from showhand.core.bots.plays import own_cards, own_seat, rivals, unseen_cards
from showhand.core.bots.reading import Read
from showhand.core.cards import HAND_SIZE, Card
from showhand.core.hand.views import View
from showhand.core.ranking import ranking

_HANDS_RANKED = 380  # for one decision: this is what sets its time
_FEWEST_ENDINGS = 16
_CHECKED_DOWN = 0.5  # how often a weak hand sees the showdown for free, where the rules allow it


class _Ending(NamedTuple):
    """One way for the remaining cards to fall. The lists run over the unseen cards."""

    spare: list[bool]  # it was not dealt, so it may be a hole card
    beaten: list[list[bool]]  # by rival: we win if it is theirs

    def beats(self, rival: int, weights: Sequence[float]) -> float:
        return sum(compress(weights, self.beaten[rival])) / sum(compress(weights, self.spare))


class _Reply(NamedTuple):
    """How a rival is expected to answer our move."""

    owed: int
    stays: float
    weights: list[float]  # of their hole cards, if they stay
    pays_off: float  # the chance that they then go on to the cap with the worse hand


class Odds:
    """One seat's prospects at one decision, given a read of each rival."""

    def __init__(self, view: View, reads: Sequence[Read], rng: Random) -> None:
        self._view = view
        self._reads = reads
        self._endings = list(_endings(view, rng))

    def chance(self) -> float:
        """Of having the best hand, if nobody folds."""
        holes = [read.cards() for read in self._reads]
        return fmean(
            prod([ending.beats(rival, weights) for rival, weights in enumerate(holes)])
            for ending in self._endings
        )

    def worth(self, paid: int) -> float:
        """The chips that putting in `paid` now should bring, over and above folding."""
        view = self._view
        stake, replies = own_seat(view).stake + paid, []
        for rival, read in zip(rivals(view), self._reads, strict=True):
            staying = read.staying(stake - rival.stake, view.pot + paid)
            weights = staying.cards()
            replies.append(_Reply(stake - rival.stake, sum(weights), weights, staying.pays_off()))
        return fmean([self._worth_in(ending, paid, stake, replies) for ending in self._endings])

    def _worth_in(self, ending: _Ending, paid: int, stake: int, replies: list[_Reply]) -> float:
        view = self._view
        win, all_fold, pot, payers = 1.0, 1.0, float(view.pot), 0.0
        for rival, (owed, stays, weights, pays_off) in enumerate(replies):
            calls_and_loses = stays * ending.beats(rival, weights)
            out_of_the_way = 1 - stays + calls_and_loses
            win *= out_of_the_way
            all_fold *= 1 - stays
            if calls_and_loses:
                pot += owed * calls_and_loses / out_of_the_way
                payers += pays_off * calls_and_loses / out_of_the_way

        showdown = win * pot - (1 - win) * paid
        if stake == view.cap or (view.card == HAND_SIZE and not view.rules.extra_rounds):
            return showdown
        # More betting will follow. Once we have seen this ending we either go on to the cap, where
        # a better hand always comes along and a worse one only sometimes, or we give up.
        going_on = showdown + (win * payers - (1 - win)) * (view.cap - stake)
        giving_up = all_fold * view.pot - (1 - all_fold) * paid
        if not view.rules.extra_rounds:
            giving_up += _CHECKED_DOWN * (showdown - giving_up)
        return max(going_on, giving_up)


def _endings(view: View, rng: Random) -> Iterator[_Ending]:
    """Deal out the rest of the hand a few times, and try every hole card against ours in each."""
    strength, unseen = ranking(view.rules).strength, unseen_cards(view)
    mine, boards = own_cards(view), [rival.up for rival in rivals(view)]
    # In a swap round the rivals are a card behind us, as theirs is still face down.
    ours, theirs = HAND_SIZE - len(mine), HAND_SIZE - 1 - len(boards[0])
    needed = ours + theirs * len(boards)
    affordable = _HANDS_RANKED // ((len(unseen) - needed) * len(boards))
    count = max(_FEWEST_ENDINGS, affordable) if needed else 1
    for cards in islice(draws(unseen, needed, rng), count):
        spare, deck = [card not in cards for card in unseen], iter(cards)
        best = strength((*mine, *islice(deck, ours)))
        holes = list(zip(unseen, spare, strict=True))
        beaten = [
            [free and strength((hole, *board)) < best for hole, free in holes]
            for board in [(*up, *islice(deck, theirs)) for up in boards]
        ]
        yield _Ending(spare, beaten)


def draws(cards: Sequence[Card], size: int, rng: Random) -> Iterator[list[Card]]:
    """Random draws in which each card takes each place in turn, which evens out their luck."""
    while True:
        ring = rng.sample(cards, len(cards)) * 2
        for start in range(len(cards)):
            yield ring[start : start + size]
