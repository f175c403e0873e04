"""Play before the last card: the stored strategy, turned into moves that are legal at the table."""

from collections import defaultdict

from showhand.core.bots.expert import strategy
from showhand.core.bots.expert.keys import DECK_SIZE, key_of
from showhand.core.bots.expert.spots import LEADER, spot_of
from showhand.core.bots.expert.translation import translate
from showhand.core.bots.plays import FOLD, KEEP, SWAP, cheapest, dearest, own_seat, rivals
from showhand.core.cards import Card, deck_ranks
from showhand.core.hand.views import View
from showhand.core.moves import Move

_RANKS = deck_ranks(DECK_SIZE)


def rank_of(card: Card) -> int:
    return _RANKS.index(card[0])


class Blueprint:
    """How the viewer's next decision is played with any hidden cards, which are given by rank."""

    def __init__(self, room: str, view: View) -> None:
        self._view, self._spot = view, spot_of(view)
        mine, theirs = ([*map(rank_of, seat.up)] for seat in (own_seat(view), *rivals(view)))
        self._boards = (mine, theirs) if self._spot.role == LEADER else (theirs, mine)
        self._chart, self._nodes = translate(room, view.cap / view.rules.base, self._spot)

    def swaps(self, hole: int, drawn: int) -> dict[Move, float]:
        ((node, _),) = self._nodes
        assert node
        showing_hole = strategy.SHOW_HIGHER if hole > drawn else strategy.SHOW_LOWER
        chance = node.chances(self._bucket(hole, drawn))[showing_hole]
        return {SWAP: chance, KEEP: 1 - chance}

    def bets(self, holes: list[int]) -> dict[Move, list[float]]:
        """The chance of each move, for each of some hole cards."""
        buckets = [self._bucket(hole, hole) for hole in holes]
        chances: dict[Move, list[float]] = defaultdict(lambda: [0.0] * len(holes))
        for node, share in self._nodes:
            if node is None:
                moves, rows = [cheapest(self._view.options)], [[1.0]] * len(holes)
            else:
                moves = [self._bet(node, stake) for stake in node.choices]
                rows = [node.chances(bucket) for bucket in buckets]
            for move, column in zip(moves, zip(*rows, strict=True), strict=True):
                chances[move] = [a + share * b for a, b in zip(chances[move], column, strict=True)]
        return chances

    def _bucket(self, hole: int, drawn: int) -> int:
        key = key_of(self._spot.stage, *self._boards, hole, drawn)
        return strategy.stored_strategy().bucket(self._spot.stage, self._spot.role, key)

    def _bet(self, node: strategy.Node, stake: int) -> Move:
        """The legal move that is most like going to `stake` at `node`."""
        options = self._view.options
        if stake == strategy.FOLD:
            return FOLD
        if stake == self._chart.cap and stake > node.spot.theirs:
            return dearest(options)
        if stake == node.spot.theirs or not options.raise_:
            return cheapest(options)
        least, most = options.raise_
        amount = rivals(self._view)[0].stake * (stake / node.spot.theirs - 1)
        return Move("raise", max(least, min(most, round(amount / least) * least)))
