"""Feishu's API and its webhook, for an app that may not read the company's contacts."""

import asyncio
import json
import time

import aiohttp
from aiohttp import web

from tests.chat.fakes.base import PNG, Sent
from tests.hosts.fakes.typed import Typed

APP = {"app_id": "cli_1", "app_secret": "feishu-secret", "verification_token": "verified"}
PAGE = 3  # members, so that a group takes more than one


class FakeFeishu(Typed):
    """A chat's id is `oc_` and its number, and a user's is `ou_` and theirs."""

    def __init__(self):
        super().__init__()
        self.polls = 0
        self.webhook = None
        self._images = {}

    @property
    def connected(self):
        return self.polls > 0

    async def open(self):
        await self.listen(
            [
                web.post("/open-apis/auth/v3/tenant_access_token/internal", self._token),
                web.get("/open-apis/bot/v3/info", self._bot),
                web.get("/open-apis/contact/v3/users/{user}", self._contact),
                web.get("/open-apis/im/v1/chats/oc_{group}", self._chat),
                web.get("/open-apis/im/v1/chats/oc_{group}/members", self._members),
                web.post("/open-apis/im/v1/images", self._image),
                web.post("/open-apis/im/v1/messages", self._message),
            ]
        )

    async def _token(self, request):
        return _answer(tenant_access_token="t-1", expire=7200)

    async def _bot(self, request):
        self.polls += 1
        about = {"activate_status": 2, "app_name": "荷官", "ip_white_list": []}
        return _answer(bot={**about, "avatar_url": f"{self.url}/a.png", "open_id": "ou_0"})

    async def _contact(self, request):
        return _answer(99991672, "Access denied. One of the following scopes is required")

    async def _chat(self, request):
        people = self.members[int(request.match_info["group"])].values()
        admins = [f"ou_{one.id}" for one in people if one.admin]
        return _answer(data={"name": "朋友们", "owner_id": "ou_1", "user_manager_id_list": admins})

    async def _members(self, request):
        people = [*self.members[int(request.match_info["group"])].values()]
        first = int(request.query.get("page_token", 0))
        items = [{"member_id": f"ou_{one.id}", "name": one.name} for one in people[first:][:PAGE]]
        more = {"has_more": first + PAGE < len(people), "page_token": str(first + PAGE)}
        return _answer(data={"items": items, "member_total": len(people), **more})

    async def _image(self, request):
        picture, key = (await request.post())["image"].file.read(), f"img_{next(self.ids)}"
        self.require(picture.startswith(PNG), "not a picture")
        self._images[key] = picture
        return _answer(data={"image_key": key})

    async def _message(self, request):
        body = await request.json()
        to, content = int(body["receive_id"][3:]), json.loads(body["content"])
        parts = [{"tag": "text", **content}]
        if body["msg_type"] == "post":
            parts = [one for line in content["zh_cn"]["content"] for one in line]
        self.require({one["tag"] for one in parts} <= {"text", "at", "img"}, "an unknown tag")
        text = "".join(one.get("text", "") for one in parts)
        self.require("<at" not in text, "a nickname could mention somebody")
        picture = next(
            (self._images[one["image_key"]] for one in parts if "image_key" in one), None
        )
        pinged = tuple(int(one["user_id"][3:]) for one in parts if one["tag"] == "at")
        if request.query["receive_id_type"] == "open_id":
            if to in self.strangers:
                return _answer(230013, "Bot has NO availability to this user.")
            self.sent.append(Sent(None, text, user=to, picture=picture))
        elif picture and to in self.no_pictures:
            return _answer(230001, "Your request contains an invalid request parameter.")
        else:
            self.sent.append(Sent(to, text, picture=picture, pinged=pinged))
        return _answer(data={"message_id": f"om_{next(self.ids)}"})

    async def push(self, event):
        """Feishu tries again when nobody answers."""
        for _ in range(600):
            try:
                async with aiohttp.request("POST", self.webhook, json=event) as answer:
                    return self.require(answer.status == 200, "an event was refused")
            except aiohttp.ClientConnectionError:
                await asyncio.sleep(0.05)
        raise AssertionError("the webhook is not listening")

    def _event(self, kind, event):
        header = {"event_id": str(next(self.ids)), "event_type": kind, "create_time": _now()}
        header |= {"token": APP["verification_token"], "app_id": APP["app_id"], "tenant_key": "t"}
        return self.deliver({"schema": "2.0", "header": header, "event": event})

    def say(self, place, person, text, *, at=None):
        """In a group it mentions the bot, or it would not be passed on."""
        self.meet(place, person, at)
        named = [0] * bool(place) + ([at.id] if at else [])
        mentions = [
            {"key": f"@_user_{number}", "id": _ids(id), "name": "x", "tenant_key": "t"}
            for number, id in enumerate(named, 1)
        ]
        keys = [one["key"] for one in mentions]
        message = {
            "message_id": f"om_{next(self.ids)}",
            "create_time": _now(),
            "mentions": mentions,
        }
        message |= {"chat_id": f"oc_{place.group if place else person.id}", "message_type": "text"}
        message |= {"chat_type": "group" if place else "p2p"}
        message["content"] = json.dumps({"text": " ".join([*keys[:1], text, *keys[1:]])})
        sender = {"sender_id": _ids(person.id), "sender_type": "user", "tenant_key": "t"}
        return self._event("im.message.receive_v1", {"sender": sender, "message": message})

    def kick(self, place, person):
        self.slip_away(place, person)
        gone = {"name": person.name, "tenant_key": "t", "user_id": _ids(person.id)}
        by = {"operator_id": _ids(1), "external": False, "operator_tenant_key": "t"}
        event = {"chat_id": f"oc_{place.group}", "users": [gone], **by}
        self._event("im.chat.member.user.deleted_v1", event)


def _ids(id):
    return {"open_id": f"ou_{id}", "union_id": f"on_{id}", "user_id": str(id)}


def _now():
    return str(int(time.time() * 1000))


def _answer(code=0, msg="ok", **body):
    return web.json_response({"code": code, "msg": msg, **body}, status=400 if code else 200)
