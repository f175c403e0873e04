from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from bench.collusion import PARTNERS, hands
from showhand.core.cards import full_deck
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


def test_a_fold_counts_as_ahead_by_the_open_cards_alone():
    behind = played("0 raise 20, 1 call, 0 raise 20, 1 fold", after=FIFTH_CARD)
    assert suspects([DUMP] * 3)[0].folded_best == 3
    assert [one.folded_best for one in suspects([behind.state] * 12)] == [0]


def with_other_hidden_cards(state, rng):
    """The same hand to the table, with each card that it never saw drawn again."""
    shown = {card for seat in state.seats for card in (*seat.up, seat.hole)}
    unseen = [card for card in full_deck(state.rules.deck_size) if card not in shown]
    other = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    holes, deck = ([other.get(card, card) for card in some] for some in (state.holes, state.deck))
    return replace(state, holes=tuple(holes), deck=tuple(deck))


@cache
def a_club_with_cheats():
    return list(hands(seed=0, planted=True, how_many=1500))


@settings(max_examples=10, deadline=None)
@given(st.integers(0, 2**32).map(Random))
@pytest.mark.slow
def test_the_report_is_the_same_whatever_the_folded_hole_cards_were(rng):
    states = a_club_with_cheats()[:400]
    others = [with_other_hidden_cards(state, rng) for state in states]
    assert [one.holes for one in others] != [one.holes for one in states]
    assert suspects(others) == suspects(states) != []


def test_planted_pairs_come_first_among_honest_players():
    listed = suspects(a_club_with_cheats())
    assert {(one.giver, one.taker) for one in listed[:3]} == set(PARTNERS.items())
