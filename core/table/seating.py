"""Who may open a table, sit down at one or wait in a pool, and which table suits a newcomer."""

from collections.abc import Collection, Iterable, Sequence
from itertools import count

from showhand.core.club.members import Club, Player, after_hours, shut_out
from showhand.core.hand.gathering import committed, short_of_chips
from showhand.core.hand.state import State
from showhand.core.hand.venue import traits
from showhand.core.hand.views import View
from showhand.core.refusals import Refusal
from showhand.core.rules import MAX_SEATS, Rules
from showhand.core.values import Value


class Applicant(Value, frozen=True):
    """A player who asks for a seat, and all that bears on the answer."""

    club: Club
    player: Player
    hand: State | None = None  # where they sit or queue now
    competing: bool = False  # they are still in a tournament that has begun


class OpenTable(Value, frozen=True):
    """One of a club's open tables that has a place."""

    place: str
    number: int
    tournament: str | None = None


def may_play(who: Applicant, rules: Rules, now: float) -> Refusal | None:
    """Whether they may start afresh in a room, at a table of their own or in its pool."""
    return _not_free(who, now) or short_of_chips(rules, who.player.chips)


def may_sit(who: Applicant, table: State, now: float) -> Refusal | None:
    """Whether they may ask this table for a seat. The hand itself says if there is one."""
    if table.over:
        return Refusal("table_closed")
    return _not_free(who, now) or (Refusal("table_public") if table.table.drawn else None)


def number_for_table(
    club: Club,
    place: str,
    open_tables: Sequence[OpenTable],
    another: bool,
    here: Iterable[View] = (),
) -> int | Refusal:
    """The short number of a new table. `here` are the hands of those open at its place.

    A tournament's tables have a limit of their own.
    """
    ordinary = [table for table in open_tables if table.tournament is None]
    if not another and any(table.place == place for table in ordinary):
        return Refusal("table_open")
    if another and len(ordinary) >= club.settings.tables:
        return Refusal("too_many_tables", {"most": club.settings.tables})
    if table_with_a_seat(here):
        return Refusal("table_open")
    return lowest_free({table.number for table in open_tables})


def table_with_a_seat(tables: Iterable[View], player: str | None = None) -> View | None:
    """One of a place's tables that a newcomer could sit at now. While there is, no other opens.

    Otherwise a group would spread over tables that each wait for a second player.
    """
    return choose_table((table for table in tables if table.vacancy), player)


def lowest_free(taken: Collection[int]) -> int:
    return next(number for number in count(1) if number not in taken)


def choose_table(tables: Iterable[View], player: str | None = None) -> View | None:
    """The table for somebody who asks to join and names none.

    It is their own if they have one. Otherwise it is the fullest that has a seat now, so that a
    hand can start, and failing that the one where they would wait least.
    """

    def merit(table: View) -> tuple[bool, bool, int, int]:
        here = [one.player for one in table.seats] + [one.player for one in table.queue]
        crowd = len(here) if table.vacancy else -max(len(here), MAX_SEATS - 1)
        return player in here, table.vacancy, crowd, -table.venue.number

    joinable = (table for table in tables if not table.over and not traits(table.venue).drawn)
    return max(joinable, key=merit, default=None)


def numbered_table(tables: Iterable[View], number: int, place: str | None) -> View | None:
    """A number names a table anywhere in the club. If two have it, the one at `place` is meant."""
    numbered = (table for table in tables if table.venue.number == number)
    return max(numbered, key=lambda table: table.venue.place == place, default=None)


def _not_free(who: Applicant, now: float) -> Refusal | None:
    if who.hand and committed(who.hand, who.player.id):
        return Refusal("in_play")
    if who.competing:
        return Refusal("in_tournament")
    return shut_out(who.club, who.player) or after_hours(who.club.settings, now)
