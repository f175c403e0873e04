"""Moves and glances at the table that several computer players share."""

from showhand.core.cards import Card, full_deck
from showhand.core.hand.state import Seat
from showhand.core.hand.views import View
from showhand.core.moves import Move, Options

FOLD, CHECK, CALL, ALLIN = Move("fold"), Move("check"), Move("call"), Move("allin")
KEEP, SWAP = Move("keep"), Move("swap")


def cheapest(options: Options) -> Move:
    """The cheapest way to stay in. The opener of an extra round has to bet."""
    if options.check:
        return CHECK
    if options.call:
        return CALL
    return Move("raise", options.raise_[0]) if options.raise_ else ALLIN


def dearest(options: Options) -> Move:
    """The largest legal bet, or else a check or a call."""
    if options.allin:
        return ALLIN
    return Move("raise", options.raise_[1]) if options.raise_ else cheapest(options)


def own_seat(view: View) -> Seat:
    assert view.seat is not None
    return view.seats[view.seat]


def own_cards(view: View) -> tuple[Card, ...]:
    """The hole card, the face-down card of a swap round if there is one, and those face up."""
    seat = own_seat(view)
    return tuple(card for card in (seat.hole, seat.drawn, *seat.up) if card)


def unseen_cards(view: View) -> list[Card]:
    """What is left of the deck. A folded player's face-up cards have been seen too."""
    seen = {*own_cards(view), *(card for seat in view.seats for card in seat.up)}
    return [card for card in full_deck(view.rules.deck_size) if card not in seen]


def rivals(view: View) -> list[Seat]:
    """The other players who are still in."""
    return [seat for at, seat in enumerate(view.seats) if at != view.seat and not seat.folded]
