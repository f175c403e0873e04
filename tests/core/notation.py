"""A compact way to write hands in tests. Players are "0", "1" and so on."""

from random import Random

import msgspec

from showhand.core.cards import full_deck
from showhand.core.hand.commands import Expire, Play, Sit, Start
from showhand.core.hand.decide import decide, stacked
from showhand.core.hand.events import Entrant
from showhand.core.hand.evolve import fold
from showhand.core.hand.gathering import all_ready, open_hand
from showhand.core.hand.legal import awaited, options
from showhand.core.hand.venue import Venue
from showhand.core.moves import Move
from showhand.core.refusals import Refusal
from showhand.core.rules import Rules
from showhand.core.seal import seal_deck

# Heads-up, seat 0 opens every round and wins with a pair of aces against kings.
DECK = "8s 9d As Kh Ah Kd Ts Qc Jd 8c"
THIRD_CARD = "0 check, 1 check"
SECOND_ROUND = f"{THIRD_CARD}, 0 keep, 1 keep"
THIRD_ROUND = f"{SECOND_ROUND}, {SECOND_ROUND}"
FIFTH_CARD = f"{THIRD_ROUND}, 0 check, 1 check"
# With three, seat 0 opens round one.
THREE = "8s 9d 9h As Kh Qh Ah Kd Qd Ts Tc Th Jd 8c 8d"


class Hand:
    """A state that moves on, keeping its events."""

    def __init__(self, events):
        self.events, self.state, self.now = list(events), fold(events), 0.0

    def refusal(self, command):
        outcome = decide(self.state, _read(command), self.now)
        return outcome if isinstance(outcome, Refusal) else None

    def do(self, *commands):
        for command in commands:
            outcome = decide(self.state, _read(command), self.now)
            assert not isinstance(outcome, Refusal), f"{command}: {outcome}"
            self.events += outcome[0]
            self.state = outcome[1]
            if all_ready(self.state):
                self.do(Start({seat.player: seat.chips for seat in self.state.seats}))
        return self

    def wait(self, seconds):
        self.now += seconds
        return self.do(Expire())


def played(moves="", after="", deck=DECK, chips=None, **settings):
    cards, rules = deck.split(), Rules().changed(settings)
    chips = chips or [rules.cap * rules.base] * (len(cards) // 5)
    entrants = [Entrant(str(seat), str(seat), None, stack) for seat, stack in enumerate(chips)]
    hand = Hand(stacked(rules, entrants, cards)[0])
    return hand.do(*filter(None, f"{after}, {moves}".split(", ")))


def gathered(players="", public=False, seed=0, **settings):
    rules = Rules().changed(settings)
    seal = seal_deck(rules.deck_size, Random(seed))
    hand = Hand([open_hand("hand", 1, Venue(public=public), rules, seal, 0.0)])
    return hand.do(*(Sit(player, player, 10**6, queue=True) for player in players))


def offered(hand):
    """The options of the first seat that is awaited, as JSON has them."""
    return msgspec.to_builtins(options(hand.state, awaited(hand.state)[0]))


def moves(hand):
    return set(offered(hand))


def listed(state, seat):
    """Every move that a seat's options stand for."""
    for kind, detail in msgspec.to_builtins(options(state, seat)).items():
        if kind == "raise":
            yield from (Move(kind, n) for n in range(detail[0], detail[1] + 1, state.rules.base))
        else:
            yield Move(kind)


def shuffled(rules, rng):
    return rng.sample(full_deck(rules.deck_size), rules.deck_size)


def _read(command):
    if not isinstance(command, str):
        return command
    player, kind, *amount = command.split()
    return Play(player, Move(kind, *map(int, amount)))
