"""Chips from the house. Each rule gives the chips that are due, or says why there are none."""

from math import ceil

from showhand.core.club import calendar
from showhand.core.club.members import Club, Player, shut_out
from showhand.core.refusals import Refusal
from showhand.core.rules import MAX_CHIPS
from showhand.core.values import Value


class Today(Value, frozen=True):
    """The gifts that a player has had in the club's present day."""

    checked_in: bool = False
    reliefs: int = 0


class Gifts(Value, frozen=True):
    """What a player would get by asking now. A gift that is not due is 0."""

    check_in: int
    next_check_in: float  # when the club's next day begins
    relief: int
    reliefs_left: int  # today


def check_in(club: Club, player: Player, today: Today, now: float) -> int | Refusal:
    settings = club.settings
    if refusal := shut_out(club, player):
        return refusal
    if not settings.check_in:
        return Refusal("not_offered")
    if today.checked_in:
        wait = calendar.next_day_begins(now, settings.utc_offset) - now
        return Refusal("checked_in", {"seconds": ceil(wait)})
    return grant(player, settings.check_in)


def relief(club: Club, player: Player, today: Today, room: str | None) -> int | Refusal:
    """Top up a player who cannot sit down in `room`, or in any room if none is named."""
    settings = club.settings
    if refusal := shut_out(club, player):
        return refusal
    if not settings.relief or not settings.relief_times:
        return Refusal("not_offered")
    if player.in_play:
        return Refusal("in_play")
    rooms = settings.rooms.values() if room is None else [settings.room(room)]
    if player.chips >= min([settings.relief, *(rules.chips_to_sit for rules in rooms)]):
        return Refusal("relief_not_needed")
    if today.reliefs >= settings.relief_times:
        return Refusal("relief_used_up", {"times": settings.relief_times})
    return grant(player, settings.relief - player.chips)


def grant(player: Player, chips: int) -> int | Refusal:
    """A negative grant takes chips away."""
    if player.chips + chips < 0:
        return Refusal("too_few_chips", {"chips": player.chips, "needed": -chips, "taken": -chips})
    if chips > 0 and player.chips + player.in_play + chips > MAX_CHIPS:
        return Refusal("wallet_full", {"most": MAX_CHIPS})
    return chips


def on_offer(club: Club, player: Player, today: Today, room: str | None, now: float) -> Gifts:
    def chips(decision: int | Refusal) -> int:
        return 0 if isinstance(decision, Refusal) else decision

    return Gifts(
        check_in=chips(check_in(club, player, today, now)),
        next_check_in=calendar.next_day_begins(now, club.settings.utc_offset),
        relief=chips(relief(club, player, today, room)),
        reliefs_left=max(0, club.settings.relief_times - today.reliefs),
    )
