"""The engine against `eventsourcing`, at equal durability, each on a new database."""

import asyncio
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import uvloop

from bench.beside import Ratio, medians, peer
from bench.tables import SETTINGS, open_tables
from showhand import Archive, Engine
from tests.support.postgres import Postgres


def ours(database: str, streams: int, commands: int) -> dict[str, float]:
    async def play() -> float:
        async with Engine(database, settings=SETTINGS) as engine:
            tables = await open_tables(engine, streams)
            start = perf_counter()
            await asyncio.gather(*(table.play(commands // streams) for table in tables))
            return commands / (perf_counter() - start)

    commands_per_s = uvloop.run(play())  # the loop that `showhand serve` uses
    with Archive(database) as archive:
        assert not archive.audit().problems
        hands = [hand.id for hand in archive.hands()]
        start = perf_counter()
        events = sum(archive.view(hand).version for hand in hands)  # one query and fold a hand
        replayed = events / (perf_counter() - start)
    return {"commands_per_s": commands_per_s, "replay_events_per_s": replayed}


def _beside(
    new: Callable[[], str], cache: str, streams: int, commands: int
) -> list[dict[str, float]]:
    options = "--cache", cache, "--streams", streams, "--runs", 1
    return medians(
        lambda: ours(new(), streams, commands),
        lambda: peer("eventsourcing_peer.py", new(), *options),
    )


def ratios() -> Iterator[Ratio]:
    rate, replay, tuned = "commands_per_s", "replay_events_per_s", "eventsourcing, tuned"
    with TemporaryDirectory() as folder, Postgres() as postgres:
        files = (str(Path(folder, f"{n}.db")) for n in count())
        us, them = _beside(files.__next__, "tuned", 64, 16_000)
        yield Ratio("durable commands, 64 hands, SQLite", tuned, us[rate], them[rate])
        us, them = _beside(postgres.new_database, "tuned", 64, 16_000)
        yield Ratio("durable commands, 64 hands, PostgreSQL", tuned, us[rate], them[rate])
        us, them = _beside(files.__next__, "off", 1, 2000)
        yield Ratio("durable commands, one hand, SQLite", "eventsourcing", us[rate], them[rate])
        yield Ratio("events replayed from SQLite", "eventsourcing", us[replay], them[replay])
