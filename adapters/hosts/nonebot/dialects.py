"""What differs between NoneBot's adapters. alconna and uninfo hide most of it, but not all."""

import re
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import suppress
from copy import copy
from typing import Any, NamedTuple, cast

from nonebot.exception import ActionFailed, NetworkError
from nonebot_plugin_uninfo import SceneType, Session, get_interface

from showhand.adapters.chat.platforms.friends import Invitations

# The adapters have no common type for a member who leaves, only similar names.
_LEAVING = re.compile(r"LeftChatMember|Member(Decrease|Remove)")
_ADMINISTRATOR = 10  # uninfo's level for the role
_UNKNOWN_DISCORD_MEMBER = 10007


class Speaker(NamedTuple):
    """Who wrote, and where. A server is one group, and its channels are the topics."""

    name: str = ""
    admin: bool = False
    group: str | None = None
    topic: str = ""
    group_name: str = ""


class Dialect:
    """One account on an adapter that we know only through those two libraries."""

    private_messages = False  # alconna can address one by a member's id, naming no group

    def __init__(self, bot: Any) -> None:
        self.bot = bot

    @property
    def needs_mention(self) -> bool:
        return False

    def text(self, event: Any) -> str:
        return str(event.get_message().extract_plain_text())

    def by_a_person(self, event: Any) -> bool:
        """False for a message whose author's id is no one member's."""
        return True

    def quoted(self, event: Any) -> str | None:
        """The author of the message that this one quotes. Empty if that is no member."""
        return "" if getattr(event, "reply", None) else None

    async def speaker(self, event: Any) -> Speaker | None:
        session = await self._session(event)
        return _speaker(session) if session else None

    async def leavers(self, event: Any) -> list[tuple[str, str]]:
        """The group and the user, for each member that the event says has left."""
        session = await self._session(event) if _LEAVING.search(type(event).__name__) else None
        return [(_speaker(session).group or "", session.user.id)] if session else []

    def moved(self, event: Any) -> tuple[str, str] | None:
        """A group's old id and its new one."""
        return None

    def all_muted(self, event: Any) -> tuple[str, bool] | None:
        """A group in which only admins may speak from now on, or in which that has ended."""
        return None

    async def befriend(self, event: Any, invitations: Invitations) -> None:
        """Accept the event, if it is a friend request that we asked for."""

    async def absent(self, group: str, users: Sequence[str]) -> Iterable[str]:
        if interface := get_interface(self.bot):
            for kind in (SceneType.GROUP, SceneType.GUILD):
                if present := {one.user.id async for one in interface.iter_members(kind, group)}:
                    return set(users) - present
        return ()

    async def _session(self, event: Any) -> Session | None:
        """Never from uninfo's cache, whose key on some adapters is the same in every chat."""
        if interface := get_interface(self.bot):
            fetcher = copy(interface.fetcher)
            fetcher.session_cache = {}
            with suppress(NotImplementedError):
                return cast("Session", await fetcher.fetch(self.bot, event))
        return None


class _WithPrivateMessages(Dialect):
    private_messages = True


class _Discord(_WithPrivateMessages):
    @property
    def needs_mention(self) -> bool:
        return not self.bot.bot_info.intent.message_content

    def by_a_person(self, event: Any) -> bool:
        return event.author.bot is not True  # it may also be unset

    def quoted(self, event: Any) -> str | None:
        return str(event.reply.author.id) if event.reply else None

    async def speaker(self, event: Any) -> Speaker | None:
        """A server's owner needs no role, and so uninfo takes them for a plain member."""
        speaker = await super().speaker(event)
        if speaker and speaker.group and not speaker.admin:
            server = await self.bot.get_guild(guild_id=int(speaker.group))
            return speaker._replace(admin=server.owner_id == event.author.id)
        return speaker

    async def absent(self, group: str, users: Sequence[str]) -> Iterable[str]:
        """Listing the members takes a privileged intent, and asking for one does not."""
        gone = []
        for user in users:
            try:
                await self.bot.get_guild_member(guild_id=int(group), user_id=int(user))
            except ActionFailed as error:
                gone += [user] * (getattr(error, "code", None) == _UNKNOWN_DISCORD_MEMBER)
        return gone


