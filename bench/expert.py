"""How `expert` stands up to attack, what it wins, and how long it thinks: python -m bench.expert"""

import argparse
import sys
from collections.abc import Iterator
from itertools import product
from random import Random
from statistics import fmean, quantiles
from time import process_time
from typing import NamedTuple

from bench.attackers.best_response import BestResponse, sampled
from bench.attackers.learner import Learner
from bench.attackers.threshold import threshold
from showhand import BOTS, Bot, Move, Rules, View
from showhand.core.bots.expert import strategy
from showhand.core.bots.expert.learnt import networks
from showhand.core.bots.expert.player import policy
from showhand.core.bots.simulation import simulate
from showhand.core.bots.tally import Estimate
from showhand.core.rules import ROOMS

EXPERT, HARD = BOTS["expert"], BOTS["hard"]
TABLES = {"classic": (3, 5), "quick": (4,)}  # how many seats are measured, besides two
THRESHOLDS = (0.5, 0.6, 0.7, 0.8, 0.9, 0.97)
TO_THE_END = 9  # moves of looking ahead, which is more than any round has
SHORT_CAPS = (40, 12)


class Row(NamedTuple):
    match: str
    result: str
    target: str = ""
    passed: bool | None = None


class Run(NamedTuple):
    rules: Rules
    hands: int
    seed: int
    seats: int

    @property
    def lessons(self) -> int:
        """How many hands the learner trains for."""
        return self.hands * (3 if self.seats == 2 else 4)

    def against(self, bot: Bot, others: Bot) -> Estimate:
        """What `bot` wins when `others` has every other seat."""
        return self.winnings(bot, *[others] * (self.seats - 1))

    def winnings(self, *bots: Bot) -> Estimate:
        """The first bot's."""
        tally = simulate(self.rules, bots, self.hands, self.seed)
        if faults := [score.first_fault for score in tally.scores if score.faults]:
            sys.exit(f"a bot failed, so the figures mean nothing: {faults[0]}")
        return tally.estimates(self.rules)[0]

    def learner(self, victim: Bot) -> Learner:
        learner = Learner(self.seats)
        learner.train(victim, self.rules, self.lessons, self.seed)
        return learner


def shown(won: Estimate) -> str:
    return f"{won.mean:+.2f} +/- {won.ci95:.2f}"


def at_least(match: str, won: Estimate, least: float) -> Row:
    return Row(match, shown(won), f"at least {least}", won.mean >= least)


def at_most(match: str, won: Estimate, most: float) -> Row:
    return Row(match, shown(won), f"at most {most}", won.mean <= most)


def hard(run: Run) -> Iterator[Row]:
    yield at_least("expert from hard", run.against(EXPERT, HARD), 2)


def response(run: Run) -> Iterator[Row]:
    attacker = BestResponse(policy, from_card=2, depth=1)
    yield at_most("best response from expert", run.winnings(attacker, EXPERT), 1)


def deep_response(run: Run) -> Iterator[Row]:
    attacker = BestResponse(policy, from_card=2, depth=TO_THE_END)
    yield Row("deeper best response from expert", shown(run.winnings(attacker, EXPERT)))


def learner(run: Run) -> Iterator[Row]:
    won = run.against(run.learner(EXPERT), EXPERT)
    yield at_most("learner from expert", won, 1 if run.seats == 2 else 1.5)


def ten_lines(run: Run) -> Iterator[Row]:
    """The threshold is tuned on other deals, or its luck would be measured too."""
    trial = run._replace(hands=max(run.hands // 2, 2), seed=run.seed + 2)
    best = max(THRESHOLDS, key=lambda least: trial.against(threshold(least), EXPERT).mean)
    yield at_most(f"threshold {best} from expert", run.against(threshold(best), EXPERT), 1.5)


def ten_lines_check(run: Run) -> Iterator[Row]:
    yield at_least("threshold 0.8 from hard", run.against(threshold(0.8), HARD), 2)


def response_check(run: Run) -> Iterator[Row]:
    # It has to ask `hard` about every hole card, which makes a hand ten times as slow.
    attacker = BestResponse(sampled(HARD, times=1), from_card=2, depth=1, doubt=0.1)
    fewer = run._replace(hands=max(run.hands // 10, 2))
    yield at_least("best response from hard", fewer.winnings(attacker, HARD), 5)


def learner_check(run: Run) -> Iterator[Row]:
    yield at_least(
        "learner from hard", run.against(run.learner(HARD), HARD), 5 if run.seats == 2 else 1.5
    )


def others(run: Run) -> Iterator[Row]:
    for name, bot in BOTS.items():
        if bot not in (EXPERT, HARD):
            won = run.against(EXPERT, bot)
            yield Row(f"expert from {name}", shown(won), "above interval", won.mean > won.ci95)


def short_cap(run: Run) -> Iterator[Row]:
    for cap in SHORT_CAPS:
        won = run._replace(rules=run.rules.changed({"cap": cap})).against(EXPERT, HARD)
        yield Row(f"expert from hard, cap {cap}", shown(won), "no loss", won.mean > -won.ci95)


def speed(run: Run) -> Iterator[Row]:
    """Processor time, against rivals who see most hands through to the last card."""
    ms = []

    def timed(view: View, rng: Random) -> Move:
        start = process_time()
        move = EXPERT(view, rng)
        ms.append(1000 * (process_time() - start))
        return move

    # With deals of its own, so that no solution is remembered from another row.
    run._replace(seed=run.seed + 1).against(timed, BOTS["random"])
    slow = quantiles(ms, n=100)[-1]
    yield Row("a decision: mean, slowest", f"{fmean(ms):.1f}, {max(ms):.1f} ms")
    yield Row("a decision: 99th percentile", f"{slow:.1f} ms", "under 50 ms", slow < 50)
    size = sum(len(part.STORED.read_bytes()) for part in (strategy, networks)) / 1e6
    yield Row("stored", f"{size:.2f} MB", "under 4 MB", size < 4)


ANYWHERE = (speed, hard, learner, learner_check, others, short_cap)
HEADS_UP = (*ANYWHERE, response, deep_response, response_check)
MORE_SEATS = (*ANYWHERE, ten_lines, ten_lines_check)
PARTS = {part.__name__: part for part in (*HEADS_UP, *MORE_SEATS)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, help="a row: 20,000 at two seats, and 5,000 at more")
    parser.add_argument("--seed", type=int, default=27182)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--rooms", nargs="+", choices=ROOMS, default=list(ROOMS))
    parser.add_argument("--seats", nargs="+", type=int, choices=range(2, 6), default=range(2, 6))
    args = parser.parse_args()

    print(f"expert, in base units a hand, over duplicate hands from seed {args.seed}")
    runs = [
        (room, Run(ROOMS[room], args.hands or (20_000 if seats == 2 else 5000), args.seed, seats))
        for room in args.rooms
        for seats in (2, *TABLES[room])
        if seats in args.seats
    ]
    missed = False
    for part, (room, run) in product(map(PARTS.get, args.only), runs):
        if part in (HEADS_UP if run.seats == 2 else MORE_SEATS):
            for match, result, target, passed in part(run):
                table = f"{room:8}{run.seats} seats {run.hands:7,} hands"
                verdict = {True: "pass", False: "MISS", None: ""}[passed]
                print(
                    f"{table}  {match:34}{result:>16}   {target:16}{verdict}".rstrip(), flush=True
                )
                missed |= passed is False
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
