from showhand.core.hand.commands import AddBot, Leave, Outage, Sit, Void
from tests.core.notation import THIRD_CARD, THREE, gathered, played


def test_a_silent_player_is_away_after_their_turn_and_folds_after_the_grace():
    hand = played()
    assert hand.wait(29.5).state.away == ()
    assert (hand.wait(0.5).state.away, hand.state.deadline) == ((0,), 90)
    assert hand.wait(59.5).state.status == "playing"
    assert hand.wait(0.5).state.result.winner == 1
    assert hand.state.timed_out == (0,)


def test_grace_comes_once_a_hand_for_each_player():
    hand = played().wait(30).do("0 check")
    assert hand.state.away == ()
    assert hand.wait(30).state.away == (1,)
    assert hand.do("1 raise 1").wait(30).state.seats[0].folded


def test_a_room_may_have_no_grace():
    assert played(grace_seconds=0).wait(30).state.status == "finished"


def test_a_swap_that_runs_out_of_time_is_a_keep():
    hand = played(f"{THIRD_CARD}, 0 swap").wait(30).wait(60)
    assert [seat.up for seat in hand.state.seats] == [("As", "8s"), ("Kh", "Kd")]
    assert hand.state.timed_out == (1,)
    assert hand.do("1 check").state.timed_out == ()


def test_in_a_swap_round_only_those_with_grace_left_are_waited_for():
    hand = played(deck=THREE).wait(30).do("0 check", "1 check", "2 check").wait(30)
    assert hand.state.waiting == hand.state.away == (1, 2)
    assert hand.do("1 swap").state.away == (2,)


def test_a_short_outage_gives_fresh_clocks_from_its_end():
    hand = played()
    hand.now = 310
    assert hand.do(Outage(300, ended=305)).wait(0).state.deadline == 335
    assert hand.wait(25).do(Outage(10, ended=400)).state.deadline == 460


def test_an_outage_never_shortens_a_clock():
    assert played().do(Outage(4, ended=-10)).state.deadline == 30


def test_a_long_outage_voids_the_hand():
    assert played().do(Outage(300.5, 301)).state.void_reason == "outage"
    assert played(void_after_seconds=0).do(Outage(3.1, 4)).state.void_reason == "outage"


def test_without_clocks_a_hand_waits_for_ever():
    hand = played(timed=False)
    before = hand.state
    assert hand.wait(1e9).do(Outage(1e9, 1e9)).state == before


def test_a_table_that_never_starts_expires():
    hand = gathered("a").wait(100).do(Sit("b", "b", 100)).wait(100).do("a ready")
    assert hand.wait(499).state.status == "gathering"
    assert hand.wait(1).state.void_reason == "expired"


def test_once_two_are_ready_the_others_have_a_minute_from_the_last_arrival():
    hand = gathered("abc").wait(200).do("a ready", "b ready").wait(50).do(Sit("d", "d", 100))
    assert hand.wait(30).do("d ready").wait(29).state.status == "gathering"
    assert sorted(hand.wait(1).state.players) == ["a", "b", "d"]
    assert hand.state.status == "playing"


def test_the_hurry_ends_when_fewer_than_two_are_ready():
    assert gathered("abc").do("a ready", "b ready", Leave("b")).state.deadline == 600


def test_computers_alone_hurry_nobody():
    hand = gathered("ab").do(AddBot("a", "easy"), AddBot("a", "easy"))
    assert hand.state.deadline == 600
    assert hand.do("a ready").state.deadline == 60


def test_a_public_hand_starts_after_the_time_for_cuts():
    hand = gathered("abc", public=True).do("a ready", "b ready")
    assert hand.wait(4.5).state.status == "gathering"
    assert len(hand.wait(0.5).state.live) == 3


def test_a_gathering_table_gets_its_own_clock_back_after_an_outage():
    assert gathered("ab", public=True).do(Outage(9, 9)).state.deadline == 14
    assert gathered("ab").do(Outage(9, 9)).state.deadline == 609


def test_an_outage_closes_a_private_table_only_if_it_would_have_expired():
    assert gathered("ab").do(Outage(600, 600)).state.status == "gathering"
    assert gathered("ab").do(Outage(601, 601)).state.void_reason == "expired"
    assert gathered("ab", public=True).do(Outage(301, 301)).state.void_reason == "outage"


def test_each_new_decision_gets_a_fresh_clock():
    hand = played("0 check")
    for now, moves in ((7, ["1 check"]), (9, ["0 keep", "1 keep"])):
        hand.now = now
        state = hand.do(*moves).state
        assert (state.asked_at, state.deadline) == (now, now + 30)


def test_nobody_is_away_from_a_hand_that_is_over():
    assert played().wait(30).do(Void()).state.away == ()


def test_an_arrival_does_not_put_off_a_public_hand():
    assert gathered("ab", public=True).wait(2).do(AddBot("a", "easy")).state.deadline == 5
