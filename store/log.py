"""The event log: each hand's events, appended and read back."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from zlib import crc32

import msgspec
from msgspec import json
from sqlalchemy import Connection

from showhand.core.errors import NotFound, UnusableDatabase
from showhand.core.hand.events import Event
from showhand.core.hand.evolve import evolve_all, fold
from showhand.core.hand.state import State
from showhand.core.values import Value
from showhand.store.ids import well_formed

logger = logging.getLogger("showhand")

FORMAT = 1

EventRow = tuple[str, int, int, int, str]  # as the columns of `schema.events`

_encode = json.Encoder().encode
_decode = json.Decoder(list[Event]).decode
_SELECT = "SELECT hand, version, format, checksum, data FROM"
_EVENTS_AFTER = {
    "sqlite": f"{_SELECT} json_each(?) AS known CROSS JOIN showhand_events"
    " WHERE hand = known.key AND version > known.value",
    # OFFSET keeps the planner from trading an index scan for each hand for a scan of the table.
    "postgresql": "SELECT later.* FROM jsonb_each_text(CAST(%s AS jsonb)) AS known, LATERAL"
    f" ({_SELECT} showhand_events"
    " WHERE hand = known.key AND version > CAST(known.value AS integer) OFFSET 0) AS later",
}


class Hand(Value, frozen=True):
    """A hand's events so far, and their fold."""

    id: str
    events: tuple[Event, ...]
    state: State
    checksum: int

    def __repr__(self) -> str:
        return f"Hand({self.id!r}, version={self.state.version})"

    def at(self, version: int | None) -> State:
        """The state at `version`, or at the nearest one that there is. None is the latest."""
        if version is None or version >= self.state.version:
            return self.state
        return fold(self.events[: max(version, 1)])


def extend(hand: Hand, events: Sequence[Event], state: State, rows: list[EventRow]) -> Hand:
    """The hand with `events` appended, which fold to `state`. Their rows are added to `rows`."""
    checksum = hand.checksum
    for version, event in enumerate(events, len(hand.events) + 1):
        data = _encode(event)
        checksum = crc32(data, checksum)
        rows.append((hand.id, version, FORMAT, checksum, data.decode()))
    return Hand(hand.id, hand.events + tuple(events), state, checksum)


def load(connection: Connection, ids: Iterable[str], known: Mapping[str, Hand]) -> dict[str, Hand]:
    """The hands that exist, up to date. A damaged one is left out, so that it stops no other."""
    hands, later = _beyond(connection, ids, known)
    for id, rows in later.items():
        try:
            hands[id] = from_rows(rows, hands.pop(id, None))
        except UnusableDatabase as error:
            logger.error("%s", error)
    return hands


def load_one(connection: Connection, id: str, known: Mapping[str, Hand]) -> Hand:
    hands, later = _beyond(connection, [id], known)
    if not hands and not later:
        raise NotFound("hand", id)
    return from_rows(later[id], hands.get(id)) if later else hands[id]


def load_all(connection: Connection, ids: Sequence[str]) -> list[Hand]:
    """Hands that are known to exist, in the order given."""
    rows = read_rows(connection, dict.fromkeys(ids, 0))
    for id in ids:
        if id not in rows:
            raise UnusableDatabase(f"hand {id}: its events are missing")
    return [from_rows(rows[id]) for id in ids]


def _beyond(
    connection: Connection, ids: Iterable[str], known: Mapping[str, Hand]
) -> tuple[dict[str, Hand], dict[str, list[EventRow]]]:
    """What is known of the hands, and the rows that it lacks."""
    wanted = {id: known.get(id) for id in ids if well_formed(id)}
    after = {id: hand.state.version if hand else 0 for id, hand in wanted.items()}
    return {id: hand for id, hand in wanted.items() if hand}, read_rows(connection, after)


def read_rows(connection: Connection, after: Mapping[str, int]) -> dict[str, list[EventRow]]:
    """Each hand's rows past the given version, in order."""
    if not after:
        return {}
    statement = _EVENTS_AFTER[connection.dialect.name]
    found = connection.exec_driver_sql(statement, (json.encode(after).decode(),))
    rows: list[EventRow] = sorted(map(tuple, found.all()))
    return {id: list(group) for id, group in groupby(rows, itemgetter(0))}


def from_rows(rows: Sequence[EventRow], base: Hand | None = None) -> Hand:
    """Fold rows onto `base`. A damaged hand is refused, never played on from a wrong state."""
    id, earlier, checksum = rows[0][0], base.events if base else (), base.checksum if base else 0
    for expected, (_, version, format, stored, data) in enumerate(rows, len(earlier) + 1):
        if version != expected:
            raise UnusableDatabase(f"hand {id}: event {expected} is missing")
        if format != FORMAT:
            raise UnusableDatabase(f"hand {id}: event {version} has the unknown format {format}")
        checksum = crc32(data.encode() if isinstance(data, str) else b"", checksum)
        if checksum != stored:
            raise UnusableDatabase(f"hand {id}: event {version} does not match its checksum")
    try:
        events = _decode(f"[{','.join([row[4] for row in rows])}]")
    except msgspec.DecodeError:
        raise UnusableDatabase(f"hand {id}: its events cannot be read by this release") from None
    state = evolve_all(base.state, events) if base else fold(events)
    return Hand(id, (*earlier, *events), state, checksum)
