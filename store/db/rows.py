"""Rows that are read and written whole, by their id. Columns and fields are matched by name."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any, Generic, TypeVar

from msgspec import DecodeError, ValidationError, convert, json
from sqlalchemy import Connection, Table

from showhand.core.club.logins import Credential, Tries
from showhand.core.club.members import Player
from showhand.core.club.statistics import Totals
from showhand.core.errors import NotFound, Sentence, UnusableDatabase, at, named
from showhand.core.values import Discreet, Value
from showhand.store.db import bulk, schema
from showhand.store.db.ids import well_formed
from showhand.store.types import Follower

R = TypeVar("R")


class ClubRow(Value, frozen=True):
    """`schema.clubs` says what each field is."""

    id: str
    key: str
    frontend: str
    overrides: str = "{}"
    hands: int = 0
    closed: bool = False
    season: int = 1
    season_ends: float | None = None
    zone: str | None = None
    stamp: int = 0
    news: int = 0
    revocations: int = 0


class DayRow(Discreet, frozen=True):
    """`schema.days` says what each field is."""

    id: str
    club: str
    number: int
    ends: float
    secret: str
    barred: str | None = None


class TotalsRow(Value, frozen=True):
    id: str
    board: str
    score: int | None
    data: str  # `Totals`, as JSON

    @classmethod
    def of(cls, player: Player, period: str, totals: Totals, listed: bool) -> "TotalsRow":
        score = totals.board_net if listed and totals.board_hands else None
        data = json.encode(totals).decode()
        return cls(f"{player.id}:{period}", f"{player.club}:{period}", score, data)

    @property
    def player(self) -> str:
        return self.id.partition(":")[0]

    @property
    def totals(self) -> Totals:
        """Damaged totals count as none, so that they stop no hand. `audit` names them."""
        try:
            return _decode_totals(self.data)
        except DecodeError:
            return Totals()


_decode_totals = json.Decoder(Totals).decode


class RowKind(Generic[R]):
    def __init__(self, name: str, table: Table, type: type[R]) -> None:
        self.name = name
        self.table = table
        self._type = type
        self._columns = [str(column.name) for column in table.columns]
        self._id = attrgetter("id")
        self.write = attrgetter(*self._columns)

    def read(self, row: Sequence[Any]) -> R:
        try:
            # Not strict, because SQLite has no booleans.
            return convert(dict(zip(self._columns, row, strict=True)), self._type, strict=False)
        except ValidationError as error:
            column = str(error).rpartition("$.")[2].strip("`")
            raise UnusableDatabase(
                at(
                    named(self.name, row[0]),
                    Sentence("its {column} is damaged", key="column_damaged", column=column),
                )
            ) from None

    def sound(self, rows: Iterable[Sequence[Any]]) -> list[R]:
        """Those of the rows that can be read."""
        found = []
        for row in rows:
            try:
                found.append(self.read(row))
            except UnusableDatabase:
                continue
        return found

    def many(self, connection: Connection, ids: Iterable[str]) -> dict[str, R]:
        """Those that exist and can be read, by id."""
        rows = self.sound(bulk.lookup(connection, self.table, filter(well_formed, ids)))
        return {self._id(row): row for row in rows}

    def get(self, connection: Connection, id: str) -> R:
        for row in bulk.lookup(connection, self.table, [id] if well_formed(id) else []):
            return self.read(row)
        raise NotFound(self.name, id)


CLUBS = RowKind("club", schema.clubs, ClubRow)
PLAYERS = RowKind("player", schema.players, Player)
TOTALS = RowKind("record", schema.totals, TotalsRow)
CREDENTIALS = RowKind("token", schema.tokens, Credential)
TRIES = RowKind("count of tries", schema.tries, Tries)
DAYS = RowKind("day", schema.days, DayRow)
FOLLOWERS = RowKind("follower", schema.followers, Follower)
