"""The `Engine`: all that a frontend or a host bot needs, and all that it may use."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Iterable, Mapping
from contextlib import aclosing, suppress
from functools import partial
from random import Random, SystemRandom
from typing import Any, Self, TypeVar

import anyio

from showhand.core.bots import BOTS
from showhand.core.bots.protocol import Bot
from showhand.core.checks import check_name
from showhand.core.club.collusion import Suspect
from showhand.core.club.logins import use_is_news
from showhand.core.club.members import Club, Player
from showhand.core.club.settings import Settings
from showhand.core.errors import NotFound, TryAgain
from showhand.core.hand.views import View, Viewer
from showhand.core.honours import Honour, HonourKind
from showhand.core.practice import experts_day
from showhand.core.review.coach import Advice, Review
from showhand.store.api.calls import Calls
from showhand.store.api.game import Game, WorkFailed, run_work
from showhand.store.api.operation import Arguments, Awaited, Operation
from showhand.store.db import receipts
from showhand.store.db.clubs import Defaults
from showhand.store.db.connect import Location, locate
from showhand.store.db.database import NOT_RUNNING
from showhand.store.db.ids import well_formed
from showhand.store.game import clubs, daily, forgetting, hands, honours, tokens
from showhand.store.game.checks import check_key
from showhand.store.game.requests import repeat
from showhand.store.game.seasons import Behind
from showhand.store.log.following import Following, Handler
from showhand.store.read.reading import Reading
from showhand.store.read.updates import shown_to
from showhand.store.runtime import Runtime
from showhand.store.tools.migrate import migrate
from showhand.store.types import Health, LogEntry, Request, Settlement, Token, Update
from showhand.store.write.jobs import Job
from showhand.store.write.locked_club import LockedClub

T = TypeVar("T")

_HONOURS_WAIT_SECONDS = 1.0


class Engine(Calls, Awaited):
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
        self._frontend = check_key("a frontend's name", frontend)
        self._bots = {**BOTS, **{check_name(name): bot for name, bot in (bots or {}).items()}}
        self._defaults = Defaults(settings or Settings(), self._bots)
        self._clock = clock
        self._rng = rng or SystemRandom()
        self._tick_seconds = tick_seconds
        self._runtime: Runtime | None = None
        self._switching = anyio.Lock()

    # Running

    async def start(self) -> None:
        """Open the database, creating or migrating it if need be, and set the clocks going."""
        _require_asyncio()
        async with self._switching:
            if self._runtime:
                raise RuntimeError("the engine is already running")
            await anyio.to_thread.run_sync(migrate, self._location)
            database, clock = locate(self._location), self._clock
            self._runtime = Runtime(
                database, self._defaults, self._bots, clock, self._rng, self._tick_seconds
            )
            try:
                await self._runtime.poll()
                await self.attend(self._frontend)
            except BaseException:
                await self._stop()
                raise

    async def close(self) -> None:
        """Commit what is queued, and end every subscription. Any task may call it."""
        with anyio.CancelScope(shield=True):
            async with self._switching:
                await self._stop()

    async def wait_closed(self) -> None:
        """Return once the engine is closed. If it dies instead, raise with the cause."""
        if self._runtime:
            await self._runtime.wait_closed()

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.close()

    def now(self) -> float:
        """The time that deadlines go by, in seconds since 1970."""
        return self._live.now()

    async def ping(self) -> None:
        """Raise `TryAgain` unless the database can store moves."""
        await self._live.pulse.check()
        await self._submit(Job(lambda batch: None))

    def health(self) -> Health:
        """The writer's queue and counts, with no query."""
        return self._live.health()

    # Clocks

    async def tick(self) -> None:
        """Do at once what the clocks would: beat, sweep, and look for other processes' writes."""
        await self._live.tick()

    async def attend(self, frontend: str) -> None:
        """Say that this process runs `frontend` and can reach its players, so its clocks run."""
        pulse = self._live.pulse
        if check_key("a frontend's name", frontend) not in pulse.frontends:
            pulse.frontends.add(frontend)
            await pulse.beat()

    def suspend(self, frontend: str) -> None:
        """Say that `frontend` cannot reach its players. Until `attend`, that is an outage."""
        if self._runtime:
            self._runtime.pulse.frontends.discard(frontend)

    async def claim(self, frontend: str, lost: Callable[[], object]) -> None:
        """Be the only one to run `frontend`, or raise `InUse`. After a crash it waits 3 seconds.

        If this process stands still for as long, another can take over, and `lost` is then called.
        """
        await self._live.pulse.claims.take(check_key("a frontend's name", frontend), lost)

    async def unclaim(self, frontend: str) -> None:
        """Let the next `claim` succeed at once."""
        if self._runtime:
            await self._runtime.pulse.claims.give_up(frontend)

    def hold(self, hand: str) -> None:
        """Say that a hand's prompt is not delivered yet. Nobody there times out until `release`."""
        self._live.sweeper.hold(hand)

    async def release(self, hand: str) -> None:
        """Say that the prompt has arrived. If that took over 3 seconds, it was an outage."""
        await self._live.sweeper.release(hand)

    # Several steps at once

    async def atomically(
        self, club: str, work: Callable[[Game], T], *, request: Request | None = None
    ) -> T | None:
        """Do several things in one club as one command, and give what `work` returns.

        `work` is a plain function. It runs on the writer's thread, and may run more than once, so
        it should be short and have no other effect. If it raises, none of it is kept. A step that
        raises has changed nothing, so `work` may catch that and go on. The receipt is the club's: a
        repeated `request` gives None, or is refused again if it was refused.
        """

        def run(locked: LockedClub) -> list[T | None]:  # a list, since it may return an exception
            return [None if repeat(locked, request, "atomically") else run_work(locked, work)]

        ticket = receipts.ticket(club, request) if request else None
        try:
            answer: list[T | None] = await self._submit(Job(run, ("club", club), ticket))
        except WorkFailed as failed:
            raise failed.error from failed.error.__cause__
        return answer[0]

    async def read(self, work: Callable[[Game], T]) -> T:
        """Give a plain function the queries of a `Game`, on a thread that holds up no command."""
        try:
            return await self._query(partial(run_work, work=work))
        except WorkFailed as failed:
            raise failed.error from failed.error.__cause__

    # Calls that take more than one transaction, or none

    async def view(self, hand: str, viewer: Viewer = None, *, version: int | None = None) -> View:
        """A hand as `viewer` may see it, now or at an earlier version."""
        found = shown_to(await self._live.reader.hand(hand, version), viewer, self.now())
        return hands.view_of(found, viewer, version)

    async def club(self, key: str, *, frontend: str | None = None) -> Club:
        """The club with this key, made if it is new."""
        frontend = check_key("a frontend's name", frontend or self._frontend)
        job = Job(partial(clubs.make_club, key=key, frontend=frontend))
        club: Club = await self.find_club(key) or await self._submit(job)
        return club

    async def forget(self, player: str, *, by: str | None = None) -> list[str]:
        """Erase a person's name and key, in every club of their frontend. It is safe to repeat.

        It gives the ids of whatever is damaged in those clubs, and so was left as it is.
        """
        return await forgetting.forget(self._live.reader, self._live.writer, player, by)

    async def experts_daily(self, player: str) -> tuple[int, ...]:
        """What the expert wins in each of today's hands, for a player who has finished them."""
        secret = await self._query(partial(daily.secret_for, player=player))
        return await self._live.reader.slowly(lambda db: experts_day(secret))

    async def honours(self, player: str) -> list[Honour]:
        """One for each kind that the player has earned, the best first."""
        await self._count_honours()
        return await self._query(partial(honours.honours, player=player))

    async def best_honours(self, players: Iterable[str]) -> dict[str, HonourKind]:
        """The one to show beside each player's name, for those who have any."""
        await self._count_honours()
        return await self._query(partial(honours.best_honours, players=[*players]))

    async def new_honours(self, club: str, *, after: int = 0) -> list[Honour]:
        """The club's last few awards, in order. Pass the last `cursor` to get only later ones."""
        await self._count_honours()
        return await self._query(partial(honours.new_honours, club=club, after=after))

    async def suspects(self, club: str) -> list[Suspect]:
        """Pairs between whom chips flow one way more than play explains. For admins' eyes only."""
        return await self._live.suspects.of(club)

    async def review(self, player: str, hand: str) -> Review:
        """What `showhand.review` says of the player's export. It holds up no move."""
        return await self._live.coach.review(player, hand)

    async def hint(self, player: str, hand: str) -> Advice:
        """What the expert would do now in the player's place, if their view has `hints`."""
        return await self._live.coach.hint(player, hand)

    async def find_token(self, token: str) -> Token | None:
        """None if it was never issued, has been signed out, or still waits for its code.

        It seldom costs a query, and another server's revocation is heard within a tick.
        """
        known = self._live.tokens
        found = known.get(token) or await self._query(partial(tokens.credential, token=token))
        if found and use_is_news(found, self.now()):
            found = await self._submit(
                Job(partial(tokens.note_use, token=token), ("club", found.club))
            )
        if found is None:
            known.pop(token, None)
            return None
        known[token] = found
        return tokens.public(found)

    # The log

    async def log(
        self, after: int = 0, limit: int = 100, club: str | None = None
    ) -> list[LogEntry]:
        """Everything that has ended, in one order. Pass the last `cursor` to get the next."""
        return await self._live.log.entries(after, limit, club)

    def watch_log(self, after: int = 0) -> AsyncGenerator[LogEntry, None]:
        """Every entry past `after`, and then each new one."""
        return self._live.log.watch(after)

    async def follow(self, name: str, handler: Handler) -> None:
        """Call `handler(game, entry)` for each entry, from where `name` last stopped.

        What it does to the `Game` happens exactly once, though it may be called again. It runs
        until it is cancelled or the engine closes. If the handler raises, so does this.
        """
        await Following(self._live.log, name, handler).run()

    async def settled(self, *, after: int = 0, limit: int = 100) -> list[Settlement]:
        """Those of the log's hands that moved wallets, with your keys for their players."""
        return await self._live.log.settled(after, limit)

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
        return self._live.feed.frontend(check_key("a frontend's name", frontend))

    def watch_player(self, player: str) -> AsyncGenerator[Player, None]:
        """The player as they stand, and again whenever that has changed."""
        return self._live.feed.player(player)

    async def watch_clubs(self, frontend: str) -> AsyncGenerator[Club, None]:
        """Each club that has had a tournament, a new season or a day's deal, and again at news."""
        async with aclosing(
            self._live.feed.clubs(check_key("a frontend's name", frontend))
        ) as rows:
            async for row in rows:
                yield self._defaults.club(row)

    # Carrying a function to a thread

    async def _carry(self, operation: Operation[..., T], arguments: Arguments) -> T:
        def run(target: object) -> T:
            return operation.function(target, *arguments[0], **arguments[1])

        if not operation.writes:
            return await self._query(run)
        answer: T = await self._submit(
            Job(run, operation.owner(arguments), operation.ticket(arguments))
        )
        return answer

    async def _submit(self, job: Job) -> Any:
        if job.owner and not well_formed(job.owner[1]):
            raise NotFound(*job.owner)
        return await self._live.writer.submit(job)

    async def _query(self, query: Callable[[Reading], T]) -> T:
        while True:
            try:
                return await self._live.reader.query(query)
            except Behind as behind:
                await self._live.sweeper.calendars.keep_up(behind.club)

    async def _count_honours(self) -> None:
        """What has just ended counts. A long backlog, as after an upgrade, is not waited for."""
        with anyio.move_on_after(_HONOURS_WAIT_SECONDS), suppress(TryAgain):
            await self._live.honouring.keep_up()

    @property
    def _live(self) -> Runtime:
        if self._runtime is None:
            raise TryAgain(NOT_RUNNING)
        return self._runtime

    async def _stop(self) -> None:
        runtime, self._runtime = self._runtime, None
        if runtime:
            await runtime.close()


def _require_asyncio() -> None:
    with suppress(RuntimeError):
        asyncio.get_running_loop()
        return
    raise RuntimeError("showhand's engine runs on asyncio, not trio; see docs/embedding.md")
