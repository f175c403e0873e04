"""Telegram's updates, as messages for the conversation."""

import asyncio
import logging
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

import anyio
import telegram as tg
from anyio.abc import TaskGroup
from telegram import error as errors

from showhand import InvalidInput, TryAgain
from showhand.adapters.chat.conversation import Conversation
from showhand.adapters.chat.messages import Incoming
from showhand.adapters.chat.platforms.telegram.sending import retry_seconds
from showhand.adapters.chat.platforms.transport import surviving

logger = logging.getLogger("showhand")

ADMINS = (tg.ChatMember.OWNER, tg.ChatMember.ADMINISTRATOR)
_WANTED = ["message", "callback_query", "my_chat_member", "chat_member"]
_POLL_SECONDS = 10
_BUSY_POLL_SECONDS = 0.2
_ALERT_LETTERS = 200


class Updates:
    """Each chat's are handled in order, and no chat waits for another."""

    def __init__(self, name: str, bot: tg.Bot, chat: Conversation, tasks: TaskGroup) -> None:
        self._name = name
        self._bot = bot
        self._chat = chat
        self._tasks = tasks
        self._handled: dict[int, anyio.Event] = {}  # by update, until it is acknowledged
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def poll(self) -> None:
        """An update is acknowledged by a later poll, and so only after it has been committed."""
        offset, wait = None, 0
        while True:
            try:
                updates = await self._bot.get_updates(offset, timeout=wait, allowed_updates=_WANTED)
                await self._chat.resume()
                for update in updates:
                    if update.update_id not in self._handled:
                        self._handled[update.update_id] = anyio.Event()
                        self._tasks.start_soon(self._handle_in_order, update)
                offset, wait = await self._acknowledgeable(), _POLL_SECONDS
            except errors.Conflict:
                raise InvalidInput(
                    "another program or a webhook is using this token", key="telegram_token_in_use"
                ) from None
            except (errors.NetworkError, errors.RetryAfter) as error:
                if wait:
                    logger.warning("chat.%s: paused by %s", self._name, type(error).__name__)
                self._chat.pause()
                wait = 0
                await anyio.sleep(
                    retry_seconds(error) if isinstance(error, errors.RetryAfter) else 1
                )

    async def _acknowledgeable(self) -> int | None:
        """The offset past the updates that are done. None if none is, since ids can restart."""
        offset = None
        with anyio.move_on_after(_BUSY_POLL_SECONDS):
            for id, handled in list(self._handled.items()):
                await handled.wait()
                del self._handled[id]
                offset = id + 1
        return offset

    async def _handle_in_order(self, update: tg.Update) -> None:
        handled, chat = self._handled[update.update_id], update.effective_chat
        async with self._queues.setdefault(chat.id if chat else 0, asyncio.Lock()):
            while not handled.is_set():
                try:
                    await self._handle(update)
                    handled.set()
                except TryAgain:
                    await anyio.sleep(1)

    async def _handle(self, update: tg.Update) -> None:
        with surviving(self._name, redelivered=True):
            if update.callback_query:
                await self._tap(update.callback_query)
            elif update.message:
                await self._message(update.message)
            elif ours := update.my_chat_member:
                self._our_rights_changed(str(ours.chat.id), ours.new_chat_member)
            elif (theirs := update.chat_member) and not _is_inside(theirs.new_chat_member):
                await self._chat.user_left(str(theirs.chat.id), str(theirs.new_chat_member.user.id))

    def _our_rights_changed(self, group: str, bot: tg.ChatMember) -> None:
        """No update tells of a restriction that has run out, so we set a timer for its end."""
        muted = not _is_inside(bot)
        if isinstance(bot, tg.ChatMemberRestricted) and not (muted or bot.can_send_messages):
            until = bot.until_date.timestamp()  # 0 is for ever
            muted = not 0 < until <= time.time()
            if until:
                asyncio.get_running_loop().call_later(
                    until - time.time(), self._chat.set_muted, group
                )
        self._chat.set_muted(group, bot=muted)

    async def _message(self, message: tg.Message) -> None:
        here, user = str(message.chat.id), message.from_user
        if message.migrate_to_chat_id:
            await self._chat.group_moved(here, str(message.migrate_to_chat_id))
        elif message.migrate_from_chat_id:
            await self._chat.group_moved(str(message.migrate_from_chat_id), here)
        elif message.left_chat_member:
            await self._chat.user_left(here, str(message.left_chat_member.id))
        # Anonymous admins and channels all share one user id, so they cannot have a seat.
        elif user and not (user.is_bot or message.sender_chat or message.forward_origin):
            text, mentioned = _without_mentions(message)
            quoted = _quoted(message)
            if quoted and quoted.from_user and not (quoted.from_user.is_bot or quoted.sender_chat):
                mentioned.append(str(quoted.from_user.id))
            addressed = re.match(
                rf"\s*@{re.escape(self._bot.username)}\b[^@]*$", text, re.IGNORECASE
            )
            await self._chat.receive(
                self._incoming(user, message)(
                    text=self._for_us(text, quoting=quoted is not None),
                    id=str(message.message_id),
                    time=message.date.timestamp(),
                    mentions=tuple(mentioned),
                    addressed=addressed is not None,
                    quoting=quoted is not None,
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
                await self._chat.receive(
                    incoming(text=query.data or "", id=query.id, tapped=True, whisper=whisper)
                )
        finally:
            self._tasks.start_soon(answer)

    def _incoming(self, user: tg.User, at: tg.MaybeInaccessibleMessage) -> partial[Incoming]:
        async def is_admin() -> bool:
            return await membership(self._bot, at.chat.id, user.id) in ADMINS

        in_topic = isinstance(at, tg.Message) and at.is_topic_message and at.message_thread_id
        return partial(
            Incoming,
            user=str(user.id),
            name=user.full_name,
            group=None if at.chat.type == tg.Chat.PRIVATE else str(at.chat.id),
            group_name=at.chat.title or "",
            topic=str(in_topic or ""),
            admin=is_admin,
        )

    def _for_us(self, text: str, *, quoting: bool) -> str:
        """The text less our own @name, or nothing if it is said to another bot or person."""
        text = re.sub(
            rf"@{re.escape(self._bot.username)}\b", " ", text, flags=re.IGNORECASE
        ).strip()
        for_another_bot = re.search(r"^/\w+@|@\w+bot\b", text, re.IGNORECASE)
        for_a_person = re.search(r"(?<!\w)@\w{4}", text, re.ASCII) and not (
            quoting or text[0] == "/"
        )
        return "" if for_another_bot or for_a_person else text


async def membership(bot: tg.Bot, chat: int | str, user: int) -> str | None:
    """A user's status in a group, or None if they are not in it or Telegram does not say."""
    with anyio.move_on_after(2), suppress(errors.TelegramError):
        member = await bot.get_chat_member(chat, user)
        return member.status if _is_inside(member) else None
    return None


async def absent(bot: tg.Bot, group: str, users: Sequence[str]) -> list[str]:
    """A large group tells only its admins of a member who leaves."""
    gone = []
    for user in users:
        with suppress(errors.BadRequest):  # Telegram cannot place this user, which proves nothing
            gone += [user] * (not _is_inside(await bot.get_chat_member(group, int(user))))
    return gone


def _is_inside(member: tg.ChatMember) -> bool:
    if isinstance(member, tg.ChatMemberRestricted):
        return member.is_member
    return member.status in (tg.ChatMember.MEMBER, *ADMINS)


def _without_mentions(message: tg.Message) -> tuple[str, list[str]]:
    """A member with no @name is mentioned by a link on their own name."""
    text, users = message.text or "", []
    for entity, name in message.parse_entities([tg.MessageEntity.TEXT_MENTION]).items():
        text = " ".join(text.rsplit(name, 1))
        users += [str(entity.user.id)] if entity.user else []
    return text, users


def _quoted(message: tg.Message) -> tg.Message | None:
    """In a forum, every message counts as a reply to the one that opened its topic."""
    to = message.reply_to_message
    return to if to and not to.forum_topic_created else None
