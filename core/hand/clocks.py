"""Deadlines: how long each wait is, what happens when it runs out, and what an outage does."""

from showhand.core.hand.betting import forfeit
from showhand.core.hand.commands import Outage
from showhand.core.hand.events import ClockSet, Event, Readied, Resumed, Voided, WentAway
from showhand.core.hand.gathering import all_ready, unseat
from showhand.core.hand.legal import awaited
from showhand.core.hand.state import State
from showhand.core.rules import MIN_SEATS


def expire(state: State, now: float) -> list[Event]:
    if state.deadline is None or now < state.deadline:
        return []
    late = awaited(state)
    if state.started:
        return _out_of_time(state, late, now)
    if state.table.drawn and len(state.seats) >= MIN_SEATS:
        return [Readied(now, state.players[seat], None) for seat in late]
    if _enough_ready(state):
        return [unseat(state.seats[seat], "not_ready", now) for seat in late]
    return [Voided(now, "expired")]


def time_out(state: State, player: str, now: float) -> list[Event]:
    seat = state.players.index(player)
    if seat not in awaited(state):
        return []
    return [forfeit(state, seat, now, "timed_out") if state.started else Readied(now, player, None)]


def fresh_clock(state: State, now: float) -> Resumed:
    return Resumed(now, state.rules.deadline(now, allowance(state)))


def recover(state: State, outage: Outage, now: float) -> list[Event]:
    """A fault of ours never folds anybody: the clock starts afresh, or the hand is void."""
    if state.deadline is None:
        return []
    if state.started or state.table.drawn:
        if outage.seconds > state.rules.void_after_seconds:
            return [Voided(now, "outage")]
    elif outage.seconds > state.rules.idle_seconds:  # nothing is at stake yet
        return [Voided(now, "expired")]
    return [Resumed(now, max(state.deadline, outage.ended + allowance(state)))]


def restart(before: State, after: State, now: float) -> ClockSet | None:
    """A gathering table's clock starts again at an arrival, and when enough are ready or not."""
    if after.status != "gathering" or after.table.drawn or all_ready(after):
        return None
    arrival = not set(after.players) <= set(before.players)
    if not arrival and not all_ready(before) and _enough_ready(before) == _enough_ready(after):
        return None
    deadline = after.rules.deadline(now, allowance(after))
    return None if deadline == after.deadline else ClockSet(now, deadline)


def _out_of_time(state: State, late: tuple[int, ...], now: float) -> list[Event]:
    rules = state.rules
    spared = tuple(seat for seat in late if rules.grace_seconds and seat not in state.graced)
    events: list[Event] = [forfeit(state, s, now, "timed_out") for s in late if s not in spared]
    if spared:
        events.append(WentAway(now, spared, rules.deadline(now, rules.grace_seconds)))
    return events


def allowance(state: State) -> float:
    """The full length of the clock that is running."""
    rules = state.rules
    if state.card:
        return rules.grace_seconds if state.away else rules.turn_seconds
    if state.table.drawn:
        return rules.cut_seconds
    return rules.ready_seconds if _enough_ready(state) else rules.idle_seconds


def bot_pause(state: State) -> float:
    """How long a computer seems to think. Once every person has folded, they want the result."""
    seats = state.seats
    watched = not state.table.wallets or any(seats[seat].bot is None for seat in state.live)
    return state.rules.bot_seconds if watched else 0.0


def _enough_ready(state: State) -> bool:
    """Computers are always ready, so by themselves they hurry nobody."""
    ready = [seat for seat in state.seats if seat.ready]
    return len(ready) >= MIN_SEATS and any(seat.bot is None for seat in ready)
