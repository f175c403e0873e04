"""A player's statistics. They are sums over finished hands, and use only what the table saw."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from msgspec.structs import replace

from showhand.core.hand.state import State
from showhand.core.ranking import Category, category_of, ranking
from showhand.core.values import Value


class Totals(Value, frozen=True, array_like=True):
    """One player's part in some hands.

    A new statistic is a new last field here, filled in by `totals_of` and summed by `__add__`. To
    show it, give the store's `Stats` the same field, in `store/game/records.py`.
    """

    hands: int = 0
    wins: int = 0
    net: int = 0
    folds: int = 0
    allins: int = 0  # hands in which they staked the cap by their own all-in
    showdowns: int = 0
    showdown_wins: int = 0
    biggest_pot: int = 0  # of those that they won
    best_strength: int = 0  # of the hands that they showed
    best_hand: tuple[str, ...] = ()
    # The boards leave out the hands that had a computer player.
    board_hands: int = 0
    board_wins: int = 0
    board_net: int = 0

    @classmethod
    def from_net(cls, net: int, with_computers: bool) -> "Totals":
        """One hand, of which nothing is known but what the player won or lost."""
        alone = cls(hands=1, wins=int(net > 0), net=net)
        if with_computers:
            return alone
        return replace(alone, board_hands=1, board_wins=alone.wins, board_net=net)

    def __add__(self, other: "Totals") -> "Totals":
        best = max((self.best_strength, self.best_hand), (other.best_strength, other.best_hand))
        return Totals(
            hands=self.hands + other.hands,
            wins=self.wins + other.wins,
            net=self.net + other.net,
            folds=self.folds + other.folds,
            allins=self.allins + other.allins,
            showdowns=self.showdowns + other.showdowns,
            showdown_wins=self.showdown_wins + other.showdown_wins,
            biggest_pot=max(self.biggest_pot, other.biggest_pot),
            best_strength=best[0],
            best_hand=best[1],
            board_hands=self.board_hands + other.board_hands,
            board_wins=self.board_wins + other.board_wins,
            board_net=self.board_net + other.board_net,
        )

    @property
    def best_category(self) -> Category | None:
        return category_of(self.best_strength) if self.best_hand else None


def totals_of(state: State) -> Iterator[tuple[str, Totals]]:
    """Each person's part in a finished hand."""
    result = state.result
    assert result is not None
    all_in = {action.seat for action in state.actions if action.move == "allin"}
    with_computers = any(seat.bot for seat in state.seats)
    for at, (seat, net) in enumerate(zip(state.seats, result.net, strict=True)):
        if seat.bot:
            continue
        won, shown = at == result.winner, (seat.hole, *seat.up) if seat.hole else ()
        totals = replace(
            Totals.from_net(net, with_computers),
            folds=int(seat.folded),
            allins=int(at in all_in),
            showdowns=int(bool(shown)),
            showdown_wins=int(won and bool(shown)),
            biggest_pot=result.pot if won else 0,
            best_strength=ranking(state.rules).strength(shown) if shown else 0,
            best_hand=shown,
        )
        yield seat.player, totals


def flows(net: dict[str, int]) -> Iterator[tuple[str, str, int]]:
    """Loser, winner and chips, given each person's net in one hand, which has one winner."""
    for winner in (player for player, chips in net.items() if chips > 0):
        yield from ((loser, winner, -chips) for loser, chips in net.items() if chips < 0)


def streak(nets: Iterable[int]) -> int:
    """How many of the latest hands were all won, or, if negative, all lost. Newest comes first."""
    outcomes = (1 if net > 0 else -1 for net in nets)
    latest = next(outcomes, 0)
    return latest + sum(takewhile(lambda one: one == latest, outcomes))
