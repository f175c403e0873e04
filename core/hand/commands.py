"""What can be asked of a hand."""

from collections.abc import Mapping
from typing import TypeAlias

from showhand.core.cards import Card
from showhand.core.hand.events import Entrant, VoidReason
from showhand.core.hand.state import State
from showhand.core.moves import Move
from showhand.core.values import Discreet, Value


class Sit(Value, frozen=True):
    player: str
    name: str
    chips: int
    queue: bool = False  # wait for the next seat if none is free


class Draw(Value, frozen=True):
    """Seat those who were drawn for this hand, from a pool or a tournament."""

    entrants: tuple[Entrant, ...]


class Stack(Discreet, frozen=True):
    """Deal a hand that has no seal, to these seats and from this deck."""

    entrants: tuple[Entrant, ...]
    deck: tuple[Card, ...]


class AddBot(Value, frozen=True):
    by: str
    bot: str


class RemoveBot(Value, frozen=True):
    by: str
    player: str


class Reseat(Value, frozen=True):
    """Bring the players of a table's last hand over to its new one."""

    last: State
    people: Mapping[str, Entrant]  # those who may stay, with their names and chips as now


class Leave(Value, frozen=True):
    player: str
    removed: bool = False  # by an admin


class Start(Value, frozen=True):
    """Deal to a table where all are ready, with the chips that its people have now.

    A seat that is not named plays with what it sat down with.
    """

    chips: Mapping[str, int]


class Play(Value, frozen=True):
    player: str
    move: Move
    version: int | None = None  # of the view that the move answers


class Expire(Value, frozen=True):
    """Act on the deadline, if it has passed."""


class TimeOut(Value, frozen=True):
    """Wait no longer for a player who is known to be silent."""

    player: str


class ClockWentBack(Value, frozen=True):
    """The hand's last event lies in the future, so its deadline means nothing."""


class Outage(Value, frozen=True):
    """The players could not be reached for `seconds`, until `ended`."""

    seconds: float
    ended: float


class Void(Value, frozen=True):
    """An admin calls the hand off, or the day of its deal ends."""

    reason: VoidReason = "admin"


SeatCommand: TypeAlias = Sit | Draw | Stack | AddBot | RemoveBot | Reseat | Leave | Start
ClockCommand: TypeAlias = Expire | TimeOut | ClockWentBack | Outage
TableCommand: TypeAlias = SeatCommand | ClockCommand | Void
Command: TypeAlias = Play | TableCommand
