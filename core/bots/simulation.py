"""Computer players against each other, in memory, through the real `decide` and `view`.

Play is duplicate: each deck is played once for every rotation of the seats, so that the luck of
the cards largely cancels.
"""

from collections.abc import Sequence
from random import Random

from showhand.core.bots.protocol import Bot, ask, passive
from showhand.core.bots.tally import Score, Tally
from showhand.core.cards import HAND_SIZE, Card, full_deck
from showhand.core.hand.commands import Play
from showhand.core.hand.decide import decide, stacked
from showhand.core.hand.events import Entrant
from showhand.core.hand.gathering import ample_chips
from showhand.core.hand.views import view
from showhand.core.moves import Move
from showhand.core.refusals import Refusal
from showhand.core.rules import Rules


def simulate(rules: Rules, bots: Sequence[Bot], hands: int, seed: int, first: int = 0) -> Tally:
    """Play `hands` hands with fresh stacks, from the deal numbered `first` on.

    A deal depends on the seed and its number alone, so a run may be split between any two deals.
    """
    size, tally = len(bots), Tally(len(bots))
    chips = ample_chips(rules)
    entrants = [Entrant(str(at), f"Bot {at + 1}", "bot", chips) for at in range(size)]
    for deal, played in enumerate(range(0, hands, size), first):
        # The bots' generator is not the one that shuffles, or its state would give the deck away.
        deck = Random(f"deck {seed} {deal}").sample(full_deck(rules.deck_size), size * HAND_SIZE)
        luck = Random(f"luck {seed} {deal}")
        won, turns = [0] * size, min(size, hands - played)
        for turn in range(turns):
            net = _play_hand(rules, entrants[turn:] + entrants[:turn], deck, bots, luck, tally)
            for seat, gain in enumerate(net):
                won[(seat + turn) % size] += gain
        tally.add_deal(turns, won)
    return tally


def _play_hand(
    rules: Rules,
    entrants: Sequence[Entrant],
    deck: Sequence[Card],
    bots: Sequence[Bot],
    luck: Random,
    tally: Tally,
) -> tuple[int, ...]:
    """Each seat's gain or loss. A player's id is the index of its bot."""
    _, state = stacked(rules, entrants, deck)
    while state.result is None:
        player = state.players[state.waiting[0]]
        seen = view(state, player)
        move = ask(bots[int(player)], seen, luck)
        outcome = decide(state, Play(player, move), 0.0) if isinstance(move, Move) else None
        if not isinstance(outcome, tuple):
            tally.scores[int(player)].add(Score(faults=1, first_fault=_describe(move, outcome)))
            outcome = decide(state, Play(player, passive(seen)), 0.0)
            assert not isinstance(outcome, Refusal)
        _, state = outcome
        tally.moves += 1
    return state.result.net


def _describe(move: Move | BaseException, refusal: Refusal | None) -> str:
    return f"{move!r}: {refusal.code}" if refusal else repr(move)
