"""The lists of commands."""

from collections.abc import Iterable

from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.chat.vocabulary import FOR_ADMINS, MENU, Command

# `tournament` and `web` explain these when they matter.
_EXPLAINED_ELSEWHERE: tuple[Command, ...] = ("help", "login", "logout", "enter", "withdraw")


def for_players(say: Translator) -> str:
    commands = [one for one in MENU if one not in (*FOR_ADMINS, *_EXPLAINED_ELSEWHERE)]
    lines = _lines(say, [*commands, "settings"])
    return "\n".join([say("chat.help"), *lines, say("chat.help.moves")])


def for_admins(say: Translator) -> list[str]:
    return _lines(say, [command for command in FOR_ADMINS if command != "settings"])


def _lines(say: Translator, commands: Iterable[Command]) -> list[str]:
    return [
        say("chat.help.line", word=say.word(command), does=say(f"chat.does.{command}"))
        for command in commands
        if say.word(command)
    ]
