"""What a viewer is told of each event.

A notice has only the fields that `_notice` copies into it. So a field that is added to an event
stays hidden until it is named here. A tuple by seat has None where there is nothing to see.
"""

from collections.abc import Sequence
from typing import TypeAlias, assert_never

from showhand.core.cards import Card
from showhand.core.hand import events as ev
from showhand.core.hand.events import Entrant, Event, Forced, LeaveReason, Result, VoidReason
from showhand.core.hand.lead import Lead, lead
from showhand.core.hand.legal import LAST_ORDINARY_ROUND
from showhand.core.hand.state import State
from showhand.core.hand.views import OPERATOR, Viewer, open_seats
from showhand.core.moves import Bet, Choice
from showhand.core.rules import Rules
from showhand.core.seal import commitments
from showhand.core.values import Discreet

__all__ = [
    "Acted",
    "Chose",
    "ClockSet",
    "Dealt",
    "Drew",
    "Finished",
    "Left",
    "Notice",
    "Opened",
    "Queued",
    "Readied",
    "Resumed",
    "RoundOpened",
    "Sat",
    "Started",
    "Turned",
    "Voided",
    "WalkedOut",
    "WentAway",
]


class _Notice(Discreet, frozen=True):
    version: int
    at: float


class Opened(_Notice, frozen=True, tag="opened"):
    rules: Rules
    seal: str | None
    commitments: tuple[str, ...]
    deadline: float | None


class Sat(_Notice, frozen=True, tag="sat"):
    entrant: Entrant


class Queued(_Notice, frozen=True, tag="queued"):
    entrant: Entrant


class Readied(_Notice, frozen=True, tag="readied"):
    player: str
    cut: str | None  # one's own only


class Left(_Notice, frozen=True, tag="left"):
    player: str
    name: str
    reason: LeaveReason
    bot: str | None = None


class WalkedOut(_Notice, frozen=True, tag="walked_out"):
    player: str
    removed: bool = False  # by an admin


class ClockSet(_Notice, frozen=True, tag="clock_set"):
    deadline: float | None


class Started(_Notice, frozen=True, tag="started"):
    entrants: tuple[Entrant, ...]
    cap: int
    ante: int
    cuts: dict[str, str]
    holes: tuple[Card | None, ...]


class Dealt(_Notice, frozen=True, tag="dealt"):
    up: tuple[Card | None, ...]


class Drew(_Notice, frozen=True, tag="drew"):
    drawn: tuple[Card | None, ...]
    deadline: float | None


class Chose(_Notice, frozen=True, tag="chose"):
    seat: int
    choice: Choice | None  # one's own only
    forced: Forced | None


class Turned(_Notice, frozen=True, tag="turned"):
    up: tuple[Card | None, ...]
    holes: tuple[Card | None, ...]


class RoundOpened(_Notice, frozen=True, tag="round_opened"):
    round: int
    opener: int
    deadline: float | None
    extra: bool = False  # a round after the last card, in which nobody may check


class Acted(_Notice, frozen=True, tag="acted"):
    seat: int
    move: Bet
    paid: int
    raised: int
    forced: Forced | None
    deadline: float | None
    opens: bool = False  # the first bet of the round, which players call a bet and not a raise


class WentAway(_Notice, frozen=True, tag="went_away"):
    seats: tuple[int, ...]
    deadline: float | None


class Resumed(_Notice, frozen=True, tag="resumed"):
    deadline: float | None


class Finished(_Notice, frozen=True, tag="finished"):
    shown: tuple[Card | None, ...]
    result: Result
    lead: Lead | None = None  # only at a showdown


class Voided(_Notice, frozen=True, tag="voided"):
    reason: VoidReason


Notice: TypeAlias = (
    Opened
    | Sat
    | Queued
    | Readied
    | Left
    | WalkedOut
    | ClockSet
    | Started
    | Dealt
    | Drew
    | Chose
    | Turned
    | RoundOpened
    | Acted
    | WentAway
    | Resumed
    | Finished
    | Voided
)


def notices(
    events: Sequence[Event], state: State, viewer: Viewer = None, after: int = 0
) -> tuple[Notice, ...]:
    """One notice for each event past version `after`. `state` is the fold of all the events."""
    numbered = enumerate(events[after:], after + 1)
    return tuple(_notice(event, version, events, state, viewer) for version, event in numbered)


def _notice(
    event: Event, version: int, events: Sequence[Event], state: State, viewer: Viewer
) -> Notice:
    def own(cards: Sequence[Card | None]) -> tuple[Card | None, ...]:
        seats = open_seats(state, viewer)
        return tuple(card if seat in seats else None for seat, card in enumerate(cards))

    stamp = version, event.at
    match event:
        case ev.Acted():
            opens = event.move == "raise" and event.paid == event.raised
            chips = event.paid, event.raised
            return Acted(
                *stamp, event.seat, event.move, *chips, event.forced, event.deadline, opens
            )
        case ev.Chose():
            choice = event.choice if event.seat in open_seats(state, viewer) else None
            return Chose(*stamp, event.seat, choice, event.forced)
        case ev.Opened(seal=seal):
            root, slots = (seal.root, commitments(seal.deck, seal.secret)) if seal else (None, ())
            return Opened(*stamp, event.rules, root, slots, event.deadline)
        case ev.Sat():
            return Sat(*stamp, event.entrant)
        case ev.Queued():
            return Queued(*stamp, event.entrant)
        case ev.Readied():
            cut = event.cut if viewer in (event.player, OPERATOR) else None
            return Readied(*stamp, event.player, cut)
        case ev.Left():
            bot = _level_of(event.player, events[:version])
            return Left(*stamp, event.player, event.name, event.reason, bot)
        case ev.WalkedOut():
            return WalkedOut(*stamp, event.player, event.removed)
        case ev.ClockSet():
            return ClockSet(*stamp, event.deadline)
        case ev.Started():
            cuts = dict(sorted(state.cuts))
            return Started(*stamp, event.entrants, event.cap, event.ante, cuts, own(event.holes))
        case ev.Dealt():
            return Dealt(*stamp, event.up)
        case ev.Drew():
            return Drew(*stamp, own(event.drawn), event.deadline)
        case ev.Turned():
            return Turned(*stamp, event.up, own(event.holes))
        case ev.RoundOpened():
            extra = event.round > LAST_ORDINARY_ROUND
            return RoundOpened(*stamp, event.round, event.waiting[0], event.deadline, extra)
        case ev.WentAway():
            return WentAway(*stamp, event.seats, event.deadline)
        case ev.Resumed():
            return Resumed(*stamp, event.deadline)
        case ev.Finished():
            return Finished(*stamp, event.shown, event.result, lead(events, state))
        case ev.Voided():
            return Voided(*stamp, event.reason)
        case _:
            assert_never(event)


def _level_of(player: str, events: Sequence[Event]) -> str | None:
    """The level at which a computer last sat down. A person has none."""
    seated = (event.entrant for event in reversed(events) if isinstance(event, ev.Sat))
    return next((one.bot for one in seated if one.player == player), None)
