"""No setting lets a hand pass a thousand events."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from showhand import InvalidInput, Move, Rules, Settings
from showhand.core.cards import full_deck
from showhand.core.hand.commands import Play
from showhand.core.hand.legal import awaited, options
from showhand.core.rules import MAX_EVENTS
from tests.core.notation import played

AMOUNT = st.one_of(st.integers(1, 40), st.integers(1, 400), st.integers(1, 10**9))
ANY_RULES = st.fixed_dictionaries(
    {
        "cap": AMOUNT.map(lambda amount: amount + 2),
        "final_bet": AMOUNT,
        "round_limits": st.tuples(AMOUNT, AMOUNT, AMOUNT),
        "extra_rounds": st.booleans(),
    }
)


def dragged_out(rules, early_raises):
    """Five players, of whom only the last to speak ever raises, and by the least."""
    hand = played(deck=" ".join(full_deck(28)[:25]), **rules)
    while not (state := hand.state).over:
        seat = awaited(state)[0]
        offered = options(state, seat)
        last = len(state.waiting) == 1 and (early_raises or state.card == 5)
        if offered.keep:
            move = Move("keep")
        elif offered.raise_ and (last or not (offered.check or offered.call)):
            move = Move("raise", offered.raise_[0])
        else:
            move = Move("check" if offered.check else "call" if offered.call else "allin")
        hand.do(Play(state.players[seat], move))
    return len(hand.events)


@settings(max_examples=30, deadline=None)
@given(ANY_RULES, st.booleans())
@example({"cap": 10**9, "final_bet": 1}, False)
@example({"cap": 10**9, "round_limits": (10**9,) * 3, "extra_rounds": False}, True)
def test_the_longest_hand_of_any_accepted_rules_is_within_their_bound(asked, early_raises):
    rules = Rules().changed_to_any_length(asked).shortened()
    assert dragged_out({**asked, "cap": rules.cap}, early_raises) <= rules.most_events <= MAX_EVENTS


def test_endless_rules_are_refused_with_the_highest_cap_that_would_do():
    with pytest.raises(InvalidInput, match="with cap 1000000000: lower it to 157,"):
        Rules().changed({"cap": 10**9, "final_bet": 1})
    assert dragged_out({"cap": 157, "final_bet": 1}, early_raises=False) > 0.9 * MAX_EVENTS
    with pytest.raises(InvalidInput, match="too long"):
        Rules().changed({"cap": 158, "final_bet": 1})


def test_any_cap_will_do_where_the_betting_ends_by_itself():
    assert Rules().changed({"cap": 10**12, "extra_rounds": False}).cap == 10**12


def test_stored_changes_lose_nothing_but_the_top_of_their_cap():
    stored = {"check_in": 7, "rooms": {"classic": {"cap": 10**9, "final_bet": 1, "ante": 3}}}
    kept = Settings().changed(Settings().shortened(stored))
    assert (kept.check_in, kept.rooms["classic"]) == (7, Rules(cap=158, final_bet=1, ante=3))
