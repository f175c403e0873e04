"""What happened in a tournament. Its hands have streams of their own, and no card is in here."""

from typing import Literal, TypeAlias

from showhand.core.rules import Rules
from showhand.core.values import Value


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


class Arrived(_Event, frozen=True, tag="arrived"):
    """Finished the hand that they were in at the start."""

    player: str


class Seated(_Event, frozen=True, tag="seated"):
    table: str
    players: tuple[str, ...]


class HandEnded(_Event, frozen=True, tag="hand_ended"):
    table: str
    net: dict[str, int]  # empty if the hand was void


class WentSilent(_Event, frozen=True, tag="went_silent"):
    player: str


class CameBack(_Event, frozen=True, tag="came_back"):
    player: str


class Retired(_Event, frozen=True, tag="retired"):
    """Gave up after the start, or was banned. They are out after their hand, and get no prize."""

    player: str


class LevelSet(_Event, frozen=True, tag="level_set"):
    """A new level began, or an outage moved the end of this one."""

    level: int
    ends: float | None  # None at a level that nobody can afford


class Placed(_Event, frozen=True, tag="placed"):
    """Some went out, or one was left."""

    places: dict[str, int]


class Finished(_Event, frozen=True, tag="finished"):
    prizes: dict[str, int]


class Cancelled(_Event, frozen=True, tag="cancelled"):
    reason: Literal["admin", "too_few_players"]


Event: TypeAlias = (
    Opened
    | Entered
    | Withdrew
    | Started
    | Arrived
    | Seated
    | HandEnded
    | WentSilent
    | CameBack
    | Retired
    | LevelSet
    | Placed
    | Finished
    | Cancelled
)
