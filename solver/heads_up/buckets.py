"""Which keys share a bucket, and so are played alike.

In the first two rounds and the swaps, every key that can occur has a bucket of its own. The third
round has too many, and they are clustered by their chances of winning. In the last round, a rare
key joins the common one that is most like it.
"""

from itertools import combinations_with_replacement, product

import numpy as np
from numpy.typing import NDArray

from showhand.core.bots.expert import keys
from showhand.core.bots.expert.keys import DECK_SIZE, KEY_COUNTS, RANK_COUNT
from showhand.core.bots.expert.spots import ROLES, ROUND_3, ROUND_4, STAGES
from showhand.core.cards import HAND_SIZE, SUITS, deck_ranks
from showhand.core.ranking import ranking
from showhand.core.rules import Rules
from showhand.solver.heads_up.dealing import Dealer, all_strengths
from showhand.solver.heads_up.last_round import LAST_DIGITS, LAST_KEY_COUNT, Integers
from showhand.solver.heads_up.solver import Indices

Reals = NDArray[np.float64]

_BOARD_CLUSTERS = 600
_HOLE_CLUSTERS = 5  # within each cluster of boards
_REFINEMENTS = 15
_SLICES = 12
_EARLY_PAIR = 0.1  # what having paired early counts for, beside a chance of winning
_SAMPLES = 60_000
_RARE = 12  # of the samples
# What a difference of one in each digit of a key of the last round counts for.
_DIGIT_WEIGHTS = (100, 2, 2, 1, 1)


def make_dealer(rng: np.random.Generator) -> Dealer:
    """A dealer that knows every key's bucket."""
    every_key = np.tile(np.arange(max(KEY_COUNTS), dtype=np.uint32), (len(STAGES), len(ROLES), 1))
    plain = Dealer(all_strengths(), every_key)
    deals = plain.deal(_SAMPLES, False, rng)
    buckets = np.zeros_like(every_key)
    third = _cluster_third_round(rng)
    for role in ROLES:
        for stage in range(ROUND_3):
            buckets[stage, role, : KEY_COUNTS[stage]] = _number_possible_keys(stage)
        buckets[ROUND_3, role, : KEY_COUNTS[ROUND_3]] = third[role]
        seats = deals.leaders[:, ROUND_4] ^ role
        held = deals.mass[:, ROUND_4].any(axis=2)
        sampled = deals.buckets[np.arange(_SAMPLES), ROUND_4, seats][held]
        buckets[ROUND_4, role, :LAST_KEY_COUNT] = _merge_rare_keys(sampled)
    return plain._replace(buckets=buckets)


def _rank_strengths(size: int) -> Integers:
    """The strength of each hand by its ranks alone, with an axis for each card."""
    strength, names = ranking(Rules()).strength, deck_ranks(DECK_SIZE)
    table = np.zeros((RANK_COUNT,) * size, np.int64)
    for ranks in product(range(RANK_COUNT), repeat=size):
        cards = [names[rank] + SUITS[at % len(SUITS)] for at, rank in enumerate(sorted(ranks))]
        if len(set(ranks)) > 1 or size < HAND_SIZE:
            table[ranks] = strength(cards) >> 4  # which drops the suit
    return table


