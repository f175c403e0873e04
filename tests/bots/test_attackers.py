"""The benchmark's attackers find real holes, so that it means something when they find none."""

from random import Random

import pytest

from bench.attackers.best_response import BestResponse, sampled
from bench.attackers.learner import Learner
from bench.attackers.threshold import threshold
from showhand import BOTS, Move
from showhand.core.bots.expert.player import policy
from showhand.core.bots.simulation import simulate
from tests.bots.spots import CLASSIC, QUICK, spot

WIDE = QUICK.changed({"deck_size": 52, "final_bet": 2})  # a pair is rare, and a bluff is cheap


def winnings(rules, attacker, victim, hands, seats=2):
    tally = simulate(rules, [attacker, *[BOTS[victim]] * (seats - 1)], hands, seed=1)
    assert [score.first_fault for score in tally.scores] == [None] * seats
    return tally.estimates(rules)[0]


def test_a_best_response_reads_the_victims_moves():
    """`rock` folds to any bet with less than a pair, and `caller` to none."""
    seen = spot("8d 9s Jh Qs Kc", "8s Ac Td 8c 9h", moves="1 check", card=5, rules=WIDE)
    moves = {
        victim: BestResponse(sampled(BOTS[victim], 1), 2, 1)(seen, Random(0))
        for victim in ("rock", "caller")
    }
    assert moves == {"rock": Move("raise", 2), "caller": Move("check")}


def test_a_best_response_farms_a_simple_bot():
    won = winnings(QUICK, BestResponse(sampled(BOTS["rock"], 1), 2, 1), "rock", 300)
    assert won.mean > won.ci95


@pytest.mark.parametrize("depth", [1, 9])
def test_a_best_response_can_follow_expert_through_swaps_and_extra_rounds(depth):
    assert abs(winnings(CLASSIC, BestResponse(policy, 2, depth), "expert", 30).mean) < 30


def test_the_learner_learns_to_farm_a_simple_bot():
    learner = Learner()
    before = winnings(QUICK, learner, "maniac", 400)
    learner.train(BOTS["maniac"], QUICK, 4000, seed=1)
    after = winnings(QUICK, learner, "maniac", 1000)
    assert before.mean < 5 < after.mean - after.ci95


@pytest.mark.slow
def test_the_learner_learns_at_a_table_of_three_too():
    learner = Learner(seats=3)
    before = winnings(QUICK, learner, "caller", 300, seats=3)
    learner.train(BOTS["caller"], QUICK, 2000, seed=1)
    after = winnings(QUICK, learner, "caller", 600, seats=3)
    assert before.mean < 5 < after.mean - after.ci95


def test_ten_lines_farm_a_table_of_callers_only_by_waiting_for_good_cards():
    picky, reckless = (winnings(QUICK, threshold(least), "caller", 300, 3) for least in (0.8, -1))
    assert reckless.mean < 5 < picky.mean - picky.ci95
