"""A QQ client that speaks OneBot v11 over a reverse WebSocket, on a clock an hour behind ours."""

import asyncio
import json
import time
from base64 import b64decode
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.chat.fakes.base import PNG, Fake, Sent

TOKEN = "qq-secret"
WORDS = {
    "open": "开桌",
    "join": "加入",
    "start": "开始",
    "leave": "离开",
    "addbot": "加电脑",
    "cut": "切牌",
    "table": "牌桌",
    "peek": "看牌",
    "checkin": "签到",
    "balance": "余额",
    "top": "排行",
    "replay": "回放",
    "rules": "规则",
    "help": "帮助",
    "settings": "设置",
    "grant": "发筹码",
    "void": "作废",
    "check": "过",
    "call": "跟",
    "raise": "加",
    "allin": "梭",
    "fold": "弃",
    "keep": "不换",
    "swap": "换",
}


class FakeOneBot(Fake):
    has_buttons = False

    def __init__(self, account=10001):
        super().__init__()
        self.account = account
        self.strangers = set()  # users who take no private messages
        self.unknown = set()  # users whom the client cannot look up
        self.not_friends = set()  # users who are reached only once a group has opened a session
        self.admins = set()
        self.socket = None

    config = f'token = "{TOKEN}"'

    @property
    def connected(self):
        return self.socket is not None

    async def open(self):
        self._dialling = None

    async def close(self):
        if self.socket:
            await self.socket.close()

    def dial(self, server_url):
        async def start():
            self._dialling = asyncio.create_task(self._stay_connected(server_url))

        self.do(start())

    async def _stay_connected(self, server_url):
        url = server_url.replace("http", "ws") + "/onebot/v11/ws"
        headers = {
            "X-Self-ID": str(self.account),
            "X-Client-Role": "Universal",
            "Authorization": f"Bearer {TOKEN}",
        }
        while True:
            with suppress(OSError, WebSocketException):
                async with connect(url, additional_headers=headers, proxy=None) as socket:
                    hello = {"post_type": "meta_event", "meta_event_type": "lifecycle"}
                    await socket.send(json.dumps({**hello, "self_id": self.account}))
                    self.socket = socket
                    async with asyncio.TaskGroup() as tasks:
                        with suppress(WebSocketException):
                            async for frame in socket:
                                tasks.create_task(self._answer(socket, json.loads(frame)))
            self.socket = None
            await asyncio.sleep(0.1)

    async def _answer(self, socket, call):
        data = await self._act(call["action"], call["params"])
        status = {"status": "ok", "retcode": 0} if data else {"status": "failed", "retcode": 1200}
        with suppress(WebSocketException):
            await socket.send(json.dumps({**status, "data": data, "echo": call["echo"]}))

    async def _act(self, action, params):
        group, user = params.get("group_id"), params.get("user_id")
        if action == "get_group_member_info":
            return {"role": "admin" if user in self.admins else "member"}
        self.require(action in ("send_group_msg", "send_private_msg"), f"unknown action {action}")
        self.require(isinstance(params["message"], list), "a string is parsed for CQ codes")
        self.require(all(type(id) is int for id in (group or 0, user or 0)), "ids are numbers")

        def parts(kind, key):
            return [one["data"][key] for one in params["message"] if one["type"] == kind]

        files = [b64decode(file.removeprefix("base64://")) for file in parts("image", "file")]
        self.require(all(file.startswith(PNG) for file in files), "not a picture")
        pinged = tuple(map(int, parts("at", "qq")))
        text = "".join(parts("text", "text"))
        if action == "send_private_msg":
            if group and user in self.unknown:  # NapCat falls back on the group, and answers ok
                self.sent.append(Sent(group, text))
            elif user in self.strangers | self.unknown or (user in self.not_friends and not group):
                return None
            else:
                self.not_friends.discard(user)
                self.sent.append(Sent(group, text, user=user))
        else:
            if await self.swallows(group) or (files and group in self.no_pictures):
                return None
            self.sent.append(Sent(group, text, picture=next(iter(files), None), pinged=pinged))
        return {"message_id": next(self.ids)}

    async def push(self, event):
        await self.socket.send(json.dumps(event))

    def command(self, place, person, name, argument="", *, at=None, age=0):
        return self.say(place, person, f"{WORDS[name]} {argument}".strip(), at=at, age=age)

    def say(self, place, person, text, *, at=None, age=0):
        """With no `place`, in private. The two forms of a message take turns."""
        id = next(self.ids)
        if id % 2:
            message = text.replace("[", "&#91;") + (f"[CQ:at,qq={at.id}]" if at else "")
        else:
            message = [{"type": "text", "data": {"text": text}}]
            message += [{"type": "at", "data": {"qq": str(at.id)}}] if at else []
        if person.admin:
            self.admins.add(person.id)
        event = {
            "post_type": "message",
            "message_type": "group" if place else "private",
            "self_id": self.account,
            "time": int(time.time() - 3600 - age),
            "message_id": -id,
            "user_id": person.id,
            "message": message,
            "sender": {"nickname": person.name, "card": ""},  # with no role, as some clients send
        }
        return self.deliver({**event, "group_id": place.group} if place else event)

    def kick(self, place, person):
        notice = {"post_type": "notice", "notice_type": "group_decrease", "sub_type": "kick"}
        self.deliver({**notice, "group_id": place.group, "user_id": person.id})
