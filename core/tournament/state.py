"""A tournament at one moment."""

from typing import Literal

from msgspec.structs import replace

from showhand.core.rules import MAX_SEATS, MAX_STAKE, Rules
from showhand.core.tournament.events import CallOff, Finish, Opened
from showhand.core.values import Value

Status = Literal["open", "playing", "finished", "cancelled"]

_BRISK_COMPUTERS = 25  # five full tables


class Entry(Value, frozen=True):
    player: str
    name: str
    bot: str | None
    chips: int
    chips_before: int  # what they had before their last hand
    table: str | None = None  # where they are playing now
    last_table: str | None = None
    waiting_since: float | None = None  # for a table
    place: int | None = None  # once they are out, or have won
    prize: int = 0
    silent: bool = False
    retired: bool = False
    moved: bool = True  # false from the start until a person's first move of their own


class State(Value, frozen=True):
    opened: Opened
    version: int
    entries: dict[str, Entry]  # in the order in which they entered; never changed in place
    status: Status = "open"
    level: int = 1
    level_ends: float | None = None
    hands: int = 0  # finished
    reminded: bool = False
    paused_until: float | None = None
    level_left: float | None = None  # seconds, while it is paused
    lost: float = 0.0  # seconds of outage since a hand was last finished
    ending: Finish | CallOff | None = None

    @property
    def over(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def most_players(self) -> int:
        return self.opened.tables * MAX_SEATS

    @property
    def still_in(self) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.place is None]

    @property
    def rules(self) -> Rules:
        """Those of a hand that opens now."""
        first = self.opened.rules.shortened()
        base = first.base << self.level - 1
        cap = min(first.cap, max(MAX_STAKE // base, first.min_chips))
        # A large field of computers pauses longer, so that together they move no more often.
        computers = sum(entry.bot is not None for entry in self.still_in)
        pause = max(first.bot_seconds, min(first.bot_seconds, 1.0) * computers / _BRISK_COMPUTERS)
        turn = max(first.turn_seconds, pause)  # a computer moves by its deadline, pause or not
        return replace(first, base=base, cap=cap, bot_seconds=pause, turn_seconds=turn)
