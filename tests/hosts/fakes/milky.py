"""A QQ client that speaks Milky: calls by HTTP, and events over a WebSocket."""

import time
from base64 import b64decode

from aiohttp import web

from tests.chat.fakes.base import PNG, Sent
from tests.hosts.fakes.typed import Typed

ACCOUNT = 30003


class FakeMilky(Typed):
    socket = None

    @property
    def connected(self):
        return self.socket is not None

    async def open(self):
        await self.listen([web.get("/event", self._events), web.post("/api/{name}", self._call)])

    async def _events(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self.socket = socket
        try:
            await socket.receive()
        finally:
            self.socket = None
        return socket

    async def _call(self, request):
        data = getattr(self, request.match_info["name"])(**await request.json())
        failure = {"status": "failed", "retcode": -404, "message": "not found"}
        return web.json_response(
            failure if data is None else {"status": "ok", "retcode": 0, "data": data}
        )

    def get_login_info(self):
        return {"uin": ACCOUNT, "nickname": "荷官"}

    def get_user_profile(self, user_id):
        texts = dict.fromkeys(("nickname", "qid", "remark", "bio", "country", "city", "school"), "")
        return {**texts, "age": 0, "level": 0, "sex": "unknown"}

    def get_group_info(self, group_id, no_cache=False):
        return {"group": _group(group_id)}

    def get_group_member_info(self, group_id, user_id, no_cache):
        person = self.members[group_id].get(user_id)
        return person and {"member": _member(group_id, person)}

    def get_group_member_list(self, group_id, no_cache):
        return {"members": [_member(group_id, one) for one in self.members[group_id].values()]}

    def accept_friend_request(self, initiator_uid, is_filtered):
        self.strangers.discard(int(initiator_uid.removeprefix("u_")))
        return {}

    def send_private_message(self, user_id, message):
        return None if user_id in self.strangers else self._show(None, message, user=user_id)

    def send_group_message(self, group_id, message):
        inside = self.require(self.members.get(group_id), f"{group_id} is not a group")
        return self._show(group_id, message) if inside else None

    def _show(self, group, message, user=None):
        def parts(kind, key):
            return [one["data"][key] for one in message if one["type"] == kind]

        picture = next(
            (b64decode(one.removeprefix("base64://")) for one in parts("image", "uri")), None
        )
        if picture and group in self.no_pictures:
            return None
        self.require(picture is None or picture.startswith(PNG), "not a picture")
        text, pinged = "".join(parts("text", "text")), tuple(parts("mention", "user_id"))
        self.sent.append(Sent(group, text, user=user, picture=picture, pinged=pinged))
        return {"message_seq": next(self.ids), "time": int(time.time())}

    async def push(self, event):
        kind, data = event
        envelope = {"event_type": kind, "time": int(time.time()), "self_id": ACCOUNT}
        await self.socket.send_json({**envelope, "data": data})

    def say(self, place, person, text, *, at=None, temporary=False):
        """A temporary session is a private chat that names the group where it began."""
        self.meet(place, person, at)
        segments = [{"type": "text", "data": {"text": text}}]
        segments += [{"type": "mention", "data": {"user_id": at.id, "name": at.name}}] if at else []
        message = {"message_seq": next(self.ids), "time": int(time.time()), "segments": segments}
        message |= {"sender_id": person.id, "peer_id": person.id}
        if temporary:
            message |= {"message_scene": "temp", "group": _group(place.group)}
        elif place:
            message |= {"message_scene": "group", "peer_id": place.group}
            message |= {"group": _group(place.group), "group_member": _member(place.group, person)}
        else:
            about = {"qid": "", "remark": "", "category": {"category_id": 0, "category_name": ""}}
            message |= {"message_scene": "friend", "friend": {**_user(person), **about}}
        return self.deliver(("message_receive", message))

    def kick(self, place, person):
        self.slip_away(place, person)
        self.deliver(("group_member_decrease", {"group_id": place.group, "user_id": person.id}))

    def mute_all(self, place, on=True):
        self.deliver(
            ("group_whole_mute", {"group_id": place.group, "operator_id": 1, "is_mute": on})
        )

    def ask_to_be_friends(self, person):
        who = {"initiator_id": person.id, "initiator_uid": f"u_{person.id}"}
        self.deliver(("friend_request", {**who, "comment": "", "via": "群聊"}))


def _group(id):
    return {"group_id": id, "group_name": "朋友们", "member_count": 9, "max_member_count": 200}


def _user(person):
    return {"user_id": person.id, "nickname": person.name, "sex": "unknown"}


def _member(group, person):
    about = {"card": "", "title": "", "level": 1, "join_time": 1, "last_sent_time": 1}
    return {
        **_user(person),
        **about,
        "group_id": group,
        "role": "admin" if person.admin else "member",
    }
