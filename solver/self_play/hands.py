"""Plays hands between copies of a policy, in compiled code, and notes each decision.

`decide` is too slow for millions of hands, so the betting of the two rooms is written again here,
in base units. A test plays these hands through `decide`, and compares every decision.
"""

from typing import Any, NamedTuple

import numpy as np

from showhand.core.bots.expert.keys import DECK_SIZE
from showhand.core.bots.expert.learnt import outlook, situation
from showhand.core.bots.expert.learnt.outlook import NO_CARD, Cards, Order
from showhand.core.bots.expert.learnt.situation import ALLIN, FOLD, ROUND_COUNT, STAY, Betting
from showhand.core.cards import HAND_SIZE
from showhand.core.rules import ROOMS
from showhand.solver.compiling import compiled, share_with_numba
from showhand.solver.self_play.players import Floats, Integers, Notes, Players, choose

share_with_numba(outlook, situation)

_RULES = ROOMS["classic"]
_ANTE, _LIMITS, _FINAL_BET = _RULES.ante, _RULES.round_limits, _RULES.final_bet
_ALLIN_FROM_CARD, _SWAP_CARDS = _RULES.allin_from_card, _RULES.swap_cards
_RUN_OUTS = 12

Row = Any  # an array, which the shared functions take for a sequence


class Hand(NamedTuple):
    """A hand in play. The arrays go by seat."""

    classic: bool
    cap: int
    deck: Integers
    holes: Integers
    boards: Row
    firsts: Row
    lasts: Row
    live: Integers  # 1 for a seat that is still in
    stakes: Row
    raised: Row  # [seat, round]
    raiser: Integers  # of one entry: the seat that raised last


@compiled
def play(
    classic: bool, cap: int, deck: Integers, players: Players, order: Order, notes: Notes
) -> None:
    """Play one hand, and credit the pot to the last noted decision of whoever wins it."""
    seats = len(players.styles)
    firsts = deck[seats : 2 * seats].copy()
    stakes, raised = np.full(seats, float(_ANTE)), np.zeros((seats, ROUND_COUNT))
    cards = deck, deck[:seats].copy(), 1 << firsts, firsts, firsts.copy()
    hand = Hand(classic, cap, *cards, np.ones(seats, np.int64), stakes, raised, np.full(1, -1))
    card, rounds = 2, 0
    while True:
        _bet(hand, card, min(rounds, ROUND_COUNT - 1), players, order, notes)
        rounds += 1
        if hand.live.sum() == 1 or stakes.max() == cap or (card == HAND_SIZE and not classic):
            break
        if card < HAND_SIZE:
            card += 1
            _deal(hand, card, players, order, notes)
    shares = _shares(hand, card, order, players.rng)
    for seat in range(seats):
        if players.latest[seat] >= 0:
            notes.rewards[players.latest[seat]] += shares[seat] * stakes.sum()


@compiled
def _cards(hand: Hand, seat: int, drawn: int, shown: int) -> Cards:
    hole, live = hand.holes[seat], 0
    for at in range(len(hand.live)):
        live |= hand.live[at] << at
    hidden = max(hole, drawn), min(hole, drawn)
    return Cards(seat, *hidden, live, shown, hand.boards, hand.firsts, hand.lasts)


@compiled
def _betting(hand: Hand, acted: int, options: tuple[bool, int, int, bool]) -> Betting:
    return Betting(
        hand.classic, float(hand.cap), hand.stakes, hand.raised, hand.raiser[0], acted, *options
    )


@compiled
def _deal(hand: Hand, card: int, players: Players, order: Order, notes: Notes) -> None:
    seats = len(hand.live)
    turned = hand.deck[(card - 1) * seats : card * seats].copy()
    for seat in range(seats):
        if hand.live[seat] and hand.classic and card in _SWAP_CARDS:
            cards = _cards(hand, seat, turned[seat], card - 2)
            choice = choose(cards, _betting(hand, 0, (False, 0, 0, False)), players, order, notes)
            higher = choice == situation.SHOW_HIGHER
            turned[seat] = cards.hole if higher else cards.spare
            hand.holes[seat] = cards.spare if higher else cards.hole
    for seat in range(seats):
        if hand.live[seat]:
            hand.boards[seat] |= 1 << turned[seat]
            hand.lasts[seat] = turned[seat]


@compiled
def _bet(hand: Hand, card: int, round_: int, players: Players, order: Order, notes: Notes) -> None:
    seats, floor, acted = len(hand.live), hand.stakes.max(), 0
    seat = _best(hand.boards, hand.live, order)
    while hand.live.sum() > 1 and not acted >> seat & 1:
        if hand.live[seat]:
            top = hand.stakes.max()
            headroom = int(hand.cap - top)
            if round_ < len(_LIMITS):
                most = max(0, min(_LIMITS[round_] - int(top - floor), headroom))
                least = min(1, most)
            else:
                least = most = _FINAL_BET if top == floor and headroom >= _FINAL_BET else 0
            may_check = top == hand.stakes[seat] and round_ < ROUND_COUNT - 1
            may_allin = headroom > 0 and card >= _ALLIN_FROM_CARD
            betting = _betting(hand, acted, (may_check, least, most, may_allin))
            choice = choose(_cards(hand, seat, NO_CARD, card - 1), betting, players, order, notes)
            if choice == FOLD:
                hand.live[seat] = 0
            else:
                if choice != STAY:
                    more = headroom if choice == ALLIN else situation.raise_of(choice, betting)
                    hand.raised[seat, round_] += more
                    hand.raiser[0], acted, top = seat, 0, top + more
                if players.latest[seat] >= 0:
                    notes.rewards[players.latest[seat]] -= top - hand.stakes[seat]
                hand.stakes[seat] = top
            acted |= 1 << seat
        seat = (seat + 1) % seats


@compiled
def _best(cards: Integers, live: Integers, order: Order) -> int:
    best = strongest = -1
    for seat in range(len(live)):
        if live[seat] and order.strengths[cards[seat]] > strongest:
            best, strongest = seat, order.strengths[cards[seat]]
    return best


@compiled
def _shares(hand: Hand, card: int, order: Order, rng: np.random.Generator) -> Floats:
    """Each seat's share of the pot. Cards still to come are dealt many times, to even out luck."""
    seats = len(hand.live)
    shares, rest = np.zeros(seats), hand.deck[card * seats :].copy()
    times = _RUN_OUTS if card < HAND_SIZE and hand.live.sum() > 1 else 1
    for _ in range(times):
        cards = hand.boards | 1 << hand.holes
        for at in range((HAND_SIZE - card) * seats):
            other = at + int(rng.random() * (DECK_SIZE - card * seats - at))
            rest[at], rest[other] = rest[other], rest[at]
            cards[at % seats] |= 1 << rest[at]
        shares[_best(cards, hand.live, order)] += 1 / times
    return shares
