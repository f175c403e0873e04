"""The turning points of a tournament, as anybody may be told of them."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from showhand.core.rules import MAX_SEATS
from showhand.core.tournament import events as ev
from showhand.core.values import Value

__all__ = [
    "Ended",
    "FinalTable",
    "LevelBegan",
    "Notice",
    "Opened",
    "Paused",
    "Placed",
    "Reminded",
    "Started",
]


class _Notice(Value, frozen=True):
    version: int  # of its event, which may give several notices
    at: float


class Opened(_Notice, frozen=True, tag="opened"):
    pass


class Reminded(_Notice, frozen=True, tag="reminded"):
    """One that recurs is about to start."""


class Started(_Notice, frozen=True, tag="started"):
    entrants: int


class LevelBegan(_Notice, frozen=True, tag="level_began"):
    level: int


class Placed(_Notice, frozen=True, tag="placed"):
    """A player went out, or was the last one left."""

    player: str
    place: int


class FinalTable(_Notice, frozen=True, tag="final_table"):
    """Those who are still in have come to fit at one table."""

    players: tuple[str, ...]


class Paused(_Notice, frozen=True, tag="paused"):
    """Every person still in is silent, so no hand is dealt."""


class Ended(_Notice, frozen=True, tag="ended"):
    """It was finished or cancelled."""


Notice: TypeAlias = Opened | Reminded | Started | LevelBegan | Placed | FinalTable | Paused | Ended


def notices(events: Sequence[ev.Event], after: int = 0) -> tuple[Notice, ...]:
    """Those of the events past version `after`. Most events give none."""
    return tuple(notice for notice in _all(events) if notice.version > after)


def _all(events: Sequence[ev.Event]) -> Iterator[Notice]:
    still_in: list[str] = []
    level = 1
    for version, event in enumerate(events, 1):
        stamp = version, event.at
        match event:
            case ev.Opened():
                yield Opened(*stamp)
            case ev.Reminded():
                yield Reminded(*stamp)
            case ev.Paused():
                yield Paused(*stamp)
            case ev.Entered():
                still_in.append(event.player)
            case ev.Withdrew():
                still_in.remove(event.player)
            case ev.Started():
                yield Started(*stamp, len(still_in))
                yield LevelBegan(*stamp, level)
            case ev.LevelSet() if event.level > level:  # otherwise an outage only moved its end
                level = event.level
                yield LevelBegan(*stamp, level)
            case ev.Placed():
                for player, place in sorted(event.places.items(), key=lambda one: -one[1]):
                    yield Placed(*stamp, player, place)
                before = len(still_in)
                still_in = [player for player in still_in if player not in event.places]
                if 1 < len(still_in) <= MAX_SEATS < before:
                    yield FinalTable(*stamp, tuple(still_in))
            case ev.Finished() | ev.Cancelled():
                yield Ended(*stamp)
