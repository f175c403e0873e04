"""`settings`: showing a group's settings, and changing one by its name in any language."""

import re
from functools import cache
from typing import Any, get_args

from msgspec.structs import replace

from showhand import InvalidInput, Rules, Settings
from showhand.adapters.chat import notes
from showhand.adapters.chat.inbound.commands import web
from showhand.adapters.chat.inbound.commands.seats import room_named
from showhand.adapters.chat.inbound.context import Chatter, Context, Declined, Reply
from showhand.adapters.chat.inbound.word import word
from showhand.adapters.chat.render import settings_text
from showhand.adapters.chat.settings import Pace
from showhand.adapters.text import typed_terms
from showhand.adapters.text.languages import LANGUAGES, Say, language_of
from showhand.adapters.text.typing_habits import plain, read_number

_OF_A_ROOM = Rules.__struct_fields__
_OF_THE_CLUB = tuple(
    name for name in Settings.__struct_fields__ if name not in ("rooms", "utc_offset")
)
_OF_THE_CHAT = ("language", "pace", "pictures", "recall")
_PACES = get_args(Pace)
_OPPOSITES = {"quiet": "full", "full": "quiet", "private": "quiet"}
_SETTINGS = (*_OF_A_ROOM, *_OF_THE_CLUB, *_OF_THE_CHAT, *_PACES, "reset")
_SWITCHES = {
    **dict.fromkeys(("on", "true", "yes", "开", "开启", "打开", "是"), True),
    **dict.fromkeys(("off", "false", "no", "关", "关闭", "否"), False),
}
_NOTHING = ("none", "off", "always", "all day", "无", "無", "关", "关闭", "全天", "不限")
_LANGUAGES = {
    **dict.fromkeys(("中文", "简体", "簡體", "简体中文", "簡體中文"), "zh-Hans"),
    **dict.fromkeys(("繁体", "繁體", "繁体中文", "繁體中文"), "zh-Hant"),
    **dict.fromkeys(("英文", "英语", "英語"), "en"),
}


def _show(ctx: Context) -> None:
    group, say = ctx.group, ctx.say
    switches = {"pictures": group.pictures, "recall": group.choices.recall}
    summary = settings_text.summary(say, group.club.settings, group.pace, **switches)
    ctx.replies.append(Reply(f"{summary}\n\n{ctx.heard.vocabulary.help_for_admins(say)}"))


def _change_asked_for(ctx: Context) -> tuple[str | None, str, list[str]]:
    """The setting, if it is one of ours, its value, and the rooms that it is for."""
    rooms, (first, _, rest) = list(ctx.group.club.settings.rooms), ctx.said.argument.partition(" ")
    name, value = _setting(ctx.said.argument)
    if name is None and _setting(rest)[0] in _OF_A_ROOM:
        return *_setting(rest), [room_named(first, rooms) or first]
    return name, value, rooms


def _names_a_setting(ctx: Context) -> None:
    if not (ctx.said.explicit or (ctx.said.spaced and _change_asked_for(ctx)[0])):
        raise Chatter


@word(
    "settings", argument="words", common=True, admins=True, understand=_names_a_setting, alone=_show
)
def settings(ctx: Context) -> None:
    """`settings [ROOM] NAME VALUE` or `settings reset`."""
    name, value, rooms = _change_asked_for(ctx)
    first, _, rest = ctx.said.argument.partition(" ")
    if not (name or rest or ctx.said.explicit):
        raise Chatter
    if name in _PACES:  # 设置 安静, or 设置 安静 开
        wanted = _SWITCHES.get(value, None if value else True)
        name, value = "pace", value if wanted is None else name if wanted else _OPPOSITES[name]
    if name == "reset":
        ctx.game.configure(ctx.club, None, by=ctx.by)
        _choose(ctx, pace=None, pictures=True, recall=False)
        ctx.announce(ctx.say("chat.settings.reset"))
    elif not (value or name is None):
        raise Declined(ctx.say("chat.settings.how"))
    elif name in _OF_THE_CHAT:
        _set_for_chat(ctx, name, value)
    else:
        _set_for_the_game(ctx, name or first, value if name else rest, rooms)
    room = ctx.game.get_club(ctx.club).settings.default_room
    if room != ctx.group.club.settings.default_room:
        note = notes.description(ctx.club)  # the web table opens the same room
        note.put(ctx.game, replace(note.get(ctx.game), room=room))
    web.describe(ctx)


