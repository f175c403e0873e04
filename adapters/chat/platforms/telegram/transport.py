"""Signing in to Telegram, and joining its two directions to a conversation."""

import logging
import re
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import anyio
import telegram as tg
from litestar.types import ControllerRouterHandler
from telegram import error as errors
from telegram.request import HTTPXRequest

from showhand import Club, Engine, InvalidInput, Player, Sentence
from showhand.adapters.chat.messages import Platform
from showhand.adapters.chat.notes import vouch_for_admin
from showhand.adapters.chat.platforms.telegram.sending import Sending
from showhand.adapters.chat.platforms.telegram.updates import ADMINS, Updates, absent, membership
from showhand.adapters.chat.platforms.transport import BotSettings, Transport, Url
from showhand.adapters.chat.render.names import nickname
from showhand.adapters.chat.settings import PerMinute
from showhand.adapters.http.telegram_login import login_path, telegram_login
from showhand.adapters.serving.frontends import Host
from showhand.adapters.text.languages import Say

logger = logging.getLogger("showhand")


class TelegramSettings(BotSettings, frozen=True, kw_only=True):
    base_url: Url = "https://api.telegram.org/bot"
    proxy: Url | None = None
    messages_per_minute: PerMinute | None = 20


def _inert(name: str) -> str:
    """Even in plain text, Telegram makes links of @names, /commands, #tags and addresses."""
    return re.sub(r"[@/#$.:]", "\\g<0>\u2060", name)


class Telegram(Transport[TelegramSettings]):
    platform = Platform(buttons=True, edits=True, slash=True, escape=_inert, sign_in="button")

    def __init__(self, name: str, settings: Mapping[str, Any]) -> None:
        super().__init__(name, settings)
        self._running: tuple[tg.Bot, Engine] | None = None

    def routes(self) -> Sequence[ControllerRouterHandler]:
        return [telegram_login(self.name, self.settings.token, self._member)]

    async def run(self, host: Host) -> None:
        async with self._signed_in() as bot, anyio.create_task_group() as tasks:
            sending = Sending(bot, lambda table: f"{host.public_url}{login_path(self.name, table)}")
            async with self.conversing(host, sending.send, partial(absent, bot)) as chat:
                sending.on_migration = chat.group_moved
                with suppress(errors.TelegramError):  # the menu is only a convenience
                    await bot.set_my_commands(list(self.menu().items()))
                logger.info("chat.%s: signed in as @%s", self.name, bot.username)
                self._running = bot, host.engine
                try:
                    await Updates(self.name, bot, chat, tasks).poll()
                finally:
                    self._running = None

    async def check(self, server: str) -> str:
        async with self._signed_in() as bot:
            if (await bot.get_webhook_info()).url:
                raise InvalidInput(
                    "this bot has a webhook; make a new bot with @BotFather", key="telegram_webhook"
                )
            if bot.bot.can_join_groups is False:
                raise InvalidInput(
                    "this bot cannot join groups; tell @BotFather /setjoingroups",
                    key="telegram_no_groups",
                )
            return Sentence(
                "signed in as @{username}", key="telegram_signed_in", username=bot.username
            )

    async def _member(self, club: Club, user: str, name: str) -> Player | None:
        """A sign-in button can be forwarded, so Telegram is asked who is in the group."""
        if self._running is None or club.closed:
            return None
        (bot, engine), group = self._running, club.key.removeprefix(f"{self.name}:")
        status = await membership(bot, group, int(user))
        if status is None:
            return None
        name = nickname(name, user) or Say(self.settings.language)("chat.nameless")
        player = await engine.player(club.id, user, name)
        is_admin = status in ADMINS or user in map(str, self.settings.admins)
        await engine.atomically(club.id, lambda game: vouch_for_admin(game, player, is_admin))
        return player

    @asynccontextmanager
    async def _signed_in(self) -> AsyncIterator[tg.Bot]:
        settings = self.settings
        calls, polls = (_connections(size, settings.proxy) for size in (256, 1))
        bot = tg.Bot(settings.token, settings.base_url, request=calls, get_updates_request=polls)
        try:
            await bot.initialize()
            yield bot
        except errors.InvalidToken:
            raise InvalidInput(
                "Telegram refused the token; copy it from @BotFather", key="telegram_token"
            ) from None
        except errors.TelegramError:
            raise InvalidInput(
                "Telegram is out of reach; check the network or set proxy",
                key="telegram_unreachable",
            ) from None
        finally:
            with anyio.move_on_after(2, shield=True):
                await calls.shutdown()
                await polls.shutdown()


def _connections(size: int, proxy: str | None) -> HTTPXRequest:
    """Without `proxy`, the library takes one from the environment."""
    try:
        return HTTPXRequest(size, proxy=proxy)
    except RuntimeError:
        cure = 'run: pip install "python-telegram-bot[socks]", or set proxy to an http:// address'
        raise InvalidInput(
            "a SOCKS proxy is set (all_proxy, or proxy); {cure}", key="socks_proxy", cure=cure
        ) from None
    except ValueError:
        cure = Sentence(
            "all_proxy and https_proxy must begin with http:// or socks5://", key="proxy_schemes"
        )
        raise InvalidInput(
            "the proxy's address cannot be used; {cure}", key="bad_proxy", cure=cure
        ) from None
