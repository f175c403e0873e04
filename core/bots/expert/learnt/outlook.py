"""How a player's cards stand against each rival's, now and once the rest are dealt.

A card is a number, four times its rank plus its suit, and a set of cards has a bit for each. Cards
still to come count only by rank, and a tally of ranks has three bits for each.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from showhand.core.bots.expert.keys import DECK_SIZE, RANK_COUNT
from showhand.core.cards import HAND_SIZE

NO_CARD = -1
LEVEL_COUNT = 54  # how many strengths five cards can have, if suits are left out
AHEAD = 0  # in any row of an outlook: the chance of having the better cards now
WINS = 1  # and of having them in the end
RIVAL_WIDTH = 12


class Order(NamedTuple):
    strengths: Mapping[int, int]  # of a set of cards
    levels: Mapping[int, int]  # of a tally of five ranks


class Cards(NamedTuple):
    """What one seat can see. The sequences go by seat."""

    seat: int
    hole: int  # in a swap round, the higher of the two hidden cards
    spare: int  # and the lower one
    live: int  # a bit for each seat that is still in
    shown: int  # how many face-up cards each of them has
    boards: Sequence[int]  # the set of face-up cards
    firsts: Sequence[int]  # the first of them
    lasts: Sequence[int]  # and the latest


def outlook(cards: Cards, order: Order) -> list[list[float]]:
    """A row of figures from 0 to 1 for each seat. Those of folded seats are all zero."""
    me, boards = cards.seat, cards.boards
    hand = boards[me] | 1 << cards.hole | (0 if cards.spare == NO_CARD else 1 << cards.spare)
    seen = hand
    for board in boards:
        seen |= board
    unseen = [card for card in range(DECK_SIZE) if not seen >> card & 1]
    left = [0] * RANK_COUNT
    for card in unseen:
        left[card // 4] += 1
    rivals = [at for at in range(len(boards)) if at != me and cards.live >> at & 1]

    # How the hand may end, for the player and for a rival with any hole card.
    mine, own = [0.0] * LEVEL_COUNT, tally(hand)
    for drawn, chance, _ in draws(left, HAND_SIZE - cards.shown - 1 - (cards.spare != NO_CARD)):
        mine[order.levels[own + drawn]] += chance
    endings, loses = hidden_endings(left, HAND_SIZE - cards.shown - 1), below(mine)
    rows = [[0.0] * RIVAL_WIDTH for _ in boards]
    spreads = [mine for _ in boards]
    field = [1.0] * LEVEL_COUNT  # the chance that each level beats every rival
    for at in rivals:
        spreads[at], by_hole = meet(tally(boards[at]), endings, left, loses, order)
        field = [one * other for one, other in zip(field, below(spreads[at]))]  # noqa: B905
        rows[at] = against(by_hole, left, cards.firsts[at] // 4, cards.lasts[at] // 4)

    # What the player's own face-up cards suggest to the others.
    suggested, by_hole = meet(tally(boards[me]), endings, left, field, order)
    strength, feared, ahead = order.strengths[hand], below(suggested), 1.0
    holdings = [order.strengths[boards[me] | 1 << card] for card in unseen]
    for at in rivals:
        theirs = [order.strengths[boards[at] | 1 << card] for card in unseen]
        beaten = share_below(theirs, strength)
        ahead *= beaten
        rows[at] = [beaten] + rows[at] + overlap(holdings, theirs) + [dot(spreads[at], feared)]
    rows[me] = [
        ahead,
        dot(mine, field),
        ahead**6,
        1.0 if ahead == 0 else 0.0,
        dot(mine, [chance**3 for chance in field]),
        dot(suggested, field),
        max(by_hole),
        share_below(holdings, strength),
        share_below(holdings, strength + 1),
        dot(mine, [level / LEVEL_COUNT for level in range(LEVEL_COUNT)]),
        cards.lasts[me] / DECK_SIZE,
        cards.firsts[me] / DECK_SIZE,
    ]
    rows[me] += describe(cards.hole, boards[me], left) + describe(cards.spare, boards[me], left)
    return rows


def tally(cards: int) -> int:
    total = 0
    for rank in range(RANK_COUNT):
        suits = cards >> 4 * rank
        total += (suits & 1) + (suits >> 1 & 1) + (suits >> 2 & 1) + (suits >> 3 & 1) << 3 * rank
    return total


def draws(left: list[int], count: int) -> list[tuple[int, float, int]]:
    """Each tally that `count` of the cards left can make, with its chance and its highest rank."""
    found, total = [(0, 1.0, 0)], sum(left)
    for taken in range(count):
        longer = []
        for drawn, chance, highest in found:
            for rank in range(highest, RANK_COUNT):
                copies = drawn >> 3 * rank & 7
                if copies < left[rank]:
                    ways = (left[rank] - copies) * (taken + 1) / (copies + 1)
                    longer.append((drawn + (1 << 3 * rank), chance * ways / (total - taken), rank))
        found = longer
    return found


def hidden_endings(left: list[int], count: int) -> list[tuple[int, int, float]]:
    """Each rank of a hole card, with a tally of it and `count` more cards, and their chance."""
    found, others = [], sum(left) - count
    for drawn, chance, _ in draws(left, count):
        for rank in range(RANK_COUNT):
            copies = left[rank] - (drawn >> 3 * rank & 7)
            if copies:
                found.append((rank, drawn + (1 << 3 * rank), chance * copies / others))
    return found


def meet(
    board: int,
    endings: list[tuple[int, int, float]],
    left: list[int],
    beats: list[float],
    order: Order,
) -> tuple[list[float], list[float]]:
    """A board's chance of ending at each level, and of winning with each rank in the hole."""
    spread, wins, levels = [0.0] * LEVEL_COUNT, [0.0] * RANK_COUNT, order.levels
    for rank, hidden, chance in endings:
        level = levels[board + hidden]
        spread[level] += chance
        wins[rank] += chance * beats[level]
    total = sum(left)
    return spread, [wins[rank] * total / max(left[rank], 1) for rank in range(RANK_COUNT)]


