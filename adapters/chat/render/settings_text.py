"""A group's settings in words."""

from collections import defaultdict
from collections.abc import Sequence

from showhand import Rules, Settings
from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.chat.settings import Pace

SUITS = {"s": "♠", "h": "♥", "c": "♣", "d": "♦"}
_MOST_ROOMS = 6
_TIMES_THE_BASE = ("ante", "cap", "min_chips", "round_limits", "final_bet")
_OF_THE_CLUB = (
    ("starting_chips", "check_in", "relief", "relief_times"),
    ("default_room", "tables", "hours", "time_zone", "monthly_seasons"),
)


def summary(say: Translator, club: Settings, pace: Pace, *, pictures: bool, recall: bool) -> str:
    """Every rule of the default room, how the other rooms differ, and the group's own settings."""
    first = club.default_room if club.default_room in club.rooms else next(iter(club.rooms))
    usual = _rules(say, club.rooms[first])
    lines = [say("chat.settings.room", room=say.room(first), rules=say.listing(usual))]
    for room in [one for one in club.rooms if one != first][:_MOST_ROOMS]:
        own = [one for one in _rules(say, club.rooms[room]) if one not in usual] or usual[:1]
        like = {"room": say.room(room), "rules": say.listing(own), "usual": say.room(first)}
        lines.append(say("chat.settings.room.like", **like))
    lines += [say.listing(of_the_club(say, club, name) for name in row) for row in _OF_THE_CLUB]
    chat = {"pace": _name(say, pace), "pictures": pictures, "recall": recall}
    lines.append(say.listing(_pair(say, name, value) for name, value in chat.items()))
    return "\n".join([*lines, say("chat.settings.how")])


def of_the_club(say: Translator, club: Settings, name: str) -> str:
    """One setting, with its value."""
    hours = club.hours and "{:02}:00-{:02}:00".format(*club.hours)
    worded = {
        "hours": hours or say("chat.settings.all_day"),
        "time_zone": say.escape(club.zone),
        "default_room": say.room(club.default_room),
    }
    return _pair(say, name, worded.get(name, getattr(club, name)))


def of_rooms(say: Translator, club: Settings, rooms: Sequence[str], name: str) -> str:
    """One rule, with its value in each of these rooms. A base comes with what it multiplies."""
    alike = defaultdict[str, list[str]](list)
    for room in rooms:
        names = (name, "ante", "cap", "min_chips") if name == "base" else (name,)
        alike[say.listing(_rule(say, club.rooms[room], one) for one in names)].append(
            say.room(room)
        )
    return "; ".join(
        say("chat.settings.in_room", what=what, rooms=say.listing(where))
        for what, where in alike.items()
    )


def allowed(say: Translator, name: str, like: object) -> str:
    """What a setting can be. `like` is any value that it can have."""
    kind = "switch" if isinstance(like, bool) else "number"
    key = f"chat.allows.{name}" if say.knows(f"chat.allows.{name}") else f"chat.allows.{kind}"
    return say("chat.allows", name=_name(say, name), what=say(key))


def _name(say: Translator, setting: str) -> str:
    key = f"chat.setting.{setting}"
    return say(key).split("|")[0] if say.knows(key) else setting


def _rules(say: Translator, rules: Rules) -> list[str]:
    return [_rule(say, rules, name) for name in Rules.__struct_fields__]


def _rule(say: Translator, rules: Rules, name: str) -> str:
    """An amount is shown in chips, as a table shows it."""
    value = getattr(rules, name)
    each = value if isinstance(value, tuple) else (value,)
    if name in _TIMES_THE_BASE and rules.base > 1:
        chips, times = ("/".join(str(one * base) for one in each) for base in (rules.base, 1))
        value = say("chat.settings.times_base", chips=chips, times=times)
    elif isinstance(value, tuple):
        value = "/".join(map(str, value)) or say("chat.settings.none")
    elif name == "suit_order":
        value = "".join(SUITS[suit] for suit in value)
    elif name.endswith("_seconds"):
        value = say("chat.settings.seconds", seconds=f"{value:g}")
    return _pair(say, name, value)


def _pair(say: Translator, name: str, value: object) -> str:
    if isinstance(value, bool):
        value = say("chat.switch.on" if value else "chat.switch.off")
    return f"{_name(say, name)} {value}"
