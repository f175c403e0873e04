"""Pools: how those who wait in a public room or a tournament become tables."""

from collections.abc import Collection, Mapping, Sequence
from random import Random

from showhand.core.club.members import Player
from showhand.core.hand.gathering import short_of_chips
from showhand.core.rules import MAX_SEATS, MIN_SEATS, Rules
from showhand.core.values import Value

_LONGEST_FILL = 4  # times `pool_seconds`, from the second arrival


class Seating(Value, frozen=True):
    tables: list[list[str]]
    sent_home: list[str]


def filled_at(rules: Rules, arrivals: Collection[float]) -> float | None:
    """When a pool stops filling, or None if it holds too few to play."""
    if len(arrivals) < MIN_SEATS:
        return None
    _, second, *_ = times = sorted(arrivals)
    return min(times[-1] + rules.pool_seconds, second + _LONGEST_FILL * rules.pool_seconds)


def is_due(rules: Rules | None, arrivals: Collection[float], now: float) -> bool:
    """Whether it is time to seat a public room's pool, or to send somebody home from it."""
    if rules is None:  # the room has been removed
        return True
    due = filled_at(rules, arrivals)
    return now >= (min(arrivals) + rules.idle_seconds if due is None else due)


def seat_pool(rules: Rules | None, waiting: Sequence[Player], now: float, rng: Random) -> Seating:
    arrivals = {player.id: player.pooled_at or 0.0 for player in waiting}
    if not waiting or not is_due(rules, arrivals.values(), now):
        return Seating([], [])
    if rules is None or len(waiting) < MIN_SEATS:
        return Seating([], list(arrivals))
    # Whoever has waited too long, as through an outage, may no longer be there to play.
    earliest = now - rules.idle_seconds - _LONGEST_FILL * rules.pool_seconds
    able = {
        player.id: player.last_hand
        for player in waiting
        if arrivals[player.id] > earliest and not short_of_chips(rules, player.chips)
    }
    return Seating(regroup(able, rng), [id for id in arrivals if id not in able])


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
