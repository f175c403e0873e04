"""Turns a view into the numbers that `outlook` and `situation` work on."""

from functools import cache
from itertools import combinations_with_replacement

from showhand.core.bots.expert.keys import DECK_SIZE, RANK_COUNT
from showhand.core.bots.expert.learnt.outlook import NO_CARD, Cards, Order
from showhand.core.bots.expert.learnt.situation import ROUND_COUNT, Betting
from showhand.core.bots.plays import own_seat
from showhand.core.cards import HAND_SIZE, SUITS, Card, deck_ranks
from showhand.core.hand.views import View
from showhand.core.ranking import ranking
from showhand.core.rules import Rules


@cache
def numbered(suit_order: str = SUITS) -> tuple[Card, ...]:
    """The deck from its worst card up. A card's number is its place here."""
    return tuple(rank + suit for rank in deck_ranks(DECK_SIZE) for suit in reversed(suit_order))


class _Strengths(dict[int, int]):
    def __missing__(self, cards: int) -> int:
        hand = [card for number, card in enumerate(numbered()) if cards >> number & 1]
        self[cards] = strength = ranking(Rules()).strength(hand)
        return strength


@cache
def order() -> Order:
    """It serves for any order of suits, since the cards are numbered by that."""
    strengths, shapes = _Strengths(), {}
    for ranks in combinations_with_replacement(range(RANK_COUNT), HAND_SIZE):
        if len(set(ranks)) > 1:
            # Dealing the suits in turn makes no flush. A strength's last digit is its suit.
            cards = sum(1 << 4 * rank + at % 4 for at, rank in enumerate(ranks))
            shapes[sum(1 << 3 * rank for rank in ranks)] = strengths[cards] >> 4
    ladder = sorted(set(shapes.values()))
    return Order(strengths, {tally: ladder.index(shape) for tally, shape in shapes.items()})


def cards_of(view: View) -> Cards:
    assert view.seat is not None
    number, me = numbered(view.rules.suit_order).index, own_seat(view)
    hidden = [number(card) if card else NO_CARD for card in (me.hole, me.drawn)]
    up = [[number(card) for card in seat.up] for seat in view.seats]
    return Cards(
        seat=view.seat,
        hole=max(hidden),
        spare=min(hidden),
        live=sum(1 << at for at, seat in enumerate(view.seats) if not seat.folded),
        shown=len(me.up),
        boards=tuple([sum([1 << card for card in cards]) for cards in up]),
        firsts=tuple([cards[0] for cards in up]),
        lasts=tuple([cards[-1] for cards in up]),
    )


def betting_of(view: View) -> Betting:
    base, options = view.rules.base, view.options
    raised, raiser, acted = [[0.0] * ROUND_COUNT for _ in view.seats], -1, 0
    for action in view.actions:
        if action.raised:
            raised[action.seat][min(action.round, ROUND_COUNT) - 1] += action.raised / base
            raiser, acted = action.seat, 0
        if action.round == view.round and not view.swapping:
            acted |= 1 << action.seat
    least, most = options.raise_ or (0, 0)
    return Betting(
        classic=view.rules.extra_rounds,
        cap=view.cap / base,
        stakes=[seat.stake / base for seat in view.seats],
        raised=raised,
        raiser=raiser,
        acted=acted,
        may_check=options.check,
        least=least // base,
        most=most // base,
        may_allin=options.allin is not None,
    )