class _Feishu(_WithPrivateMessages):
    """uninfo needs the right to read the company's contacts, so the group itself is asked."""

    @property
    def needs_mention(self) -> bool:
        return True  # unless the app was granted every message, which it cannot tell

    def quoted(self, event: Any) -> str | None:
        if event.reply is None:
            return None
        return str(event.reply.sender.id) if event.reply.sender.id_type == "open_id" else ""

    async def speaker(self, event: Any) -> Speaker | None:
        user, message = event.get_user_id(), event.event.message
        if message.chat_type == "p2p":
            return Speaker()
        speaker = Speaker(group=message.chat_id)
        with suppress(NetworkError):  # the app may not be allowed to ask
            chat = await self._get(message.chat_id)
            admins = [chat.get("owner_id"), *chat.get("user_manager_id_list", ())]
            speaker = speaker._replace(admin=user in admins, group_name=chat.get("name", ""))
            async for page in self._members(message.chat_id):
                for one in page.get("items", ()):
                    if one["member_id"] == user:
                        return speaker._replace(name=one["name"])
        return speaker

    async def leavers(self, event: Any) -> list[tuple[str, str]]:
        if type(event).__name__ != "GroupMemberUserDeletedEvent":
            return []
        return [(event.event.chat_id, one.user_id.open_id) for one in event.event.users]

    async def absent(self, group: str, users: Sequence[str]) -> Iterable[str]:
        """A company can limit how much of a large group is listed."""
        pages = [page async for page in self._members(group)]
        present = {one["member_id"] for page in pages for one in page["items"]}
        return set(users) - present if len(present) >= pages[-1]["member_total"] else ()

    async def _members(self, group: str) -> AsyncIterator[dict[str, Any]]:
        page: dict[str, Any] = {"has_more": True}
        while page.get("has_more"):
            after = {"page_token": page["page_token"]} if "page_token" in page else {}
            yield (page := await self._get(f"{group}/members", page_size=100, **after))

    async def _get(self, path: str, **query: object) -> dict[str, Any]:
        answer = await self.bot.call_api(f"im/v1/chats/{path}", method="GET", query=query)
        return dict(answer.get("data") or {})


class _Milky(_WithPrivateMessages):
    def quoted(self, event: Any) -> str | None:
        return str(event.reply.sender_id) if event.reply else None

    async def speaker(self, event: Any) -> Speaker | None:
        """A temporary session is private, although it names the group that it began in."""
        return Speaker() if event.data.message_scene == "temp" else await super().speaker(event)

    def all_muted(self, event: Any) -> tuple[str, bool] | None:
        told = type(event).__name__ == "GroupWholeMuteEvent"
        return (str(event.data.group_id), event.data.is_mute) if told else None

    async def befriend(self, event: Any, invitations: Invitations) -> None:
        asks = type(event).__name__ == "FriendRequestEvent"
        if asks and await invitations.include(event.get_user_id()):
            await self.bot.accept_friend_request(initiator_uid=event.data.initiator_uid)


class _Telegram(_WithPrivateMessages):
    def text(self, event: Any) -> str:
        """Its clients write a command for one bot as /join@its_name."""
        return super().text(event).replace(f"@{self.bot.username}", "")

    def by_a_person(self, event: Any) -> bool:
        """Anonymous admins and channels all share one user id."""
        author = getattr(event, "from_", None)
        return bool(author and not author.is_bot and not getattr(event, "sender_chat", None))

    def quoted(self, event: Any) -> str | None:
        """In a forum, every message counts as a reply to the notice that opened its topic."""
        to = event.reply_to_message
        if to is None or to.get_type() != "message":
            return None
        return to.get_user_id() if self.by_a_person(to) else ""

    def moved(self, event: Any) -> tuple[str, str] | None:
        message = getattr(event.telegram_model, "message", None)
        if message and message.migrate_to_chat_id:
            return str(message.chat.id), str(message.migrate_to_chat_id)
        if message and message.migrate_from_chat_id:
            return str(message.migrate_from_chat_id), str(message.chat.id)
        return None

    async def absent(self, group: str, users: Sequence[str]) -> Iterable[str]:
        gone = []
        for user in users:
            with suppress(ActionFailed):
                member = await self.bot.get_chat_member(chat_id=group, user_id=int(user))
                out = member.status in ("left", "kicked") or not getattr(member, "is_member", True)
                gone += [user] * out
        return gone


_DIALECTS = {
    "Discord": _Discord,
    "Feishu": _Feishu,
    "Kaiheila": _WithPrivateMessages,
    "Milky": _Milky,
    "OneBot V12": _WithPrivateMessages,
    "Telegram": _Telegram,
}


def dialect_of(bot: Any) -> Dialect:
    return _DIALECTS.get(bot.adapter.get_name(), Dialect)(bot)


def _speaker(session: Session) -> Speaker:
    member, scene = session.member, session.scene
    name = (member and member.nick) or session.user.nick or session.user.name or ""
    if scene.is_private:
        return Speaker(name)
    admin = bool(member and member.role and member.role.level >= _ADMINISTRATOR)
    if scene.is_channel and scene.parent:
        return Speaker(name, admin, scene.parent.id, scene.id, scene.parent.name or "")
    return Speaker(name, admin, scene.id, "", scene.name or "")
