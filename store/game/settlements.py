"""Finished hands in order, for a host that keeps points of its own."""

import time

from sqlalchemy import Connection, select

from showhand.core.errors import UnusableDatabase
from showhand.store.db import bulk, ledger, schema
from showhand.store.db.event_log import HANDS, Hand
from showhand.store.db.paging import cursor, page
from showhand.store.db.rows import CLUBS, PLAYERS
from showhand.store.types import Settlement
from showhand.store.write.batch import Batch

_rows = schema.settlements.c
_LARGEST_CURSOR = 2**53
_CLOCKS_DIFFER = 60 * 1_000_000
_CURSOR_LOCK = int.from_bytes(b"settled")
# A cursor is the moment at which its hand ended, or else one more than the cursor before it. So the
# hands that finish after a backup is restored still come after every cursor that a host has kept.
_NUMBER = f"""
UPDATE showhand_settlements SET "cursor" = numbered.place FROM (
    SELECT id, n + CASE WHEN ahead > newest THEN ahead ELSE newest END AS place FROM (
        SELECT id, n, max(ended - n) OVER (ORDER BY n) AS ahead,
            (SELECT coalesce(max("cursor"), 0) FROM showhand_settlements
                WHERE "cursor" < {2**62}) AS newest
        FROM (
            SELECT id, ended, row_number() OVER (ORDER BY ended, id) AS n FROM (
                SELECT id, ended FROM showhand_settlements WHERE "cursor" IS NULL
                ORDER BY "cursor", ended LIMIT ?
            ) AS waiting
        ) AS counted
    ) AS compared
) AS numbered WHERE showhand_settlements.id = numbered.id
"""


def give_cursors(batch: Batch, most: int) -> int:
    """Number some finished hands, and say how many.

    One server does so at a time, so no cursor ever appears behind another.
    """
    lock = "" if batch.dialect == "sqlite" else f"SELECT pg_advisory_xact_lock({_CURSOR_LOCK});"
    batch.with_commit.append(bulk.statement(batch.dialect, lock + _NUMBER, most))
    waiting = select(schema.settlements.c.id).where(schema.settlements.c.cursor.is_(None))
    return len(batch.sql().scalars(waiting.limit(most)).all())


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
    people = PLAYERS.many(connection, {id for _, net in outcomes.values() for id in net})
    club_of = {row.id: row.club for row in bulk.lookup(connection, schema.hands, ids)}
    club_of |= {id: hand.state.opened.venue.club for id, hand in hands.items()}
    keys = {id: club.key for id, club in CLUBS.many(connection, club_of.values()).items()}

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
            "start again from an earlier one",
            key="cursor_ahead",
        )
