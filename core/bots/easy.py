"""An opponent for a first game."""

from random import Random

from showhand.core.bots.plays import FOLD, KEEP, SWAP, cheapest, own_cards, own_seat, rivals
from showhand.core.hand.views import View
from showhand.core.moves import Move
from showhand.core.ranking import ranking

_BETS_WHEN_AHEAD = 0.5
_SWAPS = 0.3
_GIVES_UP = (0.0, 0.1, 0.3, 0.6)  # when behind, in rounds one to four and after


def easy(view: View, rng: Random) -> Move:
    """Plays what it can see and forgets that the others have hole cards too.

    It bets small and only when it looks ahead, never bluffs, and hangs on for too long.
    """
    options, luck = view.options, rng.random()
    if view.swapping:
        return SWAP if luck < _SWAPS else KEEP

    order, cards = ranking(view.rules), own_cards(view)
    ahead = all(order.strength(cards) > order.strength(rival.up) for rival in rivals(view))
    paired = order.category(cards) != "high_card"
    if ahead and paired and options.raise_ and not view.bet and luck < _BETS_WHEN_AHEAD:
        least, most = options.raise_
        return Move("raise", min(most, least * len(own_seat(view).up) * 2))
    hopeful = ahead and (paired or view.round < len(_GIVES_UP))
    if not hopeful and not options.check and luck < _GIVES_UP[min(view.round, len(_GIVES_UP)) - 1]:
        return FOLD
    return cheapest(options)
