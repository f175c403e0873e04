"""What to type for each word, once the operator's prefix and disabled words are counted in."""

from collections.abc import Iterable, Sequence

from showhand import InvalidInput
from showhand.adapters.chat.inbound.word import Word
from showhand.adapters.chat.settings import ChatSettings
from showhand.adapters.text.languages import LANGUAGES, Language, Say
from showhand.adapters.text.typing_habits import bare, plain

GAME_NAMES: dict[Language, str] = {"en": "showhand ", "zh-Hans": "梭哈", "zh-Hant": "梭哈"}
"""The prefix when the operator has set none."""
_FIRST_WORDS = ("open", "join", "addbot", "start")
_NEXT_WORDS = ("learn", "challenge", "hands", "rules", "commands")


class Vocabulary:
    """Every language's spellings are understood in every group."""

    def __init__(
        self,
        words: Sequence[Word],
        settings: ChatSettings,
        slash: bool = False,
        mention: bool = False,
    ) -> None:
        known = {
            plain(spelling): word
            for word in words
            for language in LANGUAGES
            for spelling in (*word.synonyms(language), *[word.name] * bool(word.spelled))
        }
        for spelling in (*settings.prefixed, *settings.disabled):
            if bare(spelling) not in known:
                raise InvalidInput(
                    "{word} is not one of the bot's words",
                    key="unknown_word",
                    word=repr(spelling[:40]),
                )
        self.prefix = settings.prefix.strip()
        if settings.prefixed and not plain(self.prefix):
            raise InvalidInput("prefixed needs a prefix", key="prefix_needed")
        self.shared = settings.prefix_common or bool(self.prefix)  # other bots listen here too
        self.slash = slash
        self.mention = mention
        self.words = {word.name: word for word in words}
        enabled = known.keys() - map(bare, settings.disabled)
        longest_first = sorted(enabled, key=lambda spelling: (-len(spelling), spelling))
        self.by_spelling = {spelling: known[spelling] for spelling in longest_first}
        self.prefixed = _needing_prefix(settings, known)
        self.spellings = {
            language: {word.name: self._spell(word, language) for word in words}
            for language in LANGUAGES
        }

    def menu(self) -> list[Word]:
        """The words to offer as a platform's slash commands."""
        return [one for one in self.words.values() if one.listed and self.spellings["en"][one.name]]

    def first_steps(self, say: Say) -> str:
        """The words that start a game, and where to find the rest."""
        spelled = self.spellings[say.language]
        lines = self._help(say, (self.words[name] for name in _FIRST_WORDS))
        more = [say(f"chat.help.next.{name}") for name in _NEXT_WORDS if spelled.get(name)]
        return "\n".join([say("chat.help"), *lines, say.listing(more)]).strip()

    def help_for_players(self, say: Say) -> str:
        lines = self._help(say, (one for one in self.words.values() if one.alone or not one.admins))
        return "\n".join([*lines, say("chat.help.moves")])

    def help_for_admins(self, say: Say) -> str:
        theirs = (one for one in self.words.values() if one.admins and not one.alone)
        return "\n".join(self._help(say, theirs))

    def _help(self, say: Say, words: Iterable[Word]) -> list[str]:
        spelled = self.spellings[say.language]
        return [
            say("chat.help.line", word=spelled[word.name], does=word.purpose(say.language))
            for word in words
            if word.listed == "help" and spelled[word.name]
        ]

    def _spell(self, word: Word, language: Language) -> str:
        """How to tell a player to say it. Empty if the operator has disabled every spelling."""
        if self.slash:
            return f"/{word.name}" if word.name in self.by_spelling else ""
        for spelling in (*word.synonyms(language), word.name):
            if plain(spelling) in self.by_spelling:
                prefix = self.prefix or GAME_NAMES[language]
                typed = prefix + spelling if plain(spelling) in self.prefixed else spelling
                return Say(language)("chat.mentioning", word=typed) if self.mention else typed
        return ""


def _needing_prefix(settings: ChatSettings, known: dict[str, Word]) -> frozenset[str]:
    if plain(settings.prefix) and not settings.prefixed:
        return frozenset(spelling for spelling, word in known.items() if not word.question)
    common = {
        spelling
        for spelling, word in known.items()
        if settings.prefix_common
        and word.common
        and not any(name.strip() in spelling for name in GAME_NAMES.values())
    }
    return frozenset(common.union(map(bare, settings.prefixed)))
