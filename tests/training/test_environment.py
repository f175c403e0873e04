import subprocess
import sys
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from showhand import BOTS, InvalidInput, Move, Rules, training
from showhand.core.cards import full_deck
from showhand.training import ACTIONS, LAYOUT
from tests.bots.spots import random_rules

FOLD, CHECK, CALL, ALLIN, KEEP, SWAP, LEAST, HALF, POT, MOST = range(10)
DECK = "As 8d Ah 9c Kd Th Qs Jh 8s 9s"


def stacked(rules="classic"):
    table = training.env(rules)
    table.reset(options={"deck": DECK})
    return table


def legal(seen):
    return np.flatnonzero(seen["action_mask"]).tolist()


@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each)")
@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("rules", ["classic", "quick", {"deck_size": 52, "base": 7, "cap": 30}])
def test_it_passes_pettingzoos_own_tests(rules, players):
    api_test(training.env(rules, players))
    seed_test(lambda: training.env(rules, players))


def test_it_shows_the_table_as_an_onlooker_sees_it(capsys):
    assert stacked().render().splitlines() == [
        "player_0  ?? Ah           stake 2  to act",
        "player_1  ?? 9c           stake 2",
        "pot 4",
    ]
    training.env(render_mode="human").reset()
    assert "pot 4" in capsys.readouterr().out
    render_test(training.env)


def test_the_mask_is_exactly_what_is_accepted_under_any_rules():
    for seed in range(60):
        rng = Random(seed)
        table = training.env(random_rules(rng), rng.randint(2, 5))
        table.reset(seed=seed)
        while not any(table.terminations.values()):
            seen = table.last()[0]
            assert table.observation_space(table.agent_selection).contains(seen)
            for action in set(range(len(ACTIONS))) - set(legal(seen)):
                with pytest.raises(InvalidInput, match="illegal now"):
                    table.step(action)
            table.step(rng.choice(legal(seen)))
        assert sum(table.rewards.values()) == pytest.approx(0)


def test_a_seed_fixes_a_hand_and_the_ones_after_it():
    def boards(seed):
        table = training.env()
        table.reset(seed=seed)
        return [(table.view("player_0").seats, table.reset())[0] for _ in range(3)]

    assert boards(1) == boards(np.int64(1)) != boards(2)
    assert len(set(boards(1))) == 3


def test_the_observation_is_laid_out_as_the_manual_says():
    table = stacked()
    for action in (POT, CALL):
        table.step(action)
    seen = table.observe("player_1")
    parts = {name: seen["observation"][at] for name, at in LAYOUT.items()}
    ones = {name: np.flatnonzero(part).tolist() for name, part in parts.items()}
    assert ones == {
        "hole": [6, 16],  # an eight, and diamonds
        "drawn": [8, 14],
        "category": [0],
        "ahead": [],
        "round": [0],
        "swapping": [0],
        "pot": [0],
        "owed": [],
        "cap": [0],
        "seated": [0, 1],
        "live": [0, 1],
        "stakes": [0, 1],
        "up": [7, 15, 68 + 12, 68 + 14],
        "paid": [0, 5],
        "raised": [5],
    }
    assert [parts["pot"][0], parts["stakes"][0], parts["raised"][5]] == pytest.approx(
        [0.06, 0.06, 0.04]
    )
    assert legal(seen) == [KEEP, SWAP]


@pytest.mark.parametrize(("action", "raised"), [(LEAST, 3), (HALF, 6), (POT, 12), (MOST, 15)])
def test_raises_go_by_the_pot_and_rewards_are_in_base_units(action, raised):
    table = stacked({"base": 3})
    table.step(action)
    assert table.view("player_1").options.call == raised
    table.step(FOLD)
    assert table.rewards == {"player_0": 2, "player_1": -2}


