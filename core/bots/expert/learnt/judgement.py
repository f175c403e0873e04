"""What the networks make of a decision at the table."""

from functools import lru_cache
from math import exp

from showhand.core.bots import plays
from showhand.core.bots.expert.learnt import situation
from showhand.core.bots.expert.learnt.networks import run, stored_networks
from showhand.core.bots.expert.learnt.numbering import betting_of, cards_of, numbered, order
from showhand.core.bots.expert.learnt.outlook import Cards, outlook
from showhand.core.hand.views import View
from showhand.core.moves import Move

# Training keeps every choice alive, however poor. Those far rarer than the best are dropped.
_NOISE = 0.04


@lru_cache(maxsize=512)
def _outlook(cards: Cards) -> list[list[float]]:
    return outlook(cards, order())


class Judgement:
    """For a view in `classic` or `quick` whose viewer is to decide."""

    def __init__(self, view: View) -> None:
        self._view, self._cards, self._betting = view, cards_of(view), betting_of(view)
        rows = _outlook(self._cards)
        self._stage = situation.stage_of(self._cards)
        self.choices = situation.choices(self._cards, rows, self._betting)
        self.figures = situation.figures(self._cards, rows, self._betting, order())

    def chances(self) -> dict[Move, float]:
        """How often to make each move."""
        logs = run(stored_networks().policies[self._stage], self.figures)
        top = max([logs[choice] for choice in self.choices])
        weights = {choice: exp(logs[choice] - top) for choice in self.choices}
        kept = {self.move(choice): weight for choice, weight in weights.items() if weight > _NOISE}
        total = sum(kept.values())
        return {move: weight / total for move, weight in kept.items()}

    def worth(self) -> dict[Move, float]:
        """The chips that each move should bring among experts, over and above folding."""
        values = run(stored_networks().critics[self._stage], self.figures)
        scale = situation.scale_of(self._betting) * self._view.rules.base
        return {self.move(choice): scale * values[choice] for choice in self.choices}

    def move(self, choice: int) -> Move:
        view = self._view
        match choice:
            case situation.FOLD:
                return plays.FOLD
            case situation.STAY:
                return plays.cheapest(view.options)
            case situation.ALLIN:
                return plays.ALLIN
            case situation.SHOW_LOWER | situation.SHOW_HIGHER:
                shown = self._cards.hole if choice == situation.SHOW_HIGHER else self._cards.spare
                was_hole = numbered(view.rules.suit_order)[shown] == plays.own_seat(view).hole
                return plays.SWAP if was_hole else plays.KEEP
        return Move("raise", situation.raise_of(choice, self._betting) * view.rules.base)
