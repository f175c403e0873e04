"""The fold: how each event changes a tournament. It decides nothing and refuses nothing."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from typing import assert_never

from msgspec.structs import replace

from showhand.core.tournament import events as ev
from showhand.core.tournament.events import Event
from showhand.core.tournament.state import Entry, State, Status


def fold(events: Sequence[Event]) -> State:
    assert isinstance(events[0], ev.Opened)
    return evolve_all(State(events[0], 1, {}), events[1:])


def evolve_all(state: State, events: Iterable[Event]) -> State:
    return reduce(evolve, events, state)


def evolve(state: State, event: Event) -> State:
    state, entries = replace(state, version=state.version + 1), state.entries
    match event:
        case ev.Reminded():
            return replace(state, reminded=True)
        case ev.Entered(player=player):
            chips = state.opened.chips
            entry = Entry(player, event.name, event.bot, chips, chips)
            return replace(state, entries={**entries, player: entry})
        case ev.Withdrew(player=player):
            return replace(state, entries={id: one for id, one in entries.items() if id != player})
        case ev.Started():
            # They have waited since it opened, so the first hands are drawn at once.
            free = (id for id in entries if id not in event.busy)
            state = _change(_change(state, free, waiting_since=0.0), event.unmoved, moved=False)
            return replace(state, status="playing", level_ends=event.level_ends)
        case ev.Arrived():
            return _change(state, [event.player], waiting_since=event.at)
        case ev.Seated():
            return _change(state, event.players, table=event.table, waiting_since=None)
        case ev.HandEnded():
            return _hand_ended(state, event)
        case ev.Moved():
            return _change(state, [event.player], moved=True)
        case ev.WentSilent():
            return _change(state, [event.player], silent=True)
        case ev.CameBack():
            return _change(state, [event.player], silent=False)
        case ev.Retired():
            return _change(
                state, [event.player], silent=not entries[event.player].place, retired=True
            )
        case ev.LevelSet():
            return replace(
                _no_later_than(state, event.at), level=event.level, level_ends=event.ends
            )
        case ev.Delayed(seconds=seconds):
            return replace(
                _no_later_than(state, event.at),
                level_ends=_later(state.level_ends, seconds),
                paused_until=_later(state.paused_until, seconds),
                lost=state.lost + max(seconds, 0.0),
            )
        case ev.Paused():
            left = _later(state.level_ends, -event.at)
            return replace(state, paused_until=event.until, level_ends=None, level_left=left)
        case ev.Resumed():
            ends = _later(state.level_left, event.at)
            return replace(state, paused_until=None, level_ends=ends, level_left=None)
        case ev.Placed():
            state = _change(state, event.places, waiting_since=None, silent=False)
            return _give(state, "place", event.places)
        case ev.Finished():
            return _end(_give(state, "prize", event.prizes), "finished", event.reason)
        case ev.Cancelled():
            return _end(state, "cancelled", event.reason)
        case ev.Opened():
            return state
        case _:
            assert_never(event)


def _hand_ended(state: State, event: ev.HandEnded) -> State:
    entries, net = state.entries, event.net
    there = [id for id, one in entries.items() if one.table == event.table]
    state = _change(state, there, table=None, last_table=event.table, waiting_since=event.at)
    state = _give(state, "chips_before", {id: entries[id].chips for id in net})
    state = _give(state, "chips", {id: entries[id].chips + net[id] for id in net})
    return replace(state, hands=state.hands + bool(net), lost=0.0 if net else state.lost)


def _end(state: State, status: Status, reason: ev.Finish | ev.CallOff) -> State:
    state = _change(state, state.entries, table=None, waiting_since=None)
    return replace(state, status=status, ending=reason, level_ends=None, paused_until=None)


def _no_later_than(state: State, now: float) -> State:
    """If the clock has been set back, nobody is left to have arrived in the future."""
    ahead = (id for id, one in state.entries.items() if (one.waiting_since or 0) > now)
    return _change(state, ahead, waiting_since=now)


def _later(moment: float | None, seconds: float) -> float | None:
    return None if moment is None else moment + seconds


def _change(state: State, players: Iterable[str], **changes: object) -> State:
    """Make the same changes to each of these players' entries."""
    changed = {id: replace(state.entries[id], **changes) for id in players}
    return replace(state, entries=state.entries | changed)


def _give(state: State, field: str, values: Mapping[str, int]) -> State:
    """Set one field of these players' entries, each to a value of its own."""
    changed = {id: replace(state.entries[id], **{field: value}) for id, value in values.items()}
    return replace(state, entries=state.entries | changed)
