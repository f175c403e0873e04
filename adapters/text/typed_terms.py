"""Times, lengths of time and lists of amounts as admins type them, in `plain` text.

Each reader gives None for what it does not understand, and raises `TwoReadings` for what could mean
two things.
"""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Literal, NamedTuple

from showhand.adapters.text.typing_habits import read_number
from showhand.core.club.calendar import named_zones

_HOUR, _NOON, _DAY = 60, 12 * 60, 24 * 60  # in minutes
_SMALL = "(?:[0-9]{1,2}|[零〇一二两三四五六七八九十]{1,3})"
_MORNING, _NIGHT = ("凌晨", "早上", "早晨", "上午", "早", "am"), ("晚上", "夜里", "半夜", "晚")
_PARTS = "|".join((*_MORNING[:-1], "中午", "下午", "傍晚", *_NIGHT))
_CLOCK = re.compile(
    rf"(?:(?P<part>{_PARTS}) ?)?(?P<hour>{_SMALL})"
    r"(?P<mark>:(?P<minute>[0-5][0-9])"
    rf"|[点时](?:[钟整]|(?P<said>半|[一三]刻|{_SMALL})分?)?| ?o'clock)?"
    r"(?: ?(?P<half>[ap])\.?m\b\.?)?"
)
_QUARTERS = {"一刻": 15, "半": 30, "三刻": 45}
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_DAYS_AHEAD = {"今": 0, "today": 0, "tonight": 0, "明": 1, "tomorrow": 1, "后": 2}
_DATE = re.compile(
    r"(?P<daily>每[天日]|每(?=[早晚])|\bdaily\b|\bevery ?day\b)"
    r"|(?P<ahead>[今明后](?=[天早晚])|\b(?:today|tonight|tomorrow)\b)天?"
    r"|(?P<which>每|下|这|本)?个?(?:周|星期|礼拜)(?P<numeral>[一二三四五六日天])"
    r"|\b(?P<every>every |weekly )?(?:on )?"
    r"(?P<weekday>mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day(?P<plural>s)?)?\b"
    rf"|(?P<month>{_SMALL})月(?P<day>{_SMALL})[日号]"
)
_UNITS = {
    "s(?:ec(?:ond)?s?)?|秒钟?": 1,
    "m(?:in(?:ute)?s?)?|分钟?": 60,
    "h(?:(?:ou)?rs?)?|个?小时": 3600,
}
_LENGTH = rf"(?:[0-9]{{1,5}}(?:\.[0-9]{{1,3}})?|半|{_SMALL}) ?(?:{'|'.join(_UNITS)})(?![a-z])"
LENGTH = re.compile(rf"(?<![\w.,]){_LENGTH}")
_SOON = re.compile(rf"\bin ({_LENGTH})|(?<![\w.,])({_LENGTH})[之以]?后")
_OFFSET = re.compile(r"(?:utc|gmt)? ?([-+−]?) ?([0-9]{1,2}(?:\.[0-9]{1,2})?)(?::?([0-5][0-9]))?")
_CONTINENTS = ("africa", "america", "asia", "atlantic", "australia", "europe", "indian", "pacific")
_CITIES = {
    **dict.fromkeys(("北京", "上海", "中国", "beijing"), "shanghai"),
    **dict.fromkeys(("台北", "臺北", "台湾", "台灣"), "taipei"),
    "香港": "hong_kong",
    "新加坡": "singapore",
    "东京": "tokyo",
    "悉尼": "sydney",
    "伦敦": "london",
    "纽约": "new_york",
    "洛杉矶": "los_angeles",
}
_MOST_COMMAS = 8  # beyond which each one parts two amounts


class TwoReadings(Exception):
    """Each reading is written so that it can be typed, and then means only that."""

    def __init__(self, typed: str, one: str, other: str) -> None:
        self.facts = {"typed": typed, "one": one, "other": other}


class Start(NamedTuple):
    at: float
    repeat: Literal["daily", "weekly"] | None
    rest: str  # the text without it


