"""Which of two hands is better, and why."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple, get_args

from showhand.core.cards import CARDS, HAND_SIZE, RANKS, Card, deck_ranks
from showhand.core.rules import Rules

Category = Literal[
    "high_card",
    "pair",
    "two_pair",
    "trips",
    "straight",
    "flush",
    "full_house",
    "quads",
    "straight_flush",
]
CATEGORIES: tuple[Category, ...] = get_args(Category)
Tiebreak = Literal["category", "rank", "second_pair", "kicker", "suit"]

_BY_GROUPS: dict[tuple[int, ...], Category] = {
    (): "high_card",
    (2,): "pair",
    (2, 2): "two_pair",
    (3,): "trips",
    (3, 2): "full_house",
    (4,): "quads",
}

# A hand is summarised by adding up one integer for each card. From the low bits up, the sum holds
# one bit for each card, how many cards have each rank, and how many have each suit.
_RANK_COUNTS_AT = 4 * len(RANKS)
_SUIT_COUNTS_AT = _RANK_COUNTS_AT + 3 * len(RANKS)
_RANK_COUNTS = (1 << _SUIT_COUNTS_AT) - (1 << _RANK_COUNTS_AT)
# Each suit's count starts at three, so that only a fifth card sets its top bit.
_NO_CARDS = 0x3333 << _SUIT_COUNTS_AT
_FLUSH = 0x8888 << _SUIT_COUNTS_AT
_SHAPE = _RANK_COUNTS | _FLUSH
# A strength is seven hexadecimal digits: the category, five ranks and a suit.
_CATEGORY_AT = 4 * (HAND_SIZE + 1)


def _code(rank: int, suit: int) -> int:
    return 1 << 4 * rank + suit | 1 << _RANK_COUNTS_AT + 3 * rank | 1 << _SUIT_COUNTS_AT + 4 * suit


class _Shape(NamedTuple):
    """A hand without its suits: the category, and the ranks to compare, in order."""

    category: Category
    ranks: tuple[int, ...]


class Ranking:
    """The order of hands of one to five cards under one room's rules."""

    def __init__(self, deck_size: int, kickers: bool, low_straight: bool, suit_order: str) -> None:
        self._kickers = kickers
        self._suits = suit_order[::-1]
        ranks = [RANKS.index(rank) for rank in deck_ranks(deck_size)]
        runs = [ranks[low : low + HAND_SIZE] for low in range(len(ranks) - HAND_SIZE + 1)]
        if low_straight:
            runs.append([ranks[-1], *ranks[: HAND_SIZE - 1]])
        self._straight_tops = {frozenset(run): run[-1] for run in runs}
        self._codes = {
            card: _code(RANKS.index(card[0]), self._suits.index(card[1])) for card in CARDS
        }
        self._scores: dict[int, tuple[int, int]] = {}  # at most about 14,000 shapes

    def strength(self, cards: Iterable[Card]) -> int:
        """An integer that is greater for the better of two hands of the same size."""
        codes = self._codes
        total = _NO_CARDS
        for card in cards:
            total += codes[card]
        try:
            score, deciders = self._scores[total & _SHAPE]
        except KeyError:
            score, deciders = self._score(total & _SHAPE)
        return score + (total & deciders).bit_length()

    def category(self, cards: Iterable[Card]) -> Category:
        return category_of(self.strength(cards))

    def tiebreak(self, better: Sequence[Card], worse: Sequence[Card]) -> tuple[Tiebreak, str, str]:
        """What parts two hands, with the category, rank or suit that each of them has there."""
        ours, theirs = self.strength(better), self.strength(worse)
        category = self.category(better)
        digit = ((ours ^ theirs).bit_length() - 1) // 4
        high, low = ((strength >> 4 * digit & 0xF) - 1 for strength in (ours, theirs))
        if 4 * digit == _CATEGORY_AT:
            return "category", category, self.category(worse)
        if digit == 0:
            return "suit", self._suits[high], self._suits[low]
        if digit == HAND_SIZE:
            return "rank", RANKS[high], RANKS[low]
        if digit == HAND_SIZE - 1 and category == "two_pair":
            return "second_pair", RANKS[high], RANKS[low]
        return "kicker", RANKS[high], RANKS[low]

    def _score(self, key: int) -> tuple[int, int]:
        """Work out and remember a shape's strength, and the cards whose best suit completes it."""
        packed = key >> _RANK_COUNTS_AT
        counts = {rank: n for rank in range(len(RANKS)) if (n := packed >> 3 * rank & 7)}
        category, ranks = self._shape(counts, flush=bool(key & _FLUSH))
        score = CATEGORIES.index(category) << _CATEGORY_AT
        for place, rank in enumerate(ranks):
            score += (rank + 1) << 4 * (HAND_SIZE - place)
        # One deck cannot give two players three of the same rank, so no suit is needed there.
        below = 4 * ranks[0]
        self._scores[key] = (score - below, 0xF << below) if counts[ranks[0]] < 3 else (score, 0)
        return self._scores[key]

    def _shape(self, counts: dict[int, int], flush: bool) -> _Shape:
        top = self._straight_tops.get(frozenset(counts))
        if top is not None:
            return _Shape("straight_flush" if flush else "straight", (top,))
        groups = sorted([(size, rank) for rank, size in counts.items()], reverse=True)
        sizes, ranks = zip(*groups, strict=True)
        category = "flush" if flush else _BY_GROUPS[tuple(size for size in sizes if size > 1)]
        if not self._kickers:
            ranks = ranks[: 2 if category == "two_pair" else 1]
        return _Shape(category, ranks)


_ranking = cache(Ranking)


def category_of(strength: int) -> Category:
    return CATEGORIES[strength >> _CATEGORY_AT]


def ranking(rules: Rules) -> Ranking:
    return _ranking(rules.deck_size, rules.kickers, rules.low_straight, rules.suit_order)
