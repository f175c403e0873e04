"""What an agent is shown: its own view, as numbers from 0 to 1, laid out alike at every table."""

from array import array
from collections.abc import Mapping
from itertools import accumulate
from types import MappingProxyType
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

from showhand.adapters.training.actions import legal_actions
from showhand.core.cards import CARDS, HAND_SIZE, RANKS, SUITS
from showhand.core.errors import InvalidInput
from showhand.core.hand.legal import LAST_ORDINARY_ROUND
from showhand.core.hand.views import View
from showhand.core.ranking import CATEGORIES, ranking
from showhand.core.rules import MAX_SEATS

_CARD_SIZE = len(RANKS) + len(SUITS)
_UP_SIZE = (HAND_SIZE - 1) * _CARD_SIZE
_ROUNDS = LAST_ORDINARY_ROUND + 1  # the extra rounds count as one

_SIZES = {
    "hole": _CARD_SIZE,
    "drawn": _CARD_SIZE,
    "category": len(CATEGORIES),
    "ahead": 1,
    "round": _ROUNDS,
    "swapping": 1,
    "pot": 1,
    "owed": 1,
    "cap": 1,
    "seated": MAX_SEATS,
    "live": MAX_SEATS,
    "stakes": MAX_SEATS,
    "up": MAX_SEATS * _UP_SIZE,
    "paid": MAX_SEATS * _ROUNDS,
    "raised": MAX_SEATS * _ROUNDS,
}
SIZE = sum(_SIZES.values())
_AT = dict(zip(_SIZES, accumulate(_SIZES.values(), initial=0), strict=False))

LAYOUT: Mapping[str, slice] = MappingProxyType(
    {name: slice(start, start + _SIZES[name]) for name, start in _AT.items()}
)
"""Where each part of an observation is. Seats are counted round the table from the agent's own."""

_BLANK = array("f", [0.0] * SIZE)
_PLACES = {card: (RANKS.index(card[0]), len(RANKS) + SUITS.index(card[1])) for card in CARDS}


class Observation(TypedDict):
    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


def observe(view: View) -> Observation:
    """The observation of a player's own view of a hand that has been dealt."""
    me = view.seat
    if me is None or not (hole := view.seats[me].hole):
        raise InvalidInput("only a player's own view of a dealt hand can be observed")
    # Setting the items of an array.array is several times as fast as setting NumPy's.
    out, seats, cap, order = _BLANK[:], view.seats, view.cap, ranking(view.rules)

    def put_cards(start: int, cards: tuple[str, ...]) -> None:
        for card in cards:
            rank, suit = _PLACES[card]
            out[start + rank] = out[start + suit] = 1.0
            start += _CARD_SIZE

    drawn = seats[me].drawn
    hidden = (hole, drawn) if drawn else (hole,)
    put_cards(_AT["hole"], hidden)
    cards = hidden + seats[me].up
    out[_AT["category"] + CATEGORIES.index(order.category(cards))] = 1.0
    out[_AT["round"] + min(view.round, _ROUNDS) - 1] = 1.0
    out[_AT["swapping"]] = view.swapping
    out[_AT["pot"]] = view.pot / (cap * len(seats))
    out[_AT["owed"]] = (view.options.call or 0) / cap
    out[_AT["cap"]] = cap / (view.rules.cap * view.rules.base)

    ahead, strength = True, order.strength(cards)
    for place, seat in enumerate(seats[me:] + seats[:me]):
        out[_AT["seated"] + place] = 1.0
        out[_AT["live"] + place] = not seat.folded
        out[_AT["stakes"] + place] = seat.stake / cap
        put_cards(_AT["up"] + place * _UP_SIZE, seat.up)
        if place and ahead and not seat.folded:
            ahead = strength > order.strength(seat.up)
    out[_AT["ahead"]] = ahead

    paid_at, raised_at, count = _AT["paid"] - 1, _AT["raised"] - 1, len(seats)
    for action in view.actions:
        if action.paid:
            at = (action.seat - me) % count * _ROUNDS + min(action.round, _ROUNDS)
            out[paid_at + at] += action.paid / cap
            out[raised_at + at] += action.raised / cap
    return {
        "observation": np.frombuffer(out, np.float32),
        "action_mask": np.array(legal_actions(view.options), np.int8),
    }
