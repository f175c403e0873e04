"""What the fake platforms share. Each runs on loopback, in a thread with a loop of its own."""

import asyncio
import threading
import time
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count

from aiohttp import web

PNG = b"\x89PNG"


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    admin: bool = False


@dataclass(frozen=True)
class Place:
    group: int
    topic: int = 0


@dataclass
class Sent:
    """Something that the bot got onto a screen: the whole group's, or else `user`'s alone."""

    group: int | None
    text: str
    topic: int = 0
    user: int | None = None
    picture: bytes | None = None
    buttons: dict[str, str] = field(default_factory=dict)  # data by label
    pinged: tuple[int, ...] = ()
    edit: bool = False
    login_url: str | None = None
    id: int | None = None
    recalled: bool = False


class Fake:
    has_buttons = True

    def __init__(self, speed=1):
        """`speed` shortens the platform's rate windows, so that a whole hand fits in a test."""
        self.sent = []
        self.violations = []  # what the real platform would have rejected or punished
        self.hanging = set()  # groups whose sends get no answer
        self.hung = []
        self.no_pictures = set()
        self.muted = set()  # groups in which the bot's sends are refused
        self.attempts = []  # the group of each send, whether or not it got through
        self.speed = speed
        self.ids = count(1000)
        self._times = defaultdict(list)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        self.do(self.open())
        return self

    def __exit__(self, *error):
        self.do(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def do(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(60)

    async def listen(self, routes):
        app = web.Application(client_max_size=10 << 20)
        app.add_routes(routes)
        self._runner = web.AppRunner(app, shutdown_timeout=0.01, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def close(self):
        await self._runner.cleanup()

    async def _stop(self):
        await self.close()
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()
        await asyncio.sleep(0)

    def require(self, holds, rule):
        if not holds:
            self.violations.append(rule)
        return holds

    def too_fast(self, key, *limits):
        """Count a message, unless it would break one of `(most, seconds)`."""
        now, times = time.monotonic(), self._times[key]
        if any(sum(now - at < span / self.speed for at in times) >= most for most, span in limits):
            return True
        times.append(now)
        return False

    async def swallows(self, group):
        """Whether a send is lost. It gets no answer while its group hangs."""
        self.attempts.append(group)
        if group not in self.hanging:
            return False
        self.hung.append(group)
        while group in self.hanging:
            await asyncio.sleep(0.02)
        return True

    def recall(self, id):
        [message] = [one for one in self.sent if one.id == int(id) and not one.edit]
        message.recalled = True

    def deliver(self, event):
        """Pass an event to the bot, and return it so that it can be delivered again."""
        self.do(self.push(event))
        return event
