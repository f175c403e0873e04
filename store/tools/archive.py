"""A database read without being changed, which is safe beside a running server."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Self

from sqlalchemy import ColumnElement, Connection, func, select

from showhand.core.club.members import Club, Player
from showhand.core.club.seasons import Period, check_period
from showhand.core.club.settings import Settings
from showhand.core.errors import Refused, UnusableDatabase
from showhand.core.hand.notices import Notice, notices
from showhand.core.hand.views import View, Viewer, view
from showhand.core.honours import Honour
from showhand.core.practice import is_todays_deal
from showhand.core.proof.record import Record, export
from showhand.core.refusals import Refusal
from showhand.store.db import bulk, schema
from showhand.store.db.bulk import AnyRow
from showhand.store.db.clubs import Defaults
from showhand.store.db.connect import Location, open_database
from showhand.store.db.event_log import HANDS, Hand, state_at
from showhand.store.db.paging import cursor, in_pages
from showhand.store.db.rows import CLUBS, PLAYERS
from showhand.store.game import honours, records
from showhand.store.read.updates import shown_to
from showhand.store.tools.audit import Audit, audit
from showhand.store.tools.scans import Progress, pages
from showhand.store.types import Stats

_FIRST_FEW = 10  # hands folded before the rest of their page, for a caller that wants only a few


class Archive:
    """Blocking, for tools and scripts. It never creates or migrates a database."""

    def __init__(self, database: Location) -> None:
        self._database = open_database(database)

    def close(self) -> None:
        """Let go of the database, as leaving `with` does."""
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def hands(self, *, newest_first: bool = False) -> Iterator[View]:
        """The public view of every hand that is not damaged, all as they were at one moment."""
        order = schema.hands.c.first_change, schema.hands.c.id
        with self._database.reading(snapshot=True) as connection:
            for rows in pages(connection, *order, backwards=newest_first):
                for some in (rows[:_FIRST_FEW], rows[_FIRST_FEW:]):
                    for hand in HANDS.load(connection, [row.id for row in some]).values():
                        if not hand.state.opened.venue.practice:
                            yield view(hand.state)

    def numbered(self, number: int) -> dict[str, str]:
        """The id of each club's hand with this short number, by the club's key."""
        hands, clubs = schema.hands.c, schema.clubs.c
        wanted = hands.club.in_(select(clubs.id)), hands.number == cursor(number), hands.number > 0
        query = select(clubs.key, hands.id).where(hands.club == clubs.id, *wanted)
        with self._database.reading() as connection:
            return {row.key: row.id for row in connection.execute(query.order_by(clubs.key))}

    def exports(
        self, club: str | None = None, progress: Progress | None = None
    ) -> Iterator[tuple[View, Record, float] | UnusableDatabase]:
        """Each hand of the log in order, with its public record and its end, or else its damage."""
        log = schema.log.c
        with self._database.reading(snapshot=True) as connection:
            wanted: list[ColumnElement[bool]] = [log.kind.in_(("hand", "daily"))]
            wanted += [] if club is None else [log.club == CLUBS.get(connection, club).id]
            total, done = connection.scalar(select(func.count()).where(*wanted)) or 0, 0
            for rows in chain(
                pages(connection, log.cursor, where=[*wanted, log.cursor.is_not(None)]),
                pages(connection, log.ended, log.id, where=[*wanted, log.cursor.is_(None)]),
            ):
                for ids in in_pages([id for row in rows for id in _hands_of(connection, row)]):
                    for hand in HANDS.read(connection, ids).values():
                        if isinstance(hand, UnusableDatabase):
                            yield hand
                        else:
                            yield view(hand.state), export(hand.events), hand.events[-1].at
                if progress:
                    progress(done := done + len(rows), total)

    def clubs(self) -> list[Club]:
        """Their settings are the built-in ones with each club's changes, whatever a server has."""
        with self._database.reading() as connection:
            rows = connection.execute(select(schema.clubs).order_by(schema.clubs.c.key))
            return list(map(Defaults(Settings()).club, CLUBS.sound(rows)))

    def players(self, club: str) -> list[Player]:
        """Every player of a club."""
        players = schema.players.c
        with self._database.reading() as connection:
            theirs = select(schema.players).where(players.club == CLUBS.get(connection, club).id)
            return PLAYERS.sound(connection.execute(theirs.order_by(players.id)))

    def stats(self, player: str, period: Period = "all") -> Stats:
        """A player's record over a period."""
        with self._database.reading(snapshot=True) as connection:
            found = PLAYERS.get(connection, player)
            club = CLUBS.get(connection, found.club)
            return records.stats_of(connection, club, found, check_period(period), time.time())

    def honours(self, player: str) -> list[Honour]:
        """As far as an engine has counted them."""
        shelf = select(schema.notes.c.value).filter_by(scope=honours.NAME, key=player)
        with self._database.reading() as connection:
            PLAYERS.get(connection, player)
            return list(honours.Shelf.of(connection.scalar(shelf)).honours)

    def view(self, hand: str, viewer: Viewer = None, *, version: int | None = None) -> View:
        """A hand as `viewer` may see it."""
        return view(state_at(self._load(hand, viewer), version), viewer)

    def notices(self, hand: str, viewer: Viewer = None) -> tuple[Notice, ...]:
        """A hand's events as `viewer` may see them."""
        found = self._load(hand, viewer)
        return notices(found.events, found.state, viewer)

    def export(self, hand: str, viewer: Viewer = None) -> Record:
        """The record of a hand that is over."""
        return export(self._load(hand, viewer).events, viewer)

    def audit(self, progress: Progress | None = None) -> Audit:
        """Refold every hand and reconcile every chip. `progress` gets the hands done and in all."""
        with self._database.reading(snapshot=True) as connection:
            return audit(connection, progress or (lambda done, total: None))

    def backup(self, target: str | PathLike[str]) -> None:
        """Copy a SQLite database, as it is at one moment, to a new file."""
        self._database.backup(Path(target))

    def descends_from(self, backup: str | PathLike[str]) -> bool:
        """Whether a SQLite file is surely this database as it once was, or else holds nothing."""
        uri, clubs = f"{Path(backup).resolve().as_uri()}?immutable=1", schema.clubs
        try:
            with closing(sqlite3.connect(uri, uri=True)) as copy:
                if not copy.execute("SELECT 1 FROM sqlite_schema").fetchone():
                    return True
                (oldest,) = copy.execute(f"SELECT min(id) FROM {clubs.name}").fetchone()
        except sqlite3.Error:
            return False
        with self._database.reading() as connection:
            return not oldest or bool(bulk.lookup(connection, clubs, [oldest]))

    def _load(self, id: str, viewer: Viewer) -> Hand:
        with self._database.reading() as connection:
            hand, now = HANDS.load_one(connection, id), time.time()
        if is_todays_deal(hand.state, now):  # whoever holds the database may not have played it
            raise Refused(Refusal("todays_deal"))
        return shown_to(hand, viewer, now)


def _hands_of(connection: Connection, entry: AnyRow) -> Sequence[str]:
    if entry.kind == "hand":
        return [entry.id]
    tries = schema.practice.c
    played = select(tries.id).where(tries.club == entry.club, tries.day == entry.day)
    return connection.scalars(played.order_by(tries.deal, tries.began)).all()
