from showhand.core.hand.commands import Play
from showhand.core.hand.early import Early, give_early, ready_move, still_good
from showhand.core.hand.views import OPERATOR, view
from showhand.core.moves import Move, Options
from tests.core.notation import THREE, played


def early(hand, player, kind, amount=None, version=None):
    return give_early(hand.state, Play(player, Move(kind, amount), version))


def test_a_player_who_still_owes_a_decision_may_check_call_or_fold_early():
    assert view(played(deck=THREE).state, "2").early == Options(fold=True, check=True)
    assert view(played("0 raise 3", deck=THREE).state, "2").early == Options(fold=True, call=3)
    assert not view(played("0 check", deck=THREE).state, "0").early


def test_a_call_is_held_at_its_price():
    hand = played("0 raise 3", deck=THREE)
    assert early(hand, "2", "call") == Early("2", 1, Move("call", 3))
    assert early(hand, "2", "call", 4).code == "price_changed"
    assert early(hand, "2", "check").code == "must_call"


def test_a_raise_cannot_be_given_early():
    hand = played(deck=THREE)
    assert hand.refusal(early(hand, "2", "raise", 1)).code == "not_your_turn"


def test_a_held_move_is_made_when_its_turn_comes():
    hand = played("0 raise 3", deck=THREE)
    held = (early(hand, "2", "call"),)
    assert ready_move(hand.state, held) is None
    assert ready_move(hand.do("1 call").state, held) == Play("2", Move("call", 3))


def test_a_raise_drops_a_held_call_but_not_a_held_fold():
    hand = played("0 raise 3", deck=THREE)
    call, fold = early(hand, "2", "call"), early(hand, "2", "fold")
    assert still_good(hand.do("1 raise 1").state, (call, fold)) == (fold,)


def test_a_held_move_never_carries_into_another_round():
    hand = played(deck=THREE, swap_cards=[])
    held = (early(hand, "2", "fold"),)
    assert still_good(hand.do("0 check", "1 check", "2 check").state, held) == ()


def test_only_a_raise_makes_an_early_moves_version_stale():
    hand = played("0 raise 3", deck=THREE)
    seen = hand.state.version
    assert early(hand.do("1 call"), "2", "call", version=seen) == Play("2", Move("call"))
    hand = played("0 raise 3, 1 raise 1", deck=THREE)
    assert early(hand, "2", "call", version=seen).code == "stale"


def test_nobody_but_its_owner_can_tell_that_a_move_is_held():
    hand = played(deck=THREE)
    held = (early(hand, "2", "fold"),)
    assert view(hand.state, "2", held).held == Move("fold")
    assert "fold'" not in repr(view(hand.state, "2", held)) + repr(held)
    for viewer in ("0", "1", None, OPERATOR):
        assert view(hand.state, viewer, held) == view(hand.state, viewer)
