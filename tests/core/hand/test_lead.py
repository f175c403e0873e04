import pytest

from showhand.core.hand.lead import Lead
from showhand.core.hand.notices import notices
from showhand.core.hand.views import view
from tests.core.notation import DECK, moves, played

LAST_CARD = "As Kh 8d Kd 9c Qs Tc Jd Ah 9d"


def story(deck, folding=None, swap_cards=()):
    hand = played(deck=deck, swap_cards=swap_cards)
    while not hand.state.over:
        player = view(hand.state).to_act[0]
        liked = "fold" if player == folding else "", "swap", "check", "call", "allin"
        hand.do(f"{player} {next(move for move in liked if move in moves(hand))}")
    return notices(hand.events, hand.state)[-1].lead


@pytest.mark.parametrize(
    ("deck", "swap_cards", "told"),
    [
        (DECK, (), Lead(2)),
        (LAST_CARD, (), Lead(5, "Ah", 1, "pair")),
        (LAST_CARD, (3, 4), Lead(5, "Ah", 1, "pair")),
        ("As Kh 8d Kd Ah Qs Tc Jd Qc 9d", (), Lead(3, "Ah", 1, "pair")),
        ("As Kh 8d Kd Ah Qs Tc Jd Qc 9d", (3, 4), Lead(4)),
        ("As Kh Ah Qd 8d Kd 9c Qs 8c Td", (), Lead(5, "8c", 1, "two_pair")),
    ],
)
def test_a_showdown_tells_the_card_that_put_the_winner_ahead_for_good(deck, swap_cards, told):
    assert story(deck, swap_cards=swap_cards) == told


def test_a_folded_hand_has_no_part_in_the_story():
    assert story("8s 9d Ah Ks Qh As Kh Jd Tc Ts 8c Th 9c Jc 8d", folding="2") == Lead(2)
    assert story(LAST_CARD, folding="1") is None
