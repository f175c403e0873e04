"""What a subscriber is owed, given what it has been told."""

from msgspec.structs import replace

from showhand.core.errors import NotFound
from showhand.core.hand.events import Voided
from showhand.core.hand.evolve import evolve
from showhand.core.hand.notices import notices
from showhand.core.hand.views import Viewer, view
from showhand.core.practice import may_see
from showhand.store.db.event_log import Hand
from showhand.store.types import Update


def shown_to(hand: Hand, viewer: Viewer, now: float) -> Hand:
    """To anybody who may not see it, there is no such hand."""
    if not may_see(hand.state, viewer, now):
        raise NotFound("hand", hand.id)
    return hand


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
