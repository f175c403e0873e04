"""A conversation embedded as a host bot would, on a clock that moves only when told to."""

import re
from contextlib import asynccontextmanager
from itertools import count
from random import Random

import anyio

from showhand import OPERATOR, Engine, Settings
from showhand.chat import ChatSettings, Conversation, Incoming
from tests.support.clock import Clock
from tests.support.databases import ready


class Group:
    def __init__(self, engine, clock):
        self.engine, self.clock = engine, clock
        self.sent = []
        self.fault = lambda message: None  # may raise
        self.delay = None  # may wait
        self.computers = False  # whether those that are due move while we wait for answers
        self._ids = count(1)

    async def send(self, message):
        if self.delay:
            await self.delay(message)
        self.fault(message)
        self.sent.append(message)
        return str(len(self.sent))

    def message(self, user, text, **more):
        usual = {
            "id": str(next(self._ids)),
            "group": "g",
            "time": int(self.clock.now),
            "name": user,
        }
        return Incoming(text=text, user=user, **{**usual, "admin": user == "Ann", **more})

    async def deliver(self, message):
        """The texts that it led to, as one."""
        before = len(self.sent)
        self.ours = await self.chat.receive(message)
        await self.drain()
        return "\n".join(one.text for one in self.sent[before:])

    async def say(self, user, text, **more):
        return await self.deliver(self.message(user, text, **more))

    async def wait(self, seconds):
        before = len(self.sent)
        await self.clock.run(seconds, self.engine)
        await self.drain()
        return "\n".join(one.text for one in self.sent[before:])

    async def drain(self):
        async def let_computers_move():
            while self.computers:
                await anyio.sleep(0.01)
                with anyio.CancelScope(shield=True):
                    await self.engine.tick()

        async with anyio.create_task_group() as tasks:
            tasks.start_soon(let_computers_move)
            await self.chat.drain()
            tasks.cancel_scope.cancel()

    async def view(self, group="g"):
        club = await self.engine.find_club(f"chat:{group}")
        return await self.engine.table_at(club.id, "", OPERATOR)

    async def actor(self, group="g"):
        view = await self.view(group)
        return next(seat.name for seat in view.seats if seat.player == view.to_act[0])

    async def order(self):
        """The names at the table, from the one who is awaited."""
        names = [seat.name for seat in (await self.view()).seats]
        first = names.index(await self.actor())
        return names[first:] + names[:first]

    async def player(self, user):
        return await self.chat.find_player("g", user)

    def links(self, user):
        """The keys of the personal links that were sent to them, oldest first."""
        texts = (one.text for one in self.sent if one.user == user)
        return [key for text in texts for key in re.findall(r"#link=([\w.-]+)", text)]

    def told(self, user):
        return [one for one in self.sent if one.user == user]

    async def alone(self, user, text, **more):
        """Say it in private, and get what they were then told there."""
        before = len(self.told(user))
        await self.say(user, text, group=None, **more)
        return "\n".join(one.text for one in self.told(user)[before:])

    async def own(self, user):
        """The hand that they sit in, as they see it."""
        player = await self.player(user)
        return await self.engine.view(player.hand, player.id)

    @property
    def posts(self):
        return [one for one in self.sent if not one.user]

    async def deal(self, *others, room="classic", group="g"):
        await self.say("Ann", f"open {room}", group=group)
        for name in others or ["Bob"]:
            await self.say(name, "join", group=group)
        return await self.say("Ann", "start", group=group)

    async def reach_a_swap(self, *others, group="g"):
        await self.deal(*others, group=group)
        while not (await self.view(group)).swapping:
            await self.say(await self.actor(group), "check", group=group)


async def eventually(condition):
    with anyio.fail_after(60):
        while not condition():
            await anyio.sleep(0.005)


@asynccontextmanager
async def embedded(
    database, *, rules=None, platform=None, clock=None, public_url=None, words=(), **settings
):
    """Every move is told, unless `pace` says otherwise."""
    clock = clock or Clock()
    rooms = Settings().changed({"rooms": {"classic": rules or {}}})
    async with Engine(
        ready(database), settings=rooms, clock=clock, rng=Random(clock.now), tick_seconds=None
    ) as engine:
        group = Group(engine, clock)
        group.computers = (rules or {}).get("bot_seconds") == 0
        chosen = ChatSettings(**{"pictures": False, "pace": "full", **settings})
        async with Conversation(
            engine, group.send, chosen, platform=platform, public_url=public_url, words=words
        ) as group.chat:
            yield group
