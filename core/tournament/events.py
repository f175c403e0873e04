"""What happened in a tournament. Its hands have streams of their own, and no card is in here."""

from typing import Literal, TypeAlias

from showhand.core.rules import Rules
from showhand.core.values import Value

Repeat = Literal["daily", "weekly"]
# It was played out, or ended early with places by chips: nobody came back, only computers were
# left, or an outage was too long.
Finish = Literal["won", "silent", "computers", "outage"]
# Its start was "missed" in an outage, everybody had "withdrawn", or its group was still playing
# another, which is a "clash".
CallOff = Literal["admin", "too_few_players", "missed", "withdrawn", "clash"]


class Series(Value, frozen=True):
    """When a tournament recurs, by its club's clocks."""

    weekday: int | None  # from Monday; None for every day
    hour: int
    minute: int
    chips: int | None  # as the admin asked
    unentered: int = 0  # how many before this one, in a row, nobody entered
    follows: str | None = None  # the one before this


class _Event(Value, frozen=True):
    at: float


class Opened(_Event, frozen=True, tag="opened"):
    id: str
    club: str
    number: int  # short, and unique in the club
    room: str
    rules: Rules  # of the first level
    chips: int  # that each entrant starts with
    prizes: tuple[int, ...]  # from first place
    level_seconds: float
    starts_at: float | None  # None if an admin starts it
    place: str | None  # where its tables stand, in a chat group
    tables: int  # the most that it may use at once
    series: Series | None = None


class Reminded(_Event, frozen=True, tag="reminded"):
    pass


class Entered(_Event, frozen=True, tag="entered"):
    player: str
    name: str
    bot: str | None


class Withdrew(_Event, frozen=True, tag="withdrew"):
    """Took their entry back before the start."""

    player: str


class Started(_Event, frozen=True, tag="started"):
    busy: tuple[str, ...]  # those who have a hand elsewhere to finish first
    level_ends: float
    unmoved: tuple[str, ...] = ()  # the people, who must each make a move to be paid


class Arrived(_Event, frozen=True, tag="arrived"):
    """Finished the hand that they were in at the start."""

    player: str


class Seated(_Event, frozen=True, tag="seated"):
    table: str
    players: tuple[str, ...]


class HandEnded(_Event, frozen=True, tag="hand_ended"):
    table: str
    net: dict[str, int]  # empty if the hand was void


class Moved(_Event, frozen=True, tag="moved"):
    """Made their first move of their own."""

    player: str


class WentSilent(_Event, frozen=True, tag="went_silent"):
    player: str


class CameBack(_Event, frozen=True, tag="came_back"):
    player: str


class Retired(_Event, frozen=True, tag="retired"):
    """Gave up after the start, or was banned. They are out after their hand, and get no prize."""

    player: str


class LevelSet(_Event, frozen=True, tag="level_set"):
    """A new level began, or, as earlier releases stored it, an outage moved the end of this one."""

    level: int
    ends: float | None  # None at a level that nobody can afford


class Delayed(_Event, frozen=True, tag="delayed"):
    """So much time did not count. It is negative if the clock was set back."""

    seconds: float


class Paused(_Event, frozen=True, tag="paused"):
    """Every person still in is silent, so no hand is dealt and the level stands still."""

    until: float


class Resumed(_Event, frozen=True, tag="resumed"):
    pass


class Placed(_Event, frozen=True, tag="placed"):
    """Some went out, or one was left."""

    places: dict[str, int]


class Finished(_Event, frozen=True, tag="finished"):
    prizes: dict[str, int]
    reason: Finish = "won"


class Cancelled(_Event, frozen=True, tag="cancelled"):
    reason: CallOff


Event: TypeAlias = (
    Opened
    | Reminded
    | Entered
    | Withdrew
    | Started
    | Arrived
    | Seated
    | HandEnded
    | Moved
    | WentSilent
    | CameBack
    | Retired
    | LevelSet
    | Delayed
    | Paused
    | Resumed
    | Placed
    | Finished
    | Cancelled
)
