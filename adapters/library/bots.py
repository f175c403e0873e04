"""Finds a computer player by its name."""

import sys
from functools import reduce
from importlib import import_module, invalidate_caches
from inspect import isclass, iscoroutinefunction, signature
from pathlib import Path
from types import ModuleType
from typing import cast

from showhand.core.bots import BOTS
from showhand.core.bots.protocol import Bot
from showhand.core.errors import InvalidInput, Sentence, quoted

_SHOWN = 80


def load_bot(name: str) -> Bot:
    """A built-in computer player, or `package.module:name`, installed or in the current folder.

    This runs the module's code, so the name must come from the operator and never from a player.
    """
    if name in BOTS:
        return BOTS[name]
    module, _, attribute = name.partition(":")
    if not all(part.isidentifier() for part in (*module.split("."), *attribute.split("."))):
        raise InvalidInput(
            "there is no computer player {name}: choose from {choices}, "
            "or name your own as package.module:name",
            key="bot_unknown",
            name=quoted(name, _SHOWN),
            choices=", ".join(BOTS),
        )
    try:
        bot = reduce(getattr, attribute.split("."), import_own(module))
    except (Exception, SystemExit) as error:
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        raise InvalidInput(
            "cannot load the computer player {name}: {cause}",
            key="bot_not_loaded",
            name=quoted(name, _SHOWN),
            cause=cause,
        ) from error
    return check_bot(name, bot)


def check_bot(name: str, bot: object) -> Bot:
    """Refuse what could never make a move."""
    if problem := _unfit(bot):
        raise InvalidInput(
            "{name} is not a computer player: {problem}",
            key="not_a_bot",
            name=quoted(name, _SHOWN),
            problem=problem,
        )
    return cast("Bot", bot)


def import_own(module: str) -> ModuleType:
    """A module of the operator's, installed or in the current folder."""
    # Last on the path, so that a stray file in the current folder never shadows a library.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    invalidate_caches()
    return import_module(module)


def _unfit(bot: object) -> str | None:
    """Why every call of `bot` would fail, which at the table would only look like folding."""
    if isclass(bot):
        return Sentence("it is a class; name a function or an instance", key="bot_is_class")
    if not callable(bot):
        return Sentence("it cannot be called", key="bot_not_callable")
    if iscoroutinefunction(bot):
        return Sentence("it is async; write a plain function", key="bot_is_async")
    try:
        signature(bot).bind("view", "rng")
    except TypeError:
        return Sentence("it must take two arguments, (view, rng)", key="bot_arguments")
    except ValueError:
        pass  # compiled code may have no signature to check
    return None
