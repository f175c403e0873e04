"""How a word is declared: once, on the plain function that carries it out.

    @word("checkin", common=True)
    def check_in(ctx: Context) -> None: ...

The parser, the check for an admin, the help and a platform's menu all go by that declaration.
"""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from showhand.adapters.text.languages import Language, Say

if TYPE_CHECKING:
    from showhand.adapters.chat.inbound.context import Context
    from showhand.adapters.chat.inbound.private import InPrivate

Handler: TypeAlias = Callable[["Context"], None]


@dataclass(frozen=True)
class Word:
    name: str  # also its slash command, and `{w_NAME}` in a message
    run: Handler
    _: KW_ONLY

    # What may follow it: "words" are made plain, and "text" keeps its case and punctuation.
    argument: Literal["words", "text"] | None = None
    somebody: bool = False  # a mention says whom it is about, and not whom it is said to
    question: bool = False  # it may end in a question mark, and needs no prefix
    common: bool = False  # other bots often own it, so beside them it needs the prefix

    admins: bool = False  # for anybody else, `run` is never called
    # Called for anybody else before they are refused. It raises `Chatter` for mere talk.
    understand: Callable[["Context"], object] | None = None
    alone: Handler | None = None  # what the word does with no argument, which anybody may ask for
    vouches: bool = False  # it signs a browser in, which must learn whether they are an admin

    reads: bool = False  # it changes nothing, so it runs on a reader and holds up no other group
    while_off: bool = False  # it works in a group that has switched the game off
    plays: bool = False  # it makes the speaker's moves for them, as a standing order does
    # How it finds its group in a private chat, if not by asking once. Admins' words need the group.
    private: "InPrivate | None" = None

    # The help also puts it in a platform's menu. Both keep the order in which words are declared.
    listed: Literal["help", "menu"] | None = "help"
    # By language, for a word that is not in the catalogue as `chat.word.NAME` and `chat.does.NAME`.
    spelled: Mapping[Language, str] | None = None  # with | between synonyms
    does: Mapping[Language, str] | None = None

    def synonyms(self, language: Language) -> list[str]:
        """The first is the one that we suggest."""
        return self._text(self.spelled, "word", language).split("|")

    def purpose(self, language: Language) -> str:
        return self._text(self.does, "does", language)

    def _text(self, own: Mapping[Language, str] | None, kind: str, language: Language) -> str:
        if own:
            nearest: Language = "zh-Hans" if language == "zh-Hant" else "en"
            return own.get(language) or own.get(nearest) or next(iter(own.values()))
        return Say(language)(f"chat.{kind}.{self.name}")


def word(name: str, **traits: Any) -> Callable[[Handler], Word]:
    """Make a function a word. `traits` are the other fields of `Word`."""
    return lambda run: Word(name, run, **traits)


def words_in(*modules: ModuleType) -> tuple[Word, ...]:
    """The words that these modules declare, in order."""
    return tuple(
        one for module in modules for one in vars(module).values() if isinstance(one, Word)
    )
