"""The day's deal: the same five hands for every member, as in duplicate bridge."""

from collections.abc import Iterable, Sequence
from statistics import pvariance
from typing import Annotated

from msgspec.structs import replace

from showhand.core.club import calendar
from showhand.core.values import Value, about

HANDS = 5
COMPUTERS = ("hard", "hard")


class DailyStanding(Value, frozen=True):
    """One player's line on the board of a day's deal, or of its week."""

    player: Annotated[str, about("The player's id.")]
    name: Annotated[str, about("The player's name.")]
    score: Annotated[int, about("Their net over the day's hands, or over the week's days.")]
    rank: Annotated[int, about("Their place. Equal scores share one.")] = 0
    nets: Annotated[
        tuple[int, ...],
        about("Each hand's net, or each day's score. Empty until the viewer has finished too."),
    ] = ()
    hands: Annotated[tuple[str, ...], about("The ids of their hands, once the day is over.")] = ()


class Daily(Value, frozen=True):
    """One day's deal, as one viewer may see it."""

    club: Annotated[str, about("The club's id.")]
    day: Annotated[int, about("The day, counted from 1 January 1970.")]
    ends: Annotated[float, about("When the day ends, and its cards become public.")]
    over: Annotated[bool, about("Whether it has ended.")] = False
    hands: Annotated[int, about("How many hands a day has.")] = HANDS
    played: Annotated[int, about("How many of them the viewer has finished.")] = 0
    score: Annotated[int, about("The viewer's net over those.")] = 0
    nets: Annotated[tuple[int, ...], about("The viewer's net in each. A void hand has 0.")] = ()
    own_hands: Annotated[tuple[str, ...], about("The id of each.")] = ()
    rank: Annotated[int | None, about("The viewer's place, once they have finished.")] = None
    standings: Annotated[tuple[DailyStanding, ...], about("All who finished, best first.")] = ()
    divided: Annotated[
        int | None, about("The hand, from 1, on which results differ most. Hidden as `nets` is.")
    ] = None
    seals: Annotated[tuple[str, ...], about("Each hand's seal, once anybody has begun.")] = ()


def next_day(last: int | None, now: float, zone: str) -> tuple[int, float]:
    """The number and the end of a day that begins now. No change of time zone repeats a day."""
    day = calendar.day(now, zone)
    if last is not None:
        day = max(day, last + 1)
    return day, calendar.moment(day + 1, zone)


def ranked(standings: Iterable[DailyStanding]) -> tuple[DailyStanding, ...]:
    ordered = sorted(standings, key=lambda one: (-one.score, one.player))
    ranks: dict[int, int] = {}
    return tuple(
        replace(one, rank=ranks.setdefault(one.score, place))
        for place, one in enumerate(ordered, 1)
    )


def most_divided(standings: Sequence[DailyStanding]) -> int | None:
    """None if all did alike."""
    spreads = [pvariance(nets) for nets in zip(*(one.nets for one in standings), strict=True)]
    return spreads.index(max(spreads)) + 1 if any(spreads) else None


def without_spoilers(deal: Daily) -> Daily:
    """How the others did on a hand hints at its cards, so one must first have played it."""
    if deal.over:
        return deal
    done = deal.played == HANDS
    lines = (replace(one, nets=one.nets if done else (), hands=()) for one in deal.standings)
    return replace(deal, standings=tuple(lines), divided=deal.divided if done else None)
