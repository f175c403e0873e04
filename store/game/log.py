"""The log: everything that has ended, in one order that skips nothing."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec.structs import replace
from sqlalchemy import ColumnElement, Connection, select

from showhand.core.errors import NotFound, UnusableDatabase
from showhand.core.hand.notices import notices
from showhand.core.hand.views import view
from showhand.store.db import bulk, ledger, schema
from showhand.store.db.event_log import HANDS, Hand
from showhand.store.db.paging import MAX_PAGE, cursor, page
from showhand.store.db.rows import CLUBS, PLAYERS
from showhand.store.game import daily, seasons, tournaments
from showhand.store.projections.log import LogRow
from showhand.store.read.reading import Reading
from showhand.store.types import LogEntry, Settlement
from showhand.store.write.batch import Batch

_rows = schema.log.c
_WAITING = select(_rows.id).where(_rows.cursor.is_(None))
_LARGEST_CURSOR = 2**53
_CLOCKS_DIFFER = 60 * 1_000_000
_CURSOR_LOCK = int.from_bytes(b"settled")
# A cursor is the moment at which its entry was made, or else one more than the cursor before it. So
# what ends after a backup is restored still comes after every cursor that a host has kept.
_NUMBER = f"""
UPDATE showhand_log SET "cursor" = numbered.place FROM (
    SELECT id, n + CASE WHEN ahead > newest THEN ahead ELSE newest END AS place FROM (
        SELECT id, n, max(ended - n) OVER (ORDER BY n) AS ahead,
            (SELECT coalesce(max("cursor"), 0) FROM showhand_log
                WHERE "cursor" < {2**62}) AS newest
        FROM (
            SELECT id, ended, row_number() OVER (ORDER BY ended, id) AS n FROM (
                SELECT id, ended FROM showhand_log WHERE "cursor" IS NULL
                ORDER BY "cursor", ended LIMIT ?
            ) AS waiting
        ) AS counted
    ) AS compared
) AS numbered WHERE showhand_log.id = numbered.id
"""


def give_cursors(batch: Batch) -> bool:
    """Number a page of new entries, and say whether more may be waiting.

    One server does so at a time, so no cursor ever appears behind another.
    """
    lock = "" if batch.dialect == "sqlite" else f"SELECT pg_advisory_xact_lock({_CURSOR_LOCK});"
    batch.with_commit.append(bulk.statement(batch.dialect, lock + _NUMBER, MAX_PAGE))
    return len(batch.sql().scalars(_WAITING.limit(MAX_PAGE)).all()) == MAX_PAGE


def any_unnumbered(db: Reading) -> bool:
    return bool(db.sql().scalar(_WAITING.limit(1)))


def entries(
    db: Reading, after: int, limit: int, club: str | None, known: Callable[[str], Hand | None]
) -> list[LogEntry]:
    """The hands do not go into the cache, where a long read would crowd out those in play."""
    of_club = [] if club is None else [_rows.club == db.club_row(club).id]
    rows = _page(db.sql(), after, limit, *of_club)
    hands = HANDS.load(db.sql(), [row.id for row in rows if row.kind == "hand"], known)
    return [_entry(db, row, hands.get(row.id)) for row in rows]


def settled(db: Reading, after: int, limit: int) -> list[Settlement]:
    connection = db.sql()
    rows = _page(connection, after, limit, _rows.season.is_not(None))
    ids = [row.id for row in rows]
    hands = HANDS.load(connection, ids)
    outcomes = {
        id: _from_events(hands[id]) if id in hands else _from_ledger(connection, id) for id in ids
    }
    people = PLAYERS.many(connection, {id for _, net in outcomes.values() for id in net})
    keys = {id: club.key for id, club in CLUBS.many(connection, {r.club for r in rows}).items()}

    def settlement(row: LogRow) -> Settlement:
        at, net = outcomes[row.id]
        by_key = {people[player].key: chips for player, chips in net.items() if player in people}
        return Settlement(row.cursor or 0, row.id, keys.get(row.club, ""), by_key, at)

    return list(map(settlement, rows))


def _page(
    connection: Connection, after: int, limit: int, *tests: ColumnElement[bool]
) -> Sequence[LogRow]:
    later = select(schema.log).where(_rows.cursor.between(cursor(after) + 1, _LARGEST_CURSOR))
    rows = connection.execute(later.where(*tests).order_by(_rows.cursor).limit(page(limit))).all()
    if not rows:
        _check_cursor(connection, after)
    return [LogRow(*row) for row in rows]


def _entry(db: Reading, row: LogRow, hand: Hand | None) -> LogEntry:
    """What is damaged keeps its place, with nothing to show."""
    at = row.ended / 1_000_000 if isinstance(row.ended, int) else 0.0
    entry = LogEntry(row.cursor or 0, row.kind, row.id, row.club, at, row.day)
    if hand:
        told = notices(hand.events, hand.state)
        return replace(entry, at=told[-1].at, view=view(hand.state), notices=told)
    with suppress(NotFound, UnusableDatabase):
        match row.kind:
            case "tournament":
                at = db.tournament(row.id).events[-1].at
                return replace(entry, at=at, tournament=tournaments.tournament(db, row.id))
            case "season":
                season = seasons.as_it_ended(db, row.club, int(row.id.rpartition(":")[2]))
                return replace(entry, at=season.ended_at or at, season=season)
            case "daily":
                deal = daily.as_it_ended(db, row.id)
                return replace(entry, at=deal.ends, daily=deal)
    return entry


def _from_events(hand: Hand) -> tuple[int, dict[str, int]]:
    state = hand.state
    nets = zip(state.players, state.result.net, strict=True) if state.result else ()
    return int(hand.events[-1].at), dict(nets)


def _from_ledger(connection: Connection, id: str) -> tuple[int, dict[str, int]]:
    """A damaged hand was still paid, and the ledger says how."""
    entries = ledger.of_hand(connection, id)
    return max((entry.at for entry in entries), default=0), ledger.wallet_changes(entries)


def _check_cursor(connection: Connection, after: int) -> None:
    """New cursors come from the clock, so one from the future would hide every new entry."""
    ahead = time.time() * 1_000_000 + _CLOCKS_DIFFER < after < _LARGEST_CURSOR
    if ahead and not connection.scalar(select(_rows.id).where(_rows.cursor >= after).limit(1)):
        raise UnusableDatabase(
            "this cursor is ahead of all that is stored and of the clock, as after a restore; "
            "start again from an earlier one",
            key="cursor_ahead",
        )
