"""One large club does each costly thing that its admins can ask for, while another club plays."""

import argparse
import asyncio
import os
import shutil
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from bench.tables import SETTINGS, Table, honours_counted, open_tables
from showhand import Engine, Move
from showhand.core.club.seasons import PERIODS

TARGET_MS = 100
MOVES_A_SECOND = 100  # in the other club
HASTY = {"bot_seconds": 0, "pool_seconds": 0, "cut_seconds": 0}

Deed = Callable[[Engine, str], Awaitable[object]]


async def build(database: Path, hands: int) -> None:
    """The first of two players folds at once, at 500 tables so that every commit is full."""

    async def fold(table: Table, times: int) -> None:
        for _ in range(times):
            await table.play(2)
            await table.move(table.seen.to_act[0], Move("fold"))

    async with Engine(database, settings=SETTINGS) as engine:
        tables = await open_tables(engine, min(hands, 500), seats=2, club="large")
        await asyncio.gather(*(fold(table, hands // len(tables)) for table in tables))
        await switching_off(engine, tables[0].seen.venue.club)
        # It is left as busy as a group can be.
        for table in await open_tables(engine, 40, club="large"):
            await table.play(5)
        await honours_counted(engine)


async def time_zone(engine: Engine, club: str) -> None:
    zone = (await engine.get_club(club)).settings.utc_offset
    await engine.configure(club, {"utc_offset": -9 if zone > 0 else 8}, by="admin")


async def boards(engine: Engine, club: str) -> None:
    for period in PERIODS:
        await engine.board(club, period, offset=900)
    await engine.leaderboard(club)


async def switching_off(engine: Engine, club: str) -> None:
    await engine.close_club(club, by="admin")
    await engine.reopen_club(club, by="admin")


async def tournament(engine: Engine, club: str) -> None:
    await engine.configure(club, {"tables": 40, "rooms": {"classic": HASTY}}, by="admin")
    id = (await engine.open_tournament(club, place="", level_seconds=86_400, by="admin")).id
    await engine.add_tournament_bots(id, ["expert"] * 199, by="admin")
    person = (await engine.player(club, "entrant", "Entrant")).id  # computers never play alone
    await engine.enter(person, id)
    await engine.start_tournament(id, by="admin")
    try:
        while True:
            await engine.come_back(person)
            await asyncio.sleep(0.1)
    finally:
        await engine.cancel_tournament(id, by="admin")


DEEDS: dict[str, Deed] = {
    "nothing": lambda engine, club: asyncio.sleep(0),
    "changing the time zone": time_zone,
    "suspects": lambda engine, club: engine.suspects(club),
    "boards": boards,
    "a new season": lambda engine, club: engine.new_season(club, by="admin"),
    "switching off and on": switching_off,
    "a tournament of 200 computers": tournament,
}


def large_club(hands: int, copy_to: str) -> Path:
    """A copy of one that is built once, since that takes minutes. A new schema needs a new one."""
    built = Path(__file__).with_name(".built") / f"{hands}.db"
    if not built.exists():
        built.parent.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=built.parent) as folder:
            asyncio.run(build(draft := Path(folder, "draft.db"), hands))
            draft.rename(built)
    copy = Path(shutil.copy(built, Path(copy_to, "games.db")))
    os.sync()  # or the engine's first checkpoint would wait for the whole copy to reach the disk
    return copy


async def waits_while(tables: list[Table], work: Awaitable[object]) -> list[float]:
    """How many milliseconds each move at these tables takes, until `work` is done."""
    waits, rng, working = [], Random(1), asyncio.ensure_future(work)

    async def play(table: Table) -> None:
        while not working.done():
            move = await table.next_move()
            pause = rng.uniform(0, 2 * len(tables) / MOVES_A_SECOND)
            due = perf_counter() + pause  # a stalled event loop counts against the move too
            await asyncio.sleep(pause)
            await move()
            waits.append((perf_counter() - due) * 1000)

    await asyncio.gather(working, *map(play, tables))
    return waits


def report(beside: str, waits: list[float]) -> bool:
    slow = quantiles(waits, n=100, method="inclusive")[-1]
    figures = f"99th percentile {slow:6.1f} ms, worst {max(waits):6.1f} ms"
    print(f"beside {beside:32}{figures}  {'pass' if slow < TARGET_MS else 'MISS'}", flush=True)
    return slow < TARGET_MS


async def measure(database: Path, seconds: float) -> bool:
    async def ask(deed: Deed) -> None:
        """An admin asks for it every second."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while True:
                    await asyncio.gather(deed(engine, club), asyncio.sleep(1))

    async with Engine(database, settings=SETTINGS) as engine:
        tables, club = await open_tables(engine, 50, club="small"), (await engine.club("large")).id
        met = [report(name, await waits_while(tables, ask(deed))) for name, deed in DEEDS.items()]
    return all(met)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100_000)
    parser.add_argument("--seconds", type=float, default=15, help="for each thing")
    asked = parser.parse_args()
    with TemporaryDirectory() as folder:
        database = large_club(asked.hands, folder)
        return 0 if asyncio.run(measure(database, asked.seconds)) else 1


if __name__ == "__main__":
    sys.exit(main())
