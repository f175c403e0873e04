"""How `expert` stands up to attack, what it wins, and how long it thinks: python -m bench.expert"""

import argparse
import sys
from collections.abc import Iterator
from random import Random
from statistics import fmean, quantiles
from time import process_time
from typing import NamedTuple

from bench.attackers.best_response import BestResponse, sampled
from bench.attackers.learner import Learner
from showhand import BOTS, Bot, Move, Rules, View
from showhand.core.bots.expert import strategy
from showhand.core.bots.expert.player import policy
from showhand.core.bots.simulation import simulate
from showhand.core.bots.tally import Estimate
from showhand.core.rules import ROOMS

EXPERT, HARD = BOTS["expert"], BOTS["hard"]
LESSONS = 3  # how many hands the learner trains for, for each that is measured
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

    def winnings(self, *bots: Bot) -> Estimate:
        """The first bot's."""
        tally = simulate(self.rules, bots, self.hands, self.seed)
        if faults := [score.first_fault for score in tally.scores if score.faults]:
            sys.exit(f"a bot failed, so the figures mean nothing: {faults[0]}")
        return tally.estimates(self.rules)[0]

    def learner(self, victim: Bot) -> Learner:
        learner = Learner()
        learner.train(victim, self.rules, LESSONS * self.hands, self.seed)
        return learner


def shown(won: Estimate) -> str:
    return f"{won.mean:+.2f} +/- {won.ci95:.2f}"


def at_least(match: str, won: Estimate, least: float) -> Row:
    return Row(match, shown(won), f"at least {least}", won.mean >= least)


def at_most(match: str, won: Estimate, most: float) -> Row:
    return Row(match, shown(won), f"at most {most}", won.mean <= most)


def hard(run: Run) -> Iterator[Row]:
    yield at_least("expert from hard", run.winnings(EXPERT, HARD), 2)


def response(run: Run) -> Iterator[Row]:
    attacker = BestResponse(policy, from_card=2, depth=1)
    yield at_most("best response from expert", run.winnings(attacker, EXPERT), 1)


def deep_response(run: Run) -> Iterator[Row]:
    attacker = BestResponse(policy, from_card=2, depth=TO_THE_END)
    yield Row("deeper best response from expert", shown(run.winnings(attacker, EXPERT)))


def learner(run: Run) -> Iterator[Row]:
    yield at_most("learner from expert", run.winnings(run.learner(EXPERT), EXPERT), 1)


def response_check(run: Run) -> Iterator[Row]:
    # It has to ask `hard` about every hole card, which makes a hand ten times as slow.
    attacker = BestResponse(sampled(HARD, times=1), from_card=2, depth=1, doubt=0.1)
    fewer = run._replace(hands=max(run.hands // 10, 2))
    yield at_least("best response from hard", fewer.winnings(attacker, HARD), 5)


def learner_check(run: Run) -> Iterator[Row]:
    yield at_least("learner from hard", run.winnings(run.learner(HARD), HARD), 5)


def others(run: Run) -> Iterator[Row]:
    for name, bot in BOTS.items():
        if bot not in (EXPERT, HARD):
            won = run.winnings(EXPERT, bot)
            yield Row(f"expert from {name}", shown(won), "above interval", won.mean > won.ci95)


def five(run: Run) -> Iterator[Row]:
    four = [BOTS[name] for name in ("easy", "rock", "bluffer", "random")]
    ours, theirs = run.winnings(EXPERT, *four), run.winnings(HARD, *four)
    yield Row("expert at five", shown(ours), f"hard's {theirs.mean:+.2f}", ours.mean >= theirs.mean)


def short_cap(run: Run) -> Iterator[Row]:
    for cap in SHORT_CAPS:
        won = run._replace(rules=run.rules.changed({"cap": cap})).winnings(EXPERT, HARD)
        yield Row(f"expert from hard, cap {cap}", shown(won), "no loss", won.mean > -won.ci95)


def speed(run: Run) -> Iterator[Row]:
    """Processor time, against a rival who sees most hands through to the last card."""
    ms = []

    def timed(view: View, rng: Random) -> Move:
        start = process_time()
        move = EXPERT(view, rng)
        ms.append(1000 * (process_time() - start))
        return move

    # With deals of its own, so that no solution is remembered from another row.
    run._replace(seed=run.seed + 1).winnings(timed, BOTS["random"])
    slow = quantiles(ms, n=100)[-1]
    yield Row("a decision: mean, slowest", f"{fmean(ms):.1f}, {max(ms):.1f} ms")
    yield Row("a decision: 99th percentile", f"{slow:.1f} ms", "under 50 ms", slow < 50)
    size = strategy.STORED.stat().st_size / 1e6
    yield Row("stored", f"{size:.2f} MB", "under 2 MB", size < 2)


PARTS = {
    part.__name__: part
    for part in (
        speed,
        hard,
        response,
        learner,
        deep_response,
        response_check,
        learner_check,
        others,
        five,
        short_cap,
    )
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=20_000, help="for each row")
    parser.add_argument("--seed", type=int, default=27182)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--rooms", nargs="+", choices=ROOMS, default=list(ROOMS))
    args = parser.parse_args()

    print(f"expert, in base units a hand: {args.hands:,} duplicate hands a row, seed {args.seed}")
    missed = False
    for part in args.only:
        for room in args.rooms:
            for match, result, target, passed in PARTS[part](
                Run(ROOMS[room], args.hands, args.seed)
            ):
                verdict = {True: "pass", False: "MISS", None: ""}[passed]
                print(f"{room:9}{match:34}{result:>16}   {target:18}{verdict}".rstrip(), flush=True)
                missed |= passed is False
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
