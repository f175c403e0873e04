from random import Random

import pytest

from showhand import Club, Settings
from showhand.core.hand.commands import AddBot, Leave, Play, RemoveBot, Reseat, Sit, Start, Void
from showhand.core.hand.decide import decide
from showhand.core.hand.events import Entrant, Left
from showhand.core.hand.gathering import MAX_COMINGS_AND_GOINGS, MAX_QUEUE
from showhand.core.hand.notices import notices
from showhand.core.hand.views import OPERATOR, view
from showhand.core.moves import Move
from showhand.core.refusals import Refusal
from showhand.core.table.next_hand import next_rules
from showhand.core.table.pools import regroup
from tests.core.notation import THREE, gathered, played


def cut(player, text):
    return Play(player, Move("ready", cut=text))


def test_a_hand_starts_when_two_or_more_are_all_ready():
    hand = gathered("a").do("a ready", Sit("b", "b", 100))
    assert view(hand.state).to_act == ("b",)
    assert [bool(view(hand.state, player).options) for player in "ab"] == [False, True]
    assert hand.refusal("b check").code == "not_started"
    assert hand.do("b ready").state.status == "playing"


def test_sitting_needs_the_minimum_chips_and_a_free_seat():
    hand = gathered("abcd", base=2)
    short = Refusal("too_few_chips", {"chips": 199, "needed": 200})
    assert hand.refusal(Sit("e", "e", 199)) == short
    assert hand.refusal(Sit("a", "a", 200)).code == "already_seated"
    assert hand.do(Sit("e", "e", 200)).refusal(Sit("f", "f", 200)).code == "table_full"
    assert hand.refusal(AddBot("a", "easy")).code == "table_full"
    assert played().refusal(Sit("f", "f", 200)).code == "table_playing"


def test_the_head_of_the_queue_gets_the_next_free_seat():
    hand = gathered("abcdefgh").do(Leave("f"), Leave("b"))
    assert hand.state.players == tuple("acdeg")
    assert [entrant.player for entrant in hand.state.queue] == ["h"]
    assert hand.refusal(Leave("f")).code == hand.refusal("h ready").code == "not_seated"


def test_the_queue_has_a_limit():
    hand = gathered([str(n) for n in range(5 + MAX_QUEUE)])
    assert hand.refusal(Sit("late", "late", 100, queue=True)).code == "queue_full"


def test_coming_and_going_cannot_grow_a_hand_for_ever():
    hand = gathered("ab")
    while hand.state.version < MAX_COMINGS_AND_GOINGS:
        hand.do("a ready")
    assert hand.refusal("a ready").code == "table_worn_out"
    assert hand.refusal(Sit("c", "c", 100, queue=True)).code == "table_worn_out"
    assert hand.do("b ready").state.status == "playing"


def test_a_table_with_no_people_closes():
    assert gathered("a").do(AddBot("a", "easy"), Leave("a")).state.void_reason == "empty"


def test_only_those_seated_add_and_remove_computers():
    hand = gathered("ab").do(AddBot("a", "easy"), AddBot("b", "hard"), RemoveBot("b", "bot-1"))
    for command in (AddBot("z", "easy"), RemoveBot("z", "bot-2"), RemoveBot("a", "b")):
        assert hand.refusal(command).code == "not_seated"
    seats = hand.do(AddBot("a", "easy")).state.seats[2:]
    assert [(s.player, s.name, s.bot, s.chips) for s in seats] == [
        ("bot-2", "Bot 2", "hard", 100),
        ("bot-1", "Bot 1", "easy", 100),
    ]
    assert hand.do("a ready", "b ready").refusal(RemoveBot("a", "bot-1")).code == "table_playing"


def test_a_new_cut_replaces_the_old_and_a_leavers_is_dropped():
    hand = gathered("abcd").do(cut("a", "1"), cut("a", "2"), cut("b", "3"), Leave("b"))
    assert hand.do(cut("c", "4"), cut("c", ""), "d ready").state.cuts == (("a", "2"),)


