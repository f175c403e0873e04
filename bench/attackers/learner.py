"""A learner that knows nothing of its victim, and finds what wins by playing against it.

It keeps a table of situations, with what each move has gone on to win in each (Monte Carlo
control). In training it replays a hand from one of its decisions with every move in turn, which
learns much more from a hand than trying one move does.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from math import prod
from random import Random

from bench.attackers.threshold import ahead_of
from showhand import Bot, Entrant, Move, Rules, View
from showhand.core.bots.expert.replay import after, mover_view
from showhand.core.bots.plays import FOLD, KEEP, SWAP, cheapest, own_seat, rivals
from showhand.core.cards import HAND_SIZE, full_deck
from showhand.core.hand.decide import stacked
from showhand.core.hand.state import State
from showhand.core.ranking import ranking

_EXPLORES = 0.1
_TRUST = 12  # how many results it takes to outweigh what is known of similar situations


class Learner:
    """A bot for one table, at which its victim has every other seat."""

    def __init__(self, seats: int = 2) -> None:
        self._players = ["me", *(f"victim {number}" for number in range(1, seats))]
        # By situation and move: how many results there are, and their mean gain over staying in.
        self._table: dict[object, list[float]] = defaultdict(lambda: [0, 0.0])

    def __call__(self, view: View, rng: Random) -> Move:
        broad, narrow = _situation(view)

        def worth(name: str) -> float:
            known, rough = self._table[broad, name]
            count, mean = self._table[narrow, name]
            return (count * mean + _TRUST * rough * known / (known + _TRUST)) / (count + _TRUST)

        menu = _menu(view)
        return menu[max(menu, key=worth)]

    def train(self, victim: Bot, rules: Rules, hands: int, seed: int) -> None:
        """Play about `hands` hands, counting each replay as one."""
        rng = Random(f"learner {seed}")
        entrants = [Entrant(name, name, None, rules.cap * rules.base) for name in self._players]
        while hands > 0:
            rng.shuffle(entrants)
            deck = rng.sample(full_deck(rules.deck_size), len(entrants) * HAND_SIZE)
            decisions = list(self._explore(stacked(rules, entrants, deck)[1], victim, rng))
            hands -= 1
            for state in rng.sample(decisions, min(len(decisions), 2)):
                hands -= self._study(state, victim, rng)

    def _study(self, state: State, victim: Bot, rng: Random) -> int:
        view = mover_view(state)
        menu, luck = _menu(view), rng.random()
        won = {
            name: self._play_out(state, move, victim, Random(luck)) for name, move in menu.items()
        }
        for situation in _situation(view):
            for name, chips in won.items():
                entry = self._table[situation, name]
                entry[0] += 1
                # Later results weigh more, because its own play has improved in the meantime.
                entry[1] += (chips - won["stay"] - entry[1]) * 2 / (entry[0] + 1)
        return sum(name != "fold" for name in menu)

    def _explore(self, state: State, victim: Bot, rng: Random) -> Iterator[State]:
        """Its decisions in one hand. Now and then it strays, to find new situations."""
        while _still_in(state):
            view = mover_view(state)
            if state.players[view.seat] != "me":
                move = victim(view, rng)
            else:
                yield state
                move = self(view, rng)
                if rng.random() < _EXPLORES:
                    move = rng.choice([one for one in _menu(view).values() if one != FOLD])
            state = after(state, move)

    def _play_out(self, state: State, move: Move, victim: Bot, rng: Random) -> float:
        """What it wins by making `move`, and then playing its best."""
        while _still_in(end := after(state, move)):
            state, view = end, mover_view(end)
            move = (self if state.players[view.seat] == "me" else victim)(view, rng)
        return _winnings(state, end)


def _still_in(state: State) -> bool:
    return not state.over and state.players.index("me") in state.live


def _winnings(before: State, end: State) -> float:
    """A showdown with cards still to come is scored by its odds, which takes out much luck."""
    me, strength = end.players.index("me"), ranking(end.rules).strength
    if me not in end.live:
        return -end.seats[me].stake
    if len(end.live) == 1:
        return end.result.net[me]
    hands = [(hole, *seat.up) for hole, seat in zip(before.holes, before.seats, strict=True)]
    dealt = {card for hand in hands for card in hand}
    unseen = [card for card in full_deck(end.rules.deck_size) if card not in dealt]
    endings = list(combinations(unseen, HAND_SIZE - before.card))
    fields = {at: sorted(strength(hands[at] + ending) for ending in endings) for at in end.live}
    mine = fields.pop(me)
    wins = sum(prod(bisect_left(theirs, one) for theirs in fields.values()) for one in mine)
    return end.pot * wins / len(endings) ** len(end.live) - end.top


def _menu(view: View) -> dict[str, Move]:
    if view.swapping:
        me, strength = own_seat(view), ranking(view.rules).strength
        better = strength((*me.up, me.hole)) > strength((*me.up, me.drawn))
        return {"stay": KEEP if better else SWAP, "show off": SWAP if better else KEEP}
    options = view.options
    menu = {"stay": cheapest(options)}
    if not options.check:
        menu["fold"] = FOLD
    if options.raise_ and (options.check or options.call):
        least, most = options.raise_
        menu["raise"] = Move("raise", most)
        if least < most and not view.bet:
            menu["probe"] = Move("raise", max(least, min(most, view.pot // 3) // least * least))
    if options.allin:
        menu["all in"] = Move("allin")
    return menu


def _situation(view: View) -> tuple[object, object]:
    """A broad description of a decision, and a narrow one."""
    order, me, others = ranking(view.rules), own_seat(view), rivals(view)
    cards = (me.hole, *me.up)
    if me.drawn:
        cards = max(cards, (me.drawn, *me.up), (me.hole, me.drawn, *me.up[1:]), key=order.strength)
    ahead = ahead_of(view, cards)
    standing = sum(ahead > step for step in (0.0, 0.3, 0.55, 0.75, 0.88, 0.999))
    owed = view.options.call or 0
    price = (owed > 0) + (owed > view.pot / 3) + (owed > view.pot * 0.6)
    broad = view.card, view.swapping, view.extra_round, standing, price
    return broad, (
        *broad,
        len(others) > 1,
        all(order.strength(me.up) > order.strength(rival.up) for rival in others),
        order.category(cards) != order.category(me.up),
        sum(me.stake > step * view.rules.base for step in (4, 15, 45)),
        any(act.raised for act in view.actions if act.seat != view.seat and act.round < view.round),
    )
