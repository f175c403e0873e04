"""The story of a showdown: who led, and which card turned it."""

from collections.abc import Sequence
from typing import Annotated

from showhand.core.cards import HAND_SIZE, Card
from showhand.core.hand.events import Dealt, Event, Turned
from showhand.core.hand.state import State
from showhand.core.ranking import Category, ranking
from showhand.core.values import Value, about


class Lead(Value, frozen=True):
    """Since when the winner has had the best of the hands that were shown."""

    card: Annotated[int, about("The winner was ahead from this card on.")]
    drawn: Annotated[Card | None, about("That card, if it turned the hand.")] = None
    overtook: Annotated[int | None, about("The seat that led until then.")] = None
    beaten: Annotated[Category | None, about("What that seat had led with.")] = None


def lead(events: Sequence[Event], end: State) -> Lead | None:
    """It goes back only to the last swap round, since earlier hands would give away who swapped."""
    if end.result is None or end.result.verdict is None:
        return None
    deals = [event for event in events if isinstance(event, Dealt | Turned)]
    first = max((n for n, deal in enumerate(deals, 2) if isinstance(deal, Turned)), default=2)
    hands = {seat: (end.holes[seat], *end.seats[seat].up) for seat in end.live}
    order, winner = ranking(end.rules), end.result.winner
    for count in reversed(range(first, HAND_SIZE)):
        _, leader = max((order.strength(hand[:count]), seat) for seat, hand in hands.items())
        if leader != winner:
            beaten = order.category(hands[leader][:count])
            return Lead(count + 1, hands[winner][count], leader, beaten)
    return Lead(first) if first < HAND_SIZE else None
