"""Figures with no peer: latency, start-up, size, and what must stay flat. All on SQLite."""

import asyncio
import sqlite3
import subprocess
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from bench.tables import SETTINGS, Table, honours_counted, open_tables
from showhand import Archive, Engine, Move
from showhand.core.club.seasons import PERIODS
from tests.support.ports import free_port

Figure = tuple[str, str]


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        busy, full, long = (Path(folder, name) for name in ("busy.db", "full.db", "long.db"))
        yield from asyncio.run(_latency(busy))
        yield "start to serving, 1,000 unfinished hands", f"{_start_up(busy):.2f} s"
        yield "start to serving, no hands", f"{_start_up(Path(folder, 'empty.db')):.2f} s"
        yield from asyncio.run(_long_run(long))
        yield from asyncio.run(_growth(full))


async def _timed(call: Callable[[], Awaitable[object]]) -> float:
    start = perf_counter()
    await call()
    return (perf_counter() - start) * 1000


async def _latency(database: Path) -> list[Figure]:
    """Each of 1,000 tables moves about once a second, which is faster than people do."""
    rng, waits = Random(1), []

    async def play(table: Table) -> None:
        for _ in range(20):
            await asyncio.sleep(rng.uniform(0, 2))
            waits.append(await _timed(await table.next_move()))

    async with Engine(database, settings=SETTINGS, frontend="web") as engine:
        tables = await open_tables(engine, 1000)
        await asyncio.gather(*(table.play(rng.randrange(5, 50)) for table in tables))
        await asyncio.gather(*map(play, tables))
    both = f"{median(waits):.1f} ms, {quantiles(waits, n=100)[-1]:.1f} ms"
    return [("move latency at 1,000 tables: median, 99th percentile", both)]


def _start_up(database: Path) -> float:
    """From starting `showhand serve` to the first 200 from /healthz; the median of three."""
    times = []
    for _ in range(3):
        port, start = free_port(), perf_counter()
        command = [sys.executable, "-m", "showhand", "serve", "--db", database, "--port", str(port)]
        with subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as server:
            while not _healthy(port):
                assert server.poll() is None, "the server did not start"
                sleep(0.01)
            times.append(perf_counter() - start)
            server.terminate()
    return median(times)


def _healthy(port: int) -> bool:
    with suppress(OSError), closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", "/healthz")
        return connection.getresponse().status == 200
    return False


async def _long_run(database: Path) -> list[Figure]:
    """500,000 commands at 64 tables of five, in a process of its own for the sake of memory."""
    program = "import asyncio, sys, bench.scale as s; asyncio.run(s.sample_memory(sys.argv[1]))"
    samples = subprocess.check_output([sys.executable, "-c", program, database], text=True).split()
    with Archive(database) as archive:
        hands = archive.audit().hands
    with closing(sqlite3.connect(database)) as connection:
        query = "SELECT sum(pgsize) FROM dbstat WHERE name LIKE 'showhand_receipts%'"
        (receipts,) = connection.execute(query).fetchone()
    kept = (database.stat().st_size - receipts) / hands
    return [
        ("memory after each 100,000 commands", f"{', '.join(samples)} MiB"),
        ("stored for a classic hand of five", f"{kept:,.0f} bytes"),
        ("and for its receipts, for eight days", f"{receipts / hands:,.0f} bytes"),
    ]


async def sample_memory(database: str) -> None:
    async with Engine(database, settings=SETTINGS) as engine:
        tables = await open_tables(engine, 64)
        for _ in range(5):
            await asyncio.gather(*(table.play(100_000 // 64) for table in tables))
            status = Path("/proc/self/status").read_text()
            print(int(status.partition("VmRSS:")[2].split()[0]) // 1024)


async def _growth(database: Path) -> list[Figure]:
    """The database is filled with short hands: two players, of whom the first folds."""

    async def fold_hands(table: Table, hands: int) -> None:
        for _ in range(hands):
            await table.play(2)
            await table.move(table.seen.to_act[0], Move("fold"))

    async def typical(call: Callable[[], Awaitable[object]]) -> float:
        return median([await _timed(call) for _ in range(300)])

    found, fillers = [], []
    async with Engine(database, settings=SETTINGS) as engine:
        (probe,) = await open_tables(engine, 1)
        club = probe.seen.venue.club
        for tables in (500, 5000):
            while len(fillers) < tables:
                fillers += await open_tables(engine, 500, seats=2)
                await asyncio.gather(*(fold_hands(table, 20) for table in fillers[-500:]))
            await honours_counted(engine)
            # The middle page, and the place of whoever is last, are the dearest.
            player = (await engine.board(club, offset=2 * tables - 10)).standings[-1].player
            boards = (
                partial(engine.board, club, period, player=player, offset=tables)
                for period in PERIODS
            )
            record = await typical(partial(engine.stats, player))
            board = max([await typical(one) for one in boards])
            usual = [
                median([await _timed(await probe.next_move()) for _ in range(300)]),
                await typical(partial(engine.history, player)),
                await typical(partial(engine.leaderboard, club)),
            ]
            size = f"{20 * tables:,} hands, {2 * tables:,} players"
            found.append((f"move, history, leaderboard: {size}", _milliseconds(usual)))
            found.append((f"record, page of a board: {size}", _milliseconds([record, board])))
    return found


def _milliseconds(costs: list[float]) -> str:
    return ", ".join(f"{cost:.2f} ms" for cost in costs)
