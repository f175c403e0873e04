"""What can be asked of a tournament."""

from collections.abc import Callable, Mapping
from random import Random
from typing import TypeAlias

from showhand.core.values import Value


class Enter(Value, frozen=True):
    player: str
    name: str


class AddBots(Value, frozen=True):
    bots: tuple[str, ...]


class Withdraw(Value, frozen=True):
    player: str


class Disqualify(Value, frozen=True):
    """Take away the prize of a player who is already out."""

    player: str


class Start(Value, frozen=True):
    busy: tuple[str, ...] = ()  # entrants who are committed to a hand elsewhere
    on_schedule: bool = False  # nobody is there to be refused, so too few players cancel it
    clash: bool = False  # its group's tables are in use by another tournament


class Arrive(Value, frozen=True):
    player: str


class Regroup(Value, frozen=True):
    """Seat those who wait, if it is time."""

    rng: Random
    new_table: Callable[[], str]  # gives an id


class EndHand(Value, frozen=True):
    table: str
    net: Mapping[str, int]


class Move(Value, frozen=True):
    """A person has made a move of their own."""

    player: str


class GoSilent(Value, frozen=True):
    player: str


class ComeBack(Value, frozen=True):
    player: str


class Delay(Value, frozen=True):
    """So much time did not count as play. It is negative if the clock has been set back."""

    seconds: float


class Cancel(Value, frozen=True):
    pass


Command: TypeAlias = (
    Enter
    | AddBots
    | Withdraw
    | Disqualify
    | Start
    | Arrive
    | Regroup
    | EndHand
    | Move
    | GoSilent
    | ComeBack
    | Delay
    | Cancel
)
