"""The size of a packed hand, and a follower that catches up on a large log while a club plays."""

import argparse
import asyncio
import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from bench.neighbours import large_club, report, waits_while
from bench.tables import SETTINGS, Table, open_tables
from showhand import Archive, Engine, Game, LogEntry, compact

MOST_BYTES, LEAST_RATE = 4500, 1000
_HANDS_SIZED = 1600


async def play_hands(database: Path) -> None:
    async def play(table: Table) -> None:
        for _ in range(_HANDS_SIZED // 32):
            await table.play(1)
            while not table.seen.over:
                await table.play(1)

    async with Engine(database, settings=SETTINGS) as engine:
        await asyncio.gather(*map(play, tables := await open_tables(engine, 32)))
        await engine.honours(tables[0].seen.seats[0].player)  # so that they are counted


def sizes(database: Path) -> bool:
    """Everything in the file but the receipts, over the hands that were played."""
    asyncio.run(play_hands(database))
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("DELETE FROM showhand_receipts")
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("VACUUM")
    before = database.stat().st_size / _HANDS_SIZED
    compact(database)
    after = database.stat().st_size / _HANDS_SIZED
    with Archive(database) as archive:
        assert not archive.audit().problems
    verdict = "pass" if after <= MOST_BYTES else "MISS"
    print(f"a classic hand of five: {before:,.0f} bytes, and {after:,.0f} packed  {verdict}")
    return after <= MOST_BYTES


def resident_mib() -> int:
    return int(re.findall(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())[0]) // 1024


async def catching_up(database: Path, hands: int) -> bool:
    handled, memory, done = 0, [], asyncio.Event()
    loop = asyncio.get_running_loop()

    def pay(game: Game, entry: LogEntry) -> None:
        """It pays a bonus in one hand of a hundred."""
        nonlocal handled
        handled += 1
        if entry.view and entry.view.result and handled % 100 == 0:
            game.grant(entry.view.seats[entry.view.result.winner].player, 1, key=entry.id)
        if handled % (hands // 5) == 0:
            memory.append(resident_mib())
        if handled == hands:
            loop.call_soon_threadsafe(done.set)

    async with Engine(database, settings=SETTINGS) as engine:
        tables = await open_tables(engine, 50, club="small")
        following, began = asyncio.create_task(engine.follow("bench", pay)), perf_counter()
        waits = await waits_while(tables, done.wait())
        rate = hands / (perf_counter() - began)
        following.cancel()
    verdict = "pass" if rate >= LEAST_RATE else "MISS"
    print(f"a follower catches up on {hands:,} hands at {rate:,.0f} a second  {verdict}")
    print(f"memory after each fifth of them: {', '.join(map(str, memory))} MiB")
    return report("the follower", waits) and rate >= LEAST_RATE


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100_000)
    hands = parser.parse_args().hands
    with TemporaryDirectory() as folder:
        small = sizes(Path(folder, "sized.db"))
        database = large_club(hands, folder)
        return 0 if asyncio.run(catching_up(database, hands)) and small else 1


if __name__ == "__main__":
    sys.exit(main())
