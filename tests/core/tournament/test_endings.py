"""A tournament with nobody there to play it, and one that recurs."""

from datetime import datetime

import pytest

from showhand import Settings
from showhand.core.tournament import commands as cmd
from showhand.core.tournament.decide import decide, due
from showhand.core.tournament.evolve import fold
from showhand.core.tournament.opening import Plan, next_plan, open_tournament
from showhand.core.tournament.views import view
from tests.core.club.people import club
from tests.core.tournament.test_tournament import Tournament


def asleep():
    game = Tournament("ab", prizes=(50, 30, 20)).do(cmd.AddBots(("easy",))).started().wait(100)
    game.do(cmd.Move("a"), cmd.GoSilent("a"), cmd.GoSilent("b"))
    return game.hand(**{"a": -2, "b": 6, "bot-1": -4})


def test_no_hand_is_dealt_and_no_level_passes_while_every_person_is_silent():
    game = asleep().wait(599)
    assert (game.tables, game.state.level, due(game.state)) == ([], 1, game.now + 1)
    game.do(cmd.ComeBack("b")).wait(0)
    assert (len(game.tables), game.state.level_ends) == (1, game.now + 200)


def test_ten_silent_minutes_end_it_by_chips_and_only_those_who_moved_are_paid():
    assert not asleep().do(cmd.Delay(50)).wait(649).state.over
    seen = view(asleep().wait(600).state)
    lines = [(one.player, one.place, one.prize, one.forfeit) for one in seen.standings]
    assert lines == [("b", 1, 0, True), ("a", 2, 30, False), ("bot-1", 3, 0, False)]
    assert (seen.ending, seen.winner) == ("silent", None)


def test_it_ends_at_once_when_only_computers_are_left():
    game = Tournament("a", chips=10).do(cmd.AddBots(("easy",) * 2)).started()
    game.hand(**{"a": -10, "bot-1": -2, "bot-2": 12})
    assert (game.state.ending, game.places) == ("computers", {"bot-2": 1, "bot-1": 2, "a": 3})


def test_an_outage_ends_it_once_it_has_lasted_over_an_hour():
    game = Tournament("ab").started().do(cmd.Delay(3000)).hand(a=-2, b=2)
    assert not game.do(cmd.Delay(3000), cmd.Delay(600)).state.over
    assert (game.do(cmd.Delay(1)).state.ending, game.places) == ("outage", {"b": 1, "a": 2})


def test_nobody_wins_when_everybody_withdraws():
    seen = view(Tournament("ab").started().do(cmd.Withdraw("a"), cmd.Withdraw("b")).state)
    assert (seen.status, seen.ending, seen.winner) == ("cancelled", "withdrawn", None)


def at(text):
    return datetime.fromisoformat(text).timestamp()


@pytest.mark.parametrize(
    ("repeat", "zone", "then"),
    [
        ("weekly", "Europe/London", "2027-04-02T20:30+01:00"),
        ("daily", "Europe/London", "2027-03-27T20:30Z"),
        ("weekly", "America/New_York", "2027-04-02T20:30-04:00"),
        ("daily", "America/New_York", "2027-03-27T20:30-04:00"),
    ],
)
def test_the_next_keeps_the_time_on_the_clubs_clocks(repeat, zone, then):
    friday = at("2027-03-26T20:30Z")
    plan, london = (
        Plan("quick", (9,), 60, None, friday, "", repeat),
        club(time_zone="Europe/London"),
    )
    state = fold([open_tournament(london, plan, "id", 1, 0, friday - 60, Settings())])
    _, ended = decide(state, cmd.Start(on_schedule=True), friday)
    following = next_plan(ended, club(time_zone=zone).settings, friday)
    assert (following.starts_at, following.room, following.prizes) == (at(then), "quick", (9,))
