"""A loaded host, stopped again and again: `python -m tests.store.stopping DATABASE WAY TIMES`.

Each host is forked from this process, which has imported everything already, and ends as any
Python program does. After each, the audit must be clean and every acknowledged hand stored.
"""

import asyncio
import gc
import os
import signal
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random

from showhand import Archive, Engine, Move, TryAgain, migrate
from showhand.adapters.hosts.plugin import Plugin
from showhand.adapters.hosts.settings import PluginSettings
from showhand.chat import Conversation, Incoming
from showhand.store import runtime

CLUBS = 60


class Host:
    """It plays in many clubs at once, and writes to `told` each hand that it was told is over."""

    def __init__(self, database, told):
        self.database, self.told = database, told
        self.tasks = []
        self.loaded = asyncio.Event()

    async def load(self, engine):
        """Return at some moment when commands are in flight."""
        self.tasks += [asyncio.create_task(self.play(engine, n)) for n in range(CLUBS)]
        await self.loaded.wait()
        await asyncio.sleep(Random(os.getpid()).uniform(0, 0.05))

    async def play(self, engine, number):
        with suppress(TryAgain):
            club = await engine.club(f"{os.getpid()} {number}")
            for n in count():
                await asyncio.sleep(
                    number % 5 / 1000
                )  # so that each commit holds a bit of everything
                ann, bob = [(await engine.player(club.id, f"{n}{x}", x)).id for x in "ab"]
                seat = await engine.open_table(ann)
                await engine.sit(bob, seat.table)
                await engine.move(ann, seat.hand, Move("ready"))
                dealt = await engine.move(bob, seat.hand, Move("ready"))
                await engine.move(dealt.to_act[0], seat.hand, Move("fold"))
                os.write(self.told, f"{seat.hand}\n".encode())
                self.loaded.set()

    async def exit_on_sigterm(self):
        def stop(number, frame):
            if frame.f_globals["__name__"].startswith("showhand"):
                sys.exit()
            # Raised inside asyncio's own code, it can lose a task's wake-up and hang any program.
            asyncio.get_running_loop().call_soon_threadsafe(sys.exit)

        signal.signal(signal.SIGTERM, stop)
        async with Engine(self.database) as engine:
            await self.load(engine)
            os.write(self.told, b"stop me\n")
            await asyncio.Event().wait()

    async def never_close(self):
        engine = Engine(self.database)
        await engine.start()
        await self.load(engine)

    async def close_in_a_long_commit(self):
        runtime.STALL_SECONDS = 0.02  # how long `close` waits for a commit
        loop, inside = asyncio.get_running_loop(), asyncio.Event()

        def work(game):
            for n in range(10):
                game.get_player(game.player(club.id, str(n), "Slow").id)
                with suppress(RuntimeError):  # the loop has closed
                    loop.call_soon_threadsafe(inside.set)
                time.sleep(0.01)

        async def commit_slowly():
            with suppress(TryAgain):
                await engine.atomically(club.id, work)

        async with Engine(self.database) as engine:
            club = await engine.club(f"{os.getpid()} slow")
            await self.load(engine)
            self.tasks.append(asyncio.create_task(commit_slowly()))
            await inside.wait()

    async def unload_a_plugin(self):
        async def send(message):
            pass

        async def talk(group):
            with suppress(TryAgain):
                for n in count():
                    for user, text in (("a", "open"), ("b", "join"), ("a", "start"), ("a", "void")):
                        heard = {"id": f"{n}{text}", "user": user, "group": group, "admin": True}
                        await chat.receive(Incoming(text=text, **heard))

        plugin = Plugin(PluginSettings(db=self.database, pictures=False), Path())
        await plugin.start()
        chat = await plugin.conversation(Conversation, "chat", send=send)
        await chat.resume()
        self.tasks += [asyncio.create_task(talk(f"{os.getpid()} {n}")) for n in range(3)]
        await self.load(plugin.engine)
        await plugin.close()
        await asyncio.gather(*self.tasks)


WAYS = ("exit_on_sigterm", "never_close", "close_in_a_long_commit", "unload_a_plugin")


def stop_once(database, way):
    hear, tell = os.pipe()
    if not (child := os.fork()):
        signal.alarm(60)  # a host that hangs has failed too
        sys.exit(asyncio.run(getattr(Host(database, tell), way)()))
    os.close(tell)
    acknowledged = set()
    with os.fdopen(hear) as told:
        for line in map(str.strip, told):
            if line == "stop me":
                os.kill(child, signal.SIGTERM)
            else:
                acknowledged.add(line)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status == 0, f"the host ended with status {status}"
    with Archive(database) as archive:
        assert (problems := archive.audit().problems) == (), problems
        assert {archive.view(hand).status for hand in acknowledged} == {"finished"}


if __name__ == "__main__":
    database, way, times = sys.argv[1:]
    migrate(database)
    gc.freeze()  # or each host would spend most of its life collecting our modules as it ends
    for _ in range(int(times)):
        stop_once(database, way)