def below(spread: list[float]) -> list[float]:
    """The chance that each level beats a hand with this spread. Suits settle half of the ties."""
    chances, total = [0.0] * LEVEL_COUNT, 0.0
    for level in range(LEVEL_COUNT):
        chances[level] = total + spread[level] / 2
        total += spread[level]
    return chances


def against(wins: list[float], left: list[int], first: int, last: int) -> list[float]:
    """The chance of beating a rival who holds any card, a good one, the best, or a hidden pair."""
    mean = weighed = weights = 0.0
    for rank in range(RANK_COUNT):
        mean += wins[rank] * left[rank] / sum(left)
        weighed += wins[rank] ** 3 * left[rank]
        weights += wins[rank] ** 2 * left[rank]
    return [
        1 - mean,
        1 - weighed / (weights + 1e-9),
        1 - max(wins),
        1 - wins[first],
        1 - wins[last],
        left[first] / 3,
    ]


def overlap(mine: list[int], theirs: list[int]) -> list[float]:
    """The share of each player's possible hands that lie below the other's worst, and best."""
    return [
        share_below(mine, min(theirs)),
        share_below(mine, max(theirs)),
        share_below(theirs, min(mine)),
        share_below(theirs, max(mine)),
    ]


def describe(card: int, board: int, left: list[int]) -> list[float]:
    """A hidden card: how high it is, whether it matches the board, and how many more there are."""
    if card == NO_CARD:
        return [0.0, 0.0, 0.0]
    return [card / DECK_SIZE, 1.0 if board >> card // 4 * 4 & 15 else 0.0, left[card // 4] / 3]


def share_below(strengths: list[int], limit: int) -> float:
    count = 0
    for strength in strengths:
        count += strength < limit
    return count / len(strengths)


def dot(one: list[float], other: list[float]) -> float:
    total = 0.0
    for at in range(len(one)):
        total += one[at] * other[at]
    return total
