"""What a tournament does by itself: reminders, levels, places, pauses and its end."""

from msgspec.structs import replace

from showhand.core.tournament import events as ev
from showhand.core.tournament.events import Event
from showhand.core.tournament.evolve import evolve
from showhand.core.tournament.state import Entry, State

_REMINDER_SECONDS = 30 * 60  # before the start
_PAUSE_SECONDS = 10 * 60
_LONGEST_OUTAGE_SECONDS = 60 * 60


def reminds_at(state: State) -> float | None:
    """One that recurs was opened long before its start, so its club is reminded once."""
    opened = state.opened
    if opened.series is None or opened.starts_at is None or state.reminded:
        return None
    at = opened.starts_at - _REMINDER_SECONDS
    return at if at > opened.at else None


def next_steps(state: State, now: float) -> list[Event]:
    """The first thing that is due, if anything is."""
    if state.status == "open":
        at = reminds_at(state)
        return [ev.Reminded(now)] if at and at <= now < at + _REMINDER_SECONDS else []
    if state.over:
        return []
    if state.level_ends is not None and now >= state.level_ends:
        return [_next_level(state, state.level_ends, now)]
    if all(one.retired for one in state.entries.values()):
        return [ev.Cancelled(now, "withdrawn")]
    still_in, needed = state.still_in, state.rules.chips_to_sit
    out = [one for one in still_in if one.table is None and (one.chips < needed or one.retired)]
    if len(still_in) <= 1 or len(out) == len(still_in):
        return _finish(state, "won", now)
    if out:
        return [_placed(state, out, now)]
    return _unattended(state, now)


def _unattended(state: State, now: float) -> list[Event]:
    """Nothing is dealt, and nothing lasts, with nobody there to play it."""
    people = [one for one in state.still_in if not one.bot]
    if not people:
        return _finish(state, "computers", now)
    if state.lost > _LONGEST_OUTAGE_SECONDS:
        return _finish(state, "outage", now)
    if not all(one.silent for one in people):
        return [] if state.paused_until is None else [ev.Resumed(now)]
    if state.paused_until is not None:
        return _finish(state, "silent", now) if now >= state.paused_until else []
    # Those who gave up are out as soon as their hand is over, so nobody waits for them.
    return [] if all(one.retired for one in people) else [ev.Paused(now, now + _PAUSE_SECONDS)]


def _placed(state: State, out: list[Entry], now: float) -> ev.Placed:
    # The sort is stable, so whoever entered first is ahead of an equal.
    best_first = sorted(out, key=lambda one: (one.retired, -one.chips, -one.chips_before))
    best_place = len(state.still_in) - len(out) + 1
    return ev.Placed(now, {one.player: place for place, one in enumerate(best_first, best_place)})


def _finish(state: State, reason: ev.Finish, now: float) -> list[Event]:
    placed, prizes = _placed(state, state.still_in, now), dict(enumerate(state.opened.prizes, 1))
    entries = evolve(state, placed).entries.values()
    earned = (one for one in entries if not one.bot and one.moved and not one.retired)
    paid = {one.player: prize for one in earned if (prize := prizes.get(one.place or 0))}
    return [placed, ev.Finished(now, paid, reason)]


def _next_level(state: State, began: float, now: float) -> ev.LevelSet:
    """The levels stop at the first that all the chips together cannot pay for."""
    level, all_chips = state.level + 1, state.opened.chips * len(state.entries)
    affordable = replace(state, level=level).rules.chips_to_sit <= all_chips
    return ev.LevelSet(now, level, began + state.opened.level_seconds if affordable else None)
