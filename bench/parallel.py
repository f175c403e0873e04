"""Servers that share a PostgreSQL database 5 ms away, each a process, against one such server."""

import asyncio
import multiprocessing
from collections.abc import Iterator, Sequence
from multiprocessing.queues import Queue
from multiprocessing.synchronize import Barrier
from time import perf_counter

import uvloop

from bench.beside import Ratio, medians
from bench.tables import SETTINGS, Table, open_tables
from showhand import Engine, migrate
from tests.support.link import Link
from tests.support.postgres import Postgres

ROUND_TRIP = 0.005
TABLES = 8  # for each server: few enough that the link is the limit, and not this machine's cores
SECONDS = 3.0


def _server(database: str, club: str, ready: Barrier, rates: "Queue[float]") -> None:
    async def play(table: Table, until: float) -> int:
        commands = 0
        while perf_counter() < until:
            await table.play(1)
            commands += 1
        return commands

    async def run() -> None:
        async with Engine(database, settings=SETTINGS) as engine:
            tables = await open_tables(engine, TABLES, club=club)
            await asyncio.to_thread(ready.wait)
            start = perf_counter()
            commands = await asyncio.gather(*(play(table, start + SECONDS) for table in tables))
            rates.put(sum(commands) / (perf_counter() - start))

    uvloop.run(run())


async def _together(postgres: Postgres, clubs: Sequence[str]) -> dict[str, float]:
    """The commands a second of one server for each of `clubs`."""
    migrate(database := postgres.new_database())
    context = multiprocessing.get_context("spawn")
    ready, rates = context.Barrier(len(clubs)), context.Queue()
    async with Link(postgres.port, ROUND_TRIP) as link:
        far = link.instead_of(database)
        servers = [context.Process(target=_server, args=(far, c, ready, rates)) for c in clubs]
        for server in servers:
            server.start()
        for server in servers:
            await asyncio.to_thread(server.join)
            assert server.exitcode == 0
    return {"commands_per_s": sum(rates.get() for _ in servers)}


def ratios() -> Iterator[Ratio]:
    with Postgres() as postgres:
        runs = (
            lambda clubs=clubs: uvloop.run(_together(postgres, clubs))
            for clubs in ("a", "abc", "aa")
        )
        one, apart, sharing = (run["commands_per_s"] for run in medians(*runs, rounds=3))
    yield Ratio("three servers, a club each, 5 ms away", "one server", apart, one)
    yield Ratio("two servers, one club, 5 ms away", "one server", sharing, one)
