"""What runs inside a host: an engine, backups, the web table, and each platform's conversation."""

import asyncio
import dataclasses
import logging
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any, TypeVar, cast

from msgspec.structs import replace

from showhand import Engine, InUse, InvalidInput, ShowhandError, TryAgain
from showhand.adapters.chat.inbound.commands import with_ours
from showhand.adapters.chat.inbound.vocabulary import Vocabulary
from showhand.adapters.hosts.settings import PluginSettings
from showhand.adapters.serving.backups import daily_backups
from showhand.adapters.serving.config import Config, load_config, server_config
from showhand.adapters.text.rewording import reword
from showhand.chat import Conversation

logger = logging.getLogger("showhand")

C = TypeVar("C", bound=Conversation)

_RETRY_SECONDS = 60.0


class Plugin:
    """`folder` is where the host wants the plugin's files. Bad settings raise `InvalidInput`."""

    def __init__(self, settings: PluginSettings, folder: Path) -> None:
        self.settings = settings
        self._config = _configuration(settings)
        self._extras = self._config.extras
        reword(self._extras.messages)
        Vocabulary(with_ours(self._extras.words), settings)  # refuses an unknown word at once
        self.public_url = self._config.server.public_url
        self._database = settings.db or str(folder / "showhand.db")
        self.engine = Engine(self._database, settings=self._config.settings, bots=self._config.bots)
        self.conversations: dict[str, Conversation] = {}  # by name, as each platform turns up
        self.running = False
        self._opened = AsyncExitStack()
        self._opening = asyncio.Lock()
        self._refused_until: dict[str, float] = {}  # conversations that another process has

    async def start(self) -> None:
        """A fault is logged and not raised, so that the host's other plugins go on."""
        try:
            await self._opened.enter_async_context(self.engine)
        except Exception as error:
            logger.error("the game cannot start: %s", error, exc_info=_unforeseen(error))
            return
        self._opened.enter_context(daily_backups(self._database, self._config.backups))
        await self._opened.enter_async_context(self._extras.following(self.engine))
        if self.settings.port:
            try:
                await self._opened.enter_async_context(self._web_table())
            except Exception as error:
                self.public_url = None
                logger.error("the web table is off: %s", error, exc_info=_unforeseen(error))
        self.running = True

    async def close(self) -> None:
        """Hands in progress wait, with their clocks stopped, for the next start."""
        async with self._opening:
            self.running = False
            await self._opened.aclose()
            self.conversations.clear()

    async def conversation(
        self, kind: type[C], name: str, admins: Iterable[str] = (), **more: Any
    ) -> C:
        """The conversation of this name. The first call makes it, and it waits to be resumed.

        If another process has it, that is logged, and `InUse` is raised.
        """
        if name not in self.conversations:
            async with self._opening:
                if name not in self.conversations:
                    await self._open(kind, name, admins, more)
        return cast("C", self.conversations[name])

    async def _open(
        self, kind: type[Conversation], name: str, admins: Iterable[str], more: dict[str, Any]
    ) -> None:
        if not self.running:
            raise TryAgain("the plugin is not running", key="plugin_stopped")
        if time.monotonic() < self._refused_until.get(name, 0.0):
            raise InUse(name)
        chat = kind(
            self.engine,
            settings=replace(self.settings, admins=(*self.settings.admins, *admins)),
            name=name,
            public_url=self.public_url,
            bots=list(self._config.bots),
            words=self._extras.words,
            **more,
        )
        try:
            await chat.start(connected=False)
        except InUse as error:
            self._refused_until[name] = time.monotonic() + _RETRY_SECONDS
            logger.error("the game is off here: %s", error)
            raise
        self._opened.push_async_callback(chat.close)
        self.conversations[name] = chat

    @asynccontextmanager
    async def _web_table(self) -> AsyncIterator[None]:
        # Imported only now, since most hosts never serve it and the web framework loads slowly.
        from showhand.adapters.http.website import Website

        async with Website(self.engine, self._config) as web:
            address = await web.listen(self.settings.port, self.settings.listen_on)
            logger.info("the web table listens at %s, for %s", address, self.public_url or "/admin")
            yield


def _unforeseen(error: Exception) -> bool:
    return not isinstance(error, ShowhandError)


def _configuration(settings: PluginSettings) -> Config:
    config = load_config(settings.config)
    if config.chat:
        logger.warning("the plugin ignores the [chat] tables in %s", settings.config)
    given = server_config(
        public_url=settings.public_url or config.server.public_url,
        admin_token=settings.admin_token or config.server.admin_token,
    ).server
    if settings.port and not (given.public_url or given.admin_token):
        raise InvalidInput(
            "port: also set public_url, the address at which players can reach it",
            key="port_needs_url",
        )
    server = replace(config.server, public_url=given.public_url, admin_token=given.admin_token)
    return dataclasses.replace(config, server=server)


def log_through(handler: logging.Handler) -> None:
    """Send our log to the host's. It stops at INFO, because a debugging line may quote a card."""
    logger.handlers = [handler]
    logger.propagate = False
    logger.setLevel(logging.INFO)
