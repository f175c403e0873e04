"""Telegram, by long polling with python-telegram-bot's bare `Bot`."""

import logging
import re
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from functools import partial
from typing import Any

import anyio
import telegram as tg
from anyio.abc import TaskGroup
from telegram import error as errors
from telegram.request import HTTPXRequest

from showhand import InvalidInput, TryAgain
from showhand.adapters.chat.conversation import Conversation
from showhand.adapters.chat.messages import Incoming, Outgoing, Platform, SlowDown, Undeliverable
from showhand.adapters.chat.outbound.rate_limit import RateLimit
from showhand.adapters.chat.platforms.transport import BotSettings, Transport, Url, surviving
from showhand.adapters.chat.settings import PerMinute
from showhand.adapters.frontends import Host

logger = logging.getLogger("showhand")

_POLL_SECONDS = 10
_IN_ALL_PER_MINUTE = 1620  # 27 a second, and the pace allows a burst of 3
_ALERT_LETTERS = 200
_NO_PREVIEW = tg.LinkPreviewOptions(is_disabled=True)


class TelegramSettings(BotSettings, frozen=True, kw_only=True):
    base_url: Url = "https://api.telegram.org/bot"
    proxy: Url | None = None
    messages_per_minute: PerMinute | None = 20


def _inert(name: str) -> str:
    """Even in plain text, Telegram makes links of @names, /commands, #tags and addresses."""
    return re.sub(r"[@/#$.:]", "\\g<0>\u2060", name)


class Telegram(Transport[TelegramSettings]):
    platform = Platform(buttons=True, edits=True, slash=True, escape=_inert)

    def __init__(self, name: str, settings: Mapping[str, Any]) -> None:
        super().__init__(name, settings, TelegramSettings)

    async def run(self, host: Host) -> None:
        async with self._signed_in() as bot, anyio.create_task_group() as tasks:
            session = _Session(self.name, bot, tasks)
            async with self.conversing(host, session.send) as session.chat:
                with suppress(errors.TelegramError):  # the menu is only a convenience
                    await bot.set_my_commands(list(self.menu().items()))
                logger.info("chat.%s: signed in as @%s", self.name, bot.username)
                await session.poll()

    async def check(self, server: str) -> str:
        async with self._signed_in() as bot:
            if (await bot.get_webhook_info()).url:
                raise InvalidInput("this bot has a webhook; make a new bot with @BotFather")
            if bot.bot.can_join_groups is False:
                raise InvalidInput("this bot cannot join groups; tell @BotFather /setjoingroups")
            return f"signed in as @{bot.username}"

    @asynccontextmanager
    async def _signed_in(self) -> AsyncIterator[tg.Bot]:
        settings = self.settings
        calls, polls = (HTTPXRequest(size, proxy=settings.proxy) for size in (256, 1))
        bot = tg.Bot(settings.token, settings.base_url, request=calls, get_updates_request=polls)
        try:
            await bot.initialize()
            yield bot
        except errors.InvalidToken:
            raise InvalidInput("Telegram refused the token; copy it from @BotFather") from None
        except errors.TelegramError:
            raise InvalidInput("Telegram is out of reach; check the network or set proxy") from None
        finally:
            with anyio.move_on_after(2, shield=True):
                await calls.shutdown()
                await polls.shutdown()


