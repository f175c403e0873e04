"""What happens in a hand without anybody's say: cards, rounds and the showdown."""

from collections.abc import Sequence

from showhand.core.cards import HAND_SIZE, Card
from showhand.core.hand.betting import forfeit, in_turn
from showhand.core.hand.events import (
    Dealt,
    Drew,
    Entrant,
    Event,
    Finished,
    Result,
    RoundOpened,
    Started,
    Turned,
    Verdict,
)
from showhand.core.hand.legal import awaited
from showhand.core.hand.state import State
from showhand.core.ranking import Category, ranking
from showhand.core.rules import Rules


def deal(rules: Rules, entrants: Sequence[Entrant], deck: Sequence[Card], now: float) -> Started:
    """Begin play from a seating and an ordered deck."""
    seats = len(entrants)
    cap = min(rules.cap * rules.base, *[entrant.chips for entrant in entrants])
    cards = tuple(deck[: seats * HAND_SIZE])
    return Started(now, tuple(entrants), cap, rules.ante * rules.base, cards, cards[:seats])


def next_step(state: State, now: float) -> Event | None:
    """The dealer's next step, or None when it is a player's."""
    if state.waiting:
        return _for_a_leaver(state, now)
    if len(state.live) == 1:
        return _uncontested(state, now)
    if state.phase == "swapping":
        return _turn_up(state, now)

    below_cap = state.top < state.cap
    if below_cap and state.round < state.card - 1:
        return _open_round(state, now)
    if state.card < HAND_SIZE:
        cards = _next_cards(state)
        if below_cap and state.card + 1 in state.rules.swap_cards:
            return Drew(now, cards, state.rules.deadline(now, state.rules.turn_seconds))
        return Dealt(now, cards)
    if below_cap and state.rules.extra_rounds:
        return _open_round(state, now)
    return _showdown(state, now)


def _for_a_leaver(state: State, now: float) -> Event | None:
    for seat in awaited(state):
        if state.seats[seat].left:
            return forfeit(state, seat, now, "left")
    return None


def _next_cards(state: State) -> tuple[Card | None, ...]:
    seats = len(state.seats)
    cards = state.deck[state.card * seats : (state.card + 1) * seats]
    dealt: list[Card | None] = [None] * seats
    for seat in state.live:
        dealt[seat] = cards[seat]
    return tuple(dealt)


def _turn_up(state: State, now: float) -> Turned:
    up, holes = list(state.drawn), list(state.holes)
    for seat in state.swappers:
        drawn = up[seat]
        assert drawn is not None
        up[seat], holes[seat] = holes[seat], drawn
    return Turned(now, tuple(up), tuple(holes))


def _open_round(state: State, now: float) -> RoundOpened:
    rules, strength = state.rules, ranking(state.rules).strength
    best = opener = 0
    for seat in state.live:
        if (shown := strength(state.seats[seat].up)) > best:
            best, opener = shown, seat
    deadline = rules.deadline(now, rules.turn_seconds)
    return RoundOpened(now, state.round + 1, in_turn(state, opener), deadline)


def _uncontested(state: State, now: float) -> Finished:
    nothing = (None,) * len(state.seats)
    return Finished(now, nothing, _result(state, state.live[0], nothing, None))


def _showdown(state: State, now: float) -> Finished:
    order, seats = ranking(state.rules), range(len(state.seats))
    hands = {seat: (state.holes[seat], *state.seats[seat].up) for seat in state.live}
    *_, runner_up, winner = sorted(hands, key=lambda seat: order.strength(hands[seat]))
    verdict = Verdict(runner_up, *order.tiebreak(hands[winner], hands[runner_up]))
    shown = tuple([state.holes[seat] if seat in hands else None for seat in seats])
    categories = tuple([order.category(hands[seat]) if seat in hands else None for seat in seats])
    return Finished(now, shown, _result(state, winner, categories, verdict))


def _result(
    state: State, winner: int, categories: tuple[Category | None, ...], verdict: Verdict | None
) -> Result:
    net = [-seat.stake for seat in state.seats]
    net[winner] += state.pot
    return Result(winner, state.pot, tuple(net), categories, verdict)
