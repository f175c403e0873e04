from contextlib import ExitStack
from functools import partial

import msgspec
from anyio.from_thread import start_blocking_portal
from flask import Flask, request, session
from showhand import Engine, Move, Refused

running = ExitStack()
portal = running.enter_context(start_blocking_portal())
engine = running.enter_context(portal.wrap_async_context_manager(Engine("games.db")))

app = Flask(__name__)
app.secret_key = "yours"


@app.post("/hands/<hand>/moves")
def move(hand):
    choice = Move(request.json["move"], request.json.get("amount"))
    # `portal.call` passes no keywords, so bind them first.
    make = partial(engine.move, session["player"], hand, choice, version=request.json["version"])
    return msgspec.to_builtins(portal.call(make))


@app.errorhandler(Refused)
def refused(error):
    return {"code": error.code}, 409


club = portal.call(engine.club, "my-site")
ann = portal.call(engine.player, club.id, "user-1", "Ann")
seat = portal.call(engine.open_table, ann.id, "quick")
view = portal.call(engine.add_bot, ann.id, seat.hand, "easy")

browser = app.test_client()
with browser.session_transaction() as signed_in:
    signed_in["player"] = ann.id
path = f"/hands/{seat.hand}/moves"
assert browser.post(path, json={"move": "fold", "version": view.version}).status_code == 409
shown = browser.post(path, json={"move": "ready", "version": view.version}).json
assert shown["status"] == "playing"
assert [one["name"] for one in shown["seats"] if one.get("hole")] == ["Ann"]

updates = engine.watch_hand(seat.hand, ann.id)  # a subscription is read one update at a time
assert portal.call(anext, updates).view.id == shown["id"]
portal.call(updates.aclose)

running.close()  # when the program ends


import asyncio

from showhand.web import WebTable


async def main():
    async with Engine("games.db") as engine, WebTable(engine) as web:
        address = await web.listen(0)  # any free port; host="0.0.0.0" lets phones in
        assert address.startswith("http://127.0.0.1:")


asyncio.run(main())


from showhand.chat import Conversation, Incoming


async def send(message):
    print(message.text)


async def main():
    async with Engine("games.db") as engine, Conversation(engine, send, name="qq") as chat:
        assert await chat.find_player("100", "7") is None
        await chat.receive(Incoming(text="check in", id="1", group="100", user="7", name="Bob"))

        bob = await chat.find_player("100", "7")
        await engine.grant(bob.id, 50, key="quiz-1")
        assert (await engine.get_player(bob.id)).chips == 1250
        assert (bob.key, (await chat.find_club("100")).key) == ("7", "qq:100")


asyncio.run(main())
