"""The event log: streams of events, appended and read back. Hands and tournaments each have one."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar
from zlib import crc32

from msgspec import DecodeError, Struct, json
from sqlalchemy import Connection, Table

from showhand.core.errors import (
    DamagedHand,
    NotFound,
    ShowhandError,
    UnusableDatabase,
    at,
    named,
    quoted,
    sentence_of,
)
from showhand.core.hand import evolve as hand_fold
from showhand.core.hand.early import Early
from showhand.core.hand.events import Event
from showhand.core.hand.state import State
from showhand.core.tournament import events as tournament_events
from showhand.core.tournament import evolve as tournament_fold
from showhand.core.tournament import state as tournament_state
from showhand.core.values import Value
from showhand.store.db import formats, packs, schema
from showhand.store.db.ids import well_formed
from showhand.store.db.nameless import without_ids

logger = logging.getLogger("showhand")

E = TypeVar("E", bound=Struct)
S = TypeVar("S")

_Rows = list[Sequence[Any]] | None  # None stands for a pack that cannot be read


class Stream(Value, Generic[E, S], frozen=True):
    """The events so far, their fold, and what is stored beside them."""

    id: str
    events: tuple[E, ...]
    state: S
    checksum: int = 0
    guest: str | None = None  # another frontend than the club's, through which somebody plays
    early: tuple[Early, ...] = ()

    def __repr__(self) -> str:
        return f"Stream({self.id!r}, version={len(self.events)})"


Hand: TypeAlias = Stream[Event, State]
TournamentStream: TypeAlias = Stream[tournament_events.Event, tournament_state.State]


class Head(NamedTuple):
    version: int
    checksum: int
    early: str | bytes | None
    guest: str | None
    written_off: bool


@dataclass(frozen=True, eq=False)
class EventLog(Generic[E, S]):
    kind: str
    heads: Table
    events: Table
    codec: formats.Codec[E] = field(repr=False)
    fold: Callable[[Sequence[E]], S]
    evolve_all: Callable[[S, Iterable[E]], S]
    damaged: Callable[[str, str], UnusableDatabase]
    may_be_packed: bool = False

    def extend(
        self, stream: Stream[E, S], events: Sequence[E], state: S, rows: list[Any]
    ) -> Stream[E, S]:
        """The stream with `events` appended, which fold to `state`. Their rows go into `rows`."""
        id, checksum, encode = stream.id, stream.checksum, self.codec.encode
        for version, event in enumerate(events, len(stream.events) + 1):
            data = encode(event)
            checksum = crc32(data, checksum)
            rows.append((id, version, formats.FORMAT, checksum, data.decode()))
        return Stream(
            id, stream.events + tuple(events), state, checksum, stream.guest, stream.early
        )

    def load_one(
        self,
        connection: Connection,
        id: str,
        known: Callable[[str], Stream[E, S] | None] | None = None,
    ) -> Stream[E, S]:
        found = self.read(connection, [id], known).get(id) or NotFound(self.kind, id)
        if isinstance(found, Exception):
            raise found
        return found

    def load(
        self,
        connection: Connection,
        ids: Iterable[str],
        known: Callable[[str], Stream[E, S] | None] | None = None,
    ) -> dict[str, Stream[E, S]]:
        """The sound streams, in the order given. A damaged one is left out, and stops no other."""
        found = self.read(connection, ids, known)
        return {id: one for id, one in found.items() if isinstance(one, Stream)}

    def read(
        self,
        connection: Connection,
        ids: Iterable[str],
        known: Callable[[str], Stream[E, S] | None] | None = None,
        *,
        headless: bool = False,
    ) -> dict[str, Stream[E, S] | UnusableDatabase]:
        """Each stream that exists, as it is stored now, or else what is wrong with it.

        What is `known` of a stream saves reading it again, but only if it proves to be a prefix of
        what is stored, since a failover or a restore may have taken events away. With `headless`, a
        stream whose head is missing or behind is taken as its events have it.
        """
        bases = {id: known(id) if known else None for id in ids if well_formed(id)}
        stored = self._rows(connection, {id: len(b.events) if b else 1 for id, b in bases.items()})
        outdated = [
            id for id, base in bases.items() if base and not _is_prefix(base, stored[id][1])
        ]
        if outdated:
            bases.update(dict.fromkeys(outdated))
            stored.update(self._rows(connection, dict.fromkeys(outdated, 1)))
        found: dict[str, Stream[E, S] | UnusableDatabase] = {}
        for id, (head, rows) in stored.items():
            base = bases[id]
            try:
                if head or rows != []:
                    new = rows[1:] if base and rows else rows
                    found[id] = self._stream(connection, id, base, head, new, headless)
            except _Damage as damage:
                found[id] = self.damaged(id, sentence_of(damage))
                _log_once(sentence_of(found[id]))
        return found

    def texts(
        self, connection: Connection, ids: Iterable[str]
    ) -> dict[str, tuple[int, Sequence[bytes]]]:
        """Each sound stream's checksum, and its events as they are stored."""
        found = {}
        for id, (head, rows) in self._rows(connection, dict.fromkeys(ids, 1)).items():
            with suppress(_Damage):
                texts, checksum = _checked(rows, 0, 0)
                _check_head(head, len(texts), checksum, headless=False)
                found[id] = checksum, texts
        return found

    def _rows(
        self, connection: Connection, first: Mapping[str, int]
    ) -> dict[str, tuple[Head | None, _Rows]]:
        """Each stream's head, and its events from a version on, all as of one moment."""
        heads: dict[str, Head] = {}
        events: dict[str, list[Sequence[Any]]] = {id: [] for id in first}
        if first:
            sql = _select(connection.dialect.name, self.heads, self.events)
            found = connection.exec_driver_sql(sql, (json.encode(first).decode(),) * 2).all()
            for (id, written_off), rows in groupby(found, itemgetter(0, 6)):
                if written_off is None:
                    events[id] += rows
                else:
                    (row,) = rows
                    heads[id] = Head(row[1], *row[3:])
        stored: dict[str, _Rows] = {id: sorted(events[id], key=itemgetter(1)) for id in first}
        # A pack takes the rows' place in one commit, so if they were gone, it is there.
        if self.may_be_packed and (bare := [id for id in first if not events[id]]):
            for id, packed in packs.rows_of(connection, bare).items():
                stored[id] = packed and packed[first[id] - 1 :]
        return {id: (heads.get(id), stored[id]) for id in first}

    def _stream(
        self,
        connection: Connection,
        id: str,
        base: Stream[E, S] | None,
        head: Head | None,
        rows: _Rows,
        headless: bool,
    ) -> Stream[E, S]:
        """Fold rows onto `base`. A damaged stream is refused, so no wrong state is played on."""
        if head and head.written_off:
            raise _Damage("it was damaged, and an admin has called it off", key="written_off")
        earlier = base.events if base else ()
        texts, checksum = _checked(rows, len(earlier), base.checksum if base else 0)
        _check_head(head, len(earlier) + len(texts), checksum, headless)
        try:
            events = without_ids(connection, self.codec.decode(texts))
        except DecodeError:
            raise _Damage(
                "its events cannot be read by this release", key="events_unreadable"
            ) from None
        state = self.evolve_all(base.state, events) if base else self.fold(events)
        guest, early = (head.guest, _early_moves(head.early)) if head else (None, ())
        return Stream(id, earlier + tuple(events), state, checksum, guest, early)