def _set_for_chat(ctx: Context, name: str, text: str) -> None:
    value: object = _SWITCHES.get(text)
    if name == "language":
        value = _LANGUAGES.get(text) or language_of(text)
    elif name == "pace":
        value = next((pace for pace in _PACES if _setting(text) == (pace, "")), None)
    if value is None:
        raise Declined(settings_text.allowed(ctx.say, name, like=True))
    if name == "pictures" and value and not ctx.services.settings.pictures:
        raise Declined(ctx.say("chat.settings.no_pictures"))
    _choose(ctx, **{name: value})
    ctx.game.record_act(ctx.club, ctx.by, "configure", f"{name} {value}".lower())
    key = f"chat.settings.{name}" if name == "language" else f"chat.settings.{name}.{value}"
    ctx.announce(ctx.say(key.lower()))


def _choose(ctx: Context, **changes: object) -> None:
    ctx.group = ctx.services.groups.choose(ctx.game, ctx.group, **changes)
    ctx.refresh = True


def _set_for_the_game(ctx: Context, name: str, text: str, rooms: list[str]) -> None:
    say = ctx.say
    try:
        value = _value(name, text, rooms)
        changes = {
            "utc_offset" if name == "time_zone" and isinstance(value, float) else name: value
        }
        if name not in _OF_THE_CLUB:
            changes = {"rooms": dict.fromkeys(rooms, changes)}
        club = ctx.game.configure(ctx.club, changes, by=ctx.by).settings
    except typed_terms.TwoReadings as unclear:
        raise Declined(say("chat.two_readings", **unclear.facts)) from None
    except InvalidInput as error:
        raise Declined(say("chat.settings.refused", why=_why_not(ctx, name, error))) from None
    if name in _OF_THE_CLUB:
        ctx.announce(say("chat.settings.changed", what=settings_text.of_the_club(say, club, name)))
    else:
        what = settings_text.of_rooms(say, club, rooms, name)
        ctx.announce(say("chat.settings.changed.rule", what=what))


def _why_not(ctx: Context, name: str, error: InvalidInput) -> str:
    say, club = ctx.say, ctx.group.club.settings
    if name == "default_room":
        return say("chat.no_room", rooms=say.listing(map(say.room, club.rooms)))
    if say.language == "en" and name not in ("hours", "time_zone"):
        return say.escape(str(error))  # which names the setting as it is typed
    if name not in _SETTINGS:
        return say("chat.settings.unknown")
    return settings_text.allowed(
        say, name, getattr(club if name in _OF_THE_CLUB else Rules(), name, None)
    )


def _setting(text: str) -> tuple[str | None, str]:
    """The setting that `text` begins with, and the rest of it."""
    for spelling, name in _words().items():
        rest = text.removeprefix(spelling)
        if rest != text and (rest[:1] in " :=" or not spelling.isascii()):
            return name, rest.strip(" :=")
    return None, text


@cache
def _words() -> dict[str, str]:
    """Each setting by its own name and by its words in every language, longest first."""
    words = {spelling: name for name in _SETTINGS for spelling in (name, name.replace("_", " "))}
    for name in _SETTINGS:
        for tag in LANGUAGES if Say().knows(f"chat.setting.{name}") else ():
            words |= dict.fromkeys(map(plain, Say(tag)(f"chat.setting.{name}").split("|")), name)
    return dict(sorted(words.items(), key=lambda pair: -len(pair[0])))


def _value(name: str, text: str, rooms: list[str]) -> Any:
    """What the text would be in the configuration. Whether it fits is for the engine to say."""
    if name in ("round_limits", "swap_cards"):
        return [] if text in _NOTHING else typed_terms.read_amounts(text) or text
    if name == "hours":
        return None if text in _NOTHING else typed_terms.read_hours(text) or text
    if name == "time_zone":
        zone = typed_terms.read_zone(text)
        return "" if zone is None else zone  # EST is an IANA name too, but has no summer time
    if name == "default_room":
        return room_named(text, rooms) or text
    if name == "suit_order":
        letters = {symbol: letter for letter, symbol in settings_text.SUITS.items()}
        return "".join(letters.get(one, one) for one in text if one not in " ,、>")
    if name.endswith("_seconds") and (seconds := typed_terms.read_seconds(text)) is not None:
        return seconds
    if (number := read_number(text)) is not None:
        return number
    is_decimal = re.fullmatch(r"[-+]?[0-9]{1,9}(\.[0-9]+)?", text)
    return float(text) if is_decimal else _SWITCHES.get(text, text)
