"""Discord's gateway and REST API, as far as a bot with no privileged intent meets them."""

import json
import re
import time
from datetime import UTC, datetime

from aiohttp import WSMsgType, web
from discord.utils import time_snowflake

from tests.chat.fakes.base import PNG, Fake, Place, Sent

TOKEN = "discord-secret"
EPHEMERAL, MESSAGE_CONTENT, PRIVILEGED = 64, 1 << 15, 1 << 1 | 1 << 8 | 1 << 15
MAY_POST, MANAGE_GUILD = 1 << 10 | 1 << 11 | 1 << 15, 1 << 5
IN_CHANNELS, IN_THREADS = 1 << 11, 1 << 38
MEMBER = {"roles": [], "flags": 0, "joined_at": "2020-01-01T00:00:00+00:00"}
MARKUP = re.compile(r"@everyone|@here|<@[&!]|(?<!\\)(\*\*|__|~~|\|\||`|\]\()")


def user(id, name="Dealer"):
    return {"id": str(id), "username": name, "discriminator": "0", "avatar": None}


def channel_id(place):
    return place.group * 1000 + place.topic


def direct_id(person):
    return person.id * 1000 + 999


def reply(body, status=200, **headers):
    """discord.py wants this content type to the letter."""
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def error(status, code, message):
    return reply({"code": code, "message": message}, status)


