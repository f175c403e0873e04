"""What the engine answers with, besides views."""

from showhand.core.club.settings import Settings
from showhand.core.hand.notices import Notice
from showhand.core.hand.views import View
from showhand.core.refusals import Refusal
from showhand.core.values import Value


class Club(Value, frozen=True):
    id: str  # ours, and never changes
    key: str  # the host's
    frontend: str
    settings: Settings


class Player(Value, frozen=True):
    """One person in one club. The fields are the columns of `schema.players`."""

    id: str  # ours, and never changes
    club: str
    key: str  # the host's
    name: str
    chips: int = 0  # free to play with
    in_play: int = 0  # in escrow
    hand: str | None = None  # the unfinished hand that they sit in, or queue at
    queued: bool = False
    last_hand: str | None = None  # the last one that they were dealt into and that is over
    pool: str | None = None  # the public room that they wait in
    pooled_at: float | None = None
    hands: int = 0  # finished
    wins: int = 0
    net: int = 0  # won less lost


class Outcome(Value, frozen=True):
    """What came of a command. A receipt holds one, so it has no card in it."""

    table: str = ""
    hand: str = ""
    version: int = 0  # the hand's, after the command
    chips: int = 0  # given by a check-in, relief or grant
    refusal: Refusal | None = None  # seen only through `Engine.receipt`; commands raise it


class Update(Value, frozen=True):
    """News of one hand: the events that a subscriber has not had yet, and the view after them."""

    notices: tuple[Notice, ...]
    view: View


class Played(Value, frozen=True):
    """One line of a player's history. The fields are the columns of `schema.results`."""

    player: str
    number: int
    hand: str
    at: int
    net: int  # positive for the winner alone


class Settlement(Value, frozen=True):
    """A finished hand, for a host that keeps points of its own."""

    cursor: int
    hand: str
    club: str  # the host's key
    net: dict[str, int]  # by the host's key for each person; computers are left out
