"""Packs what was learnt into the form that `expert` reads."""

import zlib

import numpy as np

from showhand.core.bots.expert.keys import KEY_COUNTS
from showhand.core.bots.expert.spots import ROUND_3, Spot
from showhand.core.bots.expert.strategy import Node
from showhand.solver.heads_up.solver import Floats, Indices

_NOISE = 0.015  # a chance below this is left over from the first steps, and is dropped
_MOST_MIXES = 256


def pack_node(spot: Spot, choices: tuple[int, ...], played: Floats, steps: int) -> Node:
    """Round each bucket's chances, so that a few mixes of the choices serve for all the buckets.

    It is their square roots that are rounded, which keeps small chances, such as a bluff's.
    """
    totals = played.sum(axis=1)
    chances = played / np.where(totals, totals, 1)[:, None]
    chances[totals == 0, 0] = 1  # a bucket that never came up makes the cheapest choice
    chances[chances < _NOISE] = 0
    roots = np.sqrt(chances / chances.max(axis=1, keepdims=True)) * steps
    mixes, uses = np.unique(roots.round().astype(np.uint8), axis=0, return_counts=True)
    mixes = mixes[np.argsort(-uses, kind="stable")[:_MOST_MIXES]]
    nearest = ((roots[:, None] - mixes) ** 2).sum(axis=2).argmin(axis=1)
    return Node(spot, choices, (mixes**2).tobytes(), _compress(nearest.astype(np.uint8).tobytes()))


def pack_buckets(buckets: Indices) -> tuple[tuple[bytes, ...], ...]:
    """From [stage, role, key], for the stages whose strategy is stored."""
    return tuple(
        tuple(
            _compress(np.stack(np.divmod(one[: KEY_COUNTS[stage]], 256)).astype(np.uint8).tobytes())
            for one in buckets[stage]
        )
        for stage in range(ROUND_3)
    )


def _compress(data: bytes) -> bytes:
    """With whichever of zlib's methods does best."""
    methods = zlib.Z_DEFAULT_STRATEGY, zlib.Z_FILTERED, zlib.Z_RLE, zlib.Z_HUFFMAN_ONLY
    packers = [zlib.compressobj(9, memLevel=9, strategy=method) for method in methods]
    return min([packer.compress(data) + packer.flush() for packer in packers], key=len)
