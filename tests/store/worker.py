"""A process to be raced or killed: `python -m tests.store.worker DATABASE TASK`."""

import asyncio
import json
import signal
import sys
from random import Random
from uuid import uuid4

from showhand import Engine, Move, Refused, Request, Settings
from showhand.core.bots import BOTS
from tests.store.game import Game


def say(*what):
    print(json.dumps(what), flush=True)


async def load(engine):
    """Play at many tables for ever, saying each move once it is acknowledged."""
    game, rng = Game(engine, (await engine.club("club")).id), Random()

    async def table(place):
        seen = await engine.table_at(game.club, place)
        seen = seen or await game.gather([f"{place}{n}" for n in range(3)], place=place)
        for player in await game.players(f"{place}{n}" for n in range(3)):
            if not (await engine.get_player(player)).hand:
                await engine.sit(player, seen.venue.table, queue=True)
        while True:
            seen = await engine.table(seen.venue.table)
            player = seen.to_act[0]
            mine = await engine.view(seen.id, player, version=seen.version)
            move = Move("ready") if mine.options.ready else BOTS["random"](mine, rng)
            after = await engine.move(player, seen.id, move, request=Request(uuid4().hex))
            say(after.id, after.version, after.pot)

    await asyncio.gather(*map(table, "abcdefgh"))


async def obey(engine):
    """Carry out each line of input, and say what came of it."""
    say("listening")
    while line := await asyncio.to_thread(sys.stdin.readline):
        method, *args = json.loads(line)
        options = {}
        if method == "move":
            args[2], options["version"] = Move(args[2]), args.pop()
        try:
            await getattr(engine, method)(*args, **options)
            say("done")
        except Refused as refusal:
            say(refusal.code)


async def freeze(engine):
    """Stop the whole process in the middle of a transaction."""

    def work(game):
        game.player(club.id, "never", "Never")
        game.find_player(club.id, "never")
        say("frozen")
        signal.raise_signal(signal.SIGSTOP)  # to this thread, so that it takes no further step

    club = await engine.club("club")
    await engine.atomically(club.id, work)


async def main(database, task):
    async with Engine(database, settings=Settings(starting_chips=10**6)) as engine:
        await {"load": load, "obey": obey, "freeze": freeze}[task](engine)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
