"""Honours: what earns one. They go only by what the table saw, and move no chips."""

from collections.abc import Collection, Iterator, Sequence
from typing import Annotated, Literal, get_args

from showhand.core.club.daily import Daily
from showhand.core.hand.views import View
from showhand.core.ranking import CATEGORIES, category_of, ranking
from showhand.core.rules import MAX_SEATS
from showhand.core.tournament.views import Tournament
from showhand.core.values import Value, about

HonourKind = Literal[
    "season_champion",
    "champion",
    "month_run",
    "straight_flush",
    "perfect_day",
    "season_podium",
    "podium",
    "day_best",
    "full_table",
    "comeback",
    "quads",
    "week_run",
]
HONOURS: tuple[HonourKind, ...] = get_args(HonourKind)  # the best first
Award = tuple[str, HonourKind]  # a player's id, and what they have earned

_RUNS: dict[HonourKind, int] = {"week_run": 7, "month_run": 30}
DAYS_REMEMBERED = 2 * max(_RUNS.values())
_PODIUM = 3


class Honour(Value, frozen=True):
    """One kind of honour that a player has earned."""

    kind: Annotated[HonourKind, about("What it is for.")]
    player: Annotated[str, about("The id of the player who holds it.")]
    at: Annotated[float, about("When it was last earned.")]
    of: Annotated[str, about("The id of the hand, tournament, season or day that last earned it.")]
    cursor: Annotated[int, about("That entry's place in the log.")]
    times: Annotated[int, about("How often it has been earned.")] = 1


def of_hand(hand: View) -> Iterator[Award]:
    """From its public view, so only a showdown can earn one."""
    if not hand.result or not hand.result.verdict:
        return
    shown = list(zip(hand.seats, hand.result.categories, strict=True))
    for seat, made in shown:
        if not seat.bot and made in ("straight_flush", "quads"):
            yield seat.player, made
    winner = hand.seats[hand.result.winner]
    if winner.bot:
        return
    if sum(not seat.bot and made is not None for seat, made in shown) == MAX_SEATS:
        yield winner.player, "full_table"
    strength = ranking(hand.rules).strength
    before = {seat: strength((seat.hole, *seat.up[:3])) for seat, _ in shown if seat.hole}
    best = max(before.values())
    if before[winner] < best and CATEGORIES.index(category_of(best)) >= CATEGORIES.index("trips"):
        yield winner.player, "comeback"


def of_tournament(tournament: Tournament) -> Iterator[Award]:
    if tournament.status == "finished":
        people = [one for one in tournament.standings if not one.bot]
        ranks = [(one.player, one.place or 0) for one in people]
        forfeited = {one.player for one in people if one.forfeit}
        yield from (one for one in _podium(ranks, "champion", "podium") if one[0] not in forfeited)


def of_season(ranks: Sequence[tuple[str, int]]) -> Iterator[Award]:
    return _podium(ranks, "season_champion", "season_podium")


def of_day(deal: Daily) -> Iterator[Award]:
    for one in deal.standings:
        if one.rank == 1 and len(deal.standings) > 1:
            yield one.player, "day_best"
        if min(one.nets) > 0:
            yield one.player, "perfect_day"


def of_another_day(played: Collection[int], day: int) -> Iterator[HonourKind]:
    """What a further day of play earns. It may join two runs, as a day's deal is told late."""
    earlier, later = _run(played, day, -1), _run(played, day, 1)
    return (
        kind for kind, days in _RUNS.items() if max(earlier, later) < days <= earlier + 1 + later
    )


def _run(played: Collection[int], day: int, step: int) -> int:
    length = 0
    while day + step * (length + 1) in played:
        length += 1
    return length


def _podium(
    ranks: Sequence[tuple[str, int]], first: HonourKind, others: HonourKind
) -> Iterator[Award]:
    """A place counts only if another person was left behind."""
    last = max((rank for _, rank in ranks), default=0)
    for player, rank in ranks:
        if rank <= _PODIUM and rank < last:
            yield player, first if rank == 1 else others
