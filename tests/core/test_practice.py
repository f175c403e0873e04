from random import Random

from showhand import Entrant, Move, Player, Rules
from showhand.core import practice
from showhand.core.cards import full_deck
from showhand.core.hand.commands import Play
from showhand.core.hand.decide import decide, stacked


def retried(deck):
    """The deck of a retry by seat 0, of a hand in which both others fold at once."""
    events, state = stacked(Rules(), [Entrant(id, id, None, 100) for id in "abc"], deck)
    while not state.over:
        player = state.players[state.waiting[0]]
        more, state = decide(state, Play(player, Move("check" if player == "a" else "fold")), 0)
        events += more
    setup = practice.retry(events, state, Player("a", "club", "a", "a"), 0, 0, Random(1))
    return setup.commands[0].deck


def test_a_retry_does_not_depend_on_any_card_that_its_player_never_saw():
    deck = sorted(full_deck(28), key=lambda card: card[0] != "8")
    deck.insert(3, deck.pop(deck.index("As")))  # so that seat 0 opens
    seen = {0, 3, 4, 5}
    unseen = iter(Random(2).sample([card for at, card in enumerate(deck) if at not in seen], 24))
    other = [card if at in seen else next(unseen) for at, card in enumerate(deck)]
    again = retried(deck)
    assert again == retried(other)
    assert [again[at] for at in seen] == [deck[at] for at in seen]
    assert len(set(again)) == 15
