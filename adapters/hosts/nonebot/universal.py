"""Any other NoneBot adapter: uninfo says who spoke where, and alconna sends."""

import json
import re
from collections.abc import Sequence
from datetime import datetime
from functools import partial

from msgspec.structs import replace
from nonebot.adapters import Bot, Event
from nonebot.exception import ActionFailed
from nonebot_plugin_alconna.uniseg import (
    At,
    AtAll,
    Target,
    UniMessage,
    get_message_id,
    get_target,
)
from nonebot_plugin_uninfo import Session, get_session

from showhand import Engine
from showhand.adapters.chat import notes
from showhand.adapters.hosts.names import inert
from showhand.adapters.hosts.nonebot.bridge import Bridge
from showhand.chat import ChatSettings, Conversation, Incoming, Outgoing, Platform, Undeliverable

# For these, alconna addresses a private message by the member's id and names no group.
_WITH_PRIVATE_MESSAGES = {"Discord", "Feishu", "Kaiheila", "Milky", "OneBot V12", "Telegram"}
# The adapters have no common type for a member who leaves, only similar names.
_LEAVING = re.compile(r"LeftChatMember|Member(Decrease|Remove)|ChatMemberUserDeleted")
_ADMINISTRATOR = 10  # uninfo's level for the role
_MESSAGES_PER_MINUTE = 20  # Telegram's limit in a group, which is the lowest that we know


class UniversalBridge(Bridge):
    async def connect(self) -> None:
        adapter = self.bot.adapter.get_name()
        platform = _detail(self.bot, "platform")  # one adapter may lead to several
        name = "-".join([*adapter.lower().split(), *platform.lower().split()])
        private = adapter in _WITH_PRIVATE_MESSAGES
        self._chat = await self.plugin.conversation(
            UniversalConversation, name, self.superusers, private_messages=private
        )
        await self._chat.connect(self.bot)

    def disconnect(self) -> None:
        self._chat.disconnect(self.bot)

    def could_be_ours(self, event: Event) -> bool:
        return event.get_type() == "message" and self._chat.could_be_ours(self._text(event))

    async def receive(self, event: Event) -> bool:
        """Chatter is not looked at, because asking who wrote it can cost calls to the platform."""
        leaving = _LEAVING.search(type(event).__name__)
        if not (leaving or self.could_be_ours(event)):
            return False
        session = await get_session(self.bot, event)
        if session is None or session.user.id == self.bot.self_id:
            return False
        if leaving:
            await self._chat.user_left(_place(session)[0] or "", session.user.id)
            return False
        message = self._incoming(event, session)
        return await self._chat.receive_by(self.bot, get_target(event, self.bot), message)

    def _incoming(self, event: Event, session: Session) -> Incoming:
        member, (group, topic) = session.member, _place(session)
        segments = UniMessage.of(event.get_message(), bot=self.bot)
        mentioned = [at.target for at in segments[At] if at.flag == "user" and at.target[:1] != "@"]
        quoted = getattr(event, "reply", None) or getattr(event, "reply_to_message", None)
        if isinstance(quoted, Event) and quoted.get_type() == "message":
            mentioned.append(quoted.get_user_id())  # on Telegram, an @name comes with no id
        return Incoming(
            text=self._text(event) + " @all" * segments.has(AtAll),
            id=get_message_id(event, self.bot),
            user=session.user.id,
            name=(member and member.nick) or session.user.nick or session.user.name or "",
            group=group,
            group_name=(session.scene.parent or session.scene).name or "",
            topic=topic,
            time=_sent_at(event),
            mentions=tuple(user for user in dict.fromkeys(mentioned) if user != self.bot.self_id),
            quoting=quoted is not None,
            admin=bool(member and member.role and member.role.level >= _ADMINISTRATOR),
        )

    def _text(self, event: Event) -> str:
        """Telegram's clients write a command for one bot as /join@its_name."""
        text, own_name = event.get_plaintext(), _detail(self.bot, "username")
        return text.replace(f"@{own_name}", "") if own_name else text


