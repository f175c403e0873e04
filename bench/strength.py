"""How much `hard` wins, against its targets: python -m bench.strength [--hands N]"""

import argparse
import sys
from random import Random
from time import process_time

from showhand import Move, View
from showhand.adapters.library.simulation import run_simulation
from showhand.core.bots import BOTS
from showhand.core.bots.simulation import simulate
from showhand.core.rules import ROOMS

# The room, the opponents, and the least that `hard` must win (None: more than the interval).
MATCHES = [
    ("classic", ["random"], 25),
    ("classic", ["caller"], 28),
    ("classic", ["maniac"], 8),
    ("classic", ["rock"], 8),
    *(
        (room, [opponent] * seats, None)
        for room in ROOMS
        for seats in (1, 4)
        for opponent in ("bluffer", "easy")
    ),
]
MOST_MS = 2.0
TIMED_HANDS = 300


def row(room: str, against: str, result: str, target: str, verdict: str) -> None:
    print(f"{room:9}{against:18}{result:>16}   {target:18}{verdict}".rstrip(), flush=True)


def judge(room: str, against: str, result: str, target: str, passed: bool) -> bool:
    row(room, against, result, target, "pass" if passed else "MISS")
    return passed


def match(room: str, opponents: list[str], least: int | None, hands: int, seed: int) -> bool:
    tally = run_simulation(ROOMS[room], ["hard", *opponents], hands, seed)
    mean, ci95 = tally.estimates(ROOMS[room])[0]
    if faults := [score.first_fault for score in tally.scores if score.faults]:
        sys.exit(f"a bot failed, so the figures mean nothing: {faults[0]}")
    target, passed = (
        (f"at least {least}", mean >= least) if least else ("above interval", mean > ci95)
    )
    return judge(room, seated(opponents), f"{mean:+.2f} +/- {ci95:.2f}", target, passed)


def decision_time(room: str, opponents: list[str], seed: int) -> bool:
    """Processor time inside `hard` alone, on one core."""
    seconds = []

    def timed(view: View, rng: Random) -> Move:
        start = process_time()
        move = BOTS["hard"](view, rng)
        seconds.append(process_time() - start)
        return move

    simulate(ROOMS[room], [timed, *(BOTS[name] for name in opponents)], TIMED_HANDS, seed)
    ms = 1000 * sum(seconds) / len(seconds)
    return judge(room, seated(opponents), f"{ms:.2f} ms", f"at most {MOST_MS:g} ms", ms <= MOST_MS)


def seated(opponents: list[str]) -> str:
    return f"{len(opponents)} x {opponents[0]}" if len(opponents) > 1 else opponents[0]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=20_000, help="for each row")
    parser.add_argument("--seed", type=int, default=31415)
    args = parser.parse_args()

    print(f"hard, in base units a hand: {args.hands:,} duplicate hands a row, seed {args.seed}")
    row("room", "against", "mean +/- 95%", "target", "")
    passes = [match(*each, args.hands, args.seed) for each in MATCHES]
    print("\nhard's mean time for a decision")
    passes += [
        decision_time(room, ["easy"] * seats, args.seed) for room in ROOMS for seats in (1, 4)
    ]
    return 0 if all(passes) else 1


if __name__ == "__main__":
    sys.exit(main())