class _Damage(ShowhandError):
    pass


def _missing(number: int) -> _Damage:
    return _Damage("event {number} is missing", key="event_missing", number=number)


def _is_prefix(base: Stream[Any, Any], rows: _Rows) -> bool:
    """An event's checksum covers all before it, so the last known event vouches for the rest."""
    return any((row[1], row[3]) == (len(base.events), base.checksum) for row in (rows or [])[:1])


def _checked(rows: _Rows, after: int, checksum: int) -> tuple[Sequence[bytes], int]:
    """The events' texts and their last checksum. Whole columns are compared, which is quickest."""
    if rows is None:
        raise _Damage("its packed events cannot be read", key="pack_damaged")
    if not rows:
        return (), checksum
    _, versions, found_formats, stored, texts, *_ = zip(*rows, strict=True)
    if isinstance(texts[0], str):
        texts = tuple(map(str.encode, texts))
    sums = tuple([checksum := crc32(text, checksum) for text in texts])
    numbers = tuple(range(after + 1, after + 1 + len(rows)))
    if (versions, set(found_formats), stored) != (numbers, {formats.FORMAT}, sums):
        for index, number in enumerate(numbers):
            if versions[index] != number:
                raise _missing(number)
            if found_formats[index] != formats.FORMAT:
                raise _Damage(
                    "event {number} has the unknown format {found_formats}",
                    key="event_format",
                    number=number,
                    found_formats=quoted(found_formats[index], 20),
                )
            if stored[index] != sums[index]:
                raise _Damage(
                    "event {number} does not match its checksum",
                    key="event_checksum",
                    number=number,
                )
    return texts, checksum


