"""A local best response (Lisý and Bowling, 2016).

It knows its victim's strategy, though never the hole card. From each of the victim's moves it works
out how likely each hole card is. It then tries its own bets against the victim's answers to the
end of the round, and values what is left as if the cards were dealt out with no more betting.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import combinations
from random import Random

from msgspec.structs import replace

from showhand import Bot, Move, View
from showhand.core.bots.expert.replay import after, dealt, mover_view, replay
from showhand.core.bots.plays import (
    ALLIN,
    FOLD,
    KEEP,
    SWAP,
    cheapest,
    own_seat,
    rivals,
    unseen_cards,
)
from showhand.core.cards import HAND_SIZE, Card
from showhand.core.hand.state import State
from showhand.core.ranking import ranking

Policy = Callable[[View], dict[Move, float]]
Belief = dict[Card, float]  # a weight for each hole card that the victim may have

_ENDINGS = 120


def sampled(bot: Bot, times: int) -> Policy:
    """The policy of a bot that gives only moves, estimated by asking it a few times."""

    def policy(view: View) -> dict[Move, float]:
        rng = Random(view.version)
        return {
            move: n / times for move, n in Counter(bot(view, rng) for _ in range(times)).items()
        }

    return policy


class BestResponse:
    """A bot for heads-up play.

    Until card `from_card` is out, and in swaps, it plays as its victim would. It looks ahead over
    `depth` of the victim's moves: with enough of them, its play of the last card is exact.
    `doubt` is the chance that it allows a move that an estimated policy never made.
    """

    def __init__(self, policy: Policy, from_card: int, depth: int, doubt: float = 0.0) -> None:
        self._policy, self._from_card, self._depth, self._doubt = policy, from_card, depth, doubt
        self._answers: dict[object, dict[Move, float]] = {}

    def __call__(self, view: View, rng: Random) -> Move:
        if view.swapping or view.card < self._from_card:
            chances = self._policy(view)
            return rng.choices(list(chances), list(chances.values()))[0]
        if len(self._answers) > 10_000:
            self._answers.clear()
        state, belief = self._replay(view)
        search = _Search(self._ask, view, _chances_to_win(view, belief, rng))
        worth = search.worth_of_moves(state, belief, self._depth)
        return max(worth, key=worth.__getitem__)

    def _ask(self, seen: View, hole: Card, drawn: Card | None = None) -> dict[Move, float]:
        """What the victim would do with those hidden cards."""
        key = tuple(seat.up for seat in seen.seats), seen.seat, seen.actions, hole, drawn
        if key not in self._answers:
            seats = [replace(s, hole=hole, drawn=drawn) if s.hole else s for s in seen.seats]
            self._answers[key] = self._policy(replace(seen, seats=tuple(seats)))
        return self._answers[key]

    def _replay(self, view: View) -> tuple[State, Belief]:
        """Play the hand again, weighing each hole card by the victim's chance of each move."""
        victim, up = 1 - view.seat, tuple(seat.up for seat in view.seats)
        history, now = replay(dealt(view.rules, view.cap, up), view.actions)
        # A card that is face up now may have been the hole card before a swap.
        swapped = [card for k, card in enumerate(up[victim], 2) if k in view.rules.swap_cards]
        stand_ins = _stand_ins(view)
        belief = dict.fromkeys([*stand_ins, *swapped], 1.0)
        for state, move in history:
            if state.waiting[0] != victim:
                continue
            seen = mover_view(state)
            if seen.swapping:
                belief = self._after_swap(seen, belief, up[victim][seen.card - 2])
            else:
                belief = {
                    hole: weight and weight * (self._ask(seen, hole).get(move, 0) + self._doubt)
                    for hole, weight in belief.items()
                }
        return now, {hole: weight * stand_ins[hole] for hole, weight in belief.items() if weight}

    def _after_swap(self, seen: View, belief: Belief, shown: Card) -> Belief:
        """Either the card that turned up was drawn and kept, or it was the hole card."""
        turned = {}
        for hole in [card for card in belief if card != shown]:
            keeps = self._ask(seen, hole, shown).get(KEEP, 0) + self._doubt
            swaps = self._ask(seen, shown, hole).get(SWAP, 0) + self._doubt
            turned[hole] = belief[hole] * keeps + belief[shown] * swaps
        return turned


