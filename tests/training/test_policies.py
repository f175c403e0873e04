from random import Random

import numpy as np
import pytest

import showhand
from examples import train_agent
from showhand import InvalidInput, Move, training
from tests.bots.spots import spot

OPENING = spot("As Ah", "8d 9c")


def test_a_bot_is_shown_what_the_environment_shows():
    table, shown = training.env(), []
    table.reset(seed=1)
    bot = training.as_bot(lambda seen: shown.append(seen) or np.int64(1))
    assert bot(table.view(table.agent_selection), Random(0)) == Move("check")
    np.testing.assert_equal(shown, [table.last()[0]])


def test_weights_are_drawn_from_among_the_legal_actions_by_the_bots_own_luck():
    bot = training.as_bot(lambda seen: [0, 3, 50, 50, 50, 50, 1, 0, 0, 0])
    moves = [bot(OPENING, Random(seed)) for seed in range(200)]
    assert moves == [bot(OPENING, Random(seed)) for seed in range(200)]
    assert set(moves) == {Move("check"), Move("raise", 1)}
    assert 130 < moves.count(Move("check")) < 170


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (2, "illegal now"),
        (None, "whole number"),
        ([1, 2, 3], "10 weights, not 3"),
        ([0] * 10, "not all 0"),
        ([-1, 2] * 5, "at least 0"),
        ([np.nan] * 10, "finite"),
    ],
)
def test_a_policys_bad_answer_is_named(answer, cause):
    with pytest.raises(InvalidInput, match=cause):
        training.as_bot(lambda seen: answer)(OPENING, Random(0))


@pytest.mark.filterwarnings("error")
def test_the_example_learns_to_beat_random_and_can_sit_at_any_table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    np.save(train_agent.SAVED, train_agent.train(hands=4000))
    name = "examples.train_agent:agent"
    mine, _ = showhand.simulate([name, "random"], hands=600)["results"]
    assert mine["mean"] > mine["ci95"]
    assert showhand.simulate([name] * 5, hands=5, rules={"deck_size": 52})["hands"] == 5
