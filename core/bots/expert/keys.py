"""The cards of a heads-up hand before the last one is dealt, reduced to one number, its key.

Only ranks count, numbered from 0 for an eight. The trainer compiles these same functions with
Numba, so they use nothing but numbers. After a change here the strategy must be trained again.
"""

from collections.abc import Sequence

from showhand.core.bots.expert.spots import ROUND_1, ROUND_2, SWAP_3, SWAP_4

DECK_SIZE = 28
RANK_COUNT = 7
PAIR_COUNT = RANK_COUNT * (RANK_COUNT + 1) // 2

# How many keys each stage has.
KEY_COUNTS = (
    RANK_COUNT**2 * RANK_COUNT,
    RANK_COUNT**2 * PAIR_COUNT,
    PAIR_COUNT**2 * RANK_COUNT,
    PAIR_COUNT**2 * PAIR_COUNT,
    (PAIR_COUNT * RANK_COUNT) ** 2 * RANK_COUNT,
)


def key_of(stage: int, leader: Sequence[int], trailer: Sequence[int], hole: int, drawn: int) -> int:
    """From each player's face-up ranks and one's own hidden ones. `drawn` counts only in a swap."""
    if stage in (ROUND_1, SWAP_3):
        board = leader[0] * RANK_COUNT + trailer[0]
    else:
        board = pair(leader[0], leader[1]) * PAIR_COUNT + pair(trailer[0], trailer[1])
        if stage not in (ROUND_2, SWAP_4):
            board = (board * RANK_COUNT + leader[2]) * RANK_COUNT + trailer[2]
    if stage in (SWAP_3, SWAP_4):
        return board * PAIR_COUNT + pair(hole, drawn)
    return board * RANK_COUNT + hole


def pair(one: int, other: int) -> int:
    """A number for two ranks, whichever comes first."""
    high = max(one, other)
    return high * (high + 1) // 2 + min(one, other)
