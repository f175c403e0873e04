"""The fold: how each event changes a hand. It decides nothing and refuses nothing."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import Any

from msgspec.structs import replace

from showhand.core.cards import Card
from showhand.core.hand import events as ev
from showhand.core.hand.events import Entrant, Event, Forced
from showhand.core.hand.state import Action, Seat, State


def fold(events: Sequence[Event]) -> State:
    """The state after a hand's events, the first of which opened it."""
    opened = events[0]
    assert isinstance(opened, ev.Opened)
    state = State(
        version=1, opened=opened, rules=opened.rules, asked_at=opened.at, deadline=opened.deadline
    )
    return evolve_all(state, events[1:])


def evolve(state: State, event: Event) -> State:
    return _STEPS[type(event)](state, event, state.version + 1)


def evolve_all(state: State, events: Iterable[Event]) -> State:
    return reduce(evolve, events, state)


def _sat(state: State, event: ev.Sat, version: int) -> State:
    new = event.entrant
    seat = Seat(new.player, new.name, new.bot, new.chips, ready=new.bot is not None)
    return replace(
        state,
        version=version,
        seats=(*state.seats, seat),
        players=(*state.players, new.player),
        queue=_queue_without(state, new.player),
    )


def _queued(state: State, event: ev.Queued, version: int) -> State:
    return replace(state, version=version, queue=(*state.queue, event.entrant))


def _readied(state: State, event: ev.Readied, version: int) -> State:
    cuts = _cuts_without(state, event.player)
    return replace(
        state,
        version=version,
        seats=_with_seat(state, event.player, ready=True),
        cuts=cuts if event.cut is None else (*cuts, (event.player, event.cut)),
    )


def _left(state: State, event: ev.Left, version: int) -> State:
    return replace(
        state,
        version=version,
        seats=tuple(seat for seat in state.seats if seat.player != event.player),
        players=tuple(player for player in state.players if player != event.player),
        queue=_queue_without(state, event.player),
        cuts=_cuts_without(state, event.player),
    )


def _walked_out(state: State, event: ev.WalkedOut, version: int) -> State:
    return replace(
        state,
        version=version,
        seats=_with_seat(state, event.player, left=True, ready=True),
        walkouts=True,
        cuts=state.cuts if state.started else _cuts_without(state, event.player),
    )


def _clock_set(state: State, event: ev.ClockSet, version: int) -> State:
    return replace(state, version=version, deadline=event.deadline)


def _resumed(state: State, event: ev.Resumed, version: int) -> State:
    """If the clock has been set back, nothing is left to have happened in the future."""
    return replace(
        state,
        version=version,
        deadline=event.deadline,
        asked_at=min(state.asked_at, event.at),
        priced_at=min(state.priced_at, event.at),
        opened=replace(state.opened, at=min(state.opened.at, event.at)),
    )


def _started(state: State, event: ev.Started, version: int) -> State:
    left = {seat.player for seat in state.seats if seat.left}
    seats = [
        Seat(new.player, new.name, new.bot, new.chips, True, event.ante, left=new.player in left)
        for new in event.entrants
    ]
    return replace(
        state,
        version=version,
        seats=tuple(seats),
        top=event.ante,
        pot=event.ante * len(seats),
        card=1,
        floor=event.ante,
        live=tuple(range(len(seats))),
        status="playing",
        cap=event.cap,
        players=tuple([seat.player for seat in seats]),
        deck=event.deck,
        holes=event.holes,
    )


def _dealt(state: State, event: ev.Dealt, version: int) -> State:
    seats = _with_up(state, event.up)
    return replace(state, version=version, seats=seats, phase="dealing", card=state.card + 1)


def _drew(state: State, event: ev.Drew, version: int) -> State:
    return replace(
        state,
        version=version,
        waiting=state.live,
        asked=version,
        asked_at=event.at,
        deadline=event.deadline,
        phase="swapping",
        card=state.card + 1,
        floor=state.top,
        drawn=event.drawn,
    )


def _chose(state: State, event: ev.Chose, version: int) -> State:
    seat = event.seat
    if event.forced or state.away or state.timed_out:
        state = _heard_from(state, seat, event.forced)
    swappers = state.swappers + (seat,) if event.choice == "swap" else state.swappers
    return replace(state, version=version, waiting=_without(state.waiting, seat), swappers=swappers)


