import json
from collections import Counter
from itertools import combinations

import pytest

from showhand import InvalidInput, Rules, rank
from showhand.core.cards import full_deck
from tests.cli.running import run_here, showhand

SPADE_KINGS, HEART_KINGS = "Ks Kd 10h 9c 8c", "Kh Kc As Qs Js"


@pytest.mark.slow
def test_the_classic_hands_fall_into_the_published_counts():
    hands = "\n".join(map(" ".join, combinations(full_deck(28), 5)))
    assert Counter(hand["category"] for hand in showhand("rank", "--json", stdin=hands).json) == {
        "straight_flush": 12,
        "quads": 168,
        "full_house": 1008,
        "flush": 72,
        "straight": 3060,
        "trips": 6720,
        "two_pair": 15120,
        "pair": 53760,
        "high_card": 18360,
    }


def test_the_rules_decide_which_hand_is_stronger():
    spade, heart = showhand("rank", "--json", SPADE_KINGS, HEART_KINGS).json
    assert spade["strength"] > heart["strength"]
    spade, heart = showhand(
        "rank", "--json", "--rules", '{"kickers": true}', SPADE_KINGS, HEART_KINGS
    ).json
    assert spade["strength"] < heart["strength"]


def test_rules_can_come_from_a_file_saved_on_windows(tmp_path):
    (tmp_path / "rules.json").write_text('{\r\n"deck_size": 52}', "utf-16")
    [hand] = showhand("rank", "--json", "--rules", tmp_path / "rules.json", "2s 2h").json
    assert hand["category"] == "pair"


def test_a_person_is_told_which_hand_is_best_and_why():
    assert showhand("rank", HEART_KINGS, SPADE_KINGS).out.splitlines() == [
        "K♥ K♣ A♠ Q♠ J♠      pair",
        "K♠ K♦ 10♥ 9♣ 8♣     pair",
        "Best: K♠ K♦ 10♥ 9♣ 8♣ (same pair: ♠ beats ♥).",
    ]


def test_hands_that_tie_or_differ_in_size_have_no_best():
    assert "equal" in showhand("rank", "As Kd", "As Qd").out
    assert showhand("rank", "As Kd", "Qd").out.splitlines()[-1].endswith("high card")


@pytest.mark.parametrize(
    ("args", "complaint"),
    [
        (["As", "As as"], "hand 2: the card As is repeated"),
        (["As Ks Qs Js Ts 9s"], "hand 1: a hand has 1 to 5 cards, not 6"),
        ([""], "hand 1: a hand has 1 to 5 cards, not 0"),
        (["--rules", "[]", "As"], "--rules: Expected `object`, got `array`"),
        (["--rules", "fast", "As"], "--rules: 'fast' is no room (classic, quick)"),
        (["--lang", "fr", "As"], "--lang: 'fr' is none of en, zh-Hans, zh-Hant"),
    ],
)
def test_a_bad_argument_is_named_and_nothing_is_ranked(args, complaint):
    run = showhand("rank", "--json", *args)
    assert run.complaint.startswith(f"showhand: {complaint}")
    assert run.out == ""


@pytest.mark.parametrize("cards", [SPADE_KINGS, ["Ks", "Kd", "Th", "9c", "8c"], "♠K ♦K ♥10 ♣9 ♣8"])
def test_the_function_gives_what_the_command_gives(cards):
    assert rank(cards) == json.loads(run_here("rank", SPADE_KINGS, "--json").stdout)
    assert rank(cards)["category"] == "pair"
    assert rank(cards)["strength"] > rank(HEART_KINGS)["strength"]


@pytest.mark.parametrize("rules", [Rules(kickers=True), {"kickers": True}])
def test_the_function_takes_other_rules(rules):
    assert rank(SPADE_KINGS, rules)["strength"] < rank(HEART_KINGS, rules)["strength"]


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ([], "not 0"),
        (["2s"], "28-card"),
        ("As As", "repeated"),
        ([1], "not a card"),
        (None, "list"),
    ],
)
def test_the_function_names_what_is_wrong(cards, cause):
    with pytest.raises(InvalidInput, match=cause):
        rank(cards)
