"""A QQ client that speaks OneBot v11 over a reverse WebSocket, on a clock an hour behind ours."""

import asyncio
import json
import time
from base64 import b64decode
from collections import defaultdict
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
    "commands": "指令",
    "settings": "设置",
    "grant": "发筹码",
    "void": "作废",
    "tables": "桌子",
    "web": "网页",
    "login": "登录",
    "logout": "退出登录",
    "stats": "战绩",
    "tournament": "比赛",
    "enter": "报名",
    "newtournament": "办比赛",
    "fill": "比赛加电脑",
    "begin": "开赛",
    "canceltournament": "取消比赛",
    "newseason": "新赛季",
    "kick": "请离",
    "ban": "禁赛",
    "unban": "解禁",
    "suspects": "可疑",
    "acts": "管理记录",
    "check": "过",
    "call": "跟",
    "raise": "加",
    "allin": "梭",
    "fold": "弃",
    "keep": "不换",
    "swap": "换",
}


class Failed(Exception):
    """The client's answer is a failure, with this message."""


TIMED_OUT = "Timeout: NTEvent serviceAndMethod:NodeIKernelMsgService/sendMsg"


class FakeOneBot(Fake):
    has_buttons = False

    def __init__(self, account=10001):
        super().__init__()
        self.account = account
        self.strangers = set()  # users who take no private messages
        self.unknown = set()  # users whom the client cannot look up
        self.not_friends = set()  # users who are reached only once a group has opened a session
        self.slow_to_refuse = set()  # users whose refusal shows only as the client's time-out
        self.unconfirmed = set()  # groups whose messages arrive, although the client times out
        self.online = True
        self.admins = set()
        self.all_muted = set()  # groups
        self.muted_until = {}  # of the bot, by group
        self.members = defaultdict(lambda: {account})  # by group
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
                    hello |= {"sub_type": "connect", "time": int(time.time())}
                    await socket.send(json.dumps({**hello, "self_id": self.account}))
                    self.socket = socket
                    async with asyncio.TaskGroup() as tasks:
                        with suppress(WebSocketException):
                            async for frame in socket:
                                tasks.create_task(self._answer(socket, json.loads(frame)))
            self.socket = None
            await asyncio.sleep(0.1)

    async def _answer(self, socket, call):
        try:
            answer = {"status": "ok", "retcode": 0}
            answer["data"] = await self._act(call["action"], call["params"])
            if answer["data"] is None:
                raise Failed("发送失败")
        except Failed as failure:
            answer = {"status": "failed", "retcode": 1200, "data": None, "message": str(failure)}
        with suppress(WebSocketException):
            await socket.send(json.dumps({**answer, "echo": call["echo"]}))

    async def _act(self, action, params):
        group, user = params.get("group_id"), params.get("user_id")
        if action == "get_group_member_info":
            until = self.muted_until.get(group, 0) * (user == self.account)
            return {
                "role": "admin" if user in self.admins else "member",
                "shut_up_timestamp": until,
            }
        if action == "get_group_info":
            return {"group_id": group, "group_all_shut": -(group in self.all_muted)}
        if action == "get_group_member_list":
            return [{"user_id": one} for one in self.members[group]]
        if action == "set_friend_add_request":
            self.strangers -= (
                {int(params["flag"].removeprefix("flag"))} if params["approve"] else set()
            )
            return {}
        if action == "delete_msg":
            return self.recall(params["message_id"]) or {}
        self.require(action in ("send_group_msg", "send_private_msg"), f"unknown action {action}")
        self.require(isinstance(params["message"], list), "a string is parsed for CQ codes")
        self.require(all(type(id) is int for id in (group or 0, user or 0)), "ids are numbers")

        def parts(kind, key):
            return [one["data"][key] for one in params["message"] if one["type"] == kind]

        files = [b64decode(file.removeprefix("base64://")) for file in parts("image", "file")]
        self.require(all(file.startswith(PNG) for file in files), "not a picture")
        text, id = "".join(parts("text", "text")), next(self.ids)
        if not self.online:
            return None
        if action == "send_private_msg":
            return self._in_private(group, user, text, next(iter(files), None)) and {
                "message_id": id
            }
        if (
            await self.swallows(group)
            or group in self.muted
            or (files and group in self.no_pictures)
        ):
            return None
        pinged, picture = tuple(map(int, parts("at", "qq"))), next(iter(files), None)
        self.sent.append(Sent(group, text, picture=picture, pinged=pinged, id=id))
        if group in self.unconfirmed:
            raise Failed(TIMED_OUT)
        return {"message_id": id}

    def _in_private(self, group, user, text, picture):
        if user in self.slow_to_refuse:
            raise Failed(TIMED_OUT)
        if group and user in self.unknown:  # NapCat falls back on the group, and answers ok
            self.sent.append(Sent(group, text))
        elif user in self.strangers | self.unknown or (user in self.not_friends and not group):
            return None
        else:
            self.not_friends.discard(user)
            self.sent.append(Sent(group, text, user=user, picture=picture))
        return True

    async def push(self, event):
        await self.socket.send(json.dumps(event))

    def command(self, place, person, name, argument="", *, at=None, age=0):
        return self.say(place, person, f"{WORDS[name]} {argument}".strip(), at=at, age=age)

    def say(self, place, person, text, *, at=None, age=0, quoting=None):
        """With no `place`, in private. The two forms of a message take turns.

        A client that quotes somebody adds a mention of them, which the writer may delete: `at=()`.
        """
        id, mentioned = (
            next(self.ids),
            [at] if at else [quoting] * 2 if quoting and at is None else [],
        )
        before = [("reply", "id", "1")] if quoting else []
        after = [("at", "qq", str(one.id)) for one in mentioned]
        if id % 2:
            codes = [
                "".join("[CQ:{},{}={}]".format(*one) for one in part) for part in (before, after)
            ]
            message = text.replace("[", "&#91;").join(codes)
        else:
            parts = [*before, ("text", "text", text), *after]
            message = [{"type": kind, "data": {key: value}} for kind, key, value in parts]
        if person.admin:
            self.admins.add(person.id)
        if place:
            self.members[place.group].add(person.id)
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

    def notice(self, kind, place=None, **fields):
        event = {"post_type": "notice", "notice_type": kind, "self_id": self.account}
        where = {"group_id": place.group, "operator_id": 1} if place else {}
        return self.deliver({**event, "time": int(time.time() - 3600), **where, **fields})

    def ask_to_be_friends(self, person):
        event = {"post_type": "request", "request_type": "friend", "self_id": self.account}
        asking = {"user_id": person.id, "comment": "", "flag": f"flag{person.id}"}
        self.deliver({**event, "time": int(time.time() - 3600), **asking})

    def kick(self, place, person):
        self.members[place.group].discard(person.id)
        self.notice("group_decrease", place, sub_type="kick", user_id=person.id)

    def set_online(self, online):
        """An account that QQ signs out keeps its socket, and says so in its heartbeats."""
        self.online = online
        beat = {"post_type": "meta_event", "meta_event_type": "heartbeat", "interval": 30000}
        status = {"online": online, "good": True}
        self.deliver({**beat, "self_id": self.account, "time": int(time.time()), "status": status})

    def mute_bot(self, place, seconds=600):
        """0 lifts the mute."""
        (self.muted.add if seconds else self.muted.discard)(place.group)
        self.muted_until[place.group] = int(time.time() + seconds)
        kind = "ban" if seconds else "lift_ban"
        self.notice("group_ban", place, sub_type=kind, user_id=self.account, duration=seconds)

    def mute_all(self, place, on=True):
        """It silences the bot too, unless its account is in `admins`."""
        silenced = on and self.account not in self.admins
        (self.muted.add if silenced else self.muted.discard)(place.group)
        (self.all_muted.add if on else self.all_muted.discard)(place.group)
        kind = "ban" if on else "lift_ban"
        self.notice("group_ban", place, sub_type=kind, user_id=0, duration=-1 if on else 0)

    def remove_bot(self, place):
        self.muted.add(place.group)
        self.notice("group_decrease", place, sub_type="kick_me", user_id=self.account)
