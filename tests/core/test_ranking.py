from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from showhand.core.cards import RANKS, full_deck
from showhand.core.ranking import CATEGORIES, ranking
from showhand.core.rules import Rules

CLASSIC = [18_360, 53_760, 15_120, 6_720, 3_060, 72, 1_008, 168, 12]
LOW_STRAIGHT = [17_340, 53_760, 15_120, 6_720, 4_080, 68, 1_008, 168, 16]


@pytest.mark.parametrize(("low_straight", "counts"), [(False, CLASSIC), (True, LOW_STRAIGHT)])
def test_the_98280_hands_fall_into_the_known_counts(low_straight, counts):
    order = ranking(Rules(low_straight=low_straight))
    found = Counter(map(order.category, combinations(full_deck(28), 5)))
    assert [found[category] for category in CATEGORIES] == counts


def by_the_book(cards, rules):
    """The ranking table of the manual, done slowly."""
    ranks = [RANKS.index(card[0]) for card in cards]
    groups = sorted(((ranks.count(rank), rank) for rank in set(ranks)), reverse=True)
    sizes, order = [size for size, _ in groups], [rank for _, rank in groups]
    lowest = 13 - rules.deck_size // 4
    low = rules.low_straight and order == [12, *range(lowest + 3, lowest - 1, -1)]
    order = [*order[1:], -1] if low else order
    straight = low or (len(order) == 5 and order[0] - order[4] == 4)
    flush = [card[1] for card in cards] == [cards[0][1]] * 5
    facts = [True, sizes[0] == 2, sizes[:2] == [2, 2], sizes[0] == 3, straight, flush]
    facts += [sizes == [3, 2], sizes[0] == 4, straight and flush]
    category = max(at for at, fact in enumerate(facts) if fact)
    suit = max(-rules.suit_order.index(card[1]) for card in cards if card[0] == RANKS[order[0]])
    compared = order if rules.kickers else order[: 2 if CATEGORIES[category] == "two_pair" else 1]
    return category, compared, suit if sizes[0] < 3 else 0


@pytest.mark.parametrize("deck_size", [28, 32, 52])
@pytest.mark.parametrize("kickers", [False, True])
@pytest.mark.parametrize("low_straight", [False, True])
@pytest.mark.slow
def test_strengths_order_hands_as_the_book_does(deck_size, kickers, low_straight):
    rng = Random(deck_size)
    suit_order = "".join(rng.sample("shcd", 4))
    rules = Rules(
        deck_size=deck_size, kickers=kickers, low_straight=low_straight, suit_order=suit_order
    )
    deck = full_deck(deck_size)
    # Thin decks make the rare hands common.
    decks = [deck, deck[::4], deck[:12], deck[:16] + deck[-4:], deck[:24]]
    for size in range(1, 6):
        hands = [rng.sample(cards, size) for cards in decks for _ in range(200)]
        pairs = sorted((by_the_book(hand, rules), ranking(rules).strength(hand)) for hand in hands)
        for (book, strength), (next_book, next_strength) in pairwise(pairs):
            assert strength < next_strength if book < next_book else strength == next_strength


@pytest.mark.parametrize(
    ("better", "worse", "kickers", "why"),
    [
        ("8s 8h 8c 9d Th", "Ks Kh Qc Qd Ah", False, ("category", "trips", "two_pair")),
        ("Ks Kd Th 9h 8h", "Kh Kc Ah Qs Js", False, ("suit", "s", "h")),
        ("Kh Kc Ah Qs Js", "Ks Kd Th 9h 8h", True, ("kicker", "A", "T")),
        ("Kh Kc Qh Qs 8s", "Ks Kd Th Td Ah", False, ("second_pair", "Q", "T")),
        ("Kh Kc Qh Qs 9s", "Ks Kd Qc Qd 8h", True, ("kicker", "9", "8")),
        ("9s Ts Js Qs Kh", "8d 9d Td Jd Qc", False, ("rank", "K", "Q")),
    ],
)
def test_a_tiebreak_names_the_first_difference(better, worse, kickers, why):
    assert ranking(Rules(kickers=kickers)).tiebreak(better.split(), worse.split()) == why
