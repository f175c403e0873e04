"""The Bot API as documented. The bot can write only to those who have written to it."""

import asyncio
import hashlib
import hmac
import inspect
import json
import re
import time
from urllib.parse import urlencode

from aiohttp import web
from telegram import ChatMemberRestricted

from tests.chat.fakes.base import PNG, Fake, Sent

TOKEN = "4242:telegram-secret"
ME = {"id": 4242, "is_bot": True, "first_name": "Dealer", "username": "dealer_bot"}
LINKED = re.compile(r"@\w|\w\.(com|org)\b")


class Refusal(Exception):
    def __init__(self, code, description, **parameters):
        self.body = {"ok": False, "error_code": code, "description": description}
        self.body |= {"parameters": parameters} if parameters else {}


def length(text):
    return len(text.encode("utf-16-le")) // 2


def chat_id(group):
    return -(10**12) - group


def group_of(chat):
    return -(10**12) - chat


class FakeTelegram(Fake):
    def __init__(self, speed=1):
        super().__init__(speed)
        self.updates = []  # until an offset passes them
        self.unanswered = {}
        self.messages = {}
        self.migrated = {}
        self.admins = set()
        self.outsiders = set()  # users who are in no group
        self.started = set()  # users who have written to the bot, so that it may write to them
        self.slow_look_ups = set()  # groups whose members cannot be looked up for now
        self.has_domain = True  # whether @BotFather was told where sign-in buttons may lead
        self.menu = []
        self.webhook = ""
        self.throttled = 0
        self.force_throttle = set()
        self.polls = 0
        self._not_before = {}

    @property
    def config(self):
        pace = f"\nmessages_per_minute = {20 * self.speed}" if self.speed > 1 else ""
        return f'token = "{TOKEN}"\nbase_url = "{self.url}/bot"{pace}'

    @property
    def connected(self):
        return self.polls > 0

    async def open(self):
        await self.listen([web.post("/bot{token}/{method}", self._call)])

    async def _call(self, request):
        form, name = dict(await request.post()), request.match_info["method"]
        try:
            if request.match_info["token"] != TOKEN:
                raise Refusal(401, "Unauthorized")
            self.require(hasattr(self, name), f"unknown method {name}")
            return web.json_response({"ok": True, "result": await getattr(self, name)(form)})
        except Refusal as refusal:
            return web.json_response(refusal.body, status=refusal.body["error_code"])

    async def getMe(self, form):
        return {**ME, "can_join_groups": True}

    async def getWebhookInfo(self, form):
        return {"url": self.webhook, "has_custom_certificate": False, "pending_update_count": 0}

    async def setMyCommands(self, form):
        self.menu = json.loads(form["commands"])
        for one in self.menu:
            self.require(re.fullmatch("[a-z0-9_]{1,32}", one["command"]), "a bad menu command")
            self.require(0 < len(one["description"]) <= 256, "a bad description")
        return True

    async def getChatMember(self, form):
        user = {"id": int(form["user_id"]), "is_bot": False, "first_name": "x"}
        while group_of(int(form["chat_id"])) in self.slow_look_ups:
            await asyncio.sleep(0.02)
        status = "creator" if user["id"] in self.admins else "member"
        status = "left" if user["id"] in self.outsiders else status
        return {"status": status, "user": user, "is_anonymous": False}

    async def getUpdates(self, form):
        self.polls += 1
        self.wanted = form.get("allowed_updates", "")
        mine, until = self.polls, time.monotonic() + float(form.get("timeout", 0))
        self.updates = [u for u in self.updates if u["update_id"] >= int(form.get("offset", 0))]
        while not self.updates and time.monotonic() < until:
            if self.polls != mine or self.webhook:
                raise Refusal(409, "Conflict: terminated by other getUpdates request")
            await asyncio.sleep(0.005)
        return self.updates[:100]

    async def answerCallbackQuery(self, form):
        if form["callback_query_id"] not in self.unanswered:
            raise Refusal(400, "Bad Request: query is too old")
        group, user = self.unanswered.pop(form["callback_query_id"])
        if text := form.get("text"):
            self.require(length(text) <= 200, "an alert is too long")
            self.sent.append(Sent(group, text, user=user))
        return True

    async def sendMessage(self, form):
        return await self._post(form, form["text"], None)

    async def deleteMessage(self, form):
        self.recall(form["message_id"])
        return True

    async def sendPhoto(self, form):
        return await self._post(form, form["caption"], form["photo"].file.read())

    async def editMessageText(self, form):
        return await self._post(form, form["text"], None)

    async def editMessageMedia(self, form):
        media = json.loads(form["media"])
        file = form[media["media"].removeprefix("attach://")].file
        return await self._post({**form, **media}, media["caption"], file.read())

    async def _post(self, form, text, picture):
        chat, id = int(form["chat_id"]), int(form.get("message_id", 0))
        group, old = group_of(chat), self.messages.get((chat, id))
        private = chat in self.started
        await self._admit(chat, picture)
        self.require("parse_mode" not in form, "a nickname could be formatted")
        self.require(not LINKED.search(re.sub(r"https?://\S+|@某人", "", text)), "a name is a link")
        self.require(picture is None or picture.startswith(PNG), "not a picture")
        if length(text) > (1024 if picture else 4096):
            raise Refusal(400, "Bad Request: message caption is too long")
        if id and (old is None or (old.picture and not picture)):
            raise Refusal(400, "Bad Request: message to edit not found")
        rows = json.loads(form.get("reply_markup", "{}")).get("inline_keyboard", [])
        keys = [one for row in rows for one in row]
        buttons = {one["text"]: one["callback_data"] for one in keys if "callback_data" in one}
        login = next((one["login_url"]["url"] for one in keys if "login_url" in one), None)
        if login and not self.has_domain:
            raise Refusal(400, "Bad Request: BOT_DOMAIN_INVALID")
        mentions = json.loads(form.get("entities") or form.get("caption_entities") or "[]")
        self.require(all(m["offset"] + m["length"] <= length(text) for m in mentions), "an entity")
        pinged = () if id else tuple(one["user"]["id"] for one in mentions)  # an edit pings nobody
        self.require(all(len(data.encode()) <= 64 for data in buttons.values()), "long data")
        if old and (old.text, old.picture, old.buttons) == (text, picture, buttons):
            raise Refusal(400, "Bad Request: message is not modified")
        topic = old.topic if old else int(form.get("message_thread_id", 0))
        edit, id = bool(id), id or next(self.ids)
        where, user = (None, chat) if private else (group, None)
        sent = Sent(where, text, topic, user, picture, buttons, pinged, edit, login, id)
        self.messages[chat, id] = sent
        self.sent.append(sent)
        return {"message_id": id, "date": int(time.time()), "chat": {"id": chat, "type": "group"}}

    async def _admit(self, chat, picture):
        group = group_of(chat)
        if chat > 0 and chat not in self.started:
            raise Refusal(403, "Forbidden: bot can't initiate conversation with a user")
        if group in self.migrated:
            moved = chat_id(self.migrated[group])
            raise Refusal(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=moved)
        if await self.swallows(group):
            raise Refusal(502, "Bad Gateway")
        if group in self.muted:
            raise Refusal(400, "Bad Request: not enough rights to send text messages to the chat")
        self.require(time.monotonic() >= self._not_before.get(chat, 0), "retry_after was ignored")
        forced = group in self.force_throttle
        self.force_throttle.discard(group)
        limits = (2, 1), (60 if chat > 0 else 20, 60)
        if forced or self.too_fast(chat, *limits) or self.too_fast("all", (30, 1)):
            self.throttled += 1
            self._not_before[chat] = time.monotonic() + 1
            raise Refusal(429, "Too Many Requests: retry after 1", retry_after=1)
        if picture and group in self.no_pictures:
            raise Refusal(400, "Bad Request: not enough rights to send photos to the chat")

    async def push(self, event):
        if query := event.get("callback_query"):
            chat = query["message"]["chat"]["id"]
            group = None if chat > 0 else group_of(chat)
            self.unanswered[query["id"]] = group, query["from"]["id"]
        self.updates.append({"update_id": next(self.ids), **event})

    def message(self, place, person, *, age=0, **fields):
        if person.admin:
            self.admins.add(person.id)
        in_topic = place and place.topic
        topic = {"is_topic_message": True, "message_thread_id": place.topic} if in_topic else {}
        chat = {"id": person.id, "type": "private"}
        return {
            "message_id": next(self.ids),
            "date": int(time.time() - age),
            "chat": {"id": chat_id(place.group), "type": "supergroup"} if place else chat,
            "from": {"id": person.id, "is_bot": False, "first_name": person.name},
            **topic,
            **fields,
        }

    def command(self, place, person, name, argument="", *, at=None, age=0):
        text = f"/{name}@{ME['username']} {argument}".strip()
        return self.say(place, person, text, age=age, quoting=at)

    def say(self, place, person, text, *, quoting=None, **more):
        more |= {"reply_to_message": self.message(place, quoting, text="hi")} if quoting else {}
        return self.deliver({"message": self.message(place, person, text=text, **more)})

    def tap(self, place, person, data):
        message = self.message(place, person)
        query = {"id": str(next(self.ids)), "from": message["from"], "chat_instance": "1"}
        return self.deliver({"callback_query": {**query, "message": message, "data": data}})

    def signed(self, login_url, person):
        """Where a tap on a sign-in button takes `person`'s browser."""
        fields = {"auth_date": int(time.time()), "first_name": person.name, "id": person.id}
        lines = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
        digest = hmac.new(hashlib.sha256(TOKEN.encode()).digest(), lines.encode(), "sha256")
        return f"{login_url}?{urlencode({**fields, 'hash': digest.hexdigest()})}"

    def mute_bot(self, place, seconds=600):
        """0 lifts the mute."""
        (self.muted.add if seconds else self.muted.discard)(place.group)
        rights = dict.fromkeys(
            re.findall(r"can_\w+", str(inspect.signature(ChatMemberRestricted))), False
        )
        until = {"until_date": int(time.time() + seconds), "is_member": True}
        states = [{"status": "member"}, {"status": "restricted", **until, **rights}]
        old, new = ({"user": ME, **one} for one in (states if seconds else reversed(states)))
        change = {"old_chat_member": old, "new_chat_member": new, "date": int(time.time())}
        chat = {"id": chat_id(place.group), "type": "supergroup"}
        self.deliver({"my_chat_member": {"chat": chat, "from": ME, **change}})

    def leave_large_group(self, place, person):
        """Only a bot that is an admin, and has asked for such updates, is told."""
        self.outsiders.add(person.id)
        if ME["id"] in self.admins and '"chat_member"' in self.wanted:
            message = self.message(place, person)
            old, new = ({"user": message["from"], "status": one} for one in ("member", "left"))
            self.deliver(
                {"chat_member": {**message, "old_chat_member": old, "new_chat_member": new}}
            )

    def kick(self, place, person):
        message = self.message(place, person)
        self.deliver({"message": {**message, "left_chat_member": message["from"]}})
