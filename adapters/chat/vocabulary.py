"""The commands, and what to type for each. The words are in the catalogue, as `chat.word.*`."""

from typing import Literal, get_args

from showhand import InvalidInput
from showhand.adapters.chat.settings import ChatSettings
from showhand.adapters.text.languages import LANGUAGES, Language, Say
from showhand.adapters.text.typing_habits import bare, plain

Command = Literal[
    "open", "join", "start", "leave", "addbot", "removebot", "cut", "table", "tables", "peek",
    "web", "login", "logout", "checkin", "topup", "balance",
    "stats", "top", "topday", "topweek", "topall", "tournament", "enter", "withdraw",
    "replay", "rules", "help",
    "settings", "grant", "void", "kick", "ban", "unban", "newseason",
    "newtournament", "fill", "begin", "canceltournament", "suspects", "acts", "off", "on",
]  # fmt: skip
COMMANDS: tuple[Command, ...] = get_args(Command)
FOR_ADMINS = COMMANDS[COMMANDS.index("settings") :]
_BOARDS: tuple[Command, ...] = ("topday", "topweek", "topall")  # `top` reaches these too
MENU = tuple(command for command in COMMANDS if command not in _BOARDS)
WITH_ARGUMENT: tuple[Command, ...] = (
    "open", "join", "addbot", "cut", "table", "web", "login", "stats", "top", *_BOARDS, "replay",
    "settings", "grant", "void", "kick", "ban", "unban", "newtournament", "fill",
)  # fmt: skip

# Commands whose words other bots and plugins commonly own. Those of 0.1.0 were never prefixed
# unless a host asked, and hosts that were written for it rely on that.
_COMMON_IN_0_1: tuple[Command, ...] = (
    "checkin", "topup", "balance", "top", "rules", "help", "settings", "off", "on",
)  # fmt: skip
_COMMON_SINCE: tuple[Command, ...] = (
    "login", "logout", "stats", *_BOARDS, "tournament", "enter", "kick", "ban", "unban", "acts",
)  # fmt: skip

GAME_NAMES: dict[Language, str] = {"en": "showhand ", "zh-Hans": "梭哈", "zh-Hant": "梭哈"}
"""The prefix when the operator has set none."""


class Vocabulary:
    """Every language's words are understood in every group."""

    def __init__(self, settings: ChatSettings, slash: bool = False) -> None:
        known = {
            plain(word): command
            for command in COMMANDS
            for language in LANGUAGES
            for word in _synonyms(command, language)
        }
        for word in (*settings.prefixed, *settings.disabled):
            if bare(word) not in known:
                raise InvalidInput(
                    "{word} is not one of the bot's words", key="unknown_word", word=repr(word[:40])
                )
        self.prefix = settings.prefix.strip()
        if settings.prefixed and not plain(self.prefix):
            raise InvalidInput("prefixed needs a prefix", key="prefix_needed")
        self.slash = slash
        enabled = known.keys() - map(bare, settings.disabled)
        longest_first = sorted(enabled, key=lambda word: (-len(word), word))
        self.commands = {word: known[word] for word in longest_first}
        self.prefixed = _needing_prefix(settings, known)
        self.spellings = {
            language: {command: self._spell(command, language) for command in COMMANDS}
            for language in LANGUAGES
        }

    def _spell(self, command: Command, language: Language) -> str:
        """How to tell a player to say it. Empty if the operator has disabled every word for it."""
        if self.slash:
            return f"/{command}" if command in self.commands else ""
        for word in (*_synonyms(command, language), command):
            if plain(word) in self.commands:
                prefix = self.prefix or GAME_NAMES[language]
                return prefix + word if plain(word) in self.prefixed else word
        return ""


def _needing_prefix(settings: ChatSettings, known: dict[str, Command]) -> frozenset[str]:
    if plain(settings.prefix) and not settings.prefixed:
        return frozenset(known)
    by_setting = {True: _COMMON_IN_0_1 + _COMMON_SINCE, None: _COMMON_SINCE, False: ()}
    common = {
        word
        for word, command in known.items()
        if command in by_setting[settings.prefix_common]
        and not any(name.strip() in word for name in GAME_NAMES.values())
    }
    return frozenset(common.union(map(bare, settings.prefixed)))


def _synonyms(command: Command, language: Language) -> list[str]:
    return Say(language)(f"chat.word.{command}").split("|")
