"""The conversation's messages, as calls to Telegram."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import Any

import telegram as tg
from telegram import error as errors

from showhand.adapters.chat.messages import Outgoing, SlowDown, Undeliverable
from showhand.adapters.chat.outbound.rate_limit import RateLimit

logger = logging.getLogger("showhand")

_IN_ALL_PER_MINUTE = 1620  # 27 a second, and the limit allows a burst of 3
_NO_PREVIEW = tg.LinkPreviewOptions(is_disabled=True)
_BELL = "🔔"


class Sending:
    on_migration: Callable[[str, str], Awaitable[None]]

    def __init__(self, bot: tg.Bot, login_url: Callable[[str], str]) -> None:
        """`login_url` gives the address at which a table's sign-in button arrives."""
        self._bot = bot
        self._login_url = login_url
        self._limit = RateLimit(_IN_ALL_PER_MINUTE)

    async def send(self, message: Outgoing) -> str | None:
        await self._limit.take()
        try:
            id = await self._write(message)
        except errors.RetryAfter as error:
            raise SlowDown(retry_seconds(error)) from None
        except errors.ChatMigrated as error:
            await self.on_migration(str(message.group), str(error.new_chat_id))
            raise SlowDown(0) from None
        except (errors.BadRequest, errors.Forbidden) as error:
            if "not modified" in error.message:
                return message.replaces
            if message.sign_in and not any(
                word in error.message for word in ("rights", "Forbidden")
            ):
                logger.warning(
                    "one-tap sign-in needs an https public_url, and @BotFather's /setdomain"
                )
                return await self.send(replace(message, sign_in=None))
            raise Undeliverable(f"Telegram says: {error.message}") from None
        except errors.TimedOut:
            raise TimeoutError from None
        for outdated in message.recalls:
            with suppress(errors.TelegramError):
                await self._bot.delete_message(str(message.user or message.group), int(outdated))
        return id

    async def _write(self, message: Outgoing) -> str:
        bot, picture = self._bot, message.picture
        common: dict[str, Any] = {
            "chat_id": message.user or message.group,
            "reply_markup": self._keyboard(message),
        }
        if message.replaces:  # an edit notifies nobody, so it needs no mentions
            text, common["message_id"] = message.text, int(message.replaces)
            if picture:
                await bot.edit_message_media(tg.InputMediaPhoto(picture, text), **common)
            else:
                await bot.edit_message_text(text, link_preview_options=_NO_PREVIEW, **common)
            return message.replaces
        text, mentions = _with_mentions(message)
        common["message_thread_id"] = int(message.topic) if message.topic else None
        if picture:
            sent = await bot.send_photo(
                photo=picture, caption=text, caption_entities=mentions, **common
            )
        else:
            sent = await bot.send_message(
                text=text, entities=mentions, link_preview_options=_NO_PREVIEW, **common
            )
        return str(sent.message_id)

    def _keyboard(self, message: Outgoing) -> tg.InlineKeyboardMarkup | None:
        rows = [
            [tg.InlineKeyboardButton(label, callback_data=data) for label, data in row]
            for row in message.buttons
        ]
        if message.sign_in:
            label, table = message.sign_in
            rows.append(
                [tg.InlineKeyboardButton(label, login_url=tg.LoginUrl(self._login_url(table)))]
            )
        return tg.InlineKeyboardMarkup(rows) if rows else None


def _with_mentions(message: Outgoing) -> tuple[str, list[tg.MessageEntity]]:
    """The text names each of them already, so a bell at its end carries the mention."""
    text, mentions = message.text + " " * bool(message.notify), []
    for user in message.notify:
        to = tg.User(int(user), "", is_bot=False)
        mentions.append(
            tg.MessageEntity(tg.MessageEntity.TEXT_MENTION, _length(text), _length(_BELL), user=to)
        )
        text += _BELL
    return text, mentions


def _length(text: str) -> int:
    """As Telegram counts, in UTF-16."""
    return len(text.encode("utf-16-le")) // 2


def retry_seconds(error: errors.RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