def test_what_an_agent_may_not_see_changes_none_of_its_observations():
    """In a second world every card that it never sees differs, and so may the others' swaps."""
    differed = 0
    for seed in range(80):
        rng = Random(seed)
        rules, players = random_rules(rng), rng.randint(2, 5)
        deck = rng.sample(full_deck(rules.deck_size), rules.deck_size)
        other_deck, holding = list(deck), list(range(players))
        table, actions, first = training.env(rules, players), [], []
        table.reset(options={"deck": deck})
        while not any(table.terminations.values()):
            first.append(table.observe("player_0"))
            view, choices = table.view(table.agent_selection), legal(table.last()[0])
            action = rng.choice([one for one in choices if one != FOLD or rng.random() < 0.2])
            table.step(action)
            if view.swapping:
                hole, drawn = holding[view.seat], (view.card - 1) * players + view.seat
                if view.seat and rng.random() < 0.5:
                    other_deck[hole], other_deck[drawn] = other_deck[drawn], other_deck[hole]
                    action = KEEP + SWAP - action
                holding[view.seat] = drawn if action == SWAP else hole
            actions.append(action)
        first.append(table.observe("player_0"))

        # The hole cards of a showdown are changed too: no observation holds them.
        shown = {card for seat in table.view("player_0").seats for card in seat.up}
        known = shown | set(deck[: 5 * players : players])
        unseen = [card for card in rng.sample(deck, len(deck)) if card not in known]
        other_deck = [card if card in known else unseen.pop() for card in other_deck]
        table.reset(options={"deck": other_deck})
        for seen, action in zip(first, [*actions, None], strict=True):
            np.testing.assert_equal(table.observe("player_0"), seen)
            table.step(action)
        differed += other_deck[: 5 * players] != deck[: 5 * players]
    assert differed > 70


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (CALL, r"action 2 \(call\) is illegal now; the legal actions are 0 \(fold\), 1 \(check\)"),
        (10, "no action 10"),
        (-1, "no action -1"),
        (1.0, "whole number, not 1.0"),
        ("check", "whole number"),
        (None, "whole number, not None"),
        (Move("raise", 99), "raise is illegal now"),
    ],
)
def test_an_illegal_action_is_refused_with_the_cause_and_changes_nothing(action, cause):
    table = stacked()
    before = table.view("player_0")
    with pytest.raises(InvalidInput, match=cause):
        table.step(action)
    assert table.view("player_0") == before
    table.step(CHECK)
    assert table.agent_selection == "player_1"


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: training.env(players=6), "2 to 5 players, not 6"),
        (lambda: training.env("grand"), "classic, quick"),
        (lambda: training.env(Rules(cap=1)), "cap"),
        (lambda: training.env(render_mode="rgb_array"), "ansi or human"),
        (lambda: training.env().step(CHECK), "reset"),
        (lambda: training.env().last(), "reset"),
        (lambda: stacked().observe("dealer"), "no agent 'dealer'"),
        (lambda: training.env().reset(options={"deck": "As Ks"}), "needs 10 cards"),
        (lambda: training.env().reset(options={"deck": ["As"] * 10}), "repeated"),
    ],
)
def test_a_mistake_is_named(mistake, cause):
    with pytest.raises(InvalidInput, match=cause):
        mistake()


def test_a_built_in_bot_can_play_a_seat():
    table, rng = stacked("quick"), Random(0)
    while not any(table.terminations.values()):
        table.step(BOTS["caller"](table.view(table.agent_selection), rng))
    assert table.rewards == {"player_0": 2, "player_1": -2}


def test_without_the_extra_expert_plays_and_training_says_what_to_install():
    program = """
import sys
sys.modules["numpy"] = None
import showhand
assert not showhand.core.bots.expert.strategy.stored_strategy.cache_info().currsize
print(showhand.simulate(["expert", "caller"], hands=2)["hands"])
import showhand.training
"""
    command = [sys.executable, "-W", "error", "-c", program]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.stdout == "2\n"
    assert "install showhand with the extra 'training'" in done.stderr
