import pytest

from showhand import InvalidInput, Move, Rules, Settings
from showhand.core.cards import check_cards
from showhand.core.checks import check_name, tidy_name
from showhand.core.moves import check_move


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"cap": 2}, r"^cap \(2\) must be above ante \(2\)"),
        ({"min_chips": 2}, "^min_chips"),
        ({"base": 0}, "^base"),
        ({"base": True}, "^base"),
        ({"base": 10**11}, "^cap times base"),
        ({"final_bet": 2.5}, "^final_bet"),
        ({"round_limits": [5, 0, 20]}, r"^round_limits\[1\]"),
        ({"round_limits": [5, 10]}, "^round_limits"),
        ({"suit_order": "sshc"}, "^suit_order"),
        ({"swap_cards": [2]}, "^swap_cards"),
        ({"swap_cards": [3, 3]}, "^swap_cards"),
        ({"deck_size": 30}, "^deck_size"),
        ({"turn_seconds": float("nan")}, "^turn_seconds"),
        ({"antee": 3}, r"^unknown setting 'antee' \(did you mean 'ante'\?\)$"),
        ({"zzz": 3}, "^unknown setting 'zzz'$"),
        ({"\ud800": 3}, "Unicode|unknown"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_by_name(settings, message):
    with pytest.raises(InvalidInput, match=message):
        Rules().changed(settings)


def test_the_tightest_rules_are_accepted():
    assert Rules().changed({"cap": 3, "min_chips": 3}).cap == 3
    assert Rules().changed({"base": 10**10}).chips_to_sit == 10**12


def test_a_changed_room_keeps_its_other_rules_and_a_new_one_starts_classic():
    rooms = Settings().changed({"rooms": {"quick": {"ante": 5}, "high": {"base": 10}}}).rooms
    assert rooms["quick"] == Rules(ante=5, swap_cards=(), extra_rounds=False)
    assert (rooms["high"], rooms["classic"]) == (Rules(base=10), Rules())


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"rooms": {"quick": {"cap": 1}}}, "room 'quick': cap"),
        ({"rooms": {"quick": 3}}, "room 'quick'"),
        ({"chek_in": 1}, "did you mean 'check_in'"),
        ({"relief": -1}, "relief"),
    ],
)
def test_a_bad_setting_of_a_club_is_named(changes, message):
    with pytest.raises(InvalidInput, match=message):
        Settings().changed(changes)


@pytest.mark.parametrize("name", ["a", "x" * 32, "赌神　高进", "👨‍👩‍👧", "<b>'; --"])
def test_a_name_may_be_any_printable_text(name):
    assert check_name(name) == name


@pytest.mark.parametrize(
    "name", ["", " ", "x" * 33, "a\n", "a\0", "\x1b[2J", "a\u202e", "\u200d", "\u3164", "\ud800"]
)
def test_a_blank_long_or_unprintable_name_is_refused_but_can_be_tidied(name):
    with pytest.raises(InvalidInput, match="a name"):
        check_name(name)
    assert check_name(tidy_name(name, "someone"))


def test_tidying_keeps_what_it_can():
    assert tidy_name(" Ann\n\tLee\u202e ", "someone") == "Ann Lee"


@pytest.mark.parametrize(
    "move",
    [
        "call",
        Move("bogus"),
        Move("raise", 2.0),
        Move("raise", True),
        Move("ready", cut="切" * 86),
        Move("ready", cut="\ud800"),
        Move("ready", cut="\0"),
    ],
)
def test_what_is_no_move_is_refused(move):
    with pytest.raises(InvalidInput):
        check_move(move)


def test_a_cut_may_have_256_bytes():
    assert check_move(Move("ready", cut="x" * 256)).cut


def test_cards_must_fit_one_deck():
    check_cards(["7s", "As"], 32)
    with pytest.raises(InvalidInput, match="'7s' is not in the 28-card deck"):
        check_cards(["7s"], 28)
    with pytest.raises(InvalidInput, match="As is repeated"):
        check_cards(["As", "Kd", "As"], 28)


def test_a_setting_that_takes_one_of_a_few_values_lists_them():
    with pytest.raises(InvalidInput, match=r"deck_size: .*36; choose from 28, 32, 52"):
        Rules().changed({"deck_size": 36})