class FakeDiscord(Fake):
    def __init__(self, speed=1, *, allowed_intents=0):
        super().__init__(speed)
        self.commands = {}
        self.unanswered = {}  # interactions, by token
        self.direct_messages = False
        self.app_permissions = MAY_POST
        self.global_limit = 0  # the seconds of a global 429, which the next post gets
        self.outsiders = set()  # users who are in no server
        self.socket = None
        self._allowed_intents = allowed_intents
        self._responded = {}
        self._messages = set()

    @property
    def config(self):
        urls = f'base_url = "{self.url}"\ngateway_url = "{self.gateway}"'
        return f'token = "{TOKEN}"\n{urls}\nmessages_per_minute = {30 * self.speed}'

    @property
    def gateway(self):
        return self.url.replace("http", "ws") + "/gateway"

    @property
    def connected(self):
        return self.socket is not None

    async def open(self):
        await self.listen(
            [
                web.get("/gateway", self._gateway),
                web.get("/users/@me", self._me),
                web.get("/oauth2/applications/@me", self._application),
                web.get("/guilds/{guild}/members/{user}", self._member),
                web.put("/applications/1/commands", self._register),
                web.post("/interactions/{id}/{token}/callback", self._respond),
                web.post("/webhooks/1/{token}", self._follow_up),
                web.post("/users/@me/channels", self._open_direct),
                web.post("/channels/{channel}/messages", self._post),
                web.patch("/channels/{channel}/messages/{message}", self._post),
                web.delete("/channels/{channel}/messages/{message}", self._delete),
            ]
        )

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        try:
            async for frame in socket:
                packet = json.loads(frame.data) if frame.type is WSMsgType.TEXT else {"op": None}
                if packet["op"] == 1:
                    await socket.send_json({"op": 11})
                elif packet["op"] in (2, 6):
                    await self._welcome(socket, packet)
        finally:
            self.socket = None if self.socket is socket else self.socket
        return socket

    async def _welcome(self, socket, packet):
        self.require(packet["d"]["token"] == TOKEN, "a wrong token")
        wanted = packet["d"].get("intents", 0) & PRIVILEGED
        self.require(not wanted & ~self._allowed_intents, "a privileged intent")
        ready = {"user": user(1), "guilds": [], "session_id": "s"}
        ready["resume_gateway_url"] = self.gateway
        kind = "READY" if packet["op"] == 2 else "RESUMED"
        await socket.send_json({"op": 0, "t": kind, "s": next(self.ids), "d": ready})
        self.socket = socket

    async def _me(self, request):
        known = request.headers["Authorization"] == f"Bot {TOKEN}"
        return reply(user(1)) if known else error(401, 0, "401: Unauthorized")

    async def _application(self, request):
        texts = dict.fromkeys(("name", "description", "verify_key"), "")
        flags = {"bot_public": True, "bot_require_code_grant": False}
        return reply({"id": "1", "icon": None, "owner": user(2), **texts, **flags})

    async def _member(self, request):
        id = int(request.match_info["user"])
        if id in self.outsiders:
            return error(404, 10007, "Unknown Member")
        return reply({"user": user(id), **MEMBER})

    async def _register(self, request):
        self.commands = {one["name"]: one for one in await request.json()}
        for one in self.commands.values():
            self.require(re.fullmatch(r"[-_a-z0-9]{1,32}", one["name"]), "a bad command name")
            self.require(0 < len(one["description"]) <= 100, "a bad description")
        return reply([{**one, "id": "5", "application_id": "1"} for one in self.commands.values()])

    async def _respond(self, request):
        token, body = request.match_info["token"], await request.json()
        if token in self._responded:
            return error(400, 40060, "Interaction has already been acknowledged")
        place, person, at = self.unanswered.pop(token)
        if time.monotonic() - at > 3:
            return error(404, 10062, "Unknown interaction")
        data = body.get("data") or {}
        # The first response decides who sees a follow-up, whatever the follow-up asks for.
        alone = person.id if data.get("flags", 0) & EPHEMERAL else None
        self._responded[token] = place, alone
        if body["type"] == 4:
            self._show(place.group, place.topic, data, user=alone)
        return reply({"interaction": {"id": request.match_info["id"], "type": 2}})

    async def _follow_up(self, request):
        (place, alone), body = self._responded[request.match_info["token"]], await request.json()
        self._show(place.group, place.topic, body, user=alone)
        return reply(self._message(next(self.ids), 1, user(1), ""))

    async def _open_direct(self, request):
        id = (await request.json())["recipient_id"]
        return reply({"id": str(int(id) * 1000 + 999), "type": 1, "recipients": [user(id)]})

    async def _delete(self, request):
        self.recall(request.match_info["message"])
        return web.Response(status=204)

    async def _post(self, request):
        channel, edited = int(request.match_info["channel"]), request.match_info.get("message")
        (group, topic), picture = divmod(channel, 1000), None
        if request.content_type == "application/json":
            body = await request.json()
        else:
            form = await request.post()
            body, picture = json.loads(form["payload_json"]), form["files[0]"].file.read()
            self.require(picture.startswith(PNG), "not a picture")
        direct = topic == 999
        if direct and not self.direct_messages:
            return error(403, 50007, "Cannot send messages to this user")
        if seconds := self.global_limit:
            self.global_limit = 0
            return reply({"retry_after": seconds, "global": True}, 429, Via="1.1 google")
        if (
            await self.swallows(group)
            or group in self.muted
            or (picture and group in self.no_pictures)
        ):
            return error(403, 50013, "Missing Permissions")
        if edited and edited not in self._messages:
            return error(404, 10008, "Unknown Message")
        if self.too_fast(channel, (5, 5)):
            return reply({"retry_after": 0.2, "global": False}, 429, Via="1.1 google")
        self._messages.add(id := edited or str(next(self.ids)))
        to = {"user": group if direct else None, "picture": picture, "edit": bool(edited)}
        self._show(None if direct else group, topic, body, id=int(id), **to)
        return reply(self._message(id, channel, user(1), body["content"]))

    def _show(self, group, topic, body, **more):
        text, allowed = body["content"], body.get("allowed_mentions")
        self.require(0 < len(text) <= 2000, "a message is empty or too long")
        self.require(allowed is not None and not allowed["parse"], "anybody could be mentioned")
        self.require(not MARKUP.search(text), f"markup in {text!r}")
        rows = [row["components"] for row in body.get("components") or []]
        self.require(len(rows) <= 5 and all(len(row) <= 5 for row in rows), "too many buttons")
        buttons = {one["label"]: one["custom_id"] for row in rows for one in row}
        self.require(len(set(buttons.values())) == sum(map(len, rows)), "a repeated custom_id")
        self.require(all(len(data) <= 100 for data in buttons.values()), "a long custom_id")
        pinged = () if more.get("edit") else tuple(map(int, (allowed or {}).get("users", ())))
        self.sent.append(Sent(group, text, topic, buttons=buttons, pinged=pinged, **more))

    def _message(self, id, channel, author, text):
        return {
            "id": str(id),
            "channel_id": str(channel),
            "author": author,
            "content": text,
            "type": 0,
        }

    async def push(self, event):
        kind, data, place, person = event
        if kind == "INTERACTION_CREATE" and data["token"] not in self._responded:
            self.unanswered[data["token"]] = place, person, time.monotonic()
        await self.socket.send_json({"op": 0, "t": kind, "s": next(self.ids), "d": data})

    def _snowflake(self, age=0):
        return time_snowflake(datetime.fromtimestamp(time.time() - age, UTC)) + next(self.ids)

    def _interact(self, place, person, kind, data, age=0):
        id, permissions = self._snowflake(age), MAY_POST | MANAGE_GUILD * person.admin
        member = {"user": user(person.id, person.name), "roles": [], "flags": 0}
        where = {"user": member["user"], "channel": {"id": str(direct_id(person)), "type": 1}}
        if place:
            channel = {"id": str(channel_id(place)), "type": 0, "name": "cards", "position": 0}
            where = {"guild_id": str(place.group), "channel": channel}
            where["member"] = {**member, "permissions": str(permissions)}
        interaction = {
            "id": str(id),
            "type": kind,
            "token": f"token{id}",
            "version": 1,
            "application_id": "1",
            "attachment_size_limit": 8 << 20,
            "app_permissions": str(self.app_permissions),
            **where,
            "channel_id": where["channel"]["id"],
            "data": data,
        }
        return self.deliver(("INTERACTION_CREATE", interaction, place or Place(None), person))

    def command(self, place, person, name, argument="", *, at=None, age=0):
        self.require(place or self.commands[name].get("dm_permission", True), "not offered there")
        takes_a_user = any(one["type"] == 6 for one in self.commands[name].get("options", []))
        values = [str(at.id) if at else "", argument] if takes_a_user else [argument]
        options = [
            {"name": one["name"], "type": one["type"], "value": int(v) if one["type"] == 4 else v}
            for one, v in zip(self.commands[name].get("options", []), values, strict=False)
            if v
        ]
        resolved = {"users": {str(at.id): user(at.id, at.name)}} if at else {}
        data = {"id": "5", "name": name, "type": 1, "options": options, "resolved": resolved}
        return self._interact(place, person, 2, data, age)

    def tap(self, place, person, data):
        return self._interact(place, person, 3, {"component_type": 2, "custom_id": data})

    def say(self, place, person, text):
        """With no `place`, in private. A group's text needs the privileged intent."""
        if place:
            self._add_guild(place)
        heard = text if place is None or self._allowed_intents & MESSAGE_CONTENT else ""
        channel = channel_id(place) if place else direct_id(person)
        message = self._message(self._snowflake(), channel, user(person.id, person.name), heard)
        message |= {"guild_id": str(place.group)} if place else {}
        return self.deliver(("MESSAGE_CREATE", message, place, person))

    def _add_guild(self, place):
        channel = {"id": str(channel_id(place)), "type": 0, "name": "cards", "position": 0}
        guild = {"id": str(place.group), "name": "Friends", "channels": [channel]}
        self.deliver(("GUILD_CREATE", guild, place, None))
