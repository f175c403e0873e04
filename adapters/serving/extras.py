"""What an operator adds to the game: their modules' words and followers, and their wording."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from inspect import iscoroutinefunction
from types import ModuleType
from typing import TYPE_CHECKING, Any, TypeAlias

from showhand.adapters.library.bots import import_own
from showhand.adapters.text.files import located
from showhand.adapters.text.rewording import checked_rewording
from showhand.core.errors import InvalidInput, ShowhandError, quoted

if TYPE_CHECKING:
    from showhand import Engine, Game, LogEntry
    from showhand.adapters.chat.inbound.word import Word

logger = logging.getLogger("showhand")

Handler: TypeAlias = Callable[["Game", "LogEntry"], object]


@dataclass(frozen=True)
class Extras:
    words: tuple["Word", ...] = ()
    followers: Mapping[str, Handler] = field(default_factory=dict)
    messages: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    @asynccontextmanager
    async def following(self, engine: "Engine") -> AsyncIterator[None]:
        # Tasks of their own, because a host may start and close a plugin from different tasks.
        tasks = [asyncio.create_task(_follow(engine, *one)) for one in self.followers.items()]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()


def load_extras(names: Sequence[str], messages: Mapping[str, Mapping[str, Any]]) -> Extras:
    """This runs the modules' code, so the names must come from the operator."""
    words: tuple[Word, ...] = ()
    followers: dict[str, Handler] = {}
    for name in names:
        with located(f"modules: {quoted(name)}"):
            its_words, its_followers = _contents(_load(name), words, followers)
        words, followers = words + its_words, followers | its_followers
    return Extras(words, followers, checked_rewording(messages))


def _load(name: str) -> ModuleType:
    try:
        return import_own(name.removesuffix(".py"))
    except (Exception, SystemExit) as error:
        raise InvalidInput(
            "it cannot be loaded: {cause}",
            key="module_not_loaded",
            cause=" ".join(f"{type(error).__name__}: {error}".split()),
        ) from error


def _contents(
    module: ModuleType, other_words: Sequence["Word"], other_followers: Mapping[str, Handler]
) -> tuple[tuple["Word", ...], dict[str, Handler]]:
    # Chat is slow to import, and few configurations name a module.
    from showhand.adapters.chat.inbound.commands import with_ours
    from showhand.adapters.chat.inbound.word import words_in

    words, followers = words_in(module), getattr(module, "FOLLOWERS", {})
    with_ours([*other_words, *words])
    plain = isinstance(followers, dict) and all(
        callable(handler) and not iscoroutinefunction(handler) for handler in followers.values()
    )
    if not plain or not (words or followers) or followers.keys() & other_followers:
        raise InvalidInput(
            "it must declare a word, or FOLLOWERS: plain functions, each by a name of its own",
            key="module_unfit",
        )
    return words, followers


async def _follow(engine: "Engine", name: str, handler: Handler) -> None:
    try:
        await engine.follow(name, handler)
    except ShowhandError as error:
        logger.error("%s", error, exc_info=error.__cause__)
