"""A computer player. From the checkout: showhand simulate --bots examples.my_bot:pairs,easy"""

from random import Random

from showhand import Move, View


def pairs(view: View, rng: Random) -> Move:
    """Hides a pair, bets it, and gives up without one."""
    me, options = view.seats[view.seat], view.options
    shown = [card[0] for card in me.up]  # a card is a rank and a suit, such as "As"
    if view.swapping:
        return Move("swap" if me.drawn[0] in shown else "keep")
    if me.hole[0] not in shown and len(set(shown)) == len(shown):
        return Move("check" if options.check else "fold")
    if options.raise_ and rng.random() < 0.7:
        return Move("raise", options.raise_[1])
    if options.check or options.call:
        return Move("check" if options.check else "call")
    return Move("allin")
