"""Plays a heads-up hand again from what is public, with stand-ins for the hidden cards."""

from collections.abc import Sequence

from showhand.core.bots.plays import KEEP
from showhand.core.cards import HAND_SIZE, Card, full_deck
from showhand.core.hand.commands import Play
from showhand.core.hand.decide import decide, stacked
from showhand.core.hand.events import Entrant
from showhand.core.hand.state import Action, State
from showhand.core.hand.views import View, view
from showhand.core.moves import Move
from showhand.core.refusals import Refusal
from showhand.core.rules import Rules

Boards = tuple[tuple[Card, ...], ...]

# With these face-up cards, seat 0 opens every round.
SEAT_0_LEADS: Boards = (("As", "Ah", "Ks", "Kh"), ("8s", "9s", "Th", "Qc"))


def dealt(rules: Rules, cap: int, up: Boards) -> State:
    """The start of a hand in which the cards `up` will turn up, if every swap is a keep."""
    spare = (card for card in full_deck(rules.deck_size) if card not in up[0] + up[1])
    hands = [(next(spare), *cards) for cards in up]
    deck = [hand[k] if k < len(hand) else next(spare) for k in range(HAND_SIZE) for hand in hands]
    return stacked(rules, [Entrant(str(at), "", None, cap) for at in range(len(up))], deck)[1]


def replay(state: State, actions: Sequence[Action]) -> tuple[list[tuple[State, Move]], State]:
    """Make the bets. Gives each state with its move, and then the state before the next bet."""
    moves = [as_move(action) for action in reversed(actions)]
    history = []
    while moves or state.phase == "swapping":
        move = KEEP if state.phase == "swapping" else moves.pop()
        history.append((state, move))
        state = after(state, move)
    return history, state


def as_move(action: Action) -> Move:
    return Move(action.move, action.raised if action.move == "raise" else None)


def mover_view(state: State) -> View:
    """What the player who moves next can see."""
    return view(state, state.players[state.waiting[0]])


def after(state: State, move: Move) -> State:
    """The state once the player who moves next has made a legal move."""
    outcome = decide(state, Play(state.players[state.waiting[0]], move), 0.0)
    assert not isinstance(outcome, Refusal)
    return outcome[1]
