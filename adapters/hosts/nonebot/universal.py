"""Any other NoneBot adapter: its events, as messages for the conversation."""

import asyncio
from datetime import datetime
from weakref import WeakValueDictionary

from cachetools import TTLCache
from nonebot.adapters import Event
from nonebot_plugin_alconna.uniseg import At, AtAll, UniMessage, get_message_id, get_target

from showhand.adapters.hosts.nonebot.bridge import Bridge
from showhand.adapters.hosts.nonebot.conversation import UniversalConversation, address_of
from showhand.adapters.hosts.nonebot.dialects import Speaker, dialect_of
from showhand.chat import Incoming

_SPEAKERS_KEPT = 10_000
_SPEAKER_SECONDS = 60.0  # how long a new nickname or role can go unnoticed


class UniversalBridge(Bridge):
    async def connect(self) -> None:
        platform = getattr(self.bot, "platform", "")  # one adapter may lead to several
        if not isinstance(platform, str):  # a bot takes any unknown name for an API call
            platform = ""
        name = "-".join(f"{self.bot.adapter.get_name()} {platform}".lower().split())
        self._dialect = dialect_of(self.bot)
        self._speakers: TTLCache[object, Speaker] = TTLCache(_SPEAKERS_KEPT, _SPEAKER_SECONDS)
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()  # by address
        self._chat = await self.plugin.conversation(
            UniversalConversation, name, self.superusers, dialect=self._dialect
        )
        await self._chat.connect(self._dialect)

    def disconnect(self) -> None:
        self._chat.disconnect(self.bot.self_id)

    def could_be_ours(self, event: Event) -> bool:
        return (
            event.get_type() == "message"
            and self._dialect.by_a_person(event)
            and self._chat.could_be_ours(self._dialect.text(event))
        )

    async def receive(self, event: Event) -> bool:
        """Chatter is not looked at, because asking who wrote it can cost calls to the platform."""
        if event.get_type() != "message":
            await self._notice(event)
        elif self.could_be_ours(event) and event.get_user_id() != self.bot.self_id:
            return await self._message(event)
        return False

    async def _notice(self, event: Event) -> None:
        chat, dialect = self._chat, self._dialect
        for group, user in await dialect.leavers(event):
            await chat.user_left(group, user)
        if moved := dialect.moved(event):
            await chat.group_moved(*moved)
        if muted := dialect.all_muted(event):
            await chat.mute_all(*muted)
        await dialect.befriend(event, chat.invitations)

    async def _message(self, event: Event) -> bool:
        address, user = address_of(get_target(event, self.bot)), event.get_user_id()
        # Asking takes a varying time, which must not change the order of one chat's messages.
        async with self._queues.setdefault(address, asyncio.Lock()):
            speaker = self._speakers.get((address, user))
            if speaker is None:
                if (speaker := await self._dialect.speaker(event)) is None:
                    return False
                self._speakers[address, user] = speaker
            message = self._incoming(event, speaker)
            if not await self._chat.heard_by(self.bot.self_id, address, message):
                return True
        return await self._chat.receive(message)

    def _incoming(self, event: Event, speaker: Speaker) -> Incoming:
        segments = UniMessage.of(event.get_message(), bot=self.bot)
        # On Telegram an @name comes with no id, and stays in the text.
        mentioned = [at.target for at in segments[At] if at.flag == "user" and at.target[:1] != "@"]
        quoted = self._dialect.quoted(event)
        others = (one for one in [*mentioned, quoted] if one and one != self.bot.self_id)
        return Incoming(
            text=self._dialect.text(event) + " @all" * segments.has(AtAll),
            id=get_message_id(event, self.bot),
            user=event.get_user_id(),
            time=_sent_at(event),
            mentions=tuple(dict.fromkeys(others)),
            addressed=event.is_tome(),
            quoting=quoted is not None,
            **speaker._asdict(),
        )


def _sent_at(event: Event) -> float | None:
    """Adapters do not agree on the field. Without it, a message counts as sent just now."""
    for field in ("timestamp", "time", "date"):
        match getattr(event, field, None):
            case datetime() as moment:
                return moment.timestamp()
            case int(seconds) if seconds < 10**11:  # any more would be milliseconds
                return seconds
    return None
