"""Regrouping: how a public room's pool becomes tables."""

from collections.abc import Mapping
from random import Random

from showhand.core.rules import MAX_SEATS, MIN_SEATS


def regroup(last_hands: Mapping[str, str | None], rng: Random) -> list[list[str]]:
    """Shuffle players into as few tables as hold them, parting those who just shared a hand."""
    if len(last_hands) < MIN_SEATS:
        return []
    neighbours: dict[str, list[str]] = {}
    for player in rng.sample(sorted(last_hands), len(last_hands)):
        neighbours.setdefault(last_hands[player] or player, []).append(player)
    # Neighbours stand together in the line, so dealing it out like cards spreads them most.
    line = [player for group in neighbours.values() for player in group]
    tables = -(-len(line) // MAX_SEATS)
    return [line[first::tables] for first in range(tables)]
