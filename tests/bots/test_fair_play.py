from random import Random

import pytest
from msgspec.structs import replace

from showhand.core.bots import BOTS, LEVELS
from showhand.core.cards import full_deck
from showhand.core.hand.legal import objection
from showhand.core.hand.views import OPERATOR, view
from showhand.core.moves import check_move
from tests.bots.spots import decisions


def with_other_secrets(state, seat, rng):
    """The same hand to `seat`, with other hole cards, face-down cards, swap choices and deck."""
    own = (state.holes[seat], *state.drawn[seat : seat + 1])
    seen = {*own, *(card for one in state.seats for card in one.up)}
    hidden = [card for card in full_deck(state.rules.deck_size) if card not in seen]
    other = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    cards = {
        name: tuple(other.get(card, card) for card in getattr(state, name))
        for name in ("deck", "holes", "drawn")
    }
    chosen = [at for at in state.live if state.drawn and at not in state.waiting]
    return replace(state, **cards, swappers=tuple(at for at in chosen if rng.random() < 0.5))


@pytest.mark.parametrize("bot", BOTS)
def test_every_move_is_legal_under_any_rules_at_any_table(bot):
    sizes = set()
    for state, player in decisions(bot, hands=100):
        move = check_move(BOTS[bot](view(state, player), Random(state.version)))
        assert objection(state, int(player), move) is None
        sizes.add(len(state.seats))
    assert sizes == {2, 3, 4, 5}


@pytest.mark.parametrize("bot", BOTS)
def test_changing_hidden_cards_never_changes_a_move(bot):
    rng, changed = Random(0), 0
    for state, player in decisions(bot, hands=40):
        twin, luck = with_other_secrets(state, int(player), rng), rng.random()
        first, second = (BOTS[bot](view(one, player), Random(luck)) for one in (state, twin))
        assert first == second
        changed += view(state, OPERATOR) != view(twin, OPERATOR)
    assert changed > 50


@pytest.mark.parametrize("bot", LEVELS)
def test_who_the_others_are_never_changes_a_move(bot):
    for state, player in decisions(bot, hands=15):
        seen = view(state, player)
        renamed = replace(seen, seats=tuple(replace(s, name="x", bot="rock") for s in seen.seats))
        assert BOTS[bot](seen, Random(1)) == BOTS[bot](renamed, Random(1))
