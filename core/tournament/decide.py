"""From a tournament's command to its events, or to a refusal."""

from typing import assert_never

from showhand.core.refusals import Refusal
from showhand.core.rules import MAX_SEATS, MIN_SEATS
from showhand.core.table.pools import filled_at, regroup
from showhand.core.tournament import commands as cmd
from showhand.core.tournament import events as ev
from showhand.core.tournament.events import Event
from showhand.core.tournament.evolve import evolve_all
from showhand.core.tournament.progress import next_steps, reminds_at
from showhand.core.tournament.state import Entry, State

Decision = tuple[list[Event], State]

_LATEST_START_SECONDS = 15 * 60


def decide(state: State, command: cmd.Command, now: float) -> Decision | Refusal:
    """A command's events, with all that follows from them, and the state that they fold to."""
    if state.over:
        return Refusal("tournament_over")
    events = _answer(state, command, now)
    if isinstance(events, Refusal):
        return events
    state = evolve_all(state, events)
    while steps := next_steps(state, now):
        events += steps
        state = evolve_all(state, steps)
    return events, state


def due(state: State) -> float | None:
    """When time alone next changes the tournament."""
    if state.status == "open":
        return reminds_at(state) or state.opened.starts_at
    moments = state.level_ends, state.paused_until, _regroups_at(state)
    return min((at for at in moments if at is not None), default=None)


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
        case cmd.Move(player=player):
            return [] if entries[player].moved else [ev.Moved(now, player)]
        case cmd.GoSilent(player=player):
            entry = entries[player]
            return [] if entry.silent or entry.bot else [ev.WentSilent(now, player)]
        case cmd.ComeBack(player=player):
            entry = entries[player]
            return [ev.CameBack(now, player)] if entry.silent and not entry.retired else []
        case cmd.Delay():
            return [ev.Delayed(now, command.seconds)] if command.seconds else []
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
    if command.on_schedule and now > (state.opened.starts_at or now) + _LATEST_START_SECONDS:
        return [ev.Cancelled(now, "missed")]
    if len(state.entries) < MIN_SEATS:
        if command.on_schedule:
            return [ev.Cancelled(now, "too_few_players")]
        return Refusal("too_few_players")
    if command.clash:
        if command.on_schedule:
            return [ev.Cancelled(now, "clash")]
        return Refusal("too_many_tournaments", {"most": 1})
    people = tuple(one.player for one in state.still_in if not one.bot)
    return [ev.Started(now, command.busy, now + state.opened.level_seconds, people)]


def _is_busy(state: State, entry: Entry) -> bool:
    nowhere = entry.table is None and entry.waiting_since is None and entry.place is None
    return state.status == "playing" and nowhere


def _regroup(state: State, command: cmd.Regroup, now: float) -> list[Event]:
    """With too few tables for all, those who have waited longest are seated first."""
    at = _regroups_at(state)
    if at is None or now < at or next_steps(state, now):  # a new level comes first
        return []
    seated = sorted(_waiting(state), key=lambda entry: entry.waiting_since or 0.0)
    last_tables = {one.player: one.last_table for one in seated[: _free_tables(state) * MAX_SEATS]}
    groups = regroup(last_tables, command.rng)
    return [ev.Seated(now, command.new_table(), tuple(group)) for group in groups]


def _regroups_at(state: State) -> float | None:
    arrivals = [entry.waiting_since or 0.0 for entry in _waiting(state)]
    dealing = state.paused_until is None and _free_tables(state)
    return filled_at(state.opened.rules, arrivals) if dealing else None


def _waiting(state: State) -> list[Entry]:
    return [entry for entry in state.entries.values() if entry.waiting_since is not None]


def _free_tables(state: State) -> int:
    return state.opened.tables - len({one.table for one in state.entries.values() if one.table})
