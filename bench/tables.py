"""Tables of people who play at random through the public `Engine`, with a receipt for each move."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from itertools import count
from os import getpid
from random import Random
from time import process_time

import uvloop

from showhand import Engine, Move, Request, Settings, View
from showhand.core.bots import BOTS

SETTINGS = Settings(starting_chips=10**9).changed(
    {"rooms": {"classic": {"turn_seconds": 3600, "idle_seconds": 3600, "ready_seconds": 3600}}}
)
_requests = count()


class Table:
    def __init__(self, engine: Engine, seen: View) -> None:
        self.engine, self.seen = engine, seen
        self._rng = Random(seen.number)

    async def next_move(self) -> Callable[[], Awaitable[None]]:
        """Think of the next move, in the next hand if need be, and give the call that makes it."""
        engine = self.engine
        if self.seen.over:
            self.seen = await engine.table(self.seen.venue.table)
        player = self.seen.to_act[0]
        mine = await engine.view(self.seen.id, player, version=self.seen.version)
        move = Move("ready", cut="cut") if mine.options.ready else BOTS["random"](mine, self._rng)
        return lambda: self.move(player, move)

    async def move(self, player: str, move: Move) -> None:
        seen, request = self.seen, Request(str(next(_requests)))
        self.seen = await self.engine.move(
            player, seen.id, move, version=seen.version, request=request
        )

    async def play(self, commands: int) -> None:
        for _ in range(commands):
            await (await self.next_move())()


async def open_tables(
    engine: Engine, tables: int, seats: int = 5, club: str = "bench"
) -> list[Table]:
    id = (await engine.club(club)).id

    async def one() -> Table:
        keys = [f"{getpid()}-{next(_requests)}" for _ in range(seats)]
        first, *others = [
            (await engine.player(id, key, "Player " + key.partition("-")[2])).id for key in keys
        ]
        table = (await engine.open_table(first)).table
        for player in others:
            await engine.sit(player, table)
        return Table(engine, await engine.table(table))

    return await asyncio.gather(*(one() for _ in range(tables)))


async def honours_counted(engine: Engine) -> None:
    """Wait for their follower, which falls behind when hands are played at full speed."""
    while await engine.log(after=(await engine.followers())[0].cursor, limit=1):
        await asyncio.sleep(1)


async def processor_microseconds(database: str, tables: int = 64, commands: int = 250) -> float:
    """For each command, on all threads."""
    async with Engine(database, settings=SETTINGS) as engine:
        opened, began = await open_tables(engine, tables), process_time()
        await asyncio.gather(*(table.play(commands) for table in opened))
        return 1e6 * (process_time() - began) / (tables * commands)


if __name__ == "__main__":
    print(uvloop.run(processor_microseconds(sys.argv[1])))
