"""The form in which `expert`'s strategy is stored, and how it is read."""

import zlib
from functools import cache
from importlib.resources import files

from msgspec import Struct, msgpack

from showhand.core.bots.expert.spots import Spot

STORED = files(__package__) / "heads_up.msgpack"

FOLD = -1
SHOW_LOWER, SHOW_HIGHER = 0, 1

# How strong a hand looks is how many of these are below its share of wins against any hole card.
LOOKS = (0.001, 0.25, 0.5, 0.65, 0.8, 0.9, 0.999)


class Node(Struct, frozen=True, array_like=True):
    """How to play one spot. A bet is named by the stake that it leads to."""

    spot: Spot
    choices: tuple[int, ...]
    mixes: bytes  # rows of weights, each with a byte for each choice
    packed: bytes  # compressed: the row that each bucket plays

    def chances(self, bucket: int) -> list[float]:
        start = _unpacked(self.packed)[bucket] * len(self.choices)
        weights = self.mixes[start : start + len(self.choices)]
        total = sum(weights)
        return [weight / total for weight in weights]


class Chart(Struct, frozen=True, array_like=True):
    """The strategy for one room and one cap."""

    room: str
    cap: int
    nodes: tuple[Node, ...]
    # By the stake with which the last round opens, and then by how strong the better hand and the
    # worse one look: what the better hand goes on to win, on average, in such stakes.
    payoffs: dict[int, tuple[tuple[float, ...], ...]]


class Strategy(Struct, frozen=True, array_like=True):
    """Keys that play alike share a bucket. `buckets` maps them, for each stage and role."""

    buckets: tuple[tuple[bytes, ...], ...]
    charts: tuple[Chart, ...]

    def bucket(self, stage: int, role: int, key: int) -> int:
        # All the high bytes come before all the low ones, because that compresses better.
        table = _unpacked(self.buckets[stage][role])
        return table[key] << 8 | table[len(table) // 2 + key]


@cache
def stored_strategy() -> Strategy:
    """Read on first use, so that a program that seats no `expert` pays nothing for it."""
    return msgpack.decode(STORED.read_bytes(), type=Strategy)


_unpacked = cache(zlib.decompress)