def _turned(state: State, event: ev.Turned, version: int) -> State:
    return replace(
        state,
        version=version,
        seats=_with_up(state, event.up),
        phase="dealing",
        holes=event.holes,
        drawn=(),
        swappers=(),
    )


def _round_opened(state: State, event: ev.RoundOpened, version: int) -> State:
    return replace(
        state,
        version=version,
        waiting=event.waiting,
        asked=version,
        asked_at=event.at,
        deadline=event.deadline,
        phase="betting",
        round=event.round,
        floor=state.top,
        priced=version,
        priced_at=event.at,
    )


def _acted(state: State, event: ev.Acted, version: int) -> State:
    seat, seats = event.seat, state.seats
    if event.forced or state.away or state.timed_out:
        state = _heard_from(state, seat, event.forced)
    if event.raised:
        state = replace(state, priced=version, priced_at=event.at)
    if event.paid:
        seats = _put(seats, seat, replace(seats[seat], stake=seats[seat].stake + event.paid))
    elif event.move == "fold":
        seats = _put(seats, seat, replace(seats[seat], folded=True))
        state = replace(state, live=_without(state.live, seat))
    return replace(
        state,
        version=version,
        seats=seats,
        waiting=event.waiting,
        top=state.top + event.raised,
        pot=state.pot + event.paid,
        actions=state.actions + (Action(state.round, seat, event.move, event.paid, event.raised),),
        asked=version,
        asked_at=event.at,
        deadline=event.deadline,
    )


def _went_away(state: State, event: ev.WentAway, version: int) -> State:
    graced = state.graced + event.seats
    return replace(state, version=version, deadline=event.deadline, away=event.seats, graced=graced)


def _finished(state: State, event: ev.Finished, version: int) -> State:
    seats = [replace(seat, hole=hole) for seat, hole in zip(state.seats, event.shown, strict=True)]
    return replace(
        _ended(state, version), seats=tuple(seats), status="finished", result=event.result
    )


def _voided(state: State, event: ev.Voided, version: int) -> State:
    return replace(_ended(state, version), status="void", void_reason=event.reason)


def _ended(state: State, version: int) -> State:
    return replace(state, version=version, waiting=(), deadline=None, away=(), phase="dealing")


def _heard_from(state: State, seat: int, forced: Forced | None) -> State:
    """A move ends a grace period, and a move of one's own makes up for a missed swap."""
    others = _without(state.timed_out, seat)
    timed_out = (*others, seat) if forced == "timed_out" else others
    return replace(state, away=_without(state.away, seat), timed_out=timed_out)


def _without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    if seat not in seats:
        return seats
    at = seats.index(seat)
    return seats[:at] + seats[at + 1 :]


def _queue_without(state: State, player: str) -> tuple[Entrant, ...]:
    return tuple(entrant for entrant in state.queue if entrant.player != player)


def _cuts_without(state: State, player: str) -> tuple[tuple[str, str], ...]:
    return tuple(cut for cut in state.cuts if cut[0] != player)


def _put(seats: tuple[Seat, ...], at: int, seat: Seat) -> tuple[Seat, ...]:
    changed = list(seats)
    changed[at] = seat
    return tuple(changed)


def _with_seat(state: State, player: str, **changes: bool) -> tuple[Seat, ...]:
    return tuple(replace(s, **changes) if s.player == player else s for s in state.seats)


def _with_up(state: State, cards: tuple[Card | None, ...]) -> tuple[Seat, ...]:
    seats = list(state.seats)
    for seat in state.live:
        seats[seat] = replace(seats[seat], up=seats[seat].up + (cards[seat],))
    return tuple(seats)


_STEPS: dict[type[Event], Callable[[State, Any, int], State]] = {
    ev.Sat: _sat,
    ev.Queued: _queued,
    ev.Readied: _readied,
    ev.Left: _left,
    ev.WalkedOut: _walked_out,
    ev.ClockSet: _clock_set,
    ev.Started: _started,
    ev.Dealt: _dealt,
    ev.Drew: _drew,
    ev.Chose: _chose,
    ev.Turned: _turned,
    ev.RoundOpened: _round_opened,
    ev.Acted: _acted,
    ev.WentAway: _went_away,
    ev.Resumed: _resumed,
    ev.Finished: _finished,
    ev.Voided: _voided,
}
