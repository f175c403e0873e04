"""The base of a frontend that runs one conversation, as the built-in ones do."""

import logging
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from typing import Annotated, Any, ClassVar, Generic, TypeVar, get_args

from msgspec import Meta

from showhand import TryAgain
from showhand.adapters.chat.conversation import Conversation
from showhand.adapters.chat.inbound.commands import WORDS, with_ours
from showhand.adapters.chat.inbound.roll_call import Absent
from showhand.adapters.chat.inbound.vocabulary import Vocabulary
from showhand.adapters.chat.messages import Platform, Send
from showhand.adapters.chat.settings import ChatSettings
from showhand.adapters.serving.frontends import Frontend, Host, read_settings
from showhand.adapters.text.languages import Say

logger = logging.getLogger("showhand")

S = TypeVar("S", bound=ChatSettings)
Url = Annotated[str, Meta(pattern=r"^(https?|wss?|socks5h?)://\S+$")]

_MOVES = ("check", "call", "raise", "allin", "fold", "keep", "swap")


class BotSettings(ChatSettings, frozen=True, kw_only=True):
    """Those of a transport that signs in with a bot's token."""

    token: Annotated[str, Meta(pattern=r"^[!-~]{1,256}$")]


class Transport(Frontend, Generic[S]):
    """Set `platform`, and write a `run` that passes messages on inside `conversing`."""

    platform: ClassVar[Platform] = Platform()

    def __init__(self, name: str, settings: Mapping[str, Any], kind: type[S] | None = None) -> None:
        """The settings are read as `kind`, or the `S` of `Transport[S]`, or `ChatSettings`."""
        super().__init__(name, settings)
        named = [one for base in getattr(self, "__orig_bases__", ()) for one in get_args(base)]
        default: Any = next((one for one in named if isinstance(one, type)), ChatSettings)
        self.settings: S = read_settings(settings, kind or default)
        self.vocabulary = Vocabulary(WORDS, self.settings, self.platform.slash)

    def menu(self) -> dict[str, str]:
        """The slash commands, and what each does."""
        say = Say(self.settings.language)
        words = {word.name: word.purpose(say.language) for word in self.vocabulary.menu()}
        return words | {move: say(f"chat.does.{move}") for move in _MOVES}

    @asynccontextmanager
    async def conversing(
        self, host: Host, send: Send, absent: Absent | None = None
    ) -> AsyncIterator[Conversation]:
        """A conversation that is paused until the transport calls its `resume`."""
        self.vocabulary = Vocabulary(with_ours(host.words), self.settings, self.platform.slash)
        chat = Conversation(
            host.engine,
            send,
            self.settings,
            name=self.name,
            platform=self.platform,
            public_url=host.public_url,
            bots=host.bots,
            words=host.words,
            absent=absent,
        )
        try:
            await chat.start(connected=False)
            yield chat
        finally:
            await chat.close()


@contextmanager
def surviving(name: str, *, redelivered: bool = False) -> Iterator[None]:
    """One message that fails must not stop the rest, unless it can be had again later."""
    try:
        yield
    except TryAgain as error:
        if redelivered:
            raise
        logger.warning("chat.%s: a message was dropped: %s", name, error)
    except Exception:
        logger.exception("chat.%s: a message could not be handled", name)
