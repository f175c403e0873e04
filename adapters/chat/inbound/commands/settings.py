"""`settings`: showing a group's settings, and changing one by its name in any language."""

import re
from functools import cache
from typing import Any

from showhand import InvalidInput, Rules, Settings
from showhand.adapters.chat.inbound.commands import web
from showhand.adapters.chat.inbound.commands.seats import room_named
from showhand.adapters.chat.inbound.context import Chatter, Context, Declined, Reply
from showhand.adapters.chat.inbound.word import word
from showhand.adapters.chat.render import settings_text
from showhand.adapters.text.languages import LANGUAGES, Say, language_of
from showhand.adapters.text.typing_habits import plain, read_number

_OF_A_ROOM = Rules.__struct_fields__
_OF_THE_CLUB = tuple(name for name in Settings.__struct_fields__ if name != "rooms")
_OF_THE_CHAT = ("language", "pace", "pictures", "recall")
_PACES = ("quiet", "full")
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
        name, value = "pace", value if wanted is None else _PACES[(name == "quiet") != wanted]
    if name == "reset":
        ctx.game.configure(ctx.club, None, by=ctx.by)
        _choose(ctx, pace=None, pictures=True, recall=False)
        ctx.announce(ctx.say("chat.settings.changed"))
    elif not (value or name is None):
        raise Declined(ctx.say("chat.settings.how"))
    elif name in _OF_THE_CHAT:
        _set_for_chat(ctx, name, value)
    else:
        _set_for_the_game(ctx, name or first, value if name else rest, rooms)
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
    say, club = ctx.say, ctx.group.club.settings
    changes: dict[str, Any] = {name: _value(name, text)}
    if name not in _OF_THE_CLUB:
        changes = {"rooms": dict.fromkeys(rooms, changes)}
    try:
        ctx.game.configure(ctx.club, changes, by=ctx.by)
    except InvalidInput as error:
        why = say.escape(str(error))
        if say.language != "en":  # where a setting goes by another name than in the error
            now = getattr(club if name in _OF_THE_CLUB else Rules(), name, None)
            why = (
                settings_text.allowed(say, name, now)
                if name in _SETTINGS
                else say("chat.settings.unknown")
            )
        raise Declined(say("chat.settings.refused", why=why)) from None
    ctx.announce(
        say("chat.settings.changed.club" if name in _OF_THE_CLUB else "chat.settings.changed")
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


def _value(name: str | None, text: str) -> object:
    """What the text would be in the configuration. Whether it fits is for the engine to say."""
    if name in ("round_limits", "swap_cards"):
        return [
            _value(None, item)
            for item in re.findall(r"[^\s,、\[\]]+", text)
            if item not in _NOTHING
        ]
    if name == "hours":
        hours = re.findall(r"[0-9]+", text.replace(":00", ""))
        return None if text in _NOTHING else [int(hour[:9]) for hour in hours]
    if name == "utc_offset" and (
        zone := re.fullmatch(r"(?:utc|gmt)? ?([-+]?)([0-9]{1,2})(?::([0-9]{2}))?", text)
    ):
        return (int(zone[2]) + int(zone[3] or 0) / 60) * (-1 if zone[1] == "-" else 1)
    if (number := read_number(text)) is not None:
        return number
    is_decimal = re.fullmatch(r"[-+]?[0-9]{1,9}(\.[0-9]+)?", text)
    return float(text) if is_decimal else _SWITCHES.get(text, text)
