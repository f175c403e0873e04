"""A tournament that recurs: when one ends, the next is opened on the same terms."""

from itertools import count

from msgspec.structs import replace

from showhand.core.club import calendar
from showhand.core.tournament.events import Repeat, Series
from showhand.core.tournament.state import State

_MOST_UNENTERED = 3  # in a row, after which the series stops
_DAY = 24 * 60 * 60


def first(repeat: Repeat, starts_at: float, chips: int | None, zone: str) -> Series:
    """It keeps the time on the club's clocks, through summer time and a change of zone."""
    local = calendar.local(starts_at, zone)
    weekday = local.weekday() if repeat == "weekly" else None
    return Series(weekday, local.hour, local.minute, chips)


def following(ended: State, zone: str, now: float) -> tuple[Series, float] | None:
    """The next one's series and start, unless an admin cancelled this one or nobody comes."""
    series, started = ended.opened.series, ended.opened.starts_at
    if series is None or started is None or ended.ending == "admin":
        return None
    entered = any(not entry.bot for entry in ended.entries.values())
    unentered = 0 if entered else series.unentered + 1
    if unentered >= _MOST_UNENTERED:
        return None
    # In a new time zone, the same evening must not come round again a few hours later.
    after = max(now, started + (_DAY / 2 if series.weekday is None else 3 * _DAY))
    days = count(calendar.day(after, zone))
    starts = (
        calendar.moment(day, zone, series.hour, series.minute)
        for day in days
        if series.weekday in (None, calendar.weekday(day))
    )
    successor = replace(series, unentered=unentered, follows=ended.opened.id)
    return successor, next(at for at in starts if at > after)