class UniversalConversation(Conversation):
    """Writes to each group through the account that first heard it, while that is connected."""

    def __init__(
        self,
        engine: Engine,
        settings: ChatSettings,
        *,
        private_messages: bool,
        name: str,
        public_url: str | None,
        bots: Sequence[str] = (),
    ) -> None:
        per_minute = settings.messages_per_minute or _MESSAGES_PER_MINUTE
        super().__init__(
            engine,
            self._send,
            replace(settings, messages_per_minute=per_minute),
            name=name,
            platform=Platform(private_messages=private_messages, escape=inert),
            public_url=public_url,
            bots=bots,
        )
        # How to reach each group is stored, so that a hand resumes before anybody has spoken.
        self._target = partial(notes.target, name)
        self._engine = engine
        self._bots: dict[str, Bot] = {}
        self._accounts: dict[str, str] = {}  # which of them serves each group
        self._contacts: dict[str, str] = {}  # and which last heard each member

    async def connect(self, bot: Bot) -> None:
        self._bots[bot.self_id] = bot
        self._review()
        await self.resume()

    def disconnect(self, bot: Bot) -> None:
        del self._bots[bot.self_id]
        self._review()
        if not self._bots:
            self.pause()

    async def receive_by(self, bot: Bot, target: Target, message: Incoming) -> bool:
        """Act on a message that `bot` heard at `target`, unless another account is to."""
        if group := message.group:
            serving = self._accounts.get(group)
            if serving != bot.self_id and serving in self._bots:
                return True
            self._accounts[group] = bot.self_id
            note = self._target(_key(group, message.topic))
            way = json.dumps(target.dump(), default=str)
            if await note.load(self._engine) != way:
                await note.save(self._engine, way)
            self.set_muted(group)
        self._contacts[message.user] = bot.self_id
        return await self.receive(message)

    def _review(self) -> None:
        for group, account in self._accounts.items():
            self.set_muted(group, bot=account not in self._bots)

    async def _send(self, message: Outgoing) -> None:
        content: UniMessage = UniMessage()  # type: ignore[type-arg]
        if message.picture:
            content.image(raw=message.picture, name="table.png")
        content.text(message.text)
        for user in message.notify:
            content.text(" ").at(user)
        bot, target = await self._way_to(message)
        try:
            await content.send(target, bot)
        except ActionFailed:
            raise Undeliverable(f"{bot.adapter.get_name()} refused the message") from None

    async def _way_to(self, message: Outgoing) -> tuple[Bot, Target]:
        if message.user and message.group:
            raise Undeliverable("a group cannot open a private chat on this platform")
        if message.user:
            target = Target(message.user, private=True)
            account = self._contacts.get(message.user, "")
            account = account if account in self._bots else next(iter(self._bots), "")
        else:
            way = await self._target(_key(str(message.group), message.topic)).load(self._engine)
            if not way:
                raise Undeliverable("nobody has spoken to the bot there yet")
            target = Target.load(json.loads(way))
            account = self._accounts.setdefault(str(message.group), str(target.self_id))
        if account not in self._bots:
            raise ConnectionError("the account is not connected")
        return self._bots[account], target


def _detail(bot: Bot, name: str) -> str:
    """An attribute that only some adapters have. A bot takes any unknown name for an API call."""
    value = getattr(bot, name, None)
    return value if isinstance(value, str) else ""


def _key(group: str, topic: str) -> str:
    return f"{group}/{topic}"


def _place(session: Session) -> tuple[str | None, str]:
    """The group and the topic. A server is one group, and its channels are the topics."""
    scene = session.scene
    if scene.is_private:
        return None, ""
    return (scene.parent.id, scene.id) if scene.is_channel and scene.parent else (scene.id, "")


def _sent_at(event: Event) -> float | None:
    """Adapters do not agree on the field. Without it, a message counts as sent just now."""
    for field in ("time", "date", "timestamp"):
        match getattr(event, field, None):
            case datetime() as moment:
                return moment.timestamp()
            case int(seconds) if seconds < 10**11:  # any more would be milliseconds
                return seconds
    return None