def _check_head(head: Head | None, version: int, checksum: int, headless: bool) -> None:
    if not version:
        raise _Damage("its events are missing", key="events_missing")
    if head and isinstance(head.version, int) and head.version > version:
        raise _missing(version + 1)
    if not headless and not head:
        raise _Damage("its row is missing; run `showhand rebuild`", key="row_missing")
    if not headless and head and (head.version, head.checksum) != (version, checksum):
        raise _Damage(
            "its row does not match its events; run `showhand rebuild`", key="row_differs"
        )


def _early_moves(text: str | bytes | None) -> tuple[Early, ...]:
    """Held moves that cannot be read are dropped, and their players are asked."""
    try:
        return json.decode(text, type=tuple[Early, ...]) if text else ()
    except (DecodeError, TypeError):
        return ()


@lru_cache(4096)
def _log_once(problem: str) -> None:
    logger.error(problem)


@cache
def _select(dialect: str, heads: Table, events: Table) -> str:
    """Rows of id, version, format, checksum, data, guest and, in a head alone, `written_off`."""
    key, early = events.columns[0].name, "early" if "early" in heads.columns else "NULL"
    head = f"SELECT head.id, version, 0, checksum, {early}, guest, written_off FROM"
    event = f"SELECT {key}, version, format, checksum"
    if dialect == "sqlite":
        # As a blob, so that text which is no longer UTF-8 spoils only its own stream. The upper
        # bound leaves out a version that is no longer a number.
        return (
            f"{head} json_each(?) AS wanted CROSS JOIN {heads.name} AS head"
            f" WHERE head.id = wanted.key UNION ALL {event}, CAST(data AS BLOB), NULL, NULL"
            f" FROM json_each(?) AS wanted CROSS JOIN {events.name}"
            f" WHERE {key} = wanted.key AND version BETWEEN wanted.value AND {2**31}"
        )
    # OFFSET keeps the planner from trading an index scan for each stream for a scan of the table.
    each = "SELECT found.* FROM jsonb_each_text(CAST(%s AS jsonb)) AS wanted, LATERAL"
    return (
        f"{each} ({head} {heads.name} AS head WHERE id = wanted.key OFFSET 0) AS found"
        f" UNION ALL {each} ({event}, data, CAST(NULL AS text), CAST(NULL AS boolean)"
        f" FROM {events.name} WHERE {key} = wanted.key"
        " AND version >= CAST(wanted.value AS integer) OFFSET 0) AS found"
    )


HANDS = EventLog[Event, State](
    kind="hand",
    heads=schema.hands,
    events=schema.events,
    codec=formats.HANDS,
    fold=hand_fold.fold,
    evolve_all=hand_fold.evolve_all,
    damaged=DamagedHand,
    may_be_packed=True,
)
TOURNAMENTS = EventLog[tournament_events.Event, tournament_state.State](
    kind="tournament",
    heads=schema.tournaments,
    events=schema.tournament_events,
    codec=formats.TOURNAMENTS,
    fold=tournament_fold.fold,
    evolve_all=tournament_fold.evolve_all,
    damaged=lambda id, cause: UnusableDatabase(at(named("tournament", id), cause)),
)


def state_at(hand: Hand, version: int | None) -> State:
    """The state at `version`, or at the nearest one that there is. None is the latest."""
    if version is None or version >= hand.state.version:
        return hand.state
    return hand_fold.fold(hand.events[: max(version, 1)])
