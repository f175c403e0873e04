"""The whole index, made again from the truth by the same projections that keep it up in commits."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from random import Random
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection, Table, delete, func, select, union, update

from showhand.core.club.settings import Settings
from showhand.core.club.statistics import Totals
from showhand.core.errors import Sentence, UnusableDatabase, sentence_of
from showhand.store.db import bulk, ledger, schema
from showhand.store.db.bulk import AnyRow
from showhand.store.db.clubs import Defaults
from showhand.store.db.connect import Location, open_database
from showhand.store.db.event_log import HANDS, TOURNAMENTS, Hand, Stream
from showhand.store.db.paging import in_pages
from showhand.store.db.rows import CLUBS, DAYS
from showhand.store.game import honours
from showhand.store.projections import heads, log, practice, results, seats, wallets
from showhand.store.projections.log import LogRow
from showhand.store.tools.in_use import refuse_if_served
from showhand.store.tools.scans import Progress, pages
from showhand.store.write.batch import Batch
from showhand.store.write.locked_club import LockedClub, Memory
from showhand.store.write.memories import new_stamp

_EMPTY_PLAYER = {"hand": None, "queued": False, "in_play": 0, "last_hand": None, "tournament": None}
_EMPTY_PLAYER |= {"hands": 0, "wins": 0, "net": 0}


def rebuild(database: Location, progress: Progress | None = None) -> tuple[str, ...]:
    """Make wallets, seats, histories and boards again, and say what damage was in the way.

    It renumbers nothing. Waits in pools and early moves are dropped, so beside a running server it
    raises `InUse`.
    """
    with closing(open_database(database)) as opened:
        refuse_if_served(opened)
        with opened.alone() as connection:
            connection.execute(update(schema.players).values(pool=None, pooled_at=None))
            return make_index(connection, progress or (lambda done, total: None))


def make_index(connection: Connection, progress: Progress) -> tuple[str, ...]:
    return tuple(_Rebuild(connection).run(progress))


class _Rebuild:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        now = time.time()
        self._batch = Batch(connection, now, now, Random(), Defaults(Settings()), {})
        self._clubs: dict[str, LockedClub] = {}
        self._numbers = Counter[str]()  # of each club's latest hand
        self._unfinished: list[Hand] = []
        self._ledger_faults: list[str] = []

    def run(self, progress: Progress) -> Iterator[str]:
        self._open_clubs()
        places = self._places_of_players()
        self._empty_the_index()
        ids = _streams(
            self._connection, schema.hands, [schema.events, schema.packs], schema.hands.c.change
        )
        damaged: set[str] = set()
        done = 0
        for page in in_pages(ids):
            yield from self._index_hands(page, damaged)
            self._flush()
            progress(done := done + len(page), len(ids))
        for hand in self._unfinished:
            seats.seat_people(self._clubs[hand.state.opened.venue.club], hand.state)
        for page in in_pages(
            _streams(self._connection, schema.tournaments, [schema.tournament_events])
        ):
            yield from self._index_tournaments(page, damaged)
        self._log_seasons_and_days()
        self._flush()
        for head in (schema.hands, schema.tournaments):
            self._refile(head)
        self._keep_in_place(places, damaged)
        yield from self._fill_wallets()
        for id, club in self._clubs.items():
            club.change(hands=self._numbers[id], stamp=new_stamp())
            self._batch.upsert(schema.clubs, CLUBS.write(club.row))
        self._flush()

    def _open_clubs(self) -> None:
        ended = select(func.max(schema.seasons.c.number)).where(
            schema.seasons.c.club == schema.clubs.c.id
        )
        season = func.coalesce(ended.scalar_subquery(), 0) + 1
        self._connection.execute(update(schema.clubs).values(hands=0, season=season, stamp=0))
        for row in self._connection.execute(select(schema.clubs)).all():
            try:
                self._clubs[row.id] = LockedClub(self._batch, Memory(CLUBS.read(row)))
            except UnusableDatabase as error:
                raise UnusableDatabase(
                    "{error}; mend or restore that row first", key="mend_row_first", error=error
                ) from None

    def _places_of_players(self) -> Sequence[AnyRow]:
        players = schema.players.c
        somewhere = players.hand.is_not(None) | players.tournament.is_not(None)
        return self._connection.execute(select(schema.players).where(somewhere)).all()

    def _empty_the_index(self) -> None:
        for table in (schema.results, schema.totals, schema.rivals):
            self._connection.execute(delete(table))
        self._connection.execute(update(schema.players).values(_EMPTY_PLAYER))
        # The next engine to start counts the honours again, from the log.
        self._connection.execute(delete(schema.notes).filter_by(scope=honours.NAME))
        self._connection.execute(delete(schema.followers).filter_by(id=honours.NAME))
        # A spoilt number could stand in the way of the hand that it really belongs to. So each row
        # is filed under a name of its own, until it is replaced or `_refile` puts it back.
        for head in (schema.hands, schema.tournaments):
            self._connection.execute(update(head).values(club=head.c.id + ":" + head.c.club))
        # A wallet is replaced only at the end, once the ledger is known to be sound.
        not_a_number = ~schema.players.c.chips.between(0, 2**62)
        self._connection.execute(update(schema.players).where(not_a_number).values(chips=0))

    def _index_hands(self, ids: Sequence[str], damaged: set[str]) -> Iterator[str]:
        connection = self._connection
        rows = {row.id: row for row in bulk.lookup(connection, schema.hands, ids)}
        logged = {row.id: row for row in bulk.lookup(connection, schema.log, ids)}
        found = HANDS.read(connection, ids, headless=True)
        sound = [one for one in found.values() if isinstance(one, Stream)]
        self._mend_ledger(sound)
        new_rows = []
        for id, hand in found.items():
            if isinstance(hand, UnusableDatabase):
                damaged.add(id)
                yield sentence_of(hand)
                self._index_damaged_hand(rows.get(id), logged.get(id))
            elif club := self._clubs.get(hand.state.opened.venue.club):
                new_rows.append(self._index_hand(club, hand, rows.get(id), logged.get(id)))
            else:
                yield Sentence("hand {id}: its club is missing", key="hand_without_club", id=id)
        self._replace(schema.hands, new_rows)

    def _index_hand(
        self, club: LockedClub, hand: Hand, row: AnyRow | None, logged: AnyRow | None
    ) -> Sequence[object]:
        """Index its players and results, and give its new row."""
        state = hand.state
        self._numbers[club.id] = max(self._numbers[club.id], state.opened.number)
        first, last = (int(event.at * 1_000_000) for event in (hand.events[0], hand.events[-1]))
        if row and isinstance(row.first_change, int) and isinstance(row.change, int):
            first, last = row.first_change, row.change
        guest = None if state.over else seats.guest_frontend(club, state.people)
        practice.record(club, hand)
        if state.over:
            seats.seat_people(club, state)
            results.record_void(club, hand)
        else:
            self._unfinished.append(hand)
        season = None
        if finished := results.results_of(hand):
            season = logged.season if logged and isinstance(logged.season, int) else club.row.season
            results.record(club, finished, season)
        if log.takes(state):
            entry = log.row_for(club, "hand", hand.id, hand.events[-1].at)
            self._log(entry._replace(ended=last, season=season), logged)
        elif logged:
            self._batch.execute(delete(schema.log).filter_by(id=hand.id))
        return heads.hand_row(replace(hand, guest=guest, early=()), first, last)

    def _index_damaged_hand(self, row: AnyRow | None, logged: AnyRow | None) -> None:
        """Its row stays as it is. If it was finished, the ledger still says who won what."""
        club = self._clubs.get(row.club.partition(":")[2]) if row else None
        if not row or not club or not isinstance(row.number, int):
            return
        self._numbers[club.id] = max(self._numbers[club.id], row.number)
        if row.due is None and row.number > 0:
            log.add_damaged(club, "hand", row.id)
        entries, season = ledger.of_hand(self._connection, row.id), logged and logged.season
        if isinstance(season, int) and entries:
            with_computers = any(ledger.HOUSE in (entry.debit, entry.credit) for entry in entries)
            people = {
                player: Totals.from_net(net, with_computers)
                for player, net in ledger.wallet_changes(entries).items()
            }
            finished = results.Results(row.id, row.number, max(e.at for e in entries), people)
            results.record(club, finished, season)

    def _index_tournaments(self, ids: Sequence[str], damaged: set[str]) -> Iterator[str]:
        for id, found in TOURNAMENTS.read(self._connection, ids, headless=True).items():
            if isinstance(found, UnusableDatabase):
                damaged.add(id)
                yield sentence_of(found)
            elif club := self._clubs.get(found.state.opened.club):
                self._check_ledger(
                    [e for event in found.events for e in ledger.prizes_for(id, event)]
                )
                seats.enter_people(club, found.state)
                guest = seats.guest_frontend(club, seats.contenders(found.state))
                row = heads.tournament_row(replace(found, guest=guest), club.row.frontend)
                self._replace(schema.tournaments, [row])
                if found.state.over:
                    self._log_one(log.row_for(club, "tournament", id, found.events[-1].at))

    def _log_seasons_and_days(self) -> None:
        for row in self._connection.execute(select(schema.seasons)).all():
            if (club := self._clubs.get(row.club)) and isinstance(row.ended_at, float):
                id = log.season_id(club.id, row.number)
                self._log_one(log.row_for(club, "season", id, row.ended_at))
        ended = select(schema.days).where(schema.days.c.barred.is_not(None))
        for day in DAYS.sound(self._connection.execute(ended)):
            if club := self._clubs.get(day.club):
                self._log_one(log.row_for(club, "daily", day.id, day.ends)._replace(day=day.number))

    def _log_one(self, entry: LogRow) -> None:
        self._log(entry, next(iter(bulk.lookup(self._connection, schema.log, [entry.id])), None))

    def _log(self, entry: LogRow, logged: AnyRow | None) -> None:
        """An entry that is there keeps its place and its day."""
        stored = {name: getattr(logged, name, None) for name in ("day", "ended", "cursor")}
        kept: dict[str, Any] = {name: n for name, n in stored.items() if isinstance(n, int)}
        entry = entry._replace(**kept)
        if logged is None or tuple(logged) != entry:
            self._batch.upsert(schema.log, entry)

    def _keep_in_place(self, places: Sequence[AnyRow], damaged: set[str]) -> None:
        """Whoever is in a damaged hand or tournament stays there, until an admin calls it off."""
        for row in places:
            kept = {"tournament": row.tournament} if row.tournament in damaged else {}
            if row.hand in damaged:
                staked = -ledger.wallet_changes(ledger.of_hand(self._connection, row.hand)).get(
                    row.id, 0
                )
                kept |= {"hand": row.hand, "queued": bool(row.queued), "in_play": max(staked, 0)}
            if kept and (club := self._clubs.get(row.club)):
                for player in club.players([row.id]).values():
                    club.put_player(replace(player, **kept))

    def _refile(self, head: Table) -> None:
        """Put back the rows of damaged streams, which were not replaced."""
        club = func.substr(head.c.club, func.length(head.c.id) + 2)
        self._connection.execute(update(head).where(head.c.club.contains(":")).values(club=club))

    def _mend_ledger(self, hands: Sequence[Hand]) -> None:
        """A sound hand's events say which entries it has. A torn commit left more or fewer."""
        due = {one.id: one for hand in hands for one in ledger.entries_of(hand.events, hand.state)}
        possible = [id for hand in hands for id in ledger.ids_of_hand(hand.id)]
        posted = {row.id for row in bulk.lookup(self._connection, schema.ledger, possible)}
        self._check_ledger([due[id] for id in due if id in posted])
        if missing := [due[id] for id in due if id not in posted]:
            self._batch.inserts(schema.ledger).extend(missing)
        if extra := posted - due.keys():
            self._batch.execute(delete(schema.ledger).where(schema.ledger.c.id.in_(extra)))

    def _check_ledger(self, expected: Sequence[ledger.Entry]) -> None:
        self._ledger_faults += ledger.faults(self._connection, expected)

    def _fill_wallets(self) -> Iterator[str]:
        chips = Counter[str]()
        for rows in pages(self._connection, schema.ledger.c.id):
            sound = [ledger.Entry(*row) for row in rows if ledger.sound(row)]
            self._ledger_faults += ledger.unsound(rows)
            chips.update(ledger.wallet_changes(sound))
        self._ledger_faults += [
            Sentence("the ledger leaves {id} in debt", key="in_debt", id=id)
            for id in chips
            if chips[id] < 0
        ]
        if self._ledger_faults:
            yield from dict.fromkeys(self._ledger_faults)
            yield Sentence(
                "the ledger is damaged, so the wallets were left as they are", key="ledger_damaged"
            )
            return
        self._flush()
        self._connection.execute(update(schema.players).values(chips=0))
        for rows in pages(self._connection, schema.players.c.id):
            by_club = defaultdict[str, dict[str, int]](dict)
            for row in rows:
                by_club[row.club][row.id] = chips[row.id]
            for id in by_club.keys() & self._clubs.keys():
                wallets.add_chips(self._clubs[id], by_club[id])
            self._flush()

    def _replace(self, table: Table, rows: Sequence[Sequence[Any]]) -> None:
        self._batch.execute(delete(table).where(table.c.id.in_([row[0] for row in rows])))
        if rows:
            self._batch.inserts(table).extend(rows)

    def _flush(self) -> None:
        self._batch.sql()
        for id, club in self._clubs.items():
            if club.memory.rows:
                self._clubs[id] = LockedClub(self._batch, Memory(club.row))


def _streams(connection: Connection, heads: Table, bodies: list[Table], *order: Any) -> list[str]:
    """The id of every stream that has a head or an event. Those with no head come first."""
    with_head = connection.scalars(select(heads.c.id).order_by(*order, heads.c.id)).all()
    with_events = connection.scalars(union(*(select(one.columns[0]).distinct() for one in bodies)))
    return [*sorted(set(with_events) - set(with_head)), *with_head]
