"""What a subscriber is owed, given what it has been told."""

from collections.abc import Sequence

from msgspec.structs import replace
from sqlalchemy import Connection, bindparam, select

from showhand.core.hand.events import Voided
from showhand.core.hand.evolve import evolve
from showhand.core.hand.notices import notices
from showhand.core.hand.views import Viewer, view
from showhand.store.db import schema
from showhand.store.db.bulk import AnyRow
from showhand.store.db.event_log import Hand
from showhand.store.read import directory
from showhand.store.types import Update

PAGE = 500
_hands, _clubs = schema.hands.c, schema.clubs.c
_HEADS = (
    select(_hands.id, _hands.number, _hands.checksum)
    .where(_hands.club == bindparam("club"))
    .order_by(_hands.number)
)
_UNFINISHED = _HEADS.where(_hands.due.is_not(None), _hands.number <= bindparam("number"))
_NEW = _HEADS.where(_hands.number > bindparam("number")).limit(bindparam("limit"))


def since(hand: Hand, told: Hand, viewer: Viewer) -> Update | None:
    """If some of what was told has since been lost, the subscriber must start again."""
    if hand.events[: len(told.events)] != told.events:
        return as_it_stands(hand, viewer)
    return after(hand, len(told.events), viewer)


def after(hand: Hand, version: int, viewer: Viewer) -> Update | None:
    state = hand.state
    if state.version == version:
        return None
    return Update(notices(hand.events, state, viewer, version), view(state, viewer, hand.early))


def as_it_stands(hand: Hand, viewer: Viewer) -> Update:
    return Update((), view(hand.state, viewer, hand.early))


def lost(told: Hand, viewer: Viewer) -> Update:
    """A hand that is no longer stored moved no chips, so to its subscribers it is void."""
    state = replace(told.state, result=None)
    return Update((), view(evolve(state, Voided(told.events[-1].at, "outage")), viewer))


def unfinished_of(connection: Connection, frontend: str) -> Sequence[AnyRow]:
    """Each club's count of hands, and its unfinished ones, from one statement and so one moment."""
    unfinished = (_hands.club == _clubs.id) & _hands.due.is_not(None)
    return connection.execute(
        select(_clubs.id.label("club"), _clubs.hands, _hands.id)
        .outerjoin_from(schema.clubs, schema.hands, unfinished)
        .where(_clubs.frontend == frontend)
        .order_by(_hands.first_change)
    ).all()


def heads(
    connection: Connection, numbers: dict[str, int]
) -> tuple[dict[str, int], dict[str, list[AnyRow]]]:
    """For each club, its unfinished hands up to a number, and then a page of all later ones.

    The numbers come back too, lowered where a restore has taken hands away.
    """
    known = {
        one.id: min(numbers[one.id], one.hands) for one in directory.clubs(connection, numbers)
    }
    return known, {
        club: [
            *connection.execute(_UNFINISHED, {"club": club, "number": number}),
            *connection.execute(_NEW, {"club": club, "number": number, "limit": PAGE}),
        ]
        for club, number in known.items()
    }
