"""The audit: the truth must be sound, and the index must follow from it."""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any

from sqlalchemy import Connection, FromClause, Table, func, or_, select

from showhand.core.club.members import Player, on_the_boards
from showhand.core.club.statistics import Totals, flows
from showhand.core.errors import (
    InvalidInput,
    Sentence,
    UnusableDatabase,
    at,
    named,
    sentence_of,
    with_cure,
)
from showhand.core.values import Value
from showhand.store.db import bulk, ledger, schema
from showhand.store.db.bulk import AnyRow
from showhand.store.db.clubs import read_overrides
from showhand.store.db.event_log import HANDS, TOURNAMENTS, Hand, Stream
from showhand.store.db.rows import CLUBS, DAYS, PLAYERS, TOTALS, ClubRow, TotalsRow
from showhand.store.game.seasons import final_table
from showhand.store.projections import heads, log, practice
from showhand.store.projections.results import results_of, void_lines
from showhand.store.projections.seats import contenders, whereabouts
from showhand.store.tools.scans import Progress, pages

MAX_PROBLEMS = 100
_NOT_FROM_EVENTS = ("began", "first_change", "change", "guest", "early")


class Audit(Value, frozen=True):
    """What a check of the whole database found."""

    hands: int
    entries: int  # in the ledger
    problems: tuple[str, ...]  # the first hundred; none when all is well


def audit(connection: Connection, progress: Progress) -> Audit:
    problems = tuple(islice(_Auditor(connection).problems(progress), MAX_PROBLEMS))
    return Audit(_count(connection, schema.hands), _count(connection, schema.ledger), problems)


