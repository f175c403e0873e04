"""Random deals for the solver: the face-up cards, and how they look with each hole card."""

from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np
from numba.extending import register_jitable

from showhand.core.bots.expert import keys
from showhand.core.bots.expert.keys import DECK_SIZE, RANK_COUNT
from showhand.core.bots.expert.spots import ROUND_4, STAGES, SWAPS
from showhand.core.cards import HAND_SIZE, SUITS, full_deck
from showhand.core.ranking import ranking
from showhand.core.rules import Rules
from showhand.solver.compiling import compiled
from showhand.solver.heads_up.last_round import Integers, last_board, last_key, likelihood
from showhand.solver.heads_up.solver import Deals, Floats, Indices, one_deal

register_jitable(keys.key_of)
register_jitable(keys.pair)

# A card is its place in the deck, so its rank is that divided by the number of suits.
_SUIT_COUNT = len(SUITS)
_UP = HAND_SIZE - 1
_STAGE_COUNT = len(STAGES)
_FACE_UP = (1, 1, 2, 2, 3, 4)  # how many cards each player shows, by stage
_BINOMIALS = np.array([[comb(n, k) for k in range(HAND_SIZE + 1)] for n in range(DECK_SIZE)])


class Dealer(NamedTuple):
    strengths: Integers  # [how many cards, which ones]: the strength of every hand
    buckets: Indices  # [stage, role, key]

    def deal(self, count: int, swaps: bool, rng: np.random.Generator) -> Deals:
        decks = rng.permuted(np.tile(np.arange(DECK_SIZE), (count, 1)), axis=1)
        deals = Deals(
            np.zeros((count, _STAGE_COUNT), np.uint32),
            np.zeros((count, _STAGE_COUNT, 2, RANK_COUNT), np.uint32),
            np.zeros((count, _STAGE_COUNT, 2), np.uint32),
            np.zeros((count, _STAGE_COUNT, RANK_COUNT, RANK_COUNT), np.float32),
            np.zeros((count, RANK_COUNT, RANK_COUNT), np.float32),
        )
        _deal(self, decks, swaps, deals)
        return deals


def all_strengths() -> Integers:
    """The core's ranking of every hand of up to five cards, as a table for `Dealer`."""
    strength, deck = ranking(Rules()).strength, full_deck(DECK_SIZE)
    table = np.zeros((HAND_SIZE + 1, comb(DECK_SIZE, HAND_SIZE)), np.int64)
    for size in range(1, HAND_SIZE + 1):
        # In order of the highest card, then of the next, which is how `_strength` counts.
        hands = reversed(list(combinations(reversed(deck), size)))
        table[size, : comb(DECK_SIZE, size)] = [strength(hand) for hand in hands]
    return table


@compiled
def _strength(dealer: Dealer, cards: int) -> np.int64:
    """`cards` has a bit for each card."""
    size = place = 0
    for card in range(DECK_SIZE):
        if cards >> card & 1:
            size += 1
            place += _BINOMIALS[card, size]
    strength: np.int64 = dealer.strengths[size, place]
    return strength


@compiled
def _bits(cards: Integers) -> int:
    bits = 0
    for card in cards:
        bits |= 1 << card
    return bits


@compiled
def _deal(dealer: Dealer, decks: Integers, swaps: bool, deals: Deals) -> None:
    for at in range(len(decks)):
        deal = one_deal(deals, at)
        up, unseen = decks[at, : 2 * _UP].copy().reshape(2, _UP), decks[at, 2 * _UP :]
        for stage, count in enumerate(_FACE_UP):
            first = _strength(dealer, _bits(up[0, :count]))
            deal.leaders[stage] = first < _strength(dealer, _bits(up[1, :count]))
        _describe_last_round(dealer, up, unseen, deal)
        for stage in range(ROUND_4 - 1, -1, -1):
            _describe_early_stage(dealer, stage, up // _SUIT_COUNT, deal)
            if swaps and stage in SWAPS:
                _undo_swap(deal.mass[stage], deal.shown[stage, 0])
                _undo_swap(deal.mass[stage].T, deal.shown[stage, 1])


@compiled
def _describe_last_round(dealer: Dealer, up: Integers, unseen: Integers, deal: Deals) -> None:
    """One unseen card of each rank stands for all of that rank, and not the same for both seats."""
    leader = np.int64(deal.leaders[ROUND_4])
    strengths = np.empty((2, len(unseen)), np.int64)
    weights = np.empty_like(strengths)
    for role in range(2):
        board, ranks = _bits(up[role ^ leader]), up[role ^ leader] // _SUIT_COUNT
        for at, card in enumerate(unseen):
            strengths[role, at] = _strength(dealer, board | 1 << card)
            weights[role, at] = likelihood(card // _SUIT_COUNT, ranks)

    counts, holes = np.zeros(RANK_COUNT, np.int64), np.zeros((2, RANK_COUNT), np.int64)
    for at, card in enumerate(unseen):
        rank = card // _SUIT_COUNT
        if not counts[rank]:
            holes[0, rank] = at
        holes[1, rank] = at
        counts[rank] += 1

    board = last_board(strengths, weights)
    for seat in range(2):
        role = seat ^ int(leader)
        for rank in range(RANK_COUNT):
            key = last_key(board, strengths, weights, role, holes[seat, rank])
            deal.buckets[ROUND_4, seat, rank] = dealer.buckets[ROUND_4, role, key]
    for one in range(RANK_COUNT):
        for other in range(RANK_COUNT):
            mass = counts[one] * (counts[other] - (one == other))
            wins = strengths[leader, holes[0, one]] > strengths[1 - leader, holes[1, other]]
            deal.mass[ROUND_4, one, other] = mass
            deal.wins[one, other] = mass if wins else -mass


@compiled
def _describe_early_stage(dealer: Dealer, stage: int, ranks: Integers, deal: Deals) -> None:
    leader = np.int64(deal.leaders[stage])
    leading, trailing = ranks[leader], ranks[1 - leader]
    for seat in range(2):
        shown = deal.shown[stage, seat] = ranks[seat, _FACE_UP[stage]]
        for rank in range(RANK_COUNT):
            key = keys.key_of(stage, leading, trailing, rank, shown)
            deal.buckets[stage, seat, rank] = dealer.buckets[stage, seat ^ leader, key]
    for one in range(RANK_COUNT):
        for other in range(RANK_COUNT):
            deal.mass[stage, one, other] = deal.mass[stage + 1, one, other]


@compiled
def _undo_swap(mass: Floats, shown: int) -> None:
    """Before a swap, the hole card is as likely to be the card that was shown as the hidden one."""
    for other in range(RANK_COUNT):
        moved = 0.0
        for rank in range(RANK_COUNT):
            mass[rank, other] /= 2
            moved += mass[rank, other]
        mass[shown, other] += moved
