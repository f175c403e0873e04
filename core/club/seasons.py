"""The periods that records and boards cover, and when a season ends by itself."""

from typing import Literal, get_args

from showhand.core.club import calendar
from showhand.core.club.settings import Settings
from showhand.core.errors import InvalidInput

Period = Literal["day", "week", "season", "all"]
PERIODS: tuple[Period, ...] = get_args(Period)

_DAY = 24 * 3600
_HALF_A_MONTH = 15 * _DAY


def check_period(period: Period) -> Period:
    if period not in PERIODS:
        raise InvalidInput(
            "a period is one of: {choices}", key="unknown_period", choices=", ".join(PERIODS)
        )
    return period


def period_name(period: Period, at: float, zone: str, season: int) -> str:
    """Which day, week or season the moment `at` falls in, as a short name."""
    match period:
        case "day":
            return f"d{calendar.day(at, zone)}"
        case "week":
            return f"w{calendar.week(at, zone)}"
        case "season":
            return f"s{season}"
        case "all":
            return "all"


def season_ends(settings: Settings, planned: float | None, now: float) -> float | None:
    """When the running season ends by itself, if it does. That may be in the past.

    In a new time zone it still ends with the month that it was `planned` to end with.
    """
    if not settings.monthly_seasons:
        return None
    if planned is None:
        return calendar.next_month_begins(now, settings.zone)
    if planned <= now:
        return planned
    in_that_month = min(planned - _HALF_A_MONTH, now + 2 * _DAY)  # if the clock was set back
    return max(now, calendar.next_month_begins(in_that_month, settings.zone))


def next_season_ends(settings: Settings, ended: float, now: float) -> float | None:
    """A new time zone may still be in the month that has just ended a season."""
    return season_ends(settings, None, max(now, ended + _HALF_A_MONTH))
