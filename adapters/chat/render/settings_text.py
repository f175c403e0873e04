"""A group's settings in words."""

from showhand import Settings
from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.chat.settings import Pace

_MOST_ROOMS = 6


def summary(say: Translator, club: Settings, pace: Pace, *, pictures: bool, recall: bool) -> str:
    def switch(on: bool) -> str:
        return say("chat.switch.on" if on else "chat.switch.off")

    rooms = [
        say(
            "chat.settings.room",
            room=say.room(name),
            base=rules.base,
            ante=rules.ante,
            cap=rules.cap,
            seconds=f"{rules.turn_seconds:g}",
        )
        for name, rules in list(club.rooms.items())[:_MOST_ROOMS]
    ]
    hours = "-".join(map(str, club.hours)) if club.hours else say("chat.settings.all_day")
    shown = {
        "starting_chips": club.starting_chips,
        "check_in": club.check_in,
        "relief": club.relief,
        "relief_times": club.relief_times,
        "pace": _name(say, pace),
        "pictures": switch(pictures),
        "recall": switch(recall),
        "tables": club.tables,
        "hours": hours,
        "utc_offset": club.zone,
        "monthly_seasons": switch(club.monthly_seasons),
    }
    pairs = [f"{_name(say, name)} {value}" for name, value in shown.items()]
    lines = [say.listing(pairs[:4]), say.listing(pairs[4:8]), say.listing(pairs[8:])]
    return "\n".join([*rooms, *lines, say("chat.settings.how")])


def allowed(say: Translator, name: str, like: object) -> str:
    """What a setting can be. `like` is any value that it can have."""
    kind = "switch" if isinstance(like, bool) else "number"
    key = f"chat.allows.{name}" if say.knows(f"chat.allows.{name}") else f"chat.allows.{kind}"
    return say("chat.allows", name=_name(say, name), what=say(key))


def _name(say: Translator, setting: str) -> str:
    key = f"chat.setting.{setting}"
    return say(key).split("|")[0] if say.knows(key) else setting
