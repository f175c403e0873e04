"""Finished hands in order, for a host that keeps points of its own."""

import time

from sqlalchemy import Connection, select

from showhand.core.errors import UnusableDatabase
from showhand.store.db import bulk, ledger, schema
from showhand.store.db.event_log import HANDS, Hand
from showhand.store.read import directory
from showhand.store.read.paging import cursor, page
from showhand.store.types import Settlement

_rows = schema.settlements.c
_LARGEST_CURSOR = 2**53
_CLOCKS_DIFFER = 60 * 1_000_000


def any_unnumbered(connection: Connection) -> bool:
    return bool(connection.scalar(select(_rows.id).where(_rows.cursor.is_(None)).limit(1)))


def settled(connection: Connection, after: int, limit: int) -> list[Settlement]:
    later = select(_rows.cursor, _rows.id).where(
        _rows.cursor.between(cursor(after) + 1, _LARGEST_CURSOR)
    )
    rows = connection.execute(later.order_by(_rows.cursor).limit(page(limit))).all()
    if not rows:
        _check_cursor(connection, after)
    ids = [row.id for row in rows]
    hands = HANDS.load(connection, ids)
    outcomes = {
        id: _from_events(hands[id]) if id in hands else _from_ledger(connection, id) for id in ids
    }
    people = directory.players(connection, {id for _, net in outcomes.values() for id in net})
    club_of = {row.id: row.club for row in bulk.lookup(connection, schema.hands, ids)}
    club_of |= {id: hand.state.opened.venue.club for id, hand in hands.items()}
    keys = {club.id: club.key for club in directory.clubs(connection, club_of.values())}

    def settlement(place: int, id: str) -> Settlement:
        at, net = outcomes[id]
        by_key = {people[player].key: chips for player, chips in net.items() if player in people}
        return Settlement(place, id, keys.get(club_of.get(id, ""), ""), by_key, at)

    return [settlement(place, id) for place, id in rows]


def _from_events(hand: Hand) -> tuple[int, dict[str, int]]:
    state = hand.state
    nets = zip(state.players, state.result.net, strict=True) if state.result else ()
    return int(hand.events[-1].at), dict(nets)


def _from_ledger(connection: Connection, id: str) -> tuple[int, dict[str, int]]:
    """A damaged hand was still paid, and the ledger says how."""
    entries = ledger.of_hand(connection, id)
    return max((entry.at for entry in entries), default=0), ledger.wallet_changes(entries)


def _check_cursor(connection: Connection, after: int) -> None:
    """New cursors come from the clock, so one from the future would hide every new hand."""
    ahead = time.time() * 1_000_000 + _CLOCKS_DIFFER < after < _LARGEST_CURSOR
    if ahead and not connection.scalar(select(_rows.id).where(_rows.cursor >= after).limit(1)):
        raise UnusableDatabase(
            "this cursor is ahead of all that is stored and of the clock, as after a restore; "
            "start again from an earlier one"
        )
