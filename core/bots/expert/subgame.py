"""The betting that is left of one of the last two rounds, found by playing it out with `decide`.

It does not depend on the cards, so it is found in a hand whose ante is the stake so far, and in
which seat 0 opens. Seats are therefore roles here.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from showhand.core.bots.expert.regrets import Ending, Game
from showhand.core.bots.expert.replay import SEAT_0_LEADS, after, dealt, mover_view
from showhand.core.bots.plays import ALLIN, CALL, CHECK, FOLD
from showhand.core.hand.state import State
from showhand.core.hand.views import View
from showhand.core.moves import Move
from showhand.core.rules import Rules

Line = tuple[Move, ...]  # the moves since the latest card

_BET = 0.75  # of the pot, where the size is free


class Outcome(NamedTuple):
    stake: int  # the lower of the two
    folder: int | None
    owed: int  # what the folder would not pay


class Subgame(NamedTuple):
    game: Game
    outcomes: list[Outcome]  # one for each matrix of payoffs that the game needs
    sequences: dict[Line, tuple[int, dict[Move, int]]]  # who decides, and each move's sequence


@lru_cache(maxsize=512)
def subgame(
    rules: Rules, cap: int, card: int, stake: int, made: Line, move: Move | None
) -> Subgame:
    """From the decision that follows the moves `made`, at which `move` must be a choice."""
    found = Subgame(Game(([], []), []), [], {})

    def explore(state: State, line: Line, sequences: tuple[int, int]) -> None:
        if state.over or state.card > card:
            stake = min(seat.stake for seat in state.seats)
            folder = 1 - state.live[0] if len(state.live) == 1 else None
            outcome = Outcome(stake, folder, state.top - stake)
            if outcome not in found.outcomes:
                found.outcomes.append(outcome)
            found.game.endings.append(Ending(sequences, found.outcomes.index(outcome)))
            return
        seat = state.waiting[0]
        moves = list(_menu(mover_view(state), move if line == made else None))
        decisions = found.game.decisions[seat]
        first = decisions[-1][1].stop if decisions else 1
        decisions.append((sequences[seat], range(first, first + len(moves))))
        found.sequences[line] = seat, {one: first + at for at, one in enumerate(moves)}
        for number, one in enumerate(moves, first):
            moved = (number, sequences[1]) if seat == 0 else (sequences[0], number)
            explore(after(state, one), (*line, one), moved)

    state = dealt(replace(rules, ante=stake // rules.base, swap_cards=()), cap, SEAT_0_LEADS)
    while state.card < card:
        state = after(state, CHECK)
    for one in made:
        state = after(state, one)
    explore(state, made, (0, 0))
    return found


def _menu(view: View, wanted: Move | None) -> Iterator[Move]:
    """After the last card, every sensible move. Before it, one size of bet stands for all."""
    options = view.options
    yield CHECK if options.check else FOLD
    if options.call:
        yield CALL
    if wanted and wanted.kind == "raise":
        yield wanted
    elif options.raise_ and not view.bet:
        least, most = options.raise_
        yield Move("raise", max(least, min(most, round(_BET * view.pot / least) * least)))
    if options.allin:
        yield ALLIN
