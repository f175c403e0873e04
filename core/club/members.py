"""A club and its people, and what keeps one of them from playing."""

import re

from showhand.core.checks import MAX_NAME
from showhand.core.club import calendar
from showhand.core.club.settings import Settings
from showhand.core.refusals import Refusal
from showhand.core.values import Value

PLATFORM_ID = re.compile(r"[0-9]{5,}|(ou_)?[0-9A-Fa-f]{20,}")  # such as a QQ number
NO_NAME = "?"  # in the place of one that is hidden or erased
FORGOTTEN = "forgotten:"  # begins the key of a player who has been erased


class Club(Value, frozen=True):
    """A chat group or a site, with wallets, boards and settings of its own."""

    id: str  # ours, and never changes
    key: str  # the host's
    frontend: str
    settings: Settings
    closed: bool = False  # switched off by an admin
    season: int = 1  # the number of the one that is running


class Player(Value, frozen=True):
    """One person in one club."""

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
    banned: bool = False
    gone: bool = False  # they have left the group
    via: str | None = None  # the frontend that they play through, if it is not the club's own
    tournament: str | None = None  # the unfinished one that they have entered and are still in

    @property
    def forgotten(self) -> bool:
        return self.key.startswith(FORGOTTEN) and self.key.endswith(self.id)


def on_the_boards(player: Player) -> bool:
    return not player.banned and not player.gone


def shut_out(club: Club, player: Player) -> Refusal | None:
    """Why the player can neither play nor take gifts, if they cannot."""
    if club.closed:
        return Refusal("club_closed")
    return Refusal("banned") if player.banned else None


def after_hours(settings: Settings, now: float) -> Refusal | None:
    if settings.hours and not calendar.within(settings.hours, now, settings.zone):
        return Refusal("after_hours", {"opens": settings.hours[0], "closes": settings.hours[1]})
    return None


def why_closed(club: Club, now: float) -> Refusal | None:
    """Why no hand can begin in the club just now, if none can."""
    return Refusal("club_closed") if club.closed else after_hours(club.settings, now)


def gives_away(name: str, key: str) -> bool:
    """Whether a name is no more than its player's id on a chat platform, which is private."""
    return name == key[:MAX_NAME] and PLATFORM_ID.fullmatch(name) is not None
