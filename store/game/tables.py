"""Looking at a club's tables and pools."""

from collections.abc import Callable

from sqlalchemy import func, select

from showhand.core.errors import NotFound
from showhand.core.hand.views import View, Viewer
from showhand.store.db import finding, schema
from showhand.store.db.event_log import Hand
from showhand.store.db.paging import cursor, page
from showhand.store.game.checks import check_place
from showhand.store.game.hands import view_of
from showhand.store.read.reading import Reading
from showhand.store.read.updates import shown_to

_players = schema.players.c


def table(db: Reading, table: str, viewer: Viewer = None) -> View:
    """A table's latest hand. If that is over, the table is closed."""
    if hand := _latest(db, lambda: finding.latest_hand(db.sql(), table)):
        return view_of(shown_to(hand, viewer, db.now), viewer)
    raise NotFound("table", table)


def table_at(db: Reading, club: str, place: str, viewer: Viewer = None) -> View | None:
    """The hand at a place's first open table, or else the last one played there, if any."""
    check_place(place)
    hand = _latest(db, lambda: finding.first_hand_at(db.sql(), club, place))
    return view_of(hand, viewer) if hand else None


def tables(
    db: Reading, club: str, viewer: Viewer = None, *, place: str | None = None
) -> list[View]:
    """The hands at the club's open tables that have a place, or this one, by table number."""
    check_place(place)
    while True:
        ids = finding.open_hands_at(db.sql(), club, place)
        found = db.sound_hands(ids)
        ended = any(hand.state.over for hand in found)
        if not ended or ids == finding.open_hands_at(db.sql(), club, place):
            return [view_of(hand, viewer) for hand in found if not hand.state.over]


def unfinished(db: Reading, club: str, *, after: int = 0, limit: int = 50) -> list[View]:
    """Public views of the club's unfinished hands with numbers above `after`, in order."""
    later = schema.hands.c.number > cursor(after)
    ids = finding.unfinished_hands(db.sql(), db.club_row(club).id, later, limit=page(limit))
    return list(map(view_of, db.sound_hands(ids)))


def pools(db: Reading, club: str) -> dict[str, int]:
    """How many wait in each public room that is not empty."""
    waiting = _players.club == db.club_row(club).id, _players.pool.is_not(None)
    query = select(_players.pool, func.count()).where(*waiting).group_by(_players.pool)
    return {row[0]: row[1] for row in db.sql().execute(query)}


def _latest(db: Reading, find: Callable[[], str | None]) -> Hand | None:
    """A hand may end between being found and being read, and the next one begin."""
    while id := find():
        hand = db.hand(id)
        if not hand.state.over or id == find():
            return hand
    return None
