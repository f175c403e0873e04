"""A whole club plays the day's deal at once, while another club plays."""

import argparse
import asyncio
import sys
from contextlib import aclosing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from bench.neighbours import report, waits_while
from bench.tables import SETTINGS, open_tables
from showhand import BOTS, Engine

MOST_SECONDS = 600


async def member(engine: Engine, club: str, number: int, within: float) -> None:
    """They begin at any moment, call everything down, and then look at the results."""
    rng = Random(number)
    await asyncio.sleep(rng.uniform(0, within))
    player = (await engine.player(club, str(number), f"Member {number}")).id
    for _ in range((await engine.daily(club, player)).hands):
        hand = await engine.play_daily(player)
        async with aclosing(engine.watch_hand(hand.id, player)) as updates:
            async for update in updates:
                if (seen := update.view).options:
                    await engine.move(player, seen.id, BOTS["caller"](seen, rng))
    await engine.daily(club, player), await engine.daily_week(club)
    await engine.experts_daily(player)


async def measure(database: Path, members: int, within: float) -> bool:
    async with Engine(database, settings=SETTINGS) as engine:
        club = (await engine.club("daily")).id
        tables, began = await open_tables(engine, 50, club="small"), perf_counter()
        playing = asyncio.gather(*(member(engine, club, n, within) for n in range(members)))
        waits = await waits_while(tables, playing)
        seconds, finished = perf_counter() - began, len((await engine.daily(club)).standings)
    met = finished == members and seconds < MOST_SECONDS
    print(
        f"{finished} members played the day's deal in {seconds:.0f} s  {'pass' if met else 'MISS'}"
    )
    return report("the day's deal", waits) and met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--members", type=int, default=300)
    parser.add_argument("--within", type=float, default=120, help="seconds in which they begin")
    asked = parser.parse_args()
    with TemporaryDirectory() as folder:
        met = asyncio.run(measure(Path(folder, "games.db"), asked.members, asked.within))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
