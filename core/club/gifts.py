"""Chips from the house. Each rule gives the chips that are due, or says why there are none."""

from collections.abc import Sequence
from math import ceil

from showhand.core.club import calendar
from showhand.core.club.members import Club, Player, shut_out
from showhand.core.refusals import Refusal
from showhand.core.rules import MAX_CHIPS
from showhand.core.values import Value


class Given(Value, frozen=True):
    """A check-in or a relief that a player has had."""

    kind: str
    at: float
    until: float  # the end of the day that it was for


class Today(Value, frozen=True):
    """The gifts that a player has had in their present day."""

    ends: float
    checked_in: bool = False
    reliefs: int = 0


class Gifts(Value, frozen=True):
    """What a player would get by asking now. A gift that is not due is 0."""

    check_in: int
    next_check_in: float  # when their next day begins
    relief: int
    reliefs_left: int  # today


def today_of(lately: Sequence[Given], now: float, zone: str) -> Today:
    """A day in which a player has had a gift ends when it was going to, whatever the zone becomes.

    If that is early in a date on which they have had one, their next day is the next date.
    """
    if running := [one for one in lately if one.until > now]:
        kinds = [one.kind for one in running]
        return Today(max(one.until for one in running), "check-in" in kinds, kinds.count("relief"))
    date = calendar.day(now, zone)
    had_one = any(calendar.day(one.at, zone) == date for one in lately)
    return Today(calendar.moment(date + 1 + had_one, zone))


def check_in(club: Club, player: Player, today: Today, now: float) -> int | Refusal:
    settings = club.settings
    if refusal := shut_out(club, player):
        return refusal
    if not settings.check_in:
        return Refusal("not_offered")
    if today.checked_in:
        return Refusal("checked_in", {"seconds": ceil(today.ends - now)})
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
    cheapest = min(rules.chips_to_sit for rules in settings.rooms.values())
    needed = cheapest if room is None else settings.room(room).chips_to_sit
    top = max(settings.relief, cheapest)  # a top-up that reaches no seat at all is no help
    if player.chips >= needed:
        return Refusal("relief_not_needed")
    if player.chips >= top:
        return Refusal("relief_too_small", {"most": top, "needed": needed})
    if today.reliefs >= settings.relief_times:
        return Refusal("relief_used_up", {"times": settings.relief_times})
    return grant(player, top - player.chips)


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
        next_check_in=today.ends,
        relief=chips(relief(club, player, today, room)),
        reliefs_left=max(0, club.settings.relief_times - today.reliefs),
    )
