from msgspec.structs import replace

from bench.collusion import PARTNERS, hands
from showhand.core.club.collusion import Evidence
from tests.core.notation import FIFTH_CARD, played

# Seat 0 holds aces, and gives them up after calling a large bet.
DUMP = played("0 check, 1 raise 20, 0 call, 0 fold", after=FIFTH_CARD).state
SHOWDOWN = played("0 allin, 1 call", after=FIFTH_CARD).state


def suspects(states):
    evidence = Evidence()
    for state in states:
        evidence.add(state)
    return evidence.suspects(dict.fromkeys(evidence.players, 1000))


def test_three_large_pots_folded_to_ones_only_opponent_are_listed_with_their_evidence():
    (found,) = suspects([DUMP] * 3)
    assert (found.giver, found.taker, found.hands, found.chips) == ("0", "1", 3, 66)
    assert (found.given_up, found.only_together, len(found.examples)) == (3, True, 3)


def test_three_showdowns_lost_in_a_row_are_only_bad_luck():
    assert suspects([SHOWDOWN] * 3) == []


def test_hidden_cards_are_counted_only_ten_hands_at_a_time():
    assert [suspects([DUMP] * n)[0].folded_best for n in (9, 10, 19, 20)] == [None, 10, 10, 20]


def test_under_ten_hands_the_report_is_the_same_whatever_the_hidden_cards_were():
    other_holes = replace(DUMP, holes=("9c", "Kc"))
    assert suspects([other_holes] * 9) == suspects([DUMP] * 9)
    assert suspects([other_holes] * 10) != suspects([DUMP] * 10)


def test_planted_pairs_come_first_among_honest_players():
    listed = suspects(hands(seed=0, planted=True, how_many=1500))
    assert {(one.giver, one.taker) for one in listed[:3]} == set(PARTNERS.items())