def read_seconds(text: str) -> float | None:
    """`90s`, `3m`, `3 minutes`, `半小时`."""
    for unit, seconds in _UNITS.items():
        if found := re.fullmatch(
            rf"([0-9]{{1,5}}(?:\.[0-9]{{1,3}})?|半|{_SMALL}) ?(?:{unit})", text
        ):
            number = float(found[1]) if found[1].isascii() else read_number(found[1])
            return seconds / 2 if found[1] == "半" else number and number * seconds
    return None


def read_amounts(text: str) -> list[int] | None:
    """`1000 500`, `1千、500` or `1,000, 500`, where a comma may or may not part two amounts."""
    amounts = []
    for term in filter(None, (one.strip(",") for one in re.split(r"[\s、/;\[\]]+", text))):
        parts = term.split(",")
        readings = list(_groupings(parts, 1 if len(parts) > _MOST_COMMAS else len(parts)))
        # Nobody means 1 and 500 by 1,500.
        likely = [one for one in readings if min(one[:-1], default=10) >= 10] or readings
        if len(likely) > 1:
            raise TwoReadings(term, *(" ".join(map(str, likely[at])) for at in (0, -1)))
        if not likely:
            return None
        amounts += likely[0]
    return amounts


def read_hours(text: str) -> tuple[int, int] | None:
    """Whole hours, from and until: `19-23`, `7-11pm`, `晚上7点到11点`."""
    text = _in_figures(text).removeprefix("from ").removeprefix("从")
    ends = re.split(r" ?(?:[-–—~〜,到至]+|to|until) ?", text)
    found = [_CLOCK.fullmatch(end) for end in (ends if len(ends) == 2 else text.split())]
    if len(found) != 2 or not found[0] or not found[1] or found[0][0] == found[1][0]:
        return None
    first, last = found[0], found[1]
    by_24 = any(_is_by_24(end) for end in (first, last))
    opens, closes = (_minutes(end)[: 1 if by_24 else 2] for end in (first, last))
    if not (opens and closes) or opens[0] % _HOUR or closes[0] % _HOUR:
        return None
    spans = [(at % _DAY, min((end - at) % _DAY or _DAY for end in closes)) for at in opens]
    if last["half"]:  # 7-11pm
        spans = [min(spans, key=lambda span: span[1])]
    hours = [(at // _HOUR, ((at + length) // _HOUR - 1) % 24 + 1) for at, length in spans]
    if len(hours) > 1:
        raise TwoReadings(text, *(f"{start:02}:00-{end:02}:00" for start, end in hours))
    return hours[0]


def find_start(text: str, now: datetime) -> Start | None:
    """The coming moment that `text` names among other words, by the clocks of `now`."""
    if soon := _SOON.search(text):
        seconds = read_seconds(soon[1] or soon[2])
        return Start(now.timestamp() + seconds, None, _without(text, soon)) if seconds else None
    day = _DATE.search(text := _in_figures(text))
    text = _without(text, day) if day else text
    times = (one for one in _CLOCK.finditer(text) if one["mark"] or one["half"] or one["part"])
    clock = next((one for one in times if _stands_alone(text, one)), None)
    if clock is None:
        return None
    readings = _minutes(clock, "晚" if day and day["ahead"] == "tonight" else None)
    if day and day["ahead"] == "明" and len(readings) > 1 and 8 * _HOUR <= readings[0] < _NOON:
        readings = readings[:1]  # since the evening would be 明晚
    coming = [at for minutes in readings if (at := _first(_dates(day, now), minutes, now))]
    if len(coming) > 1:
        raise TwoReadings(clock[0], *(f"{at:%H:%M}" for at in coming))
    return Start(coming[0].timestamp(), _repeat(day), _without(text, clock)) if coming else None


def read_zone(text: str) -> str | float | None:
    """An IANA name, from itself or its city, or else hours from UTC: `-3:30`, `东八区`."""
    if offset := _OFFSET.fullmatch("0" if text in ("utc", "gmt") else text):
        hours = float(offset[2]) + int(offset[3] or 0) / 60
        return -hours if offset[1] in ("-", "−") else hours
    if (side := re.fullmatch(rf"([东西])({_SMALL})区", text)) and (count := read_number(side[2])):
        return float(count if side[1] == "东" else -count)
    city, zones = text.removesuffix("时间").removesuffix(" time").replace(" ", "_"), named_zones()
    names = [city] if "/" in city else [f"{one}/{_CITIES.get(city, city)}" for one in _CONTINENTS]
    return next((zones[name] for name in names if name in zones), None)


def _groupings(parts: list[str], longest: int) -> Iterator[list[int]]:
    """Each way in which these parts of a text between commas can be amounts."""
    if not parts:
        yield []
    for length in range(1, min(longest, len(parts)) + 1):
        head = ",".join(parts[:length])
        if not re.match("0[0-9]", head) and (amount := read_number(head)) is not None:
            yield from ([amount, *rest] for rest in _groupings(parts[length:], longest))


def _in_figures(text: str) -> str:
    return re.sub(r"\b(?:12 ?)?noon\b", "12pm", re.sub(r"\b(?:12 ?)?midnight\b", "晚上12点", text))


def _without(text: str, found: re.Match[str]) -> str:
    return f"{text[: found.start()]} {text[found.end() :]}"


def _stands_alone(text: str, clock: re.Match[str]) -> bool:
    """Whether it is no part of a longer number, as in 120:30."""
    around = text[: clock.start()][-1:] + text[clock.end() :][:1]
    return not re.search("[0-9:.]", around)


def _is_by_24(clock: re.Match[str]) -> bool:
    hour = clock["hour"]
    spoken = clock["part"] or clock["half"]
    return not spoken and (hour[0] in "0零〇" or (read_number(hour) or 0) > 12)


def _minutes(clock: re.Match[str], part: str | None = None) -> list[int]:
    """Its readings, in minutes from the start of its day. A night's small hours come after 24."""
    hour, said = read_number(clock["hour"]), clock["minute"] or clock["said"] or "0"
    minute = _QUARTERS.get(said) or read_number(said.removeprefix("零"))
    if hour is None or minute is None or minute >= _HOUR or hour * _HOUR + minute > _DAY:
        return []
    written, early = hour * _HOUR + minute, hour % 12 * _HOUR + minute
    part = clock["part"] or (clock["half"] and clock["half"] + "m") or part
    if not part:
        by_24 = _is_by_24(clock) or (clock["minute"] and hour >= 10)
        return [written] if by_24 else [written, written + _NOON]
    if part in _MORNING:
        return [early] if hour <= 12 else []
    if part in _NIGHT and hour % 12 < 5 and hour <= 12:
        return [early + _DAY]
    return [written if hour >= 12 or (part == "中午" and hour > 10) else early + _NOON]


def _dates(day: re.Match[str] | None, now: datetime) -> list[date]:
    """Those that `day` can be, the earliest first."""
    today = now.date()
    if day is None or day["daily"]:
        ahead = [-1, 0, 1]  # last night may not be over
    elif day["ahead"]:
        ahead = [_DAYS_AHEAD[day["ahead"]]]
    elif day["month"]:
        month, number = read_number(day["month"]), read_number(day["day"])
        year = (today + timedelta(days) for days in range(366))
        return [one for one in year if (one.month, one.day) == (month, number)]
    else:
        named = day["weekday"]
        weekday = _WEEKDAYS.index(named[:3]) if named else "一二三四五六日天".index(day["numeral"])
        this_week = min(weekday, 6) - today.weekday()
        ahead = [this_week + 7] if day["which"] == "下" else [this_week, this_week + 7]
    return [today + timedelta(days) for days in ahead]


def _first(dates: list[date], minutes: int, now: datetime) -> datetime | None:
    moments = (
        datetime.combine(one, time(), now.tzinfo) + timedelta(minutes=minutes) for one in dates
    )
    return next((at for at in moments if at.timestamp() > now.timestamp()), None)


def _repeat(day: re.Match[str] | None) -> Literal["daily", "weekly"] | None:
    if day and day["daily"]:
        return "daily"
    return "weekly" if day and (day["which"] == "每" or day["every"] or day["plural"]) else None
