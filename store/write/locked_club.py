"""One club inside a write transaction. Reads come from memory where they can."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, cast

from msgspec.structs import replace
from sqlalchemy import Connection, Executable

from showhand.core.club.members import Club, Player
from showhand.core.club.settings import Settings
from showhand.core.errors import NotFound, UnusableDatabase
from showhand.core.tournament.state import Entry
from showhand.store.db import bulk, finding, schema
from showhand.store.db.event_log import HANDS, TOURNAMENTS, Hand, TournamentStream
from showhand.store.db.heartbeats import Gap, in_the_future
from showhand.store.db.ids import new_id, well_formed
from showhand.store.db.rows import CLUBS, PLAYERS, ClubRow, RowKind
from showhand.store.write.batch import Batch

R = TypeVar("R")


class Memory:
    """What this process knows of a club. It is true for as long as the stored stamp is its own."""

    def __init__(self, row: ClubRow) -> None:
        self.row = row
        self.hands: dict[str, Hand] = {}
        self.due: dict[str, float | None] = {}  # as stored, for the hands that we have written
        self.tournaments: dict[str, TournamentStream] = {}
        self.rows: defaultdict[RowKind[Any], dict[str, Any]] = defaultdict(dict)
        self.keys: dict[str, str] = {}  # the id of the player who last had each

    def __len__(self) -> int:
        return len(self.hands) + sum(map(len, self.rows.values()))


class LockedClub:
    def __init__(
        self,
        batch: Batch,
        memory: Memory,
        cached: Callable[[str], Hand | None] | None = None,
        stall: Gap | None = None,
    ) -> None:
        """`stall` is the last stretch of time for which another server kept the club from us."""
        self.batch = batch
        self.memory = memory
        self.id = memory.row.id
        self.now = batch.now
        self.defaults = batch.defaults
        self.changed = False
        self.repaired = False  # so what is cached of it may be wrong
        self.changed_hands: dict[str, Hand] = {}
        self.changed_players: dict[str, Player] = {}
        self._seen_over: set[str] = set()
        self._cached = cached
        self._stalls = (stall,) if stall and not in_the_future(stall[1], self.now) else ()

    @property
    def row(self) -> ClubRow:
        return self.memory.row

    @property
    def settings(self) -> Settings:
        return self.defaults.settings(self.row.overrides)

    @property
    def public(self) -> Club:
        return self.defaults.club(self.row)

    def change(self, **columns: object) -> None:
        self.batch.on_undo(partial(setattr, self.memory, "row", self.row))
        self.memory.row = replace(self.row, **columns)
        self.changed = True

    def club_row(self, id: str) -> ClubRow:
        return self.row if id == self.id else CLUBS.get(self.sql(), id)

    def new_id(self) -> str:
        return new_id(self.now, self.batch.rng)

    def sql(self) -> Connection:
        return self.batch.sql()

    def execute(self, statement: Executable) -> int:
        self.changed = True
        return self.batch.execute(statement)

    def gaps(self, frontends: Iterable[str]) -> list[Gap]:
        """When players who play through these frontends could not."""
        return [*self._stalls, *(gap for name in frontends for gap in self.batch.gaps(name))]

    # Rows. One that this batch has changed is always in memory, so reading needs no flush.

    def rows(self, kind: RowKind[R], ids: Sequence[str]) -> dict[str, R]:
        """Those that exist and are sound. A damaged row stops no hand from being settled."""
        known = self.memory.rows[kind]
        if missing := [id for id in ids if id not in known]:
            found = kind.sound(bulk.lookup(self.batch.without_flush(), kind.table, missing))
            known.update(dict.fromkeys(missing) | {kind.write(row)[0]: row for row in found})
        return {id: row for id in ids if (row := known[id]) is not None}

    def put(self, kind: RowKind[R], row: R) -> None:
        values = kind.write(row)
        self._remember(self.memory.rows[kind], values[0], row)
        self.batch.upsert(kind.table, values)
        self.changed = True

    def players(self, ids: Iterable[str]) -> dict[str, Player]:
        known = self.memory.rows[PLAYERS]
        found = self.rows(PLAYERS, [id for id in ids if id in known or well_formed(id)])
        return {id: player for id, player in found.items() if player.club == self.id}

    def player(self, id: str) -> Player:
        if player := self.players([id]).get(id):
            return player
        PLAYERS.get(self.batch.without_flush(), id)  # names the damage, if that is the cause
        raise NotFound("player", id)

    def player_with(self, club: str, key: str) -> Player | None:
        known = self.memory.rows[PLAYERS].get(self.memory.keys.get(key, ""))
        if known and (known.club, known.key) == (club, key):
            return cast("Player", known)
        found = finding.player_with(self.sql(), club, key)
        if found and club == self.id:
            self.memory.keys[key] = found.id
            self.memory.rows[PLAYERS].setdefault(found.id, found)
        return found

    def put_player(self, player: Player) -> None:
        self.put(PLAYERS, player)
        self._remember(self.changed_players, player.id, player)

    # Streams

    def sound_hands(self, ids: Sequence[str]) -> list[Hand]:
        """Several of the club's hands, read in one query, without any that is damaged."""
        known = self.memory.hands
        if missing := [id for id in ids if id not in known]:
            found = HANDS.load(self.batch.without_flush(), missing, self._cached).values()
            known.update({one.id: one for one in found if one.state.opened.venue.club == self.id})
            self._seen_over.update(one.id for one in found if one.state.over)
        return [known[id] for id in ids if id in known]

    def hand(self, id: str) -> Hand:
        if hand := self.memory.hands.get(id):
            return hand
        for hand in self.sound_hands([id]):
            return hand
        HANDS.load_one(self.batch.without_flush(), id)  # names the damage, if that is the cause
        raise NotFound("hand", id)

    def put_hand(self, hand: Hand, due: float | None) -> None:
        """`due` is what its stored row now says."""
        self._remember(self.memory.hands, hand.id, hand)
        self._remember(self.changed_hands, hand.id, hand)
        if due != self.memory.due.get(hand.id):
            self._remember(self.memory.due, hand.id, due)
        if hand.state.over:
            self._seen_over.add(hand.id)
        self.changed = True

    def forget_hands(self, ids: Iterable[str]) -> None:
        """They have been deleted."""
        self.repaired = True
        for id in ids:
            self.memory.hands.pop(id, None)
            self.memory.due.pop(id, None)

    def reread(self, id: str) -> None:
        """The stored events of this hand or tournament have been rewritten."""
        self.repaired = True
        self.memory.tournaments.pop(id, None)
        if id in self.memory.hands:
            self.put_hand(HANDS.load_one(self.sql(), id), self.memory.due.get(id))

    def tournament(self, id: str) -> TournamentStream:
        known = self.memory.tournaments
        if id not in known:
            found = TOURNAMENTS.load_one(self.batch.without_flush(), id)
            if found.state.opened.club != self.id:
                raise NotFound("tournament", id)
            known[id] = found
        return known[id]

    def entry(self, tournament: str | None, player: str) -> Entry | None:
        """The player's entry, if the tournament is being played."""
        with suppress(NotFound, UnusableDatabase):
            if tournament and (state := self.tournament(tournament).state).status == "playing":
                return state.entries.get(player)
        return None

    def table_numbers(self) -> set[int]:
        return {table.number for table in finding.open_tables(self.sql(), self.id)}

    def hands_of(self, tournament: str) -> Sequence[str]:
        theirs = schema.hands.c.tournament == tournament
        return finding.unfinished_hands(self.sql(), self.id, theirs)

    def put_tournament(self, tournament: TournamentStream) -> None:
        self._remember(self.memory.tournaments, tournament.id, tournament)
        self.change(news=self.row.news + 1)

    def forget_what_is_over(self) -> None:
        memory = self.memory
        for hand in self._seen_over:
            memory.hands.pop(hand, None)
            memory.due.pop(hand, None)
        memory.tournaments = {id: t for id, t in memory.tournaments.items() if not t.state.over}

    def _remember(self, known: dict[str, R], id: str, value: R) -> None:
        undo = (
            partial(known.__setitem__, id, known[id])
            if id in known
            else partial(known.pop, id, None)
        )
        self.batch.on_undo(undo)
        known[id] = value
