"""The Discord of the chat tests, as NoneBot's adapter calls it, with typed words."""

import re
from datetime import UTC, datetime

from aiohttp import web

from tests.chat.fakes.base import Sent
from tests.chat.fakes.discord import (
    MARKUP,
    MEMBER,
    TOKEN,
    FakeDiscord,
    channel_id,
    direct_id,
    error,
    reply,
    user,
)
from tests.hosts.fakes.typed import Typed

NO_VALUE = """icon splash afk_channel_id application_id system_channel_id rules_channel_id
max_presences max_members vanity_url_code description banner public_updates_channel_id"""
ZERO = """afk_timeout verification_level default_message_notifications explicit_content_filter
mfa_level system_channel_flags premium_tier premium_subscription_count nsfw_level"""


class HostedDiscord(Typed, FakeDiscord):
    """A server's admin is its owner, who has no role."""

    def __init__(self):
        super().__init__(speed=1000)
        self.direct_messages = True

    async def listen(self, routes):
        more = [
            web.get("/gateway/bot", self._where),
            web.get("/guilds/{guild}", self._guild),
            web.get("/channels/{channel}", self._channel),
        ]
        await super().listen([*routes, *more])

    async def _where(self, request):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 1, "max_concurrency": 1}
        return reply({"url": self.gateway, "shards": 1, "session_start_limit": limit})

    async def _welcome(self, socket, packet):
        self.require(packet["d"]["token"] == f"Bot {TOKEN}", "a wrong token")
        ready = {"v": 10, "user": user(1), "guilds": [], "session_id": "s"}
        ready |= {"resume_gateway_url": self.gateway, "application": {"id": "1", "flags": 0}}
        await socket.send_json({"op": 0, "t": "READY", "s": next(self.ids), "d": ready})
        self.socket = socket

    async def _guild(self, request):
        id = request.match_info["guild"]
        owner = next((one.id for one in self.members[int(id)].values() if one.admin), 2)
        guild = {"id": id, "name": "Friends", "owner_id": str(owner), "preferred_locale": "en-US"}
        guild |= dict.fromkeys(NO_VALUE.split()) | dict.fromkeys(ZERO.split(), 0)
        lists = {"roles": [], "emojis": [], "features": []}
        return reply({**guild, **lists, "premium_progress_bar_enabled": False})

    async def _channel(self, request):
        return reply({"id": request.match_info["channel"], "type": 0, "name": "cards"})

    async def _post(self, request):
        user, topic = divmod(int(request.match_info["channel"]), 1000)
        if topic == 999 and user in self.strangers:
            return error(403, 50007, "Cannot send messages to this user")
        return await super()._post(request)

    def _show(self, group, topic, body, **more):
        """With no `allowed_mentions`, whatever looks like a mention is one."""
        text = body["content"]
        self.require(0 < len(text) <= 2000 and not MARKUP.search(text), f"bad text {text!r}")
        pinged = tuple(map(int, re.findall(r"<@(\d+)>", text)))
        self.sent.append(Sent(group, text, topic, pinged=pinged, **more))

    def _message(self, id, channel, author, text):
        lists = {key: [] for key in ("mentions", "mention_roles", "attachments", "embeds")}
        flags = dict.fromkeys(("tts", "mention_everyone", "pinned"), False)
        times = {"timestamp": datetime.now(UTC).isoformat(), "edited_timestamp": None}
        return {**super()._message(id, channel, author, text), **lists, **flags, **times}

    def say(self, place, person, text, *, at=None):
        """Without the privileged intent, only a message that mentions the bot has its text."""
        self.meet(place, person, at)
        channel = channel_id(place) if place else direct_id(person)
        text = "<@1> " * bool(place) + text + (f" <@{at.id}>" if at else "")
        message = self._message(self._snowflake(), channel, user(person.id, person.name), text)
        if place:
            message |= {"guild_id": str(place.group), "member": MEMBER, "mentions": [user(1)]}
        return self.deliver(("MESSAGE_CREATE", message, place, person))

    def slip_away(self, place, person):
        self.outsiders.add(person.id)

    def kick(self, place, person):
        """As a bot with the privileged intent for members is told."""
        gone = {"guild_id": str(place.group), "user": user(person.id, person.name)}
        self.deliver(("GUILD_MEMBER_REMOVE", gone, place, person))
