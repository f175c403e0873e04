"""The soak test: `make soak`. It runs on SQLite and then on PostgreSQL, unless one is named."""

import argparse
import logging
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from rich.progress import track

from tests.simulator.world import simulate
from tests.support.postgres import Postgres

FAULTS_A_SEED = 500


def soak(name, faults, args, new_database):
    sizes = [min(FAULTS_A_SEED, left) for left in range(faults, 0, -FAULTS_A_SEED)]
    seeds = range(args.seed, args.seed + len(sizes))
    total, tournaments = Counter(), Counter()
    with ProcessPoolExecutor(args.jobs) as pool:
        runs = pool.map(simulate, seeds, sizes, [new_database() for _ in sizes])
        try:
            for survived, _, finished in track(runs, f"Soaking {name}", len(sizes)):
                total += survived
                tournaments += finished
        finally:
            pool.shutdown(cancel_futures=True)
    for fault, times in sorted(total.items()):
        print(f"{times:8}  {fault}")
    print(f"{total.total():8}  faults survived on {name}; tournaments: {dict(tournaments)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--faults", type=int, help="250,000 on SQLite and 25,000 on PostgreSQL")
    parser.add_argument("--jobs", type=int, help="one for each core")
    parser.add_argument("--sqlite", action="store_true")
    parser.add_argument("--postgres", action="store_true")
    args = parser.parse_args()
    logging.getLogger("showhand").setLevel(logging.CRITICAL)  # each fault would be logged
    if args.sqlite or not args.postgres:
        soak("SQLite", args.faults or 250_000, args, lambda: None)
    if args.postgres or not args.sqlite:
        with Postgres() as server:
            soak("PostgreSQL", args.faults or 25_000, args, server.new_database)


if __name__ == "__main__":
    main()
