"""From a command to its events, or to a refusal."""

from collections.abc import Sequence
from typing import assert_never

from showhand.core.cards import Card
from showhand.core.hand import clocks, dealer, gathering
from showhand.core.hand import commands as cmd
from showhand.core.hand.betting import make_move
from showhand.core.hand.events import Entrant, Event, Opened, Sat, Voided
from showhand.core.hand.evolve import evolve, fold
from showhand.core.hand.legal import objection
from showhand.core.hand.state import State
from showhand.core.hand.venue import Venue
from showhand.core.refusals import Refusal
from showhand.core.rules import Rules

Decision = tuple[list[Event], State]


def decide(state: State, command: cmd.Command, now: float) -> Decision | Refusal:
    """A command's events, with all that follows from them, and the state that they fold to."""
    if state.over:
        return Refusal("hand_over")
    if isinstance(command, cmd.Play):
        events = _play(state, command, now)
    else:
        events = _answer(state, command, now)
    return _follow(state, events, now) if isinstance(events, list) else events


def stacked(rules: Rules, entrants: Sequence[Entrant], deck: Sequence[Card]) -> Decision:
    """A hand with no gathering and no seal, dealt from `deck` up to its first decision."""
    opened = Opened(0.0, "", 0, Venue(), rules, None, None)
    events, state = _follow(fold([opened]), [dealer.deal(rules, entrants, deck, 0.0)], 0.0)
    return [opened, *events], state


def _answer(state: State, command: cmd.TableCommand, now: float) -> list[Event] | Refusal:
    match command:
        case cmd.Sit():
            return gathering.sit(state, command, now)
        case cmd.Draw():
            return [Sat(now, entrant) for entrant in command.entrants]
        case cmd.Stack():
            return [dealer.deal(state.rules, command.entrants, command.deck, now)]
        case cmd.AddBot():
            return gathering.add_bot(state, command, now)
        case cmd.RemoveBot():
            return gathering.remove_bot(state, command, now)
        case cmd.Reseat():
            return gathering.reseat(state, command, now)
        case cmd.Leave():
            return gathering.leave(state, command.player, now, command.removed)
        case cmd.Start():
            return gathering.start(state, command, now)
        case cmd.Expire():
            return clocks.expire(state, now)
        case cmd.TimeOut():
            return clocks.time_out(state, command.player, now)
        case cmd.ClockWentBack():
            return [clocks.fresh_clock(state, now)]
        case cmd.Outage():
            return clocks.recover(state, command, now)
        case cmd.Void():
            return [Voided(now, command.reason)]
        case _:
            assert_never(command)


def _play(state: State, command: cmd.Play, now: float) -> list[Event] | Refusal:
    if command.player not in state.players:
        return Refusal("not_seated")
    if command.version is not None and not state.asked <= command.version <= state.version:
        return Refusal("stale")
    seat, move = state.players.index(command.player), command.move
    if state.status == "playing":
        return objection(state, seat, move) or [make_move(state, seat, move, now)]
    if move.kind != "ready":
        return Refusal("not_started")
    return gathering.ready(state, state.seats[seat], move.cut, now)


def _follow(before: State, events: list[Event], now: float) -> Decision:
    """Carry on from `events` until somebody has a decision to make."""
    state = before
    for event in events:
        state = evolve(state, event)
    while not state.waiting or state.walkouts:
        if state.status == "playing":
            step = dealer.next_step(state, now)
        elif state.status == "gathering":
            step = gathering.next_step(state, now) or clocks.restart(before, state, now)
        else:
            step = None
        if step is None:
            break
        events.append(step)
        state = evolve(state, step)
    return events, state
