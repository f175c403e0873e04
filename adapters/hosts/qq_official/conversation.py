"""The game through one official QQ bot.

A member's id in a group says nothing of their id in private, and a tap cannot be answered with
text. So nothing secret is ever sent: players see their cards at the web table.
"""

import asyncio
import logging
import re
from base64 import b64encode
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from time import monotonic
from typing import Any, TypeAlias

import anyio
import msgspec

from showhand import Engine
from showhand.adapters.hosts.names import inert
from showhand.adapters.hosts.qq_official import payloads
from showhand.adapters.hosts.qq_official.allowance import Allowance
from showhand.adapters.hosts.settings import PluginSettings
from showhand.chat import Conversation, Incoming, Outgoing, Platform, SlowDown, Undeliverable

logger = logging.getLogger("showhand")

Call: TypeAlias = Callable[[str, dict[str, Any]], Awaitable[Mapping[str, Any]]]
"""Calls `post_group_messages`, `post_group_files` or `put_interaction`, and gives the answer.

When QQ says no, it raises `Undeliverable` with QQ's own code and words, or as much as it has.
"""

_KINDS: dict[str, type[payloads.Message | payloads.Tap]] = {
    "GROUP_AT_MESSAGE_CREATE": payloads.Message,
    "GROUP_MESSAGE_CREATE": payloads.Message,
    "INTERACTION_CREATE": payloads.Tap,
}
_TAKES_UNPROMPTED = {
    "GROUP_MSG_RECEIVE": True,
    "GROUP_MSG_REJECT": False,
    "GROUP_ADD_ROBOT": True,
    "GROUP_DEL_ROBOT": False,
}
# AstrBot's client drops the code of a refusal, so the words have to do as well.
_NO_ALLOWANCE = re.compile(r"\b22009\b|limit|expire|主动|过期|频", re.IGNORECASE)
_NO_BUTTONS = re.compile(r"markdown|keyboard", re.IGNORECASE)
_FIRST_NUMBER = 1000  # of a reply. The hosts number other plugins' replies from 1.
_IMAGE = 1
_ACKNOWLEDGE_SECONDS = 3.0
_ID_LETTERS = 6


def conversation_name(app_id: str) -> str:
    """Each bot has ids of its own for the same groups and people."""
    return f"qqbot-{app_id}"


