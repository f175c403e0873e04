"""The Telegram of the chat tests, as NoneBot's adapter calls it, with private chats."""

import json

from aiohttp import web

from tests.chat.fakes.base import Sent
from tests.chat.fakes.telegram import ME, FakeTelegram, Refusal
from tests.hosts.fakes.typed import MOVES, OURS_ALONE, Typed, typed


class HostedTelegram(Typed, FakeTelegram):
    def __init__(self):
        super().__init__(speed=1000)

    async def _call(self, request):
        json_body = request.content_type == "application/json"
        form = await request.json() if json_body else dict(await request.post())
        form = {key: value for key, value in form.items() if value != "null"}
        if form.get("photo", "").startswith("attach://"):
            form["photo"] = form[form["photo"].removeprefix("attach://")]
        try:
            result = await getattr(self, request.match_info["method"])(form)
        except Refusal as refusal:
            return web.json_response(refusal.body, status=refusal.body["error_code"])
        return web.json_response({"ok": True, "result": result})

    async def deleteWebhook(self, form):
        return True

    async def getUserProfilePhotos(self, form):
        return {"total_count": 0, "photos": []}

    async def _post(self, form, text, picture):
        chat = int(form["chat_id"])
        if chat > 0 and chat not in self.strangers:
            self.sent.append(Sent(None, text, user=chat, picture=picture))
            return {"message_id": 1, "date": 1, "chat": {"id": chat, "type": "private"}}
        links = json.loads(form.get("entities") or form.get("caption_entities") or "[]")
        users = [{"id": int(one["url"].removeprefix("tg://user?id="))} for one in links]
        mentions = [{**link, "user": user} for link, user in zip(links, users, strict=True)]
        return await super()._post({**form, "entities": json.dumps(mentions)}, text, picture)

    def slip_away(self, place, person):
        self.leave_large_group(place, person)

    def command(self, place, person, name, argument="", *, at=None):
        slashed = f"/{name}@{ME['username']} {argument}".strip()
        text = slashed if place and name in OURS_ALONE | MOVES else typed(name, argument)
        return self.say(place, person, text, quoting=at)
