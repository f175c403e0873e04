"""Whatever a club's admins set, a tournament takes no more than a share of the server."""

import pytest
from msgspec.structs import replace

from showhand import Rules, Settings
from showhand.core.rules import MAX_EVENTS
from showhand.core.tournament import commands as cmd
from showhand.core.tournament.opening import Plan, open_tournament
from tests.core.club.people import club
from tests.core.tournament.test_tournament import Tournament

HASTY = {"classic": {"bot_seconds": 0, "pool_seconds": 0, "cut_seconds": 0, "turn_seconds": 0.001}}


@pytest.mark.parametrize(("computers", "pause"), [(4, 1), (25, 1), (50, 2), (200, 8)])
def test_an_admin_cannot_make_the_computers_move_over_five_times_a_second(computers, pause):
    rules = Tournament("", rooms=HASTY).do(cmd.AddBots(("easy",) * computers)).state.rules
    assert (rules.bot_seconds, rules.turn_seconds, rules.pool_seconds) == (pause, pause, 3)


def test_the_operator_can_take_the_pauses_away():
    plan, hasty = Plan("classic", (), 300, None, None, None), Settings().changed({"rooms": HASTY})
    rules = open_tournament(club(rooms=HASTY), plan, "id", 1, 0, 0.0, hasty).rules
    assert (rules.bot_seconds, rules.pool_seconds) == (0, 0)


def test_a_tournament_that_was_stored_with_endless_hands_deals_short_ones():
    state = Tournament("ab").state
    endless = replace(state.opened, rules=Rules(cap=10**9, final_bet=1))
    assert replace(state, opened=endless).rules.most_events <= MAX_EVENTS
