"""What a group's admins can do."""

import re
from contextlib import suppress
from typing import Any

from showhand import InvalidInput, Refused, Rules, Settings, tidy_name
from showhand.adapters.chat.inbound.commands.looking import help_lines
from showhand.adapters.chat.inbound.commands.seats import room_named
from showhand.adapters.chat.inbound.context import Chatter, Context, Declined, Reply
from showhand.adapters.chat.vocabulary import FOR_ADMINS
from showhand.adapters.text.languages import LANGUAGES, Language, Say, language_of
from showhand.adapters.text.typing_habits import plain, read_number

_OF_A_ROOM = Rules.__struct_fields__
_OF_THE_CLUB = tuple(name for name in Settings.__struct_fields__ if name != "rooms")
_SETTINGS = (*_OF_A_ROOM, *_OF_THE_CLUB, "language", "reset")
_SWITCHES = {"on": True, "true": True, "开": True, "off": False, "false": False, "关": False}
_LANGUAGES: dict[str, Language] = {
    **dict.fromkeys(("中文", "简体", "簡體"), "zh-Hans"),
    **dict.fromkeys(("繁体", "繁體"), "zh-Hant"),
    **dict.fromkeys(("英文", "英语", "英語"), "en"),
}


async def settings(ex: Context) -> Reply:
    """`settings`, `settings [ROOM] NAME VALUE`, `settings language L` or `settings reset`."""
    words, rooms = ex.said.argument.split(), list(ex.group.club.settings.rooms)
    if not words:
        return Reply(_summary(ex))
    if len(words) > 2 and not _setting(words[0]) and _setting(words[1]) in _OF_A_ROOM:
        room = words.pop(0)
        rooms = [room_named(room, rooms) or room]
    name, value = _setting(words[0]), " ".join(words[1:])
    if name is None and not ex.said.explicit and not (value and await ex.is_admin()):
        raise Chatter
    await _require_admin(ex)
    if name == "language":
        return await _set_language(ex, value)
    if name != "reset" and not value:
        return Reply(ex.say("chat.settings.how"))
    changes: dict[str, Any] = {name or words[0]: _value(name, value)}
    if name not in _OF_THE_CLUB:
        changes = {"rooms": dict.fromkeys(rooms, changes)}
    try:
        await ex.engine.configure(ex.group.club.id, None if name == "reset" else changes)
    except InvalidInput as error:
        return Reply(ex.say("chat.settings.refused", why=ex.say.escape(str(error))))
    return Reply(ex.say("chat.settings.changed"), "group")


async def grant(ex: Context) -> Reply:
    """To whoever the message points at, or else to the admin. A negative amount takes chips."""
    amount = read_number(ex.said.argument.removeprefix("-"))
    if not amount or len(ex.message.mentions) > 1:
        how = ex.say("chat.grant.how")
        sure = ex.said.spaced and await ex.is_admin()
        raise Declined(how) if sure else ex.unless_chatter(how)
    await _require_admin(ex)
    chips = -amount if ex.said.argument.startswith("-") else amount
    if ex.message.mentions:
        club, user = ex.group.club.id, ex.message.mentions[0]
        player = await ex.engine.find_player(club, user)
        player = player or await ex.engine.player(club, user, tidy_name(user, "?"))
    else:
        player = await ex.enrol()
    name = ex.say.escape(player.name)
    if player.chips + chips < 0:
        return Reply(ex.say("chat.grant.too_many", name=name, chips=player.chips))
    await ex.engine.grant(player.id, chips, key=ex.request.id)
    total = player.chips + chips
    return Reply(ex.say("chat.granted", name=name, given=f"{chips:+}", chips=total), "group")


async def void(ex: Context) -> None:
    view = ex.table()
    await _require_admin(ex)
    ex.refuse_if_older(view, view.opened_at)
    # Voiding takes no request, so the receipt comes first: a repeat must not void the next hand.
    await ex.engine.acknowledge((await ex.enrol()).id, ex.request)
    await ex.engine.void(view.id)


async def switch_off(ex: Context) -> Reply:
    await _require_admin(ex)
    await ex.services.groups.choose(ex.group, off=True)
    while unfinished := await ex.engine.unfinished(ex.group.club.id):
        for view in unfinished:  # a void hand is followed by a gathering one, which then closes
            with suppress(Refused):
                await ex.engine.void(view.id)
    return Reply(ex.say("chat.off"), "group")


async def switch_on(ex: Context) -> Reply:
    await _require_admin(ex)
    await ex.services.groups.choose(ex.group, off=False)
    return Reply(ex.say("chat.on"), "group")


async def _require_admin(ex: Context) -> None:
    if not await ex.is_admin():
        raise Chatter if ex.group.choices.off else Declined(ex.say("chat.admins_only"))


async def _set_language(ex: Context, word: str) -> Reply:
    language = _LANGUAGES.get(word) or language_of(word)
    if language is None:
        return Reply(ex.say("chat.settings.languages"))
    group = await ex.services.groups.choose(ex.group, language=language)
    return Reply(group.say("chat.settings.language"), "group")


def _summary(ex: Context) -> str:
    say, club = ex.say, ex.group.club.settings
    rooms = [
        say(
            "chat.settings.room",
            room=say.room(name),
            base=rules.base,
            ante=rules.ante,
            cap=rules.cap,
            seconds=f"{rules.turn_seconds:g}",
        )
        for name, rules in list(club.rooms.items())[:8]
    ]
    chips = say("chat.settings.chips", starting=club.starting_chips, check_in=club.check_in)
    return "\n".join([*rooms, chips, say("chat.settings.how"), *help_lines(say, [*FOR_ADMINS[1:]])])


def _setting(word: str) -> str | None:
    """A setting by its own name, or by its word in any language."""
    for name in _SETTINGS:
        key = f"chat.setting.{name}"
        if word == name or any(Say().knows(key) and word == plain(Say(t)(key)) for t in LANGUAGES):
            return name
    return None


def _value(name: str | None, text: str) -> object:
    """What the text would be in the configuration. Whether it fits is for the engine to say."""
    if name in ("round_limits", "swap_cards"):
        items = re.findall(r"[^\s,、\[\]]+", text)
        return [_value(None, item) for item in items if item not in ("none", "无", "無")]
    if (number := read_number(text)) is not None:
        return number
    return (
        float(text) if re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]+)?", text) else _SWITCHES.get(text, text)
    )
