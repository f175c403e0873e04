"""What follows a hand: another at the same table, or the table closes."""

from collections.abc import Iterable

from showhand.core.club.members import Club, shut_out, why_closed
from showhand.core.hand.commands import Reseat
from showhand.core.hand.events import Entrant
from showhand.core.hand.state import State
from showhand.core.rules import Rules
from showhand.core.table.seating import Applicant


def next_rules(last: State, club: Club, now: float) -> Rules | None:
    """The rules of the table's next hand, or None if it closes with this one, which is over."""
    if not last.started or last.table.drawn or why_closed(club, now):
        return None
    return club.settings.rooms.get(last.opened.venue.room)


def reseat(last: State, people: Iterable[Applicant]) -> Reseat:
    staying = (
        one.player for one in people if not (one.competing or shut_out(one.club, one.player))
    )
    return Reseat(last, {one.id: Entrant(one.id, one.name, None, one.chips) for one in staying})
