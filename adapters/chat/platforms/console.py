"""A pretend group in the terminal, where one person types for everybody."""

import re
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from uuid import uuid4

import anyio
from anyio.from_thread import start_blocking_portal

from showhand import Engine, tidy_name
from showhand.adapters.chat.conversation import Conversation
from showhand.adapters.chat.messages import Incoming, Outgoing
from showhand.adapters.chat.settings import ChatSettings
from showhand.adapters.cli.streams import printable
from showhand.adapters.serving.config import Config
from showhand.adapters.text.files import read_lines
from showhand.adapters.text.languages import Say
from showhand.adapters.text.rewording import reword
from showhand.adapters.text.typed_moves import read_move
from showhand.web import WebTable

_FRONTEND = "console"
_GROUP = "1"
_SPOKEN = re.compile(r"([^\s:：>＞]{1,32})\s*([:：>＞])\s*(.*)")
_THE_BOT = ("bot", "showhand", "机器人", "機器人")
_MENTION = re.compile(r"[@＠](\S+)")


class Console:
    def __init__(self, say: Say, pictures: Path | None, port: int) -> None:
        self._port = port
        self._say = say
        self._pictures = pictures
        self._speaker = say("chat.console.first")
        self._names: dict[str, str] = {}  # as first written, since ann is Ann
        self._drawn = 0

    def run(self, database: str, config: Config) -> None:
        """The game runs in another thread, so that Ctrl-C can interrupt this one's reading."""
        say, typing = self._say, bool(sys.stdin and sys.stdin.isatty())
        print(say("chat.console.welcome", first=self._speaker, second=say("chat.console.second")))
        with (
            start_blocking_portal() as portal,
            portal.wrap_async_context_manager(self._conversation(database, config)) as chat,
        ):
            for line in _typed() if typing else _piped():
                portal.call(chat.receive, self._message(line.strip()))
                portal.call(chat.drain)

    @asynccontextmanager
    async def _conversation(self, database: str, config: Config) -> AsyncIterator[Conversation]:
        reword(config.extras.messages)
        # One person plays every part, so there are no clocks.
        unhurried = {room: {"timed": False, "bot_seconds": 0} for room in config.settings.rooms}
        rules = config.settings.changed({"rooms": unhurried})
        settings = ChatSettings(language=self._say.language, pictures=self._pictures is not None)
        async with (
            Engine(database, settings=rules, frontend=_FRONTEND, bots=config.bots) as engine,
            config.extras.following(engine),
            WebTable(engine) as web,
        ):
            address = await web.listen(self._port)
            async with Conversation(
                engine,
                self._show,
                settings,
                name=_FRONTEND,
                public_url=address,
                bots=[*config.bots],
                words=config.extras.words,
            ) as chat:
                await anyio.sleep(0.2)  # for a hand in progress to be shown before the first prompt
                await chat.drain()
                yield chat

    def _message(self, line: str) -> Incoming:
        spoken = None if read_move(line) else _SPOKEN.fullmatch(line)
        if spoken:
            self._speaker, line = tidy_name(spoken[1], self._speaker), spoken[3]
        mentioned = [tidy_name(name, "?").casefold() for name in _MENTION.findall(line)]
        return Incoming(
            text=_MENTION.sub("", line),
            id=uuid4().hex,
            user=self._speaker.casefold(),
            name=self._names.setdefault(self._speaker.casefold(), self._speaker),
            group=None if spoken and spoken[2] in ">＞" else _GROUP,
            mentions=tuple(name for name in mentioned if name not in _THE_BOT),
            addressed=any(name in _THE_BOT for name in mentioned),
            admin=True,
        )

    async def _show(self, message: Outgoing) -> None:
        say, lines = self._say, message.text.splitlines()
        if message.picture and self._pictures:
            self._drawn += 1
            file = self._pictures / f"table-{self._drawn}.png"
            file.write_bytes(message.picture)
            lines.insert(0, f"[{file}]")
        if message.notify:
            lines[-1] += "".join(f" @{self._names.get(user, user)}" for user in message.notify)
        name = self._names.get(message.user or "", message.user)
        to = say("chat.console.private", name=name) if name else None
        with suppress(BrokenPipeError):  # the next echo ends the program
            print(f"  [{to or say('chat.console.group')}]")
            print("\n".join(f"    {printable(line)}".rstrip() for line in lines), flush=True)


def _typed() -> Iterator[str]:
    with suppress(EOFError):
        while True:
            yield input("\n> ")


def _piped() -> Iterator[str]:
    """Each line is echoed, so that the output reads as a terminal's would."""
    for _, line in read_lines("-", strict=False):
        print(f"\n> {printable(line.strip()[:200])}")
        yield line
