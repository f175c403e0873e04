"""The `Engine`: all that a frontend or a host bot needs, and all that it may use."""

from collections.abc import AsyncGenerator, Callable, Mapping
from contextlib import suppress
from functools import partial
from random import Random, SystemRandom
from typing import Any, Self

import anyio

from showhand.core.bots import BOTS
from showhand.core.bots.protocol import Bot
from showhand.core.checks import check_name, check_text
from showhand.core.club.settings import Settings
from showhand.core.errors import InvalidInput, NotFound, Refused, TryAgain
from showhand.core.hand.commands import Play, Void
from showhand.core.hand.notices import Notice, notices
from showhand.core.hand.views import View, Viewer, view
from showhand.core.moves import Move, check_move
from showhand.core.proof.record import Record, export
from showhand.core.rules import MAX_CHIPS
from showhand.store import directory, hands, queries, receipts, seating, wallets
from showhand.store.clubs import Defaults
from showhand.store.database import Database
from showhand.store.ids import table_id
from showhand.store.opening import Location, open_database
from showhand.store.receipts import Request
from showhand.store.records import Club, Outcome, Played, Player, Settlement, Update
from showhand.store.runtime import Runtime

MAX_KEY_BYTES = 256
MAX_NOTE_BYTES = 4096


class Engine:
    """Many tables on one database. Use it with `async with`, or call `start` and `close`.

    A *key* is the host's own name for a club or a player, and can change. Everything else takes
    our *ids*, which cannot. A command returns once it is durable, or raises `Refused`, `NotFound`,
    `InvalidInput` or `TryAgain`. With a `request`, repeating it gives the first outcome again.

    `frontend` is attended from the start, and is that of new clubs unless they name another.
    `bots` adds computer players by name. `clock` and `rng` stand in for the time and the system's
    randomness in tests, and with `tick_seconds=None` time has no effect until `tick` is called.
    """

    def __init__(
        self,
        database: Location,
        *,
        settings: Settings | None = None,
        frontend: str = "host",
        bots: Mapping[str, Bot] | None = None,
        clock: Callable[[], float] | None = None,
        rng: Random | None = None,
        tick_seconds: float | None = 0.1,
    ) -> None:
        self._location = database
        self._defaults = Defaults(settings or Settings())
        self._frontend = _key("a frontend's name", frontend)
        self._bots = {**BOTS, **{check_name(name): bot for name, bot in (bots or {}).items()}}
        self._clock = clock
        self._rng = rng or SystemRandom()
        self._tick_seconds = tick_seconds
        self._runtime: Runtime | None = None
        self._switching = anyio.Lock()

    # Running

    async def start(self) -> None:
        """Open the database, creating or migrating it if need be, and set the clocks going."""
        async with self._switching:
            if self._runtime:
                raise RuntimeError("the engine is already running")
            database, turn = await anyio.to_thread.run_sync(self._open)
            self._runtime = Runtime(
                database,
                turn,
                self._defaults,
                self._bots,
                self._clock,
                self._rng,
                self._tick_seconds,
            )
            try:
                await self.attend(self._frontend)
            except BaseException:
                await self._stop()
                raise

    async def close(self) -> None:
        """Commit what is queued, and end every subscription. Any task may call it."""
        with anyio.CancelScope(shield=True):
            async with self._switching:
                await self._stop()

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.close()

    def now(self) -> float:
        """The time that deadlines go by, in seconds since 1970."""
        return self._live.now()

    async def ping(self) -> None:
        """Raise `TryAgain` unless the database can be written."""
        await self._live.writer.submit(lambda batch: None)

    async def tick(self) -> None:
        """Do at once what the clocks would: beat, sweep, and look for other processes' writes."""
        live = self._live
        for chore in (live.sweeper.beat, live.sweeper.sweep, live.sweeper.prune, live.feed.poll):
            await chore()

    async def attend(self, frontend: str) -> None:
        """Say that this process runs `frontend` and can reach its players, so its clocks run."""
        sweeper = self._live.sweeper
        if _key("a frontend's name", frontend) not in sweeper.frontends:
            sweeper.frontends.add(frontend)
            await sweeper.beat()

    def suspend(self, frontend: str) -> None:
        """Say that `frontend` cannot reach its players. Until `attend`, that is an outage."""
        if self._runtime:
            self._runtime.sweeper.frontends.discard(frontend)

    def hold(self, hand: str) -> None:
        """Say that a hand's prompt is not delivered yet. Nobody there times out until `release`."""
        self._live.sweeper.hold(hand)

    async def release(self, hand: str) -> None:
        """Say that the prompt has arrived. If that took over 3 seconds, it was an outage."""
        await self._live.sweeper.release(hand)

    # Clubs and players

    async def club(self, key: str, *, frontend: str | None = None) -> Club:
        """The club with this key, made if it is new."""
        frontend = _key("a frontend's name", frontend or self._frontend)
        work = partial(directory.club, key=key, frontend=frontend)
        return await self.find_club(key) or self._defaults.club(
            await self._live.writer.submit(work)
        )

    async def find_club(self, key: str) -> Club | None:
        row = await self._live.reader.read(queries.club_by_key, _key("a key", key))
        return self._defaults.club(row) if row else None

    async def get_club(self, club: str) -> Club:
        return self._defaults.club(await self._live.reader.read(queries.club, club))

    async def rekey_club(self, club: str, key: str) -> Club:
        work = partial(directory.rekey_club, id=club, key=_key("a key", key))
        return self._defaults.club(await self._live.writer.submit(work))

    async def configure(self, club: str, changes: Mapping[str, Any] | None) -> Club:
        """Change a club's settings from its next hand on, as `Settings.changed`; None resets."""
        work = partial(directory.configure, id=club, changes=changes)
        return self._defaults.club(await self._live.writer.submit(work))

    async def player(self, club: str, key: str, name: str) -> Player:
        """The player with this key, under this name. A new one gets the starting chips."""
        check_name(name)
        found = await self.find_player(club, key)
        if found and found.name == name:
            return found
        return await self._live.writer.submit(
            partial(directory.player, club=club, key=key, name=name)
        )

    async def find_player(self, club: str, key: str) -> Player | None:
        return await self._live.reader.read(queries.player_by_key, club, _key("a key", key))

    async def get_player(self, player: str) -> Player:
        return await self._live.reader.read(queries.player, player)

    async def rekey_player(self, player: str, key: str) -> Player:
        work = partial(directory.rekey_player, id=player, key=_key("a key", key))
        return await self._live.writer.submit(work)

    # Seats

    async def open_table(
        self,
        player: str,
        room: str = "classic",
        *,
        place: str | None = None,
        request: Request | None = None,
    ) -> Outcome:
        """Open a private table and seat its maker. A `place` in a club has one table at a time."""
        if place is not None:
            check_text("a place", place, MAX_KEY_BYTES)
        return await self._do("open_table", request, seating.open_table, player, room, place)

    async def sit(
        self, player: str, table: str, *, queue: bool = False, request: Request | None = None
    ) -> Outcome:
        """Sit down, leaving any table that still gathers. `queue` waits if no seat is free."""
        return await self._do("sit", request, seating.sit, player, table, queue)

    async def join_pool(
        self, player: str, room: str = "classic", *, request: Request | None = None
    ) -> Outcome:
        """Wait in a public room for one hand. `Player.hand` names it once there is a table."""
        return await self._do("join_pool", request, seating.join_pool, player, room)

    async def leave(self, player: str, *, request: Request | None = None) -> Outcome:
        """Leave a table, a queue or a pool. In a hand, the seat keeps and folds by itself."""
        return await self._do("leave", request, seating.leave, player)

    async def add_bot(
        self, player: str, hand: str, bot: str = "easy", *, request: Request | None = None
    ) -> Outcome:
        """Seat a computer in a gathering hand where `player` sits."""
        if bot not in self._bots:
            raise NotFound("computer player", bot)
        return await self._do("add_bot", request, seating.add_bot, player, hand, bot)

    async def remove_bot(
        self, player: str, hand: str, bot_id: str, *, request: Request | None = None
    ) -> Outcome:
        return await self._do("remove_bot", request, seating.remove_bot, player, hand, bot_id)

    # Play

    async def move(
        self,
        player: str,
        hand: str,
        move: Move,
        *,
        version: int | None = None,
        request: Request | None = None,
    ) -> View:
        """Make a move, and get the mover's view just after it.

        With the `version` of the view that it answers, a move is refused if that decision is past.
        """
        live, play = self._live, Play(player, check_move(move), version)
        said = "move", hand, move.kind, move.amount, move.cut, version
        ticket = receipts.ticket(player, request, said) if request else None
        outcome = await live.writer.submit(
            lambda batch: hands.send(batch, hand, play), ticket, hand
        )
        # A request that was only acknowledged has no hand or version of its own.
        at = outcome.version or None
        return view((await live.reader.hand(outcome.hand or hand, at)).at(at), player)

    async def void(self, hand: str) -> Outcome:
        """Call a hand off and give every stake back. A table that was only gathering closes."""
        return await self._live.writer.submit(lambda batch: hands.send(batch, hand, Void()))

    async def receipt(self, player: str, request: Request) -> Outcome | None:
        """The outcome of a request that has been seen, if its `raw` text is the same."""
        ticket = receipts.ticket(player, request)
        found = await self._live.reader.read(receipts.find, [ticket])
        if not found:
            return None
        return found[ticket.id].outcome if request.raw is None else found[ticket.id].repeat(ticket)

    async def acknowledge(self, player: str, request: Request) -> None:
        """Keep a receipt for a request that led to no command, so that a repeat leads to none."""
        ticket = receipts.ticket(player, request)
        with suppress(Refused):  # its receipt is there already
            await self._live.writer.submit(lambda batch: Outcome(), ticket)

    # Chips

    async def check_in(self, player: str, *, request: Request | None = None) -> Outcome:
        return await self._do("check_in", request, wallets.check_in, player)

    async def relief(
        self, player: str, room: str | None = None, *, request: Request | None = None
    ) -> Outcome:
        """Top up a player who cannot sit down in `room`, or in any room if none is named."""
        return await self._do("relief", request, wallets.relief, player, room)

    async def grant(self, player: str, chips: int, *, key: str) -> Outcome:
        """Add free chips, or take some if negative. Each `key` has one effect in a club, ever."""
        if type(chips) is not int or not 0 < abs(chips) <= MAX_CHIPS:
            raise InvalidInput(f"a grant is a whole number of chips, not 0 and at most {MAX_CHIPS}")
        return await self._do("grant", None, wallets.grant, player, chips, _key("a key", key))

    # Looking

    async def view(self, hand: str, viewer: Viewer = None, *, version: int | None = None) -> View:
        """A hand as `viewer` may see it, now or at an earlier version."""
        return view((await self._live.reader.hand(hand, version)).at(version), viewer)

    async def notices(
        self, hand: str, viewer: Viewer = None, *, after: int = 0
    ) -> tuple[Notice, ...]:
        """The hand's events past version `after`, as `viewer` may see them."""
        found = await self._live.reader.hand(hand)
        return notices(found.events, found.state, viewer, max(after, 0))

    async def export(self, hand: str, viewer: Viewer = None) -> Record:
        """The record of a hand that is over, with only the cards that `viewer` saw."""
        return export((await self._live.reader.hand(hand)).events, viewer)

    async def table(self, table: str, viewer: Viewer = None) -> View:
        """A table's latest hand. If that is over, the table is closed."""
        if hand := await self._live.reader.latest(table):
            return view(hand.state, viewer)
        raise NotFound("table", table)

    async def table_at(self, club: str, place: str, viewer: Viewer = None) -> View | None:
        """The latest hand at a place, or None if no table was ever opened there."""
        table = table_id(club, check_text("a place", place, MAX_KEY_BYTES))
        hand = await self._live.reader.latest(table)
        return view(hand.state, viewer) if hand else None

    async def numbered(self, club: str, number: int, viewer: Viewer = None) -> View:
        """The club's hand with this short number."""
        hand = await self._live.reader.read(queries.numbered_hand, club, number)
        return await self.view(hand, viewer)

    async def unfinished(self, club: str, *, after: int = 0, limit: int = 50) -> list[View]:
        """Public views of the club's unfinished hands with numbers above `after`, in order."""
        ids = await self._live.reader.read(queries.live_hands, club, after, limit)
        found = await self._live.reader.hands(ids)
        return [view(found[id].state) for id in ids if id in found]

    async def pools(self, club: str) -> dict[str, int]:
        """How many wait in each public room that is not empty."""
        return await self._live.reader.read(queries.pool_sizes, club)

    async def leaderboard(self, club: str, *, offset: int = 0, limit: int = 10) -> list[Player]:
        """Those who have finished a hand, by chips won less chips lost."""
        return await self._live.reader.read(queries.leaderboard, club, offset, limit)

    async def history(
        self, player: str, *, before: int | None = None, limit: int = 20
    ) -> list[Played]:
        """A player's finished hands with numbers below `before`, newest first."""
        return await self._live.reader.read(queries.history, player, before, limit)

    async def settled(self, *, after: int = 0, limit: int = 100) -> list[Settlement]:
        """Hands in the order in which they finished. Pass the last `cursor` to get the next."""
        return await self._live.reader.read(queries.settled, after, limit)

    # Subscribing

    def watch_hand(
        self, hand: str, viewer: Viewer = None, *, after: int = 0
    ) -> AsyncGenerator[Update, None]:
        """Every event past version `after`, until the hand is over."""
        return self._live.feed.hand(hand, viewer, max(after, 0))

    def watch_table(self, table: str, viewer: Viewer = None) -> AsyncGenerator[Update, None]:
        """The latest hand as it stands, with no notices, and then every event until it closes."""
        return self._live.feed.table(table, viewer)

    def watch_frontend(self, frontend: str) -> AsyncGenerator[Update, None]:
        """Each unfinished hand as it stands, and then every event at any table, in public."""
        return self._live.feed.frontend(_key("a frontend's name", frontend))

    # A frontend's own small records. A club's id makes a scope that follows the club.

    async def note(self, scope: str, key: str) -> str | None:
        return await self._live.reader.read(
            queries.note, _key("a scope", scope), _key("a key", key)
        )

    async def notes(self, scope: str, *, after: str = "", limit: int = 100) -> dict[str, str]:
        """A scope's notes with keys past `after`, in order."""
        check_text("a key", after, MAX_KEY_BYTES)
        return await self._live.reader.read(queries.all_notes, _key("a scope", scope), after, limit)

    async def set_note(self, scope: str, key: str, value: str | None) -> None:
        """Keep a note of up to 4 KiB. None deletes it."""
        scope, key = _key("a scope", scope), _key("a key", key)
        if value is not None:
            check_text("a note", value, MAX_NOTE_BYTES)
        await self._live.writer.submit(lambda batch: directory.set_note(batch, scope, key, value))

    @property
    def _live(self) -> Runtime:
        if self._runtime is None:
            raise TryAgain("the engine is not running")
        return self._runtime

    def _open(self) -> tuple[Database, int]:
        database = open_database(self._location, upgrade=True)
        with database.reading() as connection:
            return database, queries.last_turn(connection)

    async def _stop(self) -> None:
        runtime, self._runtime = self._runtime, None
        if runtime:
            await runtime.close()

    async def _do(
        self,
        name: str,
        request: Request | None,
        work: Callable[..., Outcome],
        player: str,
        *args: object,
    ) -> Outcome:
        ticket = receipts.ticket(player, request, (name, *args)) if request else None
        return await self._live.writer.submit(lambda batch: work(batch, player, *args), ticket)


def _key(what: str, key: str) -> str:
    if not check_text(what, key, MAX_KEY_BYTES):
        raise InvalidInput(f"{what} cannot be empty")
    return key
