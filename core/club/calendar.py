"""A club's days, weeks and months, by the clocks of its time zone.

A zone is an IANA name, such as `Europe/London`, or a fixed offset, such as `UTC+5:30`. A day is
known by its number, counted from 1 January 1970, and with summer time may not last 24 hours.
"""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

_FIRST_DAY = date(1970, 1, 1)
_THURSDAY = 3  # day 0, counting from Monday
_FIXED = re.compile(r"UTC([-+])(1[0-4]|[0-9])(?::([0-5][0-9]))?")


def fixed_zone(hours: float) -> str:
    """The zone that is always so many hours ahead of UTC."""
    whole, minutes = divmod(round(abs(hours) * 60), 60)
    return f"UTC{'-' if hours < 0 else '+'}{whole}" + (f":{minutes:02}" if minutes else "")


@cache
def named_zones() -> dict[str, str]:
    """Each IANA name, by its lower case."""
    return {name.lower(): name for name in sorted(available_timezones() - {"localtime", "Factory"})}


@lru_cache(1024)
def clocks(zone: str) -> tzinfo:
    """Settings hold only known zones. A damaged row's counts as UTC, until it is counted again."""
    if fixed := _FIXED.fullmatch(zone):
        ahead = timedelta(hours=int(fixed[2]), minutes=int(fixed[3] or 0))
        return timezone(-ahead if fixed[1] == "-" else ahead)
    name = named_zones().get(zone.lower())
    return ZoneInfo(name) if name else UTC


def local(now: float, zone: str) -> datetime:
    return datetime.fromtimestamp(now, clocks(zone))


def day(now: float, zone: str) -> int:
    return (local(now, zone).date() - _FIRST_DAY).days


def weekday(day: int) -> int:
    """Monday is 0."""
    return (day + _THURSDAY) % 7


def week(now: float, zone: str) -> int:
    """Weeks begin on Monday."""
    return (day(now, zone) + _THURSDAY) // 7


def moment(day: int, zone: str, hour: int = 0, minute: int = 0) -> float:
    """When a day begins, or its clocks first show a time. A time that they skip comes later."""
    on = _FIRST_DAY + timedelta(day)
    return datetime.combine(on, time(hour, minute), clocks(zone)).timestamp()


def next_day_begins(now: float, zone: str) -> float:
    return moment(day(now, zone) + 1, zone)


def week_began(now: float, zone: str) -> float:
    today = day(now, zone)
    return moment(today - weekday(today), zone)


def next_month_begins(now: float, zone: str) -> float:
    today = local(now, zone)
    year, month = divmod(today.year * 12 + today.month, 12)
    return datetime(year, month + 1, 1, tzinfo=today.tzinfo).timestamp()


def within(hours: tuple[int, int], now: float, zone: str) -> bool:
    opens, closes = hours
    hour = local(now, zone).hour
    return opens <= hour < closes if opens < closes else hour >= opens or hour < closes
