"""A club's days, weeks and months. `zone` is its offset from UTC, in hours."""

from datetime import datetime, timedelta, timezone

_HOUR = 3600
_DAY = 24 * _HOUR
_THURSDAY = 3  # day 0, 1 January 1970, counting from Monday


def day(now: float, zone: float) -> int:
    return int((now + zone * _HOUR) // _DAY)


def week(now: float, zone: float) -> int:
    """Weeks begin on Monday."""
    return (day(now, zone) + _THURSDAY) // 7


def next_day_begins(now: float, zone: float) -> float:
    return (day(now, zone) + 1) * _DAY - zone * _HOUR


def week_began(now: float, zone: float) -> float:
    return (week(now, zone) * 7 - _THURSDAY) * _DAY - zone * _HOUR


def next_month_begins(now: float, zone: float) -> float:
    local = timezone(timedelta(hours=zone))
    today = datetime.fromtimestamp(now, local)
    year, month = divmod(today.year * 12 + today.month, 12)
    return datetime(year, month + 1, 1, tzinfo=local).timestamp()


def within(hours: tuple[int, int], now: float, zone: float) -> bool:
    opens, closes = hours
    hour = (now / _HOUR + zone) % 24
    return opens <= hour < closes if opens < closes else hour >= opens or hour < closes