class _Auditor:
    """Goes through the truth, noting what the index should hold, and then through the index."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._clubs: dict[str, ClubRow] = {}
        self._rows = Counter[str]()  # how many of each kind the sound streams account for
        self._damaged: set[str] = set()  # the clubs in which sums over the streams prove nothing
        self._unproven: set[str] = set()  # their players
        self._places: dict[str, tuple[str | None, bool, int]] = {}
        self._tournaments: dict[str, str] = {}
        self._totals = defaultdict[str, dict[str, Totals]](dict)  # by player and period
        self._rivalries = Counter[tuple[str, str]]()
        self._wallets = Counter[str]()
        self._days: set[tuple[object, object]] = set()  # of a club, on which its deal was played

    def problems(self, progress: Progress) -> Iterator[str]:
        return chain(
            self._check_clubs(),
            self._check_hands(progress),
            self._check_tournaments(),
            self._check_days(),
            self._check_strays(),
            self._check_ledger(),
            self._check_players(),
            self._check_rivalries(),
        )

    def _check_clubs(self) -> Iterator[str]:
        ended = Counter[str]()
        for row in self._connection.execute(select(schema.seasons)).all():
            ended[row.club] += 1
            yield from self._check_logged("season", {log.season_id(row.club, row.number): row.club})
            if final_table(row.standings) is None:
                yield Sentence(
                    "club {club}: the final table of season {number} is damaged",
                    key="season_table_damaged",
                    club=row.club,
                    number=row.number,
                )
        for row in chain.from_iterable(pages(self._connection, schema.clubs.c.id)):
            try:
                club = self._clubs[row.id] = CLUBS.read(row)
                read_overrides(club.overrides)
            except UnusableDatabase as error:
                yield sentence_of(error)
            except InvalidInput as error:
                yield at(named("club", row.id), error)
            else:
                if club.season != ended[club.id] + 1:
                    yield Sentence(
                        "club {id} is in season {season}, after {ended}",
                        key="wrong_season",
                        id=club.id,
                        season=club.season,
                        ended=ended[club.id],
                    )

    def _check_hands(self, progress: Progress) -> Iterator[str]:
        total, done = _count(self._connection, schema.hands), 0
        for rows in pages(self._connection, schema.hands.c.id):
            found, sound = HANDS.read(self._connection, [row.id for row in rows]), []
            for row in rows:
                hand = found.get(row.id)
                if isinstance(hand, Stream):
                    sound.append(hand)
                    yield from _differences("hand", schema.hands, row, heads.hand_row(hand, 0, 0))
                else:
                    self._damaged.add(row.club)
                    yield sentence_of(hand or _damaged_id("hand", row.id))
            yield from self._check_practice(sound)
            yield from self._check_consequences(sound)
            progress(done := done + len(rows), total)
        opened = sum(club.hands for club in self._clubs.values())
        numbered = total - _count(self._connection, schema.practice)
        if opened != numbered:
            yield Sentence(
                "the clubs have opened {opened} hands, but {total} are stored",
                key="hands_miscounted",
                opened=opened,
                total=numbered,
            )

    def _check_consequences(self, hands: Sequence[Hand]) -> Iterator[str]:
        """The ledger entries, log entries and history lines that these hands' events call for."""
        connection, lines = self._connection, schema.results.c
        entries = [entry for hand in hands for entry in ledger.entries_of(hand.events, hand.state)]
        yield from ledger.faults(connection, entries)

        finished = [one for hand in hands if (one := results_of(hand))]
        ended = {hand.id: hand.state.opened.venue.club for hand in hands if log.takes(hand.state)}
        seasons = yield from self._check_logged("hand", ended)
        history = [line for one in finished for line in one.history]
        history += [line for hand in hands for line in void_lines(hand)]
        theirs = (
            lines.player.in_({line[0] for line in history}),
            lines.number.in_({line[1] for line in history}),
        )
        listed = set(map(tuple, connection.execute(select(schema.results).where(*theirs))))
        for line in history:
            if line not in listed:
                player, _, hand, *_ = line
                yield _mendable(
                    Sentence(
                        "hand {hand} is amiss in {player}'s history",
                        key="history_amiss",
                        hand=hand,
                        player=player,
                    )
                )
        for one in finished:
            if not isinstance(seasons.get(one.hand, 0), int):
                yield _unlogged("hand", one.hand)
            for player, part in one.people.items():
                for period in ("all", f"s{seasons.get(one.hand)}"):
                    self._totals[player][period] = self._totals[player].get(period, Totals()) + part
            for loser, winner, chips in flows(one.net):
                self._rivalries.update({(winner, loser): chips, (loser, winner): -chips})

        for state in (hand.state for hand in hands if not hand.state.over):
            self._places.update(
                {id: at for id in state.people if (at := whereabouts(state, id))[0]}
            )
        packed = {
            row.id for row in bulk.lookup(connection, schema.packs, [one.id for one in hands])
        }
        unpacked = sum(len(hand.events) for hand in hands if hand.id not in packed)
        self._rows.update({"events": unpacked, "packs": len(packed)})
        self._rows.update({"ledger entries": len(entries), "history lines": len(history)})

    def _check_practice(self, hands: Sequence[Hand]) -> Iterator[str]:
        expected = {hand.id: row for hand in hands if (row := practice.row_of(hand, 0))}
        for row in bulk.lookup(self._connection, schema.practice, expected):
            yield from _differences("hand", schema.practice, row, expected[row.id])
        self._days.update((row[1], row[5]) for row in expected.values() if row[5] is not None)

    def _check_logged(
        self, kind: str, clubs: Mapping[str, str]
    ) -> Generator[str, None, dict[str, object]]:
        """Each of these must have its entry, in its club. It gives the entries' seasons."""
        seasons = {
            row.id: row.season
            for row in bulk.lookup(self._connection, schema.log, clubs)
            if (row.kind, row.club) == (kind, clubs[row.id]) and isinstance(row.cursor, int | None)
        }
        yield from (_unlogged(kind, id) for id in clubs if id not in seasons)
        self._rows.update({"log entries": len(clubs)})
        return seasons

    def _check_days(self) -> Iterator[str]:
        for row in chain.from_iterable(pages(self._connection, schema.days.c.id)):
            try:
                day = DAYS.read(row)
                self._days.discard((day.club, day.number))
                if day.barred is not None:
                    yield from self._check_logged("daily", {day.id: day.club})
            except UnusableDatabase as error:
                yield sentence_of(error)
        for club, number in self._days:
            lost = Sentence("the deal of day {day} is missing", key="day_missing", day=number)
            yield at(named("club", str(club)), lost)

    def _check_tournaments(self) -> Iterator[str]:
        for row in chain.from_iterable(pages(self._connection, schema.tournaments.c.id)):
            found = TOURNAMENTS.read(self._connection, [row.id]).get(row.id)
            if not isinstance(found, Stream):
                self._damaged.add(row.club)
                yield sentence_of(found or _damaged_id("tournament", row.id))
                continue
            state, club = found.state, self._clubs.get(found.state.opened.club)
            expected = heads.tournament_row(found, club.frontend if club else row.frontend)
            yield from _differences("tournament", schema.tournaments, row, expected)
            prizes = [entry for event in found.events for entry in ledger.prizes_for(row.id, event)]
            yield from ledger.faults(self._connection, prizes)
            if sum(one.chips for one in state.entries.values()) != state.opened.chips * len(
                state.entries
            ):
                yield Sentence(
                    "tournament {id}: its chips do not add up", key="tournament_chips", id=row.id
                )
            if state.over:
                yield from self._check_logged("tournament", {row.id: state.opened.club})
            self._tournaments.update(dict.fromkeys(contenders(state), row.id))
            self._rows.update(
                {"tournament events": len(found.events), "ledger entries": len(prizes)}
            )

    def _check_strays(self) -> Iterator[str]:
        of_streams = or_(*(schema.ledger.c.id.startswith(one) for one in (ledger.ESCROW, "prize:")))
        stored = {
            "events": _count(self._connection, schema.events),
            "tournament events": _count(self._connection, schema.tournament_events),
            "ledger entries": _count(self._connection, schema.ledger, of_streams),
            "history lines": _count(self._connection, schema.results),
            "log entries": _count(self._connection, schema.log),
            "packs": _count(self._connection, schema.packs),
        }
        for what, count in stored.items():
            if (strays := count - self._rows[what]) > 0 and not self._damaged:
                yield Sentence(
                    "{what} that belong to no hand or tournament: {strays}",
                    key="stray_rows",
                    what=what,
                    strays=strays,
                )

    def _check_ledger(self) -> Iterator[str]:
        for rows in pages(self._connection, schema.ledger.c.id):
            yield from ledger.unsound(rows)
            self._wallets.update(
                ledger.wallet_changes([ledger.Entry(*r) for r in rows if ledger.sound(r)])
            )

    def _check_players(self) -> Iterator[str]:
        for rows in pages(self._connection, schema.players.c.id):
            wanted = [
                f"{row.id}:{period}" for row in rows for period in self._totals.get(row.id, ())
            ]
            stored = {
                row.id: row
                for row in TOTALS.sound(bulk.lookup(self._connection, schema.totals, wanted))
            }
            for row in rows:
                chips = self._wallets.pop(row.id, 0)
                try:
                    yield from self._check_player(PLAYERS.read(row), chips, stored)
                except UnusableDatabase as error:
                    yield sentence_of(error)
        for id in self._wallets:
            yield Sentence(
                "player {id} is missing, but the ledger has a wallet for them",
                key="wallet_without_player",
                id=id,
            )

    def _check_player(
        self, player: Player, chips: int, stored: dict[str, TotalsRow]
    ) -> Iterator[str]:
        id, club = player.id, self._clubs.get(player.club)
        if club is None:
            yield Sentence(
                "player {id}: their club is missing or damaged", key="player_without_club", id=id
            )
        if player.chips != chips:
            gap = abs(player.chips - chips)
            if player.chips < chips:
                yield Sentence(
                    "the wallet of player:{id} holds {gap} fewer chips than the ledger says",
                    key="wallet_short",
                    id=id,
                    gap=gap,
                )
            else:
                yield Sentence(
                    "the wallet of player:{id} holds {gap} more chips than the ledger says",
                    key="wallet_over",
                    id=id,
                    gap=gap,
                )
        if player.club in self._damaged:
            self._unproven.add(id)
            return
        if (player.hand, player.queued, player.in_play) != self._places.get(id, (None, False, 0)):
            yield _mendable(
                Sentence(
                    "player {id}'s seat or escrow differs from the hands' events",
                    key="seat_differs",
                    id=id,
                )
            )
        if player.tournament != self._tournaments.get(id):
            yield _mendable(
                Sentence(
                    "player {id}'s tournament differs from the tournaments' events",
                    key="tournament_differs",
                    id=id,
                )
            )
        periods = self._totals.get(id, {})
        ever = periods.get("all", Totals())
        running = ("all", f"s{club.season if club else 0}")
        rows = [
            TotalsRow.of(player, name, periods[name], on_the_boards(player))
            for name in running
            if name in periods
        ]
        counted = (player.hands, player.wins, player.net) == (ever.hands, ever.wins, ever.net)
        if not counted or any(stored.get(row.id) != row for row in rows):
            yield _mendable(
                Sentence("player {id}'s totals differ from their hands", key="totals_differ", id=id)
            )

    def _check_rivalries(self) -> Iterator[str]:
        rivals = schema.rivals.c
        for row in chain.from_iterable(pages(self._connection, rivals.player, rivals.rival)):
            if self._rivalries.get((row.player, row.rival)) == row.chips:
                del self._rivalries[row.player, row.rival]
            else:
                self._rivalries.setdefault((row.player, row.rival), 0)
        for player, rival in self._rivalries:
            if player not in self._unproven:
                yield _mendable(
                    Sentence(
                        "what {player} has won from {rival} differs from their hands",
                        key="rivalry_differs",
                        player=player,
                        rival=rival,
                    )
                )


def _differences(kind: str, table: Table, row: AnyRow, expected: Sequence[Any]) -> Iterator[str]:
    for column, stored, folded in zip(table.columns, row, expected, strict=True):
        if column is schema.hands.c.due and isinstance(stored, float) and folded is not None:
            stored = max(stored, folded)  # the sweeper may be asked to come too soon
        if stored != folded and column.name not in _NOT_FROM_EVENTS:
            fault = Sentence(
                "its row and its events differ in {name}",
                key="row_and_events_differ",
                name=column.name,
            )
            yield _mendable(at(named(kind, row.id), fault))
            return


def _mendable(problem: str) -> str:
    return with_cure(problem, Sentence("run `showhand rebuild`", key="run_rebuild"))


def _unlogged(kind: str, id: str) -> str:
    fault = Sentence("its entry in the log is missing or damaged", key="log_entry_damaged")
    return _mendable(at(named(kind, id), fault))


def _damaged_id(kind: str, id: object) -> str:
    return at(named(kind, repr(id)), Sentence("its id is damaged", key="id_damaged"))


def _count(connection: Connection, table: FromClause, *where: Any) -> int:
    return connection.execute(select(func.count()).select_from(table).where(*where)).scalar_one()
