import pytest

from showhand.core.hand.commands import Leave, Play, Void
from showhand.core.hand.events import Result, Verdict
from showhand.core.hand.state import Action
from showhand.core.hand.views import OPERATOR, view
from showhand.core.moves import Move
from showhand.core.refusals import Refusal
from tests.core.notation import (
    FIFTH_CARD,
    SECOND_ROUND,
    THIRD_CARD,
    THIRD_ROUND,
    THREE,
    moves,
    offered,
    played,
)


def test_nobody_may_check_in_an_extra_round():
    hand = played("0 check, 1 check", after=FIFTH_CARD)
    assert moves(hand) == {"raise", "allin", "fold"}


def test_a_player_who_checked_may_raise_later():
    assert offered(played("0 check, 1 raise 2")) == {"fold": True, "call": 2, "raise": (1, 3)}


def test_a_raise_stays_a_multiple_of_the_base_under_an_odd_cap():
    hand = played(chips=[47, 1000], base=10, min_chips=3)
    assert offered(hand)["raise"] == (10, 20)


def test_the_last_bet_may_reach_the_cap_exactly():
    assert offered(played(after=FIFTH_CARD, cap=22))["raise"] == (20, 20)
    assert "raise" not in offered(played(after=FIFTH_CARD, cap=21))


@pytest.mark.parametrize(
    ("before", "move", "code", "facts"),
    [
        ("", "1 check", "not_your_turn", {}),
        ("", "7 check", "not_seated", {}),
        ("", "0 ready", "already_started", {}),
        ("", "0 call", "nothing_to_call", {}),
        ("", "0 swap", "no_swap_now", {}),
        ("", "0 raise 6", "bad_amount", {"least": 1, "most": 5, "step": 1}),
        ("", "0 raise", "bad_amount", {"least": 1, "most": 5, "step": 1}),
        ("", "0 check 1", "takes_no_amount", {}),
        ("", "0 allin", "allin_too_early", {"card": 4}),
        ("0 raise 5", "1 check", "must_call", {"owed": 5}),
        ("0 raise 5", "1 raise 1", "cannot_raise", {}),
        ("0 raise 5", "1 call 3", "price_changed", {"price": 5}),
        (THIRD_CARD, "0 fold", "choose_first", {}),
        (f"{THIRD_CARD}, 0 keep", "0 swap", "already_chose", {}),
        (THIRD_ROUND, "0 allin 97", "price_changed", {"price": 98}),
        (f"{THIRD_ROUND}, 0 allin 98", "1 allin", "at_cap", {}),
        (f"{FIFTH_CARD}, 0 check, 1 check", "0 check", "must_bet", {}),
        ("0 fold", "1 check", "hand_over", {}),
    ],
)
def test_a_refusal_says_why(before, move, code, facts):
    assert played(before).refusal(move) == Refusal(code, facts)


def test_a_folded_player_has_no_swap_to_choose():
    hand = played("0 fold, 1 check, 2 check", deck=THREE)
    assert hand.refusal("0 keep").code == "not_your_turn"


def test_a_move_meant_for_an_earlier_decision_is_stale():
    hand = played()
    first = hand.state.version
    hand.do(Play("0", Move("check"), first), "1 raise 1")
    now = hand.state.version
    for version in (first, now - 1, now + 1):
        assert hand.refusal(Play("0", Move("call"), version)).code == "stale"
    assert hand.refusal(Play("0", Move("call"), now)) is None


def test_a_move_from_the_last_round_is_stale_in_the_next():
    hand = played(f"{THIRD_CARD}, 0 keep")
    choosing = hand.state.version
    assert hand.do("1 keep").refusal(Play("0", Move("check"), choosing)).code == "stale"
    hand.do("0 check")
    betting = hand.state.version
    assert hand.do("1 check").refusal(Play("0", Move("keep"), betting + 1)).code == "stale"


def test_another_players_choice_does_not_make_a_swap_stale():
    hand = played(THIRD_CARD)
    version = hand.state.version
    assert hand.do("1 swap").refusal(Play("0", Move("keep"), version)) is None


def test_a_showdown_records_what_decided_it():
    hand = played("0 allin, 1 call", after=THIRD_ROUND)
    verdict = Verdict(1, "rank", "A", "K")
    assert hand.state.result == Result(0, 200, (100, -100), ("pair", "pair"), verdict)
    assert [seat.hole for seat in view(hand.state).seats] == ["8s", "9d"]


def test_the_last_player_left_takes_the_pot_and_shows_nothing():
    hand = played("0 raise 3, 1 fold")
    assert hand.state.result == Result(0, 7, (2, -2), (None, None), None)
    assert [seat.hole for seat in view(hand.state).seats] == [None, None]


def test_a_view_tells_the_state_of_the_betting():
    hand = played("0 raise 2, 1 call, 0 keep, 1 swap")
    hand.now = 9
    seen = view(hand.do("0 raise 4").state, "1")
    assert (seen.card, seen.round, seen.cap, seen.bet, seen.pot) == (3, 2, 100, 4, 12)
    assert (seen.seat, seen.to_act, seen.swapping, seen.over) == (1, ("1",), False, False)
    assert (seen.asked, seen.asked_at, seen.deadline) == (seen.version, 9, 39)
    assert seen.actions == (
        Action(1, 0, "raise", 2, 2),
        Action(1, 1, "call", 2, 0),
        Action(2, 0, "raise", 4, 4),
    )
    assert [(seat.hole, seat.drawn) for seat in seen.seats] == [(None, None), ("Kd", None)]


def test_a_drawn_card_is_seen_by_its_owner_and_the_operator():
    state = played("0 raise 1, 1 call").state
    assert (view(state).swapping, view(state).bet) == (True, 0)
    assert [seat.drawn for seat in view(state, "0").seats] == ["Ah", None]
    assert [seat.drawn for seat in view(state, OPERATOR).seats] == ["Ah", "Kd"]


def test_a_leaver_keeps_and_then_folds_at_their_turn():
    hand = played(THIRD_CARD).do(Leave("1"), Leave("1"), "0 swap")
    assert hand.state.seats[1].up == ("Kh", "Kd")
    assert (hand.events[-2].move, hand.events[-2].forced) == ("fold", "left")
    assert hand.state.result.winner == 0


def test_a_leaver_is_not_folded_before_their_turn():
    hand = played(after=SECOND_ROUND).do(Leave("1"))
    assert hand.state.status == "playing"
    assert hand.do("0 fold").state.result.winner == 1


def test_a_leaver_with_no_decision_left_stays_in_the_showdown():
    hand = played("0 allin", after=THIRD_ROUND).do(Leave("0"), "1 call")
    assert hand.state.result.net == (100, -100)


def test_a_void_hand_awaits_nobody_and_shows_nothing():
    seen = view(played(THIRD_CARD).do(Void()).state, "0")
    assert (seen.status, seen.void_reason, seen.over) == ("void", "admin", True)
    assert (seen.to_act, seen.deadline, bool(seen.options), seen.swapping) == (
        (),
        None,
        False,
        False,
    )
    assert seen.seats[1].hole is None