class _Session:
    chat: Conversation

    def __init__(self, name: str, bot: tg.Bot, tasks: TaskGroup) -> None:
        self._name = name
        self._bot = bot
        self._tasks = tasks
        self._pace = RateLimit(_IN_ALL_PER_MINUTE)

    async def poll(self) -> None:
        """An update is acknowledged by the next poll, and so only after it has been committed."""
        offset, wait = None, 0
        while True:
            try:
                updates = await self._bot.get_updates(
                    offset, timeout=wait, allowed_updates=["message", "callback_query"]
                )
                await self.chat.resume()
                offset, wait = None, _POLL_SECONDS  # ids start afresh after a quiet week
                for update in updates:
                    await self._handle(update)
                    offset = update.update_id + 1
            except errors.Conflict:
                raise InvalidInput("another program or a webhook is using this token") from None
            except (errors.NetworkError, errors.RetryAfter, TryAgain) as error:
                if wait:
                    logger.warning("chat.%s: paused by %s", self._name, type(error).__name__)
                self.chat.pause()
                wait = 0
                await anyio.sleep(_seconds(error) if isinstance(error, errors.RetryAfter) else 1)

    async def _handle(self, update: tg.Update) -> None:
        with surviving(self._name, redelivered=True):
            if update.callback_query:
                await self._tap(update.callback_query)
            elif update.message:
                await self._message(update.message)

    async def _message(self, message: tg.Message) -> None:
        here, user = str(message.chat.id), message.from_user
        if message.migrate_to_chat_id:
            await self.chat.group_moved(here, str(message.migrate_to_chat_id))
        elif message.migrate_from_chat_id:
            await self.chat.group_moved(str(message.migrate_from_chat_id), here)
        elif message.left_chat_member:
            await self.chat.user_left(here, str(message.left_chat_member.id))
        # Anonymous admins and channels all share one user id, so they cannot have a seat.
        elif user and not (user.is_bot or message.sender_chat or message.forward_origin):
            incoming = self._incoming(user, message)
            await self.chat.receive(
                incoming(
                    text=self._for_us(message.text or ""),
                    id=str(message.message_id),
                    time=message.date.timestamp(),
                    mentions=_replied_to(message),
                )
            )

    async def _tap(self, query: tg.CallbackQuery) -> None:
        alerts: list[str] = []

        async def whisper(text: str) -> None:
            alerts.append(text[:_ALERT_LETTERS])

        async def answer() -> None:
            with suppress(errors.TelegramError):  # as for a tap from before a restart
                await query.answer(alerts[0] if alerts else None, show_alert=bool(alerts))

        try:
            if query.message:
                incoming = self._incoming(query.from_user, query.message)
                await self.chat.receive(
                    incoming(text=query.data or "", id=query.id, tapped=True, whisper=whisper)
                )
        finally:
            self._tasks.start_soon(answer)

    def _incoming(self, user: tg.User, at: tg.MaybeInaccessibleMessage) -> partial[Incoming]:
        in_topic = isinstance(at, tg.Message) and at.is_topic_message and at.message_thread_id
        return partial(
            Incoming,
            user=str(user.id),
            name=user.full_name,
            group=None if at.chat.type == tg.Chat.PRIVATE else str(at.chat.id),
            topic=str(in_topic or ""),
            admin=partial(self._is_admin, at.chat.id, user.id),
        )

    def _for_us(self, text: str) -> str:
        """`/raise@ourbot 5` becomes `/raise 5`, and a command for another bot becomes nothing."""
        found = re.fullmatch(r"(/\w+)@(\w+)(.*)", text, re.DOTALL)
        if found is None:
            return text
        return found[1] + found[3] if found[2].lower() == self._bot.username.lower() else ""

    async def _is_admin(self, chat: int, user: int) -> bool:
        with anyio.move_on_after(2), suppress(errors.TelegramError):
            member = await self._bot.get_chat_member(chat, user)
            return member.status in (tg.ChatMember.OWNER, tg.ChatMember.ADMINISTRATOR)
        return False

    async def send(self, message: Outgoing) -> str | None:
        await self._pace.take()
        try:
            return await self._write(message)
        except errors.RetryAfter as error:
            raise SlowDown(_seconds(error)) from None
        except errors.ChatMigrated as error:
            await self.chat.group_moved(str(message.group), str(error.new_chat_id))
            raise SlowDown(0) from None
        except (errors.BadRequest, errors.Forbidden) as error:
            if "not modified" in error.message:
                return message.replaces
            raise Undeliverable(f"Telegram says: {error.message}") from None

    async def _write(self, message: Outgoing) -> str:
        bot, text, picture = self._bot, message.text, message.picture
        rows = [
            [tg.InlineKeyboardButton(label, callback_data=data) for label, data in row]
            for row in message.buttons
        ]
        common: dict[str, Any] = {
            "chat_id": message.user or message.group,
            "reply_markup": tg.InlineKeyboardMarkup(rows) if rows else None,
        }
        if message.replaces:
            common["message_id"] = int(message.replaces)
            if picture:
                await bot.edit_message_media(tg.InputMediaPhoto(picture, text), **common)
            else:
                await bot.edit_message_text(text, link_preview_options=_NO_PREVIEW, **common)
            return message.replaces
        common["message_thread_id"] = int(message.topic) if message.topic else None
        if picture:
            sent = await bot.send_photo(photo=picture, caption=text, **common)
        else:
            sent = await bot.send_message(text=text, link_preview_options=_NO_PREVIEW, **common)
        return str(sent.message_id)


def _replied_to(message: tg.Message) -> tuple[str, ...]:
    """In a forum, every message counts as a reply to the one that opened its topic."""
    to = message.reply_to_message
    person = to.from_user if to and not to.forum_topic_created else None
    return (str(person.id),) if person and not person.is_bot else ()


def _seconds(error: errors.RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
