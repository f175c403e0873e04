"""Looking at one hand."""

from sqlalchemy import select

from showhand.core.errors import NotFound
from showhand.core.hand import notices as hand_notices
from showhand.core.hand import views
from showhand.core.hand.notices import Notice
from showhand.core.hand.views import View, Viewer
from showhand.core.proof import record
from showhand.core.proof.record import Record
from showhand.store.db import schema
from showhand.store.db.event_log import Hand, state_at
from showhand.store.db.ids import well_formed
from showhand.store.db.paging import cursor
from showhand.store.read.reading import Reading
from showhand.store.read.updates import shown_to

_hands = schema.hands.c


def view(db: Reading, hand: str, viewer: Viewer = None, *, version: int | None = None) -> View:
    """A hand as `viewer` may see it, now or at an earlier version."""
    return view_of(seen_by(db, hand, viewer), viewer, version)


def numbered(db: Reading, club: str, number: int, viewer: Viewer = None) -> View:
    """The club's hand with this short number."""
    query = select(_hands.id).where(_hands.club == club, _hands.number == cursor(number))
    if well_formed(club) and (id := db.sql().scalar(query)):
        return view(db, id, viewer)
    raise NotFound("hand", f"#{number}")


def notices(db: Reading, hand: str, viewer: Viewer = None, *, after: int = 0) -> tuple[Notice, ...]:
    """The hand's events past version `after`, as `viewer` may see them."""
    found = seen_by(db, hand, viewer)
    return hand_notices.notices(found.events, found.state, viewer, max(after, 0))


def export(db: Reading, hand: str, viewer: Viewer = None) -> Record:
    """The record of a hand that is over, with only the cards that `viewer` saw."""
    return record.export(seen_by(db, hand, viewer).events, viewer)


def seen_by(db: Reading, id: str, viewer: Viewer) -> Hand:
    return shown_to(db.hand(id), viewer, db.now)


def view_of(hand: Hand, viewer: Viewer = None, version: int | None = None) -> View:
    state = state_at(hand, version)
    return views.view(state, viewer, hand.early if state is hand.state else ())
