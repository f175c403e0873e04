from random import Random

import pytest
from msgspec.structs import replace

from showhand import Rules, choose_table
from showhand.core.hand.commands import Void
from showhand.core.hand.views import view
from showhand.core.table.next_hand import next_rules, reseat
from showhand.core.table.pools import filled_at, seat_pool
from showhand.core.table.seating import Applicant, OpenTable, may_play, may_sit, number_for_table
from tests.core.club.people import NOON, club, player
from tests.core.notation import gathered, played


@pytest.mark.parametrize(
    ("given", "then"),
    [
        (Applicant(club(), player()), None),
        (Applicant(club(), player("a"), gathered("a").state), None),
        (Applicant(club(), player("a"), gathered("ab", public=True).state), "in_play"),
        (Applicant(club(), player("0"), played().state), "in_play"),
        (Applicant(club(), player(), competing=True), "in_tournament"),
        (Applicant(club(), player(chips=99)), "too_few_chips"),
        (Applicant(club(), player(banned=True)), "banned"),
        (Applicant(club(closed=True), player()), "club_closed"),
        (Applicant(club(hours=[19, 23]), player()), "after_hours"),
        (Applicant(club(hours=[19, 13]), player()), None),
    ],
)
def test_who_may_start_to_play(given, then):
    assert getattr(may_play(given, Rules(), NOON), "code", None) == then


def test_nobody_chooses_a_table_that_was_drawn_or_has_closed():
    who = Applicant(club(), player())
    assert may_sit(who, gathered("a").state, NOON) is None
    assert may_sit(who, gathered("ab", public=True).state, NOON).code == "table_public"
    assert may_sit(who, gathered("a").do(Void()).state, NOON).code == "table_closed"


def test_a_further_table_gets_the_lowest_free_number_up_to_the_clubs_limit():
    tables = [OpenTable("", 1), OpenTable("", 2, "tournament"), OpenTable("topic", 4)]
    assert number_for_table(club(), "", tables, another=True) == 3
    assert number_for_table(club(), "", tables, another=False).code == "table_open"
    assert number_for_table(club(tables=2), "", tables, another=True).code == "too_many_tables"
    assert number_for_table(club(tables=2), "new", tables, another=False) == 3


def test_a_newcomer_joins_the_fullest_table_that_has_a_seat_now():
    one, two, full, playing = (
        view(h.state) for h in (*map(gathered, ("a", "bc", "defgh")), played())
    )
    assert choose_table([playing, one, two, full]) == two
    assert choose_table([full, playing]) == playing
    assert choose_table([one, two], "a") == one
    assert choose_table([view(gathered("ab", public=True).state)]) is None


def test_a_table_closes_after_its_hand_if_its_room_or_its_hours_have_gone():
    last = played("0 fold").state
    last = replace(last, opened=replace(last.opened, venue=replace(last.opened.venue, room="high")))
    with_room = {"rooms": {"high": {"base": 5}}}
    assert next_rules(last, club(**with_room), NOON).base == 5
    for changed in (club(), club(hours=[19, 23], **with_room), club(closed=True, **with_room)):
        assert next_rules(last, changed, NOON) is None


def test_a_banned_player_and_one_who_is_due_in_a_tournament_do_not_stay():
    people = [
        Applicant(club(), player("0", banned=True)),
        Applicant(club(), player("1"), None, True),
    ]
    assert reseat(played("0 fold").state, [*people, Applicant(club(), player())]).people.keys() == {
        "ann"
    }


@pytest.mark.parametrize(
    ("arrivals", "then"),
    [([0], None), ([0, 50], 53), ([0, 2, 4, 6], 9), (range(0, 20, 2), 14)],
)
def test_a_pool_fills_until_arrivals_pause_but_not_for_ever(arrivals, then):
    assert filled_at(Rules(), arrivals) == then


def test_four_who_join_two_seconds_apart_share_one_table_without_the_one_who_is_broke():
    waiting = [player(id, pooled_at=2.0 * at) for at, id in enumerate("abcd")]
    waiting.append(player("e", 0, pooled_at=1.0))
    assert seat_pool(Rules(), waiting, 8.9, Random(0)).tables == []
    seated = seat_pool(Rules(), waiting, 9, Random(0))
    assert ([sorted(table) for table in seated.tables], seated.sent_home) == ([list("abcd")], ["e"])
