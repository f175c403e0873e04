"""What the review makes of each computer player, and how long it takes: python -m bench.review"""

import argparse
import sys
from itertools import pairwise
from random import Random
from statistics import fmean, stdev
from time import process_time

from showhand import BOTS, Entrant
from showhand.core.cards import full_deck
from showhand.core.hand.commands import Play
from showhand.core.hand.decide import decide, stacked
from showhand.core.hand.events import Event
from showhand.core.hand.views import view
from showhand.core.review.coach import review
from showhand.core.rules import ROOMS

PLAYERS = ("expert", "hard", "easy", "random")  # in the order that their losses must have
MOST_MISTAKES = 0.02  # of the expert's moves
MOST_SECONDS = 1.0


def hand_of(player: str, seed: str) -> list[Event]:
    """A hand in either room, against one to four rivals of any level. The seed fixes the table."""
    rng = Random(seed)
    rules, bots = rng.choice(list(ROOMS.values())), rng.choices(PLAYERS, k=rng.randint(1, 4))
    entrants = [Entrant(str(at), "", bot, rules.cap) for at, bot in enumerate([player, *bots])]
    events, state = stacked(rules, entrants, rng.sample(full_deck(28), 28))
    while not state.over:
        seat = state.seats[state.waiting[0]]
        move = BOTS[seat.bot](view(state, seat.player), rng)
        more, state = decide(state, Play(seat.player, move), 0.0)
        events += more
    return events


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1000, help="for each player")
    parser.add_argument("--seed", type=int, default=16180)
    args = parser.parse_args()

    print(f"{args.hands:,} hands each, seed {args.seed}")
    print(f"{'':8}{'loss a hand':>18}{'a move':>9}{'slips':>8}{'mistakes':>10}")
    means, mistakes, seconds = [], {}, []
    for player in PLAYERS:
        losses, grades = [], []
        for number in range(args.hands):
            events, start = hand_of(player, f"{args.seed} {number}"), process_time()
            done = review(events, "0")
            seconds.append(process_time() - start)
            losses.append(done["loss"])
            grades += [decision["grade"] for decision in done["decisions"]]
        slips, mistakes[player] = (grades.count(one) / len(grades) for one in ("slip", "mistake"))
        means.append(fmean(losses))
        loss = f"{means[-1]:.2f} +/- {1.96 * stdev(losses) / len(losses) ** 0.5:.2f}"
        each = sum(losses) / len(grades)
        print(f"{player:8}{loss:>18}{each:9.2f}{slips:8.1%}{mistakes[player]:10.1%}", flush=True)
    print(f"a review: mean {fmean(seconds):.3f} s, slowest {max(seconds):.3f} s of processor time")

    in_order = all(better < worse for better, worse in pairwise(means))
    passed = in_order and mistakes["expert"] < MOST_MISTAKES and max(seconds) < MOST_SECONDS
    print("pass" if passed else "MISS")
    return int(not passed)


if __name__ == "__main__":
    sys.exit(main())