class OfficialConversation(Conversation):
    """Pass it every event, and tell it of the connection with `resume` and `pause`."""

    def __init__(
        self,
        engine: Engine,
        settings: PluginSettings,
        *,
        call: Call,
        buttons: bool = False,
        name: str,
        public_url: str | None,
        bots: Sequence[str] = (),
    ) -> None:
        platform = Platform(
            buttons=buttons,
            whispers=False,
            private_messages=False,
            links=settings.qq_links,
            escape=inert,
        )
        super().__init__(
            engine,
            self._send,
            settings,
            name=name,
            platform=platform,
            public_url=public_url,
            bots=bots,
        )
        if public_url is None:
            logger.warning("on an official QQ bot, nobody can play without port and public_url")
        self.call = call
        self._buttons = buttons
        self._allowances: defaultdict[str, Allowance] = defaultdict(Allowance)  # by group
        self._timers: dict[str, asyncio.TimerHandle] = {}  # of the groups that have none left
        self._numbers = count(_FIRST_NUMBER)

    def could_be_our_event(self, kind: str, data: Mapping[str, Any]) -> bool:
        message = _read(kind, data)
        return message is not None and self.could_be_ours(message.text)

    async def receive_event(self, kind: str, data: Mapping[str, Any]) -> bool:
        """Act on an event, given its type and its JSON, and say whether it was ours."""
        group = data.get("group_openid")
        if not isinstance(group, str):
            return False
        if kind in _TAKES_UNPROMPTED:
            self._allowances[group].switched_off = not _TAKES_UNPROMPTED[kind]
            self._review(group)
        elif kind == "GROUP_MEMBER_REMOVE":
            await self.user_left(group, str(data.get("member_openid")))
        elif message := _read(kind, data):
            if not self.could_be_ours(message.text):
                return await self.receive(message)
            reference = {"event_id": data["event_id"]} if message.tapped else {"msg_id": message.id}
            return await self._hear(group, message, reference)
        return False

    async def _hear(self, group: str, message: Incoming, reference: dict[str, str]) -> bool:
        allowance = self._allowances[group]
        allowance.heard(message.id, reference, monotonic())  # first: the answer may go at once
        if not (message.name or await self.find_player(group, message.user)):
            # QQ makes these ids up for each bot, so a few letters of one lead to nobody.
            message = replace(message, name=message.user[:_ID_LETTERS])
        try:
            ours = await self.receive(message)
            if not ours:
                allowance.leave_alone(message.id)
        finally:
            self._review(group)
        if ours and message.tapped:  # until this, the button spins
            with anyio.move_on_after(_ACKNOWLEDGE_SECONDS), suppress(Exception):
                await self.call("put_interaction", {"interaction_id": message.id, "code": 0})
        return ours

    def _review(self, group: str) -> None:
        """While we may send nothing, the group counts as muted, so that nobody is timed out."""
        wait = self._allowances[group].wait(monotonic())
        self.set_muted(group, bot=wait != 0)
        if timer := self._timers.pop(group, None):
            timer.cancel()
        if wait:
            self._timers[group] = asyncio.get_running_loop().call_later(wait, self._review, group)

    async def _send(self, message: Outgoing) -> None:
        group, text = message.group, payloads.text_of(message)
        if message.user or group is None:
            raise Undeliverable("an official QQ bot cannot reach a group's member in private")
        # Buttons hang under Markdown alone, which cannot hold a picture of ours. Both together
        # take two messages, and are worth it only as replies.
        spare = self._allowances[group].replies_left(monotonic()) >= 2
        if not (self._buttons and message.buttons and (spare or not message.picture)):
            return await self._post(group, message.answers, text, message.picture)
        if message.picture:
            await self._post(group, message.answers, " ", message.picture)
        body = {
            "msg_type": payloads.MARKDOWN,
            "markdown": {"content": text},
            "keyboard": payloads.keyboard(message.buttons),
        }
        try:
            await self._spend(group, message.answers, body)
        except Undeliverable as error:
            if not _NO_BUTTONS.search(str(error)):
                raise
            logger.warning("this QQ bot may not send Markdown, so it goes on without buttons")
            self._buttons = False
            await self._post(group, message.answers, text, None)

    async def _post(
        self, group: str, answers: str | None, text: str, picture: bytes | None
    ) -> None:
        body: dict[str, Any] = {"msg_type": payloads.TEXT, "content": text}
        if picture:
            self._need_allowance(group)
            file = {"file_type": _IMAGE, "file_data": b64encode(picture).decode()}
            params = {"group_openid": group, "srv_send_msg": False, **file}
            uploaded = await self.call("post_group_files", params)
            body |= {"msg_type": payloads.MEDIA, "media": {"file_info": uploaded["file_info"]}}
        await self._spend(group, answers, body)

    async def _spend(self, group: str, answers: str | None, body: dict[str, Any]) -> None:
        """Send one message, as a reply if any is left and otherwise unprompted."""
        allowance = self._allowances[group]
        while True:
            self._need_allowance(group)
            prompt = allowance.spend(answers, monotonic())
            reply = {**prompt.reference, "msg_seq": next(self._numbers)} if prompt else {}
            try:
                await self.call("post_group_messages", {"group_openid": group, **body, **reply})
                return
            except Undeliverable as error:
                if not _NO_ALLOWANCE.search(str(error)):
                    raise
                allowance.refused(prompt, monotonic())

    def _need_allowance(self, group: str) -> None:
        if self._allowances[group].wait(monotonic()) != 0:
            self._review(group)
            raise SlowDown(0)


def _read(kind: str, data: Mapping[str, Any]) -> Incoming | None:
    """A member's message or tap in a group, or None for any other event."""
    if kind not in _KINDS:
        return None
    try:
        event: payloads.Message | payloads.Tap = msgspec.convert(data, _KINDS[kind], strict=False)
    except (msgspec.ValidationError, UnicodeError):
        return None
    by_a_bot = isinstance(event, payloads.Message) and event.author.bot
    return None if by_a_bot else event.incoming()