def _number_possible_keys(stage: int) -> Integers:
    """Number the keys in which the leader's face-up ranks are at least the trailer's."""
    shown = _rank_strengths(stage // 2 + 1)
    boards = list(combinations_with_replacement(range(RANK_COUNT), shown.ndim))
    possible = np.zeros(KEY_COUNTS[stage], bool)
    for leader, trailer in product(boards, repeat=2):
        if shown[leader] >= shown[trailer]:
            for hole, drawn in product(range(RANK_COUNT), repeat=2):
                possible[keys.key_of(stage, leader, trailer, hole, drawn)] = True
    return np.asarray(np.maximum(possible.cumsum() - 1, 0))


def _merge_rare_keys(sampled: Indices) -> Integers:
    digits = np.indices(LAST_DIGITS).reshape(len(LAST_DIGITS), -1).T * _DIGIT_WEIGHTS
    (common,) = np.nonzero(np.bincount(sampled) >= _RARE)
    return _nearest(digits.astype(float), digits[common].astype(float))


def _cluster_third_round(rng: np.random.Generator) -> Integers:
    """Cluster the boards by both players' spread of chances, and then the hole cards of each."""
    shown = _rank_strengths(3)
    pairs = combinations_with_replacement(range(RANK_COUNT), 2)
    ups = [(*pair, newest) for pair in pairs for newest in range(RANK_COUNT)]
    boards = [(one, other) for one, other in product(ups, repeat=2) if shown[one] >= shown[other]]
    ranks = np.array(boards)  # [board, role, card]
    left = len(SUITS) - (ranks[..., None] == np.arange(RANK_COUNT)).sum(axis=(1, 2))
    possible = (left >= 0).all(axis=1)
    ranks, left = ranks[possible], left[possible]

    wins = _leader_wins(ranks, left)
    chances = wins, 1 - wins.transpose(0, 2, 1)  # by role: [board, own hole, rival's hole]
    paired = (ranks[:, :, :-1, None] == np.arange(RANK_COUNT)).any(axis=2)  # [board, role, hole]
    # [role][board, own hole, rival's hole]: how many of the rival's there are
    rivals = np.maximum(left[:, None, :] - np.eye(RANK_COUNT), 1e-6)
    equity = [np.average(each, axis=2, weights=rivals) for each in chances]
    spreads = [
        _quantiles(equity[role], left * (1 + emphasis * paired[:, role]))
        for role in ROLES
        for emphasis in (0, 4)
    ]
    frequency = _frequency(ranks, left, shown)
    clusters = _k_means(np.hstack(spreads), frequency, _BOARD_CLUSTERS, rng)

    first_keys = np.array([keys.key_of(ROUND_3, one, other, 0, 0) for one, other in ranks.tolist()])
    board_keys = first_keys[:, None] + np.arange(RANK_COUNT)
    buckets = np.zeros((len(ROLES), KEY_COUNTS[ROUND_3]), np.int64)
    for role in ROLES:
        # Against the rival's strong hands, which call, and against the weak ones, which bluff.
        strong = equity[1 - role][:, None, :]
        looks = [
            np.average(chances[role], axis=2, weights=rivals * (weight**4 + 1e-9))
            for weight in (strong, 1 - strong, np.ones_like(strong))
        ]
        features = np.stack([*looks, _EARLY_PAIR * paired[:, role]], axis=2)
        for cluster in range(clusters.max() + 1):
            members = clusters == cluster
            points = features[members].reshape(-1, features.shape[2])
            weights = (frequency[members, None] * (left[members] + 1e-6)).ravel()
            holes = _k_means(points, weights, _HOLE_CLUSTERS, rng)
            buckets[role, board_keys[members].ravel()] = cluster * _HOLE_CLUSTERS + holes
    return buckets


def _leader_wins(ranks: Integers, left: Integers) -> Reals:
    """[board, leader's hole, trailer's hole]: the leader's chance with one card each to come."""
    final = _rank_strengths(HAND_SIZE)
    leader, trailer = (final[tuple(ranks[:, role].T)] for role in ROLES)  # [board, hole, last]
    one = np.eye(RANK_COUNT)
    spare = np.maximum(left[:, None, None, :] - one[:, None] - one, 0)  # [board, hole, hole, rank]
    won, total = np.zeros((2, len(ranks), RANK_COUNT, RANK_COUNT))
    for ours, theirs in product(range(RANK_COUNT), repeat=2):
        ways = spare[..., ours] * np.maximum(spare[..., theirs] - (ours == theirs), 0)
        won += ways * (1 + np.sign(leader[:, :, None, ours] - trailer[:, None, :, theirs])) / 2
        total += ways
    return np.asarray(won / total)


def _frequency(ranks: Integers, left: Integers, shown: Integers) -> Reals:
    """How often each board comes, in proportion. A tie of ranks is shared by two boards."""
    suitings = np.array([24, 24, 12, 4, 1])[left].prod(axis=1)
    orders = (1 + (ranks[:, :, 0] != ranks[:, :, 1])).prod(axis=1)
    tied = shown[tuple(ranks[:, 0].T)] == shown[tuple(ranks[:, 1].T)]
    return np.asarray(suitings * orders / (1 + tied))


def _quantiles(values: Reals, weights: Integers) -> Reals:
    """The mean of each row's values within each of some equal slices of its weight."""
    order = values.argsort(axis=1, kind="stable")
    ends = np.take_along_axis(weights, order, 1).cumsum(axis=1) / weights.sum(axis=1)[:, None]
    edges = np.linspace(0, 1, _SLICES + 1)
    covered = np.clip(ends[:, None, :], edges[:-1, None], edges[1:, None]) - edges[:-1, None]
    shares = np.diff(covered, axis=2, prepend=0) * _SLICES
    return np.asarray((shares * np.take_along_axis(values, order, 1)[:, None, :]).sum(axis=2))


def _k_means(points: Reals, weights: Reals, count: int, rng: np.random.Generator) -> Integers:
    """Each point's cluster, numbered in order of their centres' sums. It starts as k-means++."""
    centres, gaps = np.zeros((count, points.shape[1])), np.ones(len(points))
    for at in range(count):
        odds = weights * (gaps + 1e-12)
        centres[at] = points[rng.choice(len(points), p=odds / odds.sum())]
        distances = ((points - centres[at]) ** 2).sum(axis=1)
        gaps = np.minimum(gaps, distances) if at else distances
    for _ in range(_REFINEMENTS):
        nearest = _nearest(points, centres)
        totals = np.bincount(nearest, weights, count)[:, None]
        sums = np.stack([np.bincount(nearest, weights * axis, count) for axis in points.T], axis=1)
        np.divide(sums, totals, out=centres, where=totals > 0)
    return _nearest(points, centres[centres.sum(axis=1).argsort()])


def _nearest(points: Reals, centres: Reals) -> Integers:
    return np.asarray(((centres**2).sum(axis=1) - 2 * points @ centres.T).argmin(axis=1))