def test_the_cuts_decide_the_deal():
    def deal(text):
        return gathered("ab").do(cut("a", text), "b ready").state.deck

    assert deal("x") == deal("x") != deal("y")


def test_cuts_stay_hidden_until_the_deal():
    def told(viewer):
        return notices(hand.events, hand.state, viewer)

    hand = gathered("ab").do(cut("a", "mine"))
    assert [told(viewer)[-1].cut for viewer in ("a", OPERATOR, "b", None)] == ["mine"] * 2 + [
        None
    ] * 2
    hand.do("b ready")
    assert told(None)[-3].cuts == {"a": "mine"}


def test_the_pool_commits_a_player_to_one_hand():
    hand = gathered("abc", public=True).do(cut("a", "x"), Leave("a"))
    assert hand.refusal("a ready").code == hand.refusal(AddBot("a", "easy")).code == "not_seated"
    hand.do("b ready", "c ready")
    assert hand.state.cuts == ()
    assert hand.state.seats[hand.state.players.index("a")].left


def test_whoever_has_lost_their_chips_since_sitting_is_not_dealt_in():
    hand = gathered("abc").do("a ready", "b ready")
    _, state = decide(hand.state, Play("c", Move("ready")), 0)
    events, state = decide(state, Start({"a": 99, "b": 100, "c": 100}), 0)
    assert events == [Left(0, "a", "a", "too_few_chips")]


def test_the_next_hand_keeps_those_who_may_stay():
    last = played(deck=THREE, grace_seconds=0).do(*(Sit(p, p, 100, queue=True) for p in "abcdefg"))
    last.wait(30).do(Leave("1"))
    people = {one: Entrant(one, one, None, 99 if one == "a" else 100) for one in "02abcdefg"}
    hand = gathered().do(Reseat(last.state, people))
    gone = [(event.player, event.reason) for event in hand.events if isinstance(event, Left)]
    assert gone == [("0", "timed_out"), ("a", "too_few_chips")]
    assert (hand.state.players, hand.state.people[5:]) == (tuple("2bcde"), ["f", "g"])


def test_a_private_table_goes_on_unless_it_was_closed():
    def table_goes_on(state):
        return next_rules(state, Club("", "", "", Settings(rooms={"": state.rules})), 0)

    assert table_goes_on(played().do(Void()).state)
    assert not table_goes_on(gathered("a").do(Void()).state)
    assert not table_goes_on(gathered("ab", public=True).wait(5).do(Void()).state)


@pytest.mark.parametrize("size", range(2, 24))
def test_a_pool_becomes_as_few_tables_of_two_to_five_as_will_hold_it(size):
    pool = dict.fromkeys(map(str, range(size)))
    tables = regroup(pool, Random(size))
    assert sorted(player for table in tables for player in table) == sorted(pool)
    assert all(2 <= len(table) <= 5 for table in tables)
    assert 5 * (len(tables) - 1) < size


def test_one_player_makes_no_table():
    assert regroup({"a": None}, Random(0)) == []


def test_regrouping_parts_recent_neighbours_and_is_a_shuffle():
    pool = {f"{table}{seat}": table for table in "abcde" for seat in range(3)}
    draws = [regroup(pool, Random(seed)) for seed in range(20)]
    assert all(len({pool[one] for one in table}) == 5 for tables in draws for table in tables)
    assert len({frozenset(map(frozenset, tables)) for tables in draws}) > 15


@pytest.mark.parametrize(("cap", "min_chips"), [(50, 20), (20, 50)])
def test_a_computer_brings_enough_to_sit_and_never_lowers_the_cap(cap, min_chips):
    hand = gathered("a", base=10, cap=cap, min_chips=min_chips).do(AddBot("a", "easy"), "a ready")
    assert (hand.state.status, hand.state.cap) == ("playing", 10 * cap)
