"""One write transaction, as the commands in it see it."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from msgspec.structs import astuple, replace
from sqlalchemy import Connection

from showhand.core.club.settings import Settings
from showhand.core.errors import NotFound
from showhand.core.hand.events import Event
from showhand.core.hand.legal import awaited
from showhand.core.hand.state import State
from showhand.store import bulk, log, queries, schema
from showhand.store.clubs import ClubRow, Defaults
from showhand.store.database import first_change
from showhand.store.heartbeats import Heartbeat
from showhand.store.ids import well_formed
from showhand.store.ledger import WALLET, Entry
from showhand.store.log import EventRow, Hand
from showhand.store.records import Played, Player
from showhand.store.rows import Rows

NEVER = 1e18
_MOST_REMEMBERED = 50_000
_HAND_CHANGES = ("change", "status", "version", "checksum", "due")


class Memory:
    """What the writer knows of the database. It is dropped when that may have become untrue."""

    def __init__(self) -> None:
        self.turn = -1
        self.hands: dict[str, Hand] = {}
        self.players = Rows(schema.players, queries.read_player, astuple)
        self.clubs = Rows(schema.clubs, lambda row: ClubRow(*row), astuple)
        self.heartbeats = Rows(schema.heartbeats, Heartbeat.read, Heartbeat.write)

    def good_for(self, turn: int) -> bool:
        size = len(self.hands) + len(self.players) + len(self.clubs)
        return turn == self.turn + 1 and size < _MOST_REMEMBERED


class Batch:
    """Reads come from memory where they can, and writes wait there for `flush`."""

    def __init__(
        self,
        connection: Connection,
        now: float,
        rng: Random,
        defaults: Defaults,
        memory: Memory,
        cache: Mapping[str, Hand],
    ) -> None:
        self.now = now
        self.rng = rng
        self.defaults = defaults
        self.changed: dict[str, Hand] = {}
        self._connection = connection
        self._memory = memory
        self._cache = cache
        self._change = first_change(memory.turn)
        self._unwritten: dict[str, Hand] = {}
        self._events: list[EventRow] = []
        self._entries: list[Entry] = []
        self._results: list[Played] = []

    def sql(self) -> Connection:
        """The connection, with everything so far written to it."""
        self.flush()
        return self._connection

    def fetch_hands(self, ids: Iterable[str]) -> None:
        known = self._memory.hands
        if missing := [id for id in ids if id not in known]:
            known.update(log.load(self._connection, missing, self._cache))

    def hand(self, id: str) -> Hand:
        known = self._memory.hands
        if id not in known:
            known[id] = log.load_one(self._connection, id, self._cache)
        return known[id]

    def append(self, hand: Hand, events: Sequence[Event], state: State) -> Hand:
        hand = log.extend(hand, events, state, self._events)
        self._memory.hands[hand.id] = self.changed[hand.id] = self._unwritten[hand.id] = hand
        return hand

    def player(self, id: str) -> Player:
        if well_formed(id) and (player := self._memory.players.get(self._connection, id)):
            return player
        raise NotFound("player", id)

    def players(self, ids: Sequence[str]) -> list[Player]:
        self._memory.players.fetch(self._connection, ids)
        return [self.player(id) for id in ids]

    def put_player(self, player: Player) -> None:
        self._memory.players.put(player)

    def club(self, id: str) -> ClubRow:
        if well_formed(id) and (club := self._memory.clubs.get(self._connection, id)):
            return club
        raise NotFound("club", id)

    def put_club(self, club: ClubRow) -> None:
        self._memory.clubs.put(club)

    def settings(self, club: str) -> Settings:
        return self.defaults.settings(self.club(club).overrides)

    def heartbeat(self, frontend: str) -> Heartbeat | None:
        return self._memory.heartbeats.get(self._connection, frontend)

    def beat(self, frontend: str) -> None:
        last = self.heartbeat(frontend) or Heartbeat(frontend, self.now)
        self._memory.heartbeats.put(last.beat(self.now))

    def post(self, entry: Entry) -> None:
        """The one way in which a wallet changes."""
        self._entries.append(entry)
        for account, amount in ((entry.debit, -entry.amount), (entry.credit, entry.amount)):
            if account.startswith(WALLET):
                player = self.player(account.removeprefix(WALLET))
                self.put_player(replace(player, chips=player.chips + amount))

    def record(self, played: Played) -> None:
        self._results.append(played)

    def flush(self, *also: bulk.Insert) -> None:
        """Write what is waiting. Each hand gets a `change` above that of every earlier write."""
        memory = self._memory
        hands = [_row(hand, at) for at, hand in enumerate(self._unwritten.values(), self._change)]
        self._change += len(hands)
        bulk.write(
            self._connection,
            bulk.Insert(schema.events, self._events),
            bulk.Insert(schema.hands, hands, _HAND_CHANGES),
            bulk.Insert(schema.ledger, self._entries),
            bulk.Insert(schema.results, [astuple(played) for played in self._results]),
            *(rows.take_changes() for rows in (memory.players, memory.clubs, memory.heartbeats)),
            *also,
        )
        for hand in self._unwritten.values():
            if hand.state.over:
                del memory.hands[hand.id]
        self._unwritten, self._events, self._entries, self._results = {}, [], [], []


def due(state: State) -> float | None:
    """When a hand next needs the sweeper: for a computer's move, or at its deadline."""
    if state.over:
        return None
    deadline = NEVER if state.deadline is None else state.deadline
    for seat in awaited(state):
        if state.seats[seat].bot:
            return min(deadline, state.asked_at + state.rules.bot_seconds)
    return deadline


def _row(hand: Hand, change: int) -> Sequence[object]:
    state = hand.state
    venue = state.opened.venue
    fixed = hand.id, venue.club, state.opened.number, venue.frontend, venue.table, change
    return *fixed, change, state.status, state.version, hand.checksum, due(state)
