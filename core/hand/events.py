"""What happened in a hand.

Events record outcomes, so a fold never shuffles, ranks or reads a clock. They hold hidden cards and
never leave the engine: frontends get `notices`. A tuple by seat has None for a folded one.
"""

from typing import Annotated, Literal, TypeAlias

from showhand.core.cards import Card
from showhand.core.hand.venue import Venue
from showhand.core.moves import Bet, Choice
from showhand.core.ranking import Category, Tiebreak
from showhand.core.rules import Rules
from showhand.core.seal import Seal
from showhand.core.values import Discreet, Value, about

LeaveReason = Literal["left", "not_ready", "timed_out", "too_few_chips", "removed"]
VoidReason = Literal["outage", "admin", "expired", "empty"]
Forced = Literal["timed_out", "left"]


class Entrant(Value, frozen=True):
    """One who waits for the deal."""

    player: Annotated[str, about("The player's id.")]
    name: Annotated[str, about("The player's name.")]
    bot: Annotated[str | None, about("The level of a computer player, or null for a person.")]
    chips: Annotated[int, about("The chips that the player brings.")]


class Verdict(Value, frozen=True):
    """What put the winner ahead of the runner-up: the category, rank or suit that each has."""

    runner_up: Annotated[int, about("The index of the seat with the second best hand.")]
    by: Annotated[Tiebreak, about("What put the winner ahead of it.")]
    better: Annotated[str, about("The winner's category, rank or suit.")]
    worse: Annotated[str, about("The runner-up's.")]


class Result(Value, frozen=True):
    """How a hand ended."""

    winner: Annotated[int, about("The index of the winning seat.")]
    pot: Annotated[int, about("The chips that the winner took.")]
    net: Annotated[tuple[int, ...], about("Each seat's gain or loss.")]
    categories: Annotated[
        tuple[Category | None, ...],
        about("What each seat showed, or null for one that showed nothing."),
    ]
    verdict: Annotated[
        Verdict | None, about("What decided the showdown, or null if the others folded.")
    ]


class _Event(Discreet, frozen=True):
    at: float


class Opened(_Event, frozen=True, tag="opened"):
    hand: str
    number: int
    venue: Venue
    rules: Rules
    seal: Seal | None  # None with a stacked deck
    deadline: float | None


class Sat(_Event, frozen=True, tag="sat"):
    entrant: Entrant


class Queued(_Event, frozen=True, tag="queued"):
    entrant: Entrant


class Readied(_Event, frozen=True, tag="readied"):
    player: str
    cut: str | None


class Left(_Event, frozen=True, tag="left"):
    """Gave up a seat or a place in the queue, or lost it."""

    player: str
    name: str
    reason: LeaveReason


class WalkedOut(_Event, frozen=True, tag="walked_out", omit_defaults=True):
    """Left a hand that they are committed to. The seat plays on without them."""

    player: str
    removed: bool = False  # by an admin


class ClockSet(_Event, frozen=True, tag="clock_set"):
    deadline: float | None


class Started(_Event, frozen=True, tag="started"):
    entrants: tuple[Entrant, ...]  # in playing order
    cap: int
    ante: int
    deck: tuple[Card, ...]  # in dealing order
    holes: tuple[Card, ...]


class Dealt(_Event, frozen=True, tag="dealt"):
    up: tuple[Card | None, ...]


class Drew(_Event, frozen=True, tag="drew"):
    """A card came face down, and a swap round began."""

    drawn: tuple[Card | None, ...]
    deadline: float | None


class Chose(_Event, frozen=True, tag="chose"):
    seat: int
    choice: Choice
    forced: Forced | None


class Turned(_Event, frozen=True, tag="turned"):
    """The swap round is over."""

    up: tuple[Card | None, ...]
    holes: tuple[Card, ...]


class RoundOpened(_Event, frozen=True, tag="round_opened"):
    round: int  # 1 to 4, and then the extra rounds
    waiting: tuple[int, ...]  # the seats still to act, in order
    deadline: float | None


class Acted(_Event, frozen=True, tag="acted"):
    seat: int
    move: Bet
    paid: int
    raised: int
    forced: Forced | None
    waiting: tuple[int, ...]
    deadline: float | None


class WentAway(_Event, frozen=True, tag="went_away"):
    seats: tuple[int, ...]
    deadline: float | None


class Resumed(_Event, frozen=True, tag="resumed"):
    deadline: float | None


class Finished(_Event, frozen=True, tag="finished"):
    shown: tuple[Card | None, ...]
    result: Result


class Voided(_Event, frozen=True, tag="voided"):
    reason: VoidReason


Event: TypeAlias = (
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
