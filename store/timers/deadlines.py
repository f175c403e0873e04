"""The commands that the sweeper sends to a hand whose time has come."""

from collections.abc import Collection
from contextlib import suppress

from showhand.core.errors import UnusableDatabase
from showhand.core.hand import orders
from showhand.core.hand.commands import Expire, Outage
from showhand.core.reactions import ToHand
from showhand.store.db.event_log import Hand
from showhand.store.game import dispatch, outages
from showhand.store.projections import heads
from showhand.store.write.locked_club import LockedClub


def expire(club: LockedClub, id: str, attended: Collection[str]) -> Hand:
    """Only a process that runs the club's frontend knows if its players have had their prompt."""
    hand = dispatch.caught_up(club, id)
    home = hand.state.opened.venue.frontend
    if home not in attended and home in outages.awaited_frontends(club, hand):
        return hand
    if (ends := orders.pause_ends(hand.events, hand.state, hand.early)) and ends <= club.now:
        dispatch.follow(
            club, [ToHand(id, play) for play in orders.readiness(hand.state, hand.early)]
        )
    return dispatch.send(club, id, Expire())


def undelivered(club: LockedClub, id: str, outage: Outage) -> Hand:
    """The awaited players have been without their prompt, so no clock may have run for them."""
    if tournament := club.hand(id).state.opened.venue.tournament:
        with suppress(UnusableDatabase):
            dispatch.caught_up_tournament(club, tournament, outage.ended - outage.seconds)
    return dispatch.send(club, id, outage)


def reschedule(club: LockedClub, id: str) -> None:
    """Store when the hand is really due."""
    if not (hand := club.hand(id)).state.over:
        heads.put_hand(club, hand)
