import pytest

from showhand import MAX_CHIPS, Gifts, Refusal
from showhand.core.club.gifts import Today, check_in, grant, on_offer, relief
from tests.core.club.people import NOON, club, player

MIDNIGHT = NOON + 12 * 3600


def test_a_second_check_in_is_told_how_long_to_wait():
    assert check_in(club(), player(), Today(MIDNIGHT), NOON) == 200
    again = check_in(club(), player(), Today(MIDNIGHT, checked_in=True), NOON)
    assert again == Refusal("checked_in", {"seconds": 12 * 3600})


@pytest.mark.parametrize(
    ("who", "today", "then"),
    [
        (player(chips=99), Today(MIDNIGHT), 401),
        (player(chips=100), Today(MIDNIGHT), Refusal("relief_not_needed")),
        (player(chips=0, in_play=100), Today(MIDNIGHT), Refusal("in_play")),
        (player(chips=0), Today(MIDNIGHT, reliefs=3), Refusal("relief_used_up", {"times": 3})),
        (player(chips=0, banned=True), Today(MIDNIGHT), Refusal("banned")),
    ],
)
def test_relief_is_for_whoever_cannot_sit_down(who, today, then):
    assert relief(club(), who, today, None) == then


def test_a_closed_club_and_a_banned_player_get_no_gifts():
    assert check_in(club(closed=True), player(), Today(MIDNIGHT), NOON).code == "club_closed"
    assert check_in(club(), player(banned=True), Today(MIDNIGHT), NOON).code == "banned"


def test_a_grant_leaves_a_wallet_neither_in_debt_nor_overfull():
    assert grant(player(), -1000) == -1000
    assert grant(player(), -1001).facts == {"chips": 1000, "needed": 1001, "taken": 1001}
    assert grant(player(), MAX_CHIPS).code == "wallet_full"


def test_a_broke_player_with_no_relief_left_is_still_offered_the_check_in():
    offered = on_offer(club(), player(chips=0), Today(MIDNIGHT, reliefs=3), None, NOON)
    assert offered == Gifts(200, NOON + 12 * 3600, 0, 0)
