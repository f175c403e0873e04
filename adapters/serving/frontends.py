"""How `showhand serve` finds and runs a frontend for each `[chat.NAME]` table.

A package adds one by naming a `Frontend` subclass in the entry point group `showhand.frontends`.
The built-in transports are found in the same way.
"""

import logging
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.metadata import entry_points
from typing import TYPE_CHECKING, Any, TypeVar

import anyio

from showhand.adapters.text.files import located
from showhand.core.checks import convert
from showhand.core.errors import InUse, InvalidInput, Sentence, quoted, with_cure

if TYPE_CHECKING:
    from litestar.types import ControllerRouterHandler

    from showhand import Engine
    from showhand.adapters.chat.inbound.word import Word

logger = logging.getLogger("showhand")

T = TypeVar("T")
GROUP = "showhand.frontends"
_LONGEST_PAUSE = 60.0


@dataclass(frozen=True)
class Host:
    """What the server lends to a frontend."""

    engine: "Engine"
    public_url: str | None = None  # where players reach the web page
    bots: tuple[str, ...] = ()  # the operator's own computer players, by name
    words: tuple["Word", ...] = ()  # the operator's own chat words


class Frontend(ABC):
    def __init__(self, name: str, settings: Mapping[str, Any]) -> None:
        """Check the table's `settings`, raising `InvalidInput`. Do no I/O here."""
        self.name = name

    def routes(self) -> Sequence["ControllerRouterHandler"]:
        """Litestar route handlers for the server to mount."""
        return ()

    @abstractmethod
    async def run(self, host: Host) -> None:
        """Serve until cancelled. If this raises, it is called again after a pause."""

    async def check(self, server: str) -> str:
        """For `showhand doctor`: say what works, or raise `InvalidInput` with the cure.

        `server` is the address at which `showhand serve` would be listening.
        """
        return Sentence("it has no check of its own", key="no_check")


def read_settings(table: Mapping[str, Any], kind: type[T]) -> T:
    """A frontend's table as its own type. `InvalidInput` names a wrong value or an unknown key."""
    return convert(table, kind)


def load_frontends(tables: Mapping[str, Mapping[str, Any]]) -> list[Frontend]:
    """A frontend for each table. Its name picks the kind, unless it says `use = "KIND"`."""
    frontends = []
    for name, table in tables.items():
        settings = dict(table)
        with located(f"chat.{name[:40]}"):
            if not re.fullmatch(r"[A-Za-z0-9_-]{1,32}", name):
                raise InvalidInput(
                    "a name has 1 to 32 letters, digits, - or _", key="bad_frontend_name"
                )
            frontends.append(_load(settings.pop("use", name))(name, settings))
    return frontends


def _load(kind: object) -> type[Frontend]:
    installed = {point.name: point for point in entry_points(group=GROUP)}
    if not isinstance(kind, str) or kind not in installed:
        known = ", ".join(sorted(installed))
        raise InvalidInput(
            "there is no frontend {kind}; installed: {known}",
            key="frontend_unknown",
            kind=quoted(str(kind), 40),
            known=known,
        )
    point = installed[kind]
    try:
        found = point.load()
    except ImportError as error:
        problem: str = Sentence(
            "this frontend cannot be loaded ({error})", key="frontend_not_loaded", error=error
        )
        if point.extras:
            cure = Sentence(
                'in its source folder, run: pip install ".[{choices}]"',
                key="install_extra",
                choices=",".join(point.extras),
            )
            problem = with_cure(problem, cure)
        raise InvalidInput(problem) from None
    if not (isinstance(found, type) and issubclass(found, Frontend)):
        raise InvalidInput(
            "{value} is not a subclass of showhand.chat.Frontend",
            key="not_a_frontend",
            value=point.value,
        )
    return found


async def run_frontends(frontends: Sequence[Frontend], host: Host) -> None:
    """Run them all until cancelled. One that fails is started again, and disturbs no other."""
    async with anyio.create_task_group() as tasks:
        for frontend in frontends:
            tasks.start_soon(_keep_running, frontend, host)


async def _keep_running(frontend: Frontend, host: Host) -> None:
    pause = 1.0
    while True:
        began = anyio.current_time()
        try:
            return await frontend.run(host)
        except Exception as error:
            lasted = anyio.current_time() - began
            pause = 1.0 if lasted > _LONGEST_PAUSE else min(2 * pause, _LONGEST_PAUSE)
            logger.error("chat.%s: %s; trying again in %g s", frontend.name, _cause(error), pause)
        await anyio.sleep(pause)


def _cause(error: BaseException) -> str:
    """Only our own messages are shown, because a library's may quote a token."""
    if isinstance(error, BaseExceptionGroup):
        return _cause(error.exceptions[0])
    return (
        str(error)
        if isinstance(error, InvalidInput | InUse)
        else f"failed with {type(error).__name__}"
    )
