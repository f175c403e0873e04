"""QQ's official bot API for groups, with its gateway and its limits."""

import re
import time
from base64 import b64decode
from dataclasses import dataclass, field
from datetime import UTC, datetime

from aiohttp import web

from tests.chat.fakes.base import PNG, Fake, Sent
from tests.chat.fakes.onebot import WORDS
from tests.hosts.fakes.typed import MOVES

APP_ID, SECRET, TOKEN = "102000001", "official-secret", "access-secret"
ME = {"id": "BOT", "username": "荷官", "bot": True}
LINK = re.compile(r"https?:|\w\.(com|org|cn)\b")
MENTION = re.compile(r'<qqbot-at-user id="U(\d+)" />')
GROUP_MESSAGES, TAPS = 1 << 25, 1 << 26


@dataclass
class Prompt:
    group: int
    at: float = field(default_factory=time.monotonic)
    numbers: list = field(default_factory=list)


class Refusal(Exception):
    pass


class FakeOfficial(Fake):
    """A group's id is `G` and its number, and a member's is `U` and theirs."""

    has_buttons = False  # as far as `Scene` goes, which expects a whisper for each tap

    def __init__(self):
        super().__init__()
        self.socket = None
        self.intents = 0
        self.prompts = {}
        self.unprompted = []  # the group of each
        self.takes_unprompted = set()  # groups whose owner has switched them on
        self.markdown = True
        self.unanswered = set()
        self._files = {}

    @property
    def connected(self):
        return self.socket is not None

    async def open(self):
        await self.listen(
            [
                web.post("/app/getAppAccessToken", self._token),
                web.get("/users/@me", self._me),
                web.get("/gateway/bot", self._gateway),
                web.get("/websocket", self._connection),
                web.post("/v2/groups/G{group}/messages", self._message),
                web.post("/v2/groups/G{group}/files", self._file),
                web.put("/interactions/{id}", self._acknowledge),
                web.route("*", "/{path:.*}", self._unknown),
            ]
        )

    async def _token(self, request):
        self.require(await request.json() == {"appId": APP_ID, "clientSecret": SECRET}, "sign-in")
        return web.json_response({"access_token": TOKEN, "expires_in": "7200"})

    async def _me(self, request):
        return _answer({**ME, "id": "1"})

    async def _gateway(self, request):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 1, "max_concurrency": 1}
        url = self.url.replace("http", "ws") + "/websocket"
        return _answer({"url": url, "shards": 1, "session_start_limit": limit})

    async def _unknown(self, request):
        self.require(False, f"a call to {request.path}, where an id may be somebody else's")
        return _answer({}, 404)

    async def _connection(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 40_000}})
        try:
            async for frame in socket:
                match frame.json():
                    case {"op": 1}:
                        await socket.send_json({"op": 11})
                    case {"op": 2, "d": {"intents": intents}}:
                        self.socket, self.intents = socket, intents
                        ready = {"version": 1, "session_id": "s", "shard": [0, 1]}
                        await self.push(("READY", {**ready, "user": {**ME, "id": "1"}}))
        finally:
            self.socket = None
        return socket

    async def push(self, event):
        kind, data = event
        needs = {"READY": 0, "INTERACTION_CREATE": TAPS}.get(kind, GROUP_MESSAGES)
        assert self.intents & needs == needs
        envelope = {"op": 0, "s": next(self.ids), "t": kind, "id": f"{kind}:{data.get('id')}"}
        await self.socket.send_json({**envelope, "d": data})

    async def _file(self, request):
        body = await request.json()
        picture = b64decode(body["file_data"])
        self.require(picture.startswith(PNG) and body["file_type"] == 1, "not a picture")
        self.require(body["srv_send_msg"] is False, "an upload that posts counts as unprompted")
        info = f"file{next(self.ids)}"
        self._files[info] = picture
        return _answer({"file_uuid": info, "file_info": info, "ttl": 3600})

    async def _acknowledge(self, request):
        self.unanswered.remove(request.match_info["id"])
        return _answer({})

    async def _message(self, request):
        group, body = int(request.match_info["group"]), await request.json()
        self.require(request.headers["Authorization"] == f"QQBot {TOKEN}", "no token")
        self.attempts.append(group)
        try:
            sent = self._read(group, body)
            self._count(group, body)
        except Refusal as refusal:
            return _answer(dict(zip(("code", "message"), refusal.args, strict=True)), 400)
        self.sent.append(sent)
        return _answer({"id": f"R{next(self.ids)}", "timestamp": _now()})

    def _read(self, group, body):
        kind = body["msg_type"]
        text = body["markdown"]["content"] if kind == 2 else body["content"]
        if kind == 2 and not self.markdown:
            raise Refusal(40034012, "不允许发送原生 markdown")
        if not self.require(not LINK.search(text), "a link to a domain that is not registered"):
            raise Refusal(40054010, "不允许发送url")
        self.require(kind == 2 or not MENTION.search(text), "a mention needs Markdown")
        self.require("<" not in MENTION.sub("", text), "a nickname could mention somebody")
        self.require(("media" in body) == (kind == 7), "a picture needs its own kind of message")
        self.require("keyboard" not in body or kind == 2, "buttons need Markdown")
        rows = body.get("keyboard", {"content": {"rows": []}})["content"]["rows"]
        buttons = [button for row in rows for button in row["buttons"]]
        self.require(max([len(rows), *(len(row["buttons"]) for row in rows)]) <= 5, "many buttons")
        self.require(len({one["id"] for one in buttons}) == len(buttons), "a repeated button id")
        self.require(all(len(one["render_data"]["label"]) <= 10 for one in buttons), "long label")
        return Sent(
            group,
            text,
            picture=self._files[body["media"]["file_info"]] if kind == 7 else None,
            buttons={one["render_data"]["label"]: one["action"]["data"] for one in buttons},
            pinged=tuple(map(int, MENTION.findall(text))),
        )

    def _count(self, group, body):
        names = [(key, body[key]) for key in ("msg_id", "event_id") if key in body]
        if not names:
            over = self.too_fast(group, (20, 60), (1000, 86_400))
            if group not in self.takes_unprompted:
                raise Refusal(40034105, "主动消息发送失败，无权限")
            if not self.require(not over, "too many unprompted"):
                raise Refusal(40034100, "主动消息发送超过频控限制")
            return self.unprompted.append(group)
        prompt = self.prompts[names[0]]
        fresh = prompt.group == group and time.monotonic() < prompt.at + 300
        allowed = fresh and len(prompt.numbers) < 5 and body["msg_seq"] not in prompt.numbers
        if not self.require(allowed, "a reply that is late, repeated or one too many"):
            raise Refusal(40034128, "被动回复时间或次数超限")
        return prompt.numbers.append(body["msg_seq"])

    def command(self, place, person, name, argument="", **more):
        prefix = "" if name in MOVES else "梭哈"
        return self.say(place, person, f"{prefix}{WORDS[name]} {argument}".strip(), **more)

    def say(self, place, person, text, *, at=None):
        """A message that mentions the bot, which QQ leaves out of its text."""
        id, user = f"M{next(self.ids)}", f"U{person.id}"
        self.prompts["msg_id", id] = Prompt(place.group)
        role = "admin" if person.admin else "member"
        author = {"id": user, "member_openid": user, "member_role": role, "bot": False}
        message = {"id": id, "content": f" {text}", "timestamp": _now()}
        message |= {"author": {**author, "username": person.name}}
        if at:
            whom = {"id": f"U{at.id}", "member_openid": f"U{at.id}", "username": at.name}
            message["content"] += f" <@U{at.id}>"
            message["mentions"] = [{**whom, "scope": "single", "bot": False, "is_you": False}]
        where = {"group_id": f"G{place.group}", "group_openid": f"G{place.group}"}
        return self.deliver(("GROUP_AT_MESSAGE_CREATE", {**message, **where}))

    def tap(self, place, person, data):
        id = f"T{next(self.ids)}"
        self.prompts["event_id", f"INTERACTION_CREATE:{id}"] = Prompt(place.group)
        self.unanswered.add(id)
        tap = {"id": id, "type": 11, "version": 1, "scene": "group", "chat_type": 1}
        tap |= {"application_id": APP_ID, "timestamp": _now()}
        tap |= {"group_openid": f"G{place.group}", "group_member_openid": f"U{person.id}"}
        return self.deliver(
            ("INTERACTION_CREATE", {**tap, "data": {"resolved": {"button_data": data}}})
        )


def _now():
    return datetime.now(UTC).isoformat(timespec="seconds")


def _answer(body, status=200):
    """QQ names no character set, and AstrBot's client relies on that."""
    response = web.json_response(body, status=status)
    response.headers["Content-Type"] = "application/json"
    return response
