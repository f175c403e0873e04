import sys
from random import Random
from statistics import stdev

import pytest
from pytest import approx

from showhand import Move
from showhand.core.bots import BOTS
from showhand.core.bots.simulation import simulate
from showhand.core.bots.tally import Tally
from tests.bots.spots import CLASSIC

CALLER, RANDOM = BOTS["caller"], BOTS["random"]


def watched(log, bot=CALLER):
    return lambda view, rng: log.append(view) or bot(view, rng)


@pytest.mark.parametrize(("seats", "hands"), [(2, 1), (2, 7), (3, 10), (5, 4), (5, 25)])
def test_exactly_the_hands_asked_for_are_played_and_no_chip_is_lost(seats, hands):
    log = []
    tally = simulate(CLASSIC, [watched(log, RANDOM)] * seats, hands, seed=1)
    assert tally.hands == sum(not view.actions for view in log) == hands
    assert tally.moves == len(log)
    assert sum(score.chips for score in tally.scores) == 0


def test_each_bot_plays_each_deck_from_every_seat_with_a_fresh_stack():
    log = []
    simulate(CLASSIC, [watched(log), CALLER, CALLER], 6, seed=1)
    starts = [view for view in log if view.card == 2]
    decks = [tuple(seat.up for seat in view.seats) for view in starts]
    assert decks == [decks[0]] * 3 + [decks[3]] * 3
    assert decks[0] != decks[3]
    assert [view.seat for view in starts] == [0, 2, 1] * 2
    assert {seat.chips for view in log for seat in view.seats} == {100}


def test_a_bot_is_shown_no_hidden_card_but_its_own():
    log = []
    simulate(CLASSIC, [watched(log)] * 3, 3, seed=1)
    for view in log:
        assert [at for at, seat in enumerate(view.seats) if seat.hole or seat.drawn] == [view.seat]


def test_the_luck_of_the_cards_cancels_between_equal_bots():
    assert simulate(CLASSIC, [CALLER] * 4, 40, seed=1).estimates(CLASSIC) == [(0, 0)] * 4


def test_results_are_in_base_units():
    tens = CLASSIC.changed({"base": 10})
    ones, more = (simulate(r, [BOTS["hard"], RANDOM], 20, 1).estimates(r) for r in (CLASSIC, tens))
    assert more[0] == approx(ones[0])


def test_a_run_may_be_split_between_any_two_deals():
    bots = [RANDOM, BOTS["easy"], RANDOM]
    whole, parts = simulate(CLASSIC, bots, 50, seed=3), simulate(CLASSIC, bots, 21, seed=3)
    parts.add(simulate(CLASSIC, bots, 29, seed=3, first=7))
    assert vars(parts) == vars(whole)


@pytest.mark.parametrize(
    "faulty",
    [
        lambda view, rng: 1 / 0,
        lambda view, rng: sys.exit(),
        lambda view, rng: None,
        lambda view, rng: "call",
        lambda view, rng: Move("shove"),
        lambda view, rng: Move("ready"),
        lambda view, rng: Move("raise", 2.0),
        lambda view, rng: Move("raise", "2"),
        lambda view, rng: Move("raise", 1000),
    ],
)
def test_a_faulty_bot_checks_folds_or_keeps_and_play_goes_on(faulty):
    def meek(view, rng):
        return Move("keep" if view.swapping else "check" if view.options.check else "fold")

    log = []
    got, wanted = (simulate(CLASSIC, [bot, RANDOM], 20, 1) for bot in (watched(log, faulty), meek))
    assert got.estimates(CLASSIC) == wanted.estimates(CLASSIC)
    assert [score.faults for score in got.scores] == [len(log), 0]


def test_the_interval_is_students_over_deals_not_hands():
    tally, totals = Tally(2), [10, -4, 30, 0, 14]
    for total in totals:
        tally.add_deal(2, [total, -total])
    t_with_four_degrees = 2.7764
    half_width = t_with_four_degrees * stdev(total / 2 for total in totals) / 5**0.5
    assert tally.estimates(CLASSIC)[0] == approx((5, half_width), rel=1e-3)


def test_one_deal_says_no_more_than_the_cap_does():
    tally = Tally(3)
    tally.add_deal(3, [30, -30, 0])
    assert tally.estimates(CLASSIC) == [(10, 190), (-10, 210), (0, 200)]


def test_the_interval_covers_the_truth_about_95_times_in_100():
    rng, covered = Random(1), 0
    for _ in range(1000):
        tally = Tally(2)
        for hands in [2] * 15 + [1]:
            won = sum(round(rng.gauss(3, 30)) for _ in range(hands))
            tally.add_deal(hands, [won, -won])
        mean, ci95 = tally.estimates(CLASSIC)[0]
        covered += abs(mean - 3) <= ci95
    assert 930 <= covered <= 970
