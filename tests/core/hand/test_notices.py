from showhand.core.hand import notices as told
from showhand.core.hand.notices import notices
from showhand.core.hand.views import view
from tests.core.notation import THIRD_CARD, gathered, played


def test_notices_tell_a_hand_in_order_from_any_version():
    hand = played(f"{THIRD_CARD}, 0 swap, 1 keep")
    assert notices(hand.events, hand.state, "0", after=5) == (
        told.Acted(6, 0, 1, "check", 0, 0, None, 30),
        told.Drew(7, 0, ("Ah", None), 30),
        told.Chose(8, 0, 0, "swap", None),
        told.Chose(9, 0, 1, None, None),
        told.Turned(10, 0, ("8s", "Kd"), ("Ah", None)),
        told.RoundOpened(11, 0, 2, 1, 30),
    )


def test_everybody_who_has_yet_to_choose_is_awaited():
    assert view(played(THIRD_CARD).state).to_act == ("0", "1")


def test_every_version_of_a_hand_has_a_view():
    hand = gathered("ab").do("a ready", "b ready")
    started = hand.state.version - 2
    seen = view(type(hand)(hand.events[:started]).state, "a")
    assert (seen.status, seen.card, seen.bet, seen.to_act) == ("playing", 1, 0, ())
    assert all(seat.ready for seat in seen.seats)