class _Search:
    """What each move wins, summed over the victim's hole cards by their weights."""

    def __init__(self, ask: Callable[[View, Card], dict[Move, float]], view: View, wins: Belief):
        self._ask, self._seat, self._card, self._wins = ask, view.seat, view.card, wins

    def worth_of_moves(self, state: State, belief: Belief, depth: int) -> dict[Move, float]:
        moves = _menu(mover_view(state), may_raise=depth > 0)
        return {move: self._worth(after(state, move), belief, depth) for move in moves}

    def _worth(self, state: State, belief: Belief, depth: int) -> float:
        if state.result and len(state.live) == 1:
            return state.result.net[self._seat] * sum(belief.values())
        if not state.over and state.card == self._card:
            if state.waiting[0] == self._seat:
                return max(self.worth_of_moves(state, belief, depth).values())
            if depth:
                answers = self._answers(mover_view(state), belief).items()
                return sum(self._worth(after(state, move), b, depth - 1) for move, b in answers)
        return state.top * sum(weight * (2 * self._wins[h] - 1) for h, weight in belief.items())

    def _answers(self, seen: View, belief: Belief) -> dict[Move, Belief]:
        answers: dict[Move, Belief] = defaultdict(dict)
        for hole, weight in belief.items():
            for move, chance in self._ask(seen, hole).items():
                answers[move][hole] = weight * chance
        return answers


def _menu(view: View, may_raise: bool) -> Iterator[Move]:
    """Its bets include sizes that the victim was never trained on."""
    options = view.options
    yield cheapest(options)
    if not options.check:
        yield FOLD
    if may_raise and options.raise_:
        least, most = options.raise_
        sizes = [least, most] if view.bet else [least, view.pot // 3, view.pot * 3 // 4, most]
        for size in sorted({max(least, min(most, size // least * least)) for size in sizes}):
            if options.check or options.call:
                yield Move("raise", size)
    if may_raise and options.allin:
        yield ALLIN


def _stand_ins(view: View) -> Counter[Card]:
    """One card for each set of hole cards that are alike, and the size of the set.

    Cards are alike if they are of one rank and, once all are out, stand alike against every hand.
    """
    strength, theirs = ranking(view.rules).strength, rivals(view)[0].up
    mine, unseen = own_seat(view), unseen_cards(view)
    hands = sorted(strength((hole, *mine.up)) for hole in [*unseen, mine.hole])
    first: dict[object, Card] = {}
    counts: Counter[Card] = Counter()
    for card in unseen:
        standing = view.card == HAND_SIZE and bisect_left(hands, strength((card, *theirs)))
        counts[first.setdefault((card[0], standing), card)] += 1
    return counts


def _chances_to_win(view: View, belief: Belief, rng: Random) -> Belief:
    """Against each hole card, comparing a sample of each side's endings with all the other's."""
    strength, unseen = ranking(view.rules).strength, unseen_cards(view)
    me, theirs = own_seat(view), rivals(view)[0].up
    endings = list(combinations(unseen, HAND_SIZE - view.card))
    endings = rng.sample(endings, min(len(endings), _ENDINGS))
    mine = sorted((strength((me.hole, *me.up, *ending)), ending) for ending in endings)
    wins = {}
    for hole in belief:
        ours = [value for value, ending in mine if hole not in ending]
        others = [strength((hole, *theirs, *ending)) for ending in endings if hole not in ending]
        wins[hole] = 1 - sum(bisect_left(ours, other) for other in others) / len(ours) ** 2
    return wins
