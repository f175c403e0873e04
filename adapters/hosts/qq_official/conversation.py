"""The game through one official QQ bot.

A member's id in a group says nothing of their id in private, and a tap cannot be answered with
text. So nothing secret is ever sent: players see their cards at the web table.
"""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from time import monotonic
from typing import Any

import anyio
import msgspec

from showhand import Engine
from showhand.adapters.chat.inbound.word import Word
from showhand.adapters.hosts.names import inert
from showhand.adapters.hosts.qq_official import payloads
from showhand.adapters.hosts.qq_official.posting import Call, Poster
from showhand.adapters.hosts.settings import PluginSettings
from showhand.chat import Conversation, Incoming, Outgoing, Platform, SlowDown, Undeliverable

logger = logging.getLogger("showhand")

_KINDS: dict[str, type[payloads.Message | payloads.Tap]] = {
    "GROUP_AT_MESSAGE_CREATE": payloads.Message,
    "GROUP_MESSAGE_CREATE": payloads.Message,
    "INTERACTION_CREATE": payloads.Tap,
}
_SWITCHES = ("GROUP_MSG_RECEIVE", "GROUP_MSG_REJECT", "GROUP_ADD_ROBOT", "GROUP_DEL_ROBOT")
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
        words: Sequence[Word] = (),
    ) -> None:
        platform = Platform(
            buttons=buttons,
            whispers=False,
            private_messages=False,
            links=settings.qq_links,
            mention=True,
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
            words=words,
        )
        if public_url is None:
            logger.warning("on an official QQ bot, nobody can play without port and public_url")
        self.poster = Poster(call)
        self._allowances = self.poster.allowances
        self._timers: dict[str, asyncio.TimerHandle] = {}  # of the groups that have none left

    def could_be_our_event(self, kind: str, data: Mapping[str, Any]) -> bool:
        message = _read(kind, data)
        return message is not None and self.could_be_ours(message.text)

    async def receive_event(self, kind: str, data: Mapping[str, Any]) -> bool:
        """Act on an event, given its type and its JSON, and say whether it was ours."""
        group = data.get("group_openid")
        if not isinstance(group, str):
            return False
        if kind in _SWITCHES:
            self._allowances[group].switched_on = kind == "GROUP_MSG_RECEIVE"
            self._allowances[group].switched_off = kind in ("GROUP_MSG_REJECT", "GROUP_DEL_ROBOT")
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
                await self.poster.call("put_interaction", {"interaction_id": message.id, "code": 0})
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
        group = message.group
        if message.user or group is None:
            raise Undeliverable("an official QQ bot cannot reach a group's member in private")
        playing = self._services.groups.known(group) if self._has_tables(group) else None
        try:
            await self.poster.post(group, message, playing.say if playing else None)
        except SlowDown:
            self._review(group)
            raise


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
