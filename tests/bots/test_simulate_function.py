import json

import pytest
from click.testing import CliRunner

import showhand
from showhand import BOTS, InvalidInput, Rules
from showhand.adapters.cli.main import main


def test_it_gives_what_the_command_prints():
    arguments = "simulate --bots easy,rock,random --hands 31 --seed 4 --rules quick --json --jobs 1"
    printed = json.loads(CliRunner().invoke(main, arguments).stdout)
    assert showhand.simulate(["easy", "rock", "random"], hands=31, seed=4, rules="quick") == printed


def test_a_callable_plays_as_its_name_does_and_rules_may_be_given_in_any_way():
    by_name = showhand.simulate(["easy", "rock"], hands=20, rules={"cap": 30})
    assert showhand.simulate((BOTS["easy"], "rock"), hands=20, rules=Rules(cap=30)) == by_name
    assert showhand.simulate(["easy", "rock"], hands=20) != by_name


def test_a_faulty_bot_is_warned_of_and_play_goes_on():
    with pytest.warns(RuntimeWarning, match="<lambda> failed on .* ZeroDivisionError"):
        assert showhand.simulate([lambda view, rng: 1 / 0, "maniac"], hands=4)["hands"] == 4


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"bots": "hard,easy"}, "must be a list"),
        ({"bots": ["hard"]}, "2 to 5 bots, not 1"),
        ({"bots": ["hard", "master"]}, "no computer player 'master'"),
        ({"bots": ["hard", 3]}, "cannot be called"),
        ({"bots": ["hard", lambda view: None]}, "two arguments"),
        ({"hands": 0}, "hands must be"),
        ({"hands": 2.5}, "hands must be"),
        ({"seed": "1"}, "seed must be"),
        ({"rules": "grand"}, "classic, quick"),
        ({"rules": {"capp": 3}}, "unknown setting 'capp'"),
    ],
)
def test_bad_input_is_refused_with_the_cause(arguments, cause):
    with pytest.raises(InvalidInput, match=cause):
        showhand.simulate(**{"bots": ["easy", "easy"], **arguments})
