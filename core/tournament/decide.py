"""From a tournament's command to its events, or to a refusal."""

from typing import assert_never

from msgspec.structs import replace

from showhand.core.refusals import Refusal
from showhand.core.rules import MAX_SEATS, MIN_SEATS
from showhand.core.table.pools import filled_at, regroup
from showhand.core.tournament import commands as cmd
from showhand.core.tournament import events as ev
from showhand.core.tournament.events import Event
from showhand.core.tournament.evolve import evolve, evolve_all
from showhand.core.tournament.state import Entry, State

Decision = tuple[list[Event], State]

_UNWATCHED_LEVEL_SECONDS = 300.0


def decide(state: State, command: cmd.Command, now: float) -> Decision | Refusal:
    """A command's events, with all that follows from them, and the state that they fold to."""
    if state.over:
        return Refusal("tournament_over")
    events = _answer(state, command, now)
    if isinstance(events, Refusal):
        return events
    state = evolve_all(state, events)
    while state.status == "playing" and (step := _next_step(state, now)):
        events.append(step)
        state = evolve(state, step)
    return events, state


def due(state: State) -> float | None:
    """When time alone next changes the tournament: its start, a new level or a regrouping."""
    if state.status == "open":
        return state.opened.starts_at
    return min(
        (at for at in (state.level_ends, _regroups_at(state)) if at is not None), default=None
    )


def _answer(state: State, command: cmd.Command, now: float) -> list[Event] | Refusal:
    entries = state.entries
    match command:
        case cmd.Enter(player=player):
            if player in entries and state.status == "open":
                return Refusal("already_entered")
            return _no_room(state, 1) or [ev.Entered(now, player, command.name, None)]
        case cmd.AddBots(bots=bots):
            first = 1 + sum(entry.bot is not None for entry in entries.values())
            return _no_room(state, len(bots)) or [
                ev.Entered(now, f"bot-{n}", f"Bot {n}", bot) for n, bot in enumerate(bots, first)
            ]
        case cmd.Withdraw(player=player):
            if player not in entries or entries[player].place:
                return Refusal("not_entered")
            return [(ev.Withdrew if state.status == "open" else ev.Retired)(now, player)]
        case cmd.Disqualify(player=player):
            return [ev.Retired(now, player)] if player in entries and entries[player].place else []
        case cmd.Start():
            return _start(state, command, now)
        case cmd.Arrive(player=player):
            return [ev.Arrived(now, player)] if _is_busy(state, entries[player]) else []
        case cmd.Regroup():
            return _regroup(state, command, now)
        case cmd.EndHand(table=table):
            playing = any(entry.table == table for entry in entries.values())
            return [ev.HandEnded(now, table, dict(command.net))] if playing else []
        case cmd.GoSilent(player=player):
            entry = entries[player]
            return [] if entry.silent or entry.bot else [ev.WentSilent(now, player)]
        case cmd.ComeBack(player=player):
            entry = entries[player]
            return [ev.CameBack(now, player)] if entry.silent and not entry.retired else []
        case cmd.Delay():
            if state.level_ends is None or not command.seconds:
                return []
            return [ev.LevelSet(now, state.level, state.level_ends + command.seconds)]
        case cmd.Cancel():
            return [ev.Cancelled(now, "admin")]
        case _:
            assert_never(command)


def _no_room(state: State, newcomers: int) -> Refusal | None:
    if state.status != "open":
        return Refusal("tournament_started")
    if len(state.entries) + newcomers > state.most_players:
        return Refusal("tournament_full", {"most": state.most_players})
    return None


def _start(state: State, command: cmd.Start, now: float) -> list[Event] | Refusal:
    if state.status != "open":
        return Refusal("tournament_started")
    if len(state.entries) >= MIN_SEATS:
        return [ev.Started(now, command.busy, now + state.opened.level_seconds)]
    if command.on_schedule:
        return [ev.Cancelled(now, "too_few_players")]
    return Refusal("too_few_players")


def _is_busy(state: State, entry: Entry) -> bool:
    nowhere = entry.table is None and entry.waiting_since is None and entry.place is None
    return state.status == "playing" and nowhere


def _regroup(state: State, command: cmd.Regroup, now: float) -> list[Event]:
    """With too few tables for all, those who have waited longest are seated first."""
    at = _regroups_at(state)
    if at is None or now < at or _next_step(state, now):  # a new level comes first
        return []
    seated = sorted(_waiting(state), key=lambda entry: entry.waiting_since or 0.0)
    last_tables = {one.player: one.last_table for one in seated[: _free_tables(state) * MAX_SEATS]}
    groups = regroup(last_tables, command.rng)
    return [ev.Seated(now, command.new_table(), tuple(group)) for group in groups]


def _regroups_at(state: State) -> float | None:
    arrivals = [entry.waiting_since or 0.0 for entry in _waiting(state)]
    return filled_at(state.opened.rules, arrivals) if _free_tables(state) else None


def _waiting(state: State) -> list[Entry]:
    return [entry for entry in state.entries.values() if entry.waiting_since is not None]


def _free_tables(state: State) -> int:
    return state.opened.tables - len({one.table for one in state.entries.values() if one.table})


def _next_step(state: State, now: float) -> Event | None:
    if state.level_ends is not None and now >= state.level_ends:
        return _next_level(state, state.level_ends, now)
    still_in, needed = state.still_in, state.rules.chips_to_sit
    if not still_in:
        return ev.Finished(now, _prizes(state))
    out = [one for one in still_in if one.table is None and (one.chips < needed or one.retired)]
    if not out and len(still_in) > 1:
        return _hurry(state, now)
    # The sort is stable, so whoever entered first is ahead of an equal.
    best_first = sorted(out or still_in, key=lambda e: (e.retired, -e.chips, -e.chips_before))
    best_place = len(still_in) - len(best_first) + 1
    return ev.Placed(now, {one.player: place for place, one in enumerate(best_first, best_place)})


def _hurry(state: State, now: float) -> ev.LevelSet | None:
    """Long levels would keep computers playing for days with nobody there."""
    ends = now + _UNWATCHED_LEVEL_SECONDS
    unwatched = all(one.bot or one.silent for one in state.still_in)
    if unwatched and state.level_ends is not None and state.level_ends > ends:
        return ev.LevelSet(now, state.level, ends)
    return None


def _next_level(state: State, began: float, now: float) -> ev.LevelSet:
    """The levels stop at the first that all the chips together cannot pay for."""
    level = state.level + 1
    affordable = replace(state, level=level).rules.chips_to_sit <= state.opened.chips * len(
        state.entries
    )
    return ev.LevelSet(now, level, began + state.opened.level_seconds if affordable else None)


def _prizes(state: State) -> dict[str, int]:
    prizes = dict(enumerate(state.opened.prizes, 1))
    paid = (one for one in state.entries.values() if not one.bot and not one.retired)
    return {one.player: prize for one in paid if (prize := prizes.get(one.place or 0))}
