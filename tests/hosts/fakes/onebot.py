"""The QQ client of the chat tests, with what a host's own adapter also asks of one."""

import html
import re
import time

from tests.chat.fakes.onebot import FakeOneBot
from tests.hosts.fakes.typed import typed


class HostedOneBot(FakeOneBot):
    """One account among several, which can write only where it has heard somebody."""

    def __init__(self, account, *, arrays_only=False):
        super().__init__(account)
        self.groups, self.users = set(), set()
        self.arrays_only = arrays_only  # AstrBot takes no other form

    def command(self, place, person, name, argument="", **more):
        return self.say(place, person, typed(name, argument), **more)

    def hang_up(self):
        self._loop.call_soon_threadsafe(self._dialling.cancel)
        self.do(self.close())
        self.socket = None

    async def push(self, event):
        self.groups.add(event.get("group_id"))
        self.users.add(event.get("user_id"))
        whole = {"self_id": self.account, "time": int(time.time()), **event}
        if event["post_type"] == "message":
            message = event["message"]
            whole |= {"sub_type": "normal", "font": 14, "raw_message": str(message)}
            whole["sender"] = {"user_id": event["user_id"], **event["sender"]}
            if self.arrays_only and isinstance(message, str):
                whole["message"] = [*_segments(message)]
        await super().push(whole)

    async def _act(self, action, params):
        if action == "get_stranger_info":
            return {"nickname": "某人"}
        if action == "get_msg":
            quoted = {"time": 1, "message_type": "group", "message_id": 1, "real_id": 1}
            text = [{"type": "text", "data": {"text": "你好"}}]
            return {**quoted, "group_id": 1, "sender": {"user_id": self.quoted}, "message": text}
        if action == "send_group_msg" and params["group_id"] not in self.groups:
            return None
        if action == "send_private_msg" and params["user_id"] not in self.users:
            return None
        return await super()._act(action, params)

    def say(self, place, person, text, **more):
        self.quoted = more["quoting"].id if more.get("quoting") else 1
        return super().say(place, person, text, **more)


def _segments(message):
    for text, kind, key, value in re.findall(r"([^\[]+)|\[CQ:(\w+),(\w+)=(\w+)\]", message):
        data = {key: value} if kind else {"text": html.unescape(text)}
        yield {"type": kind or "text", "data": data}
