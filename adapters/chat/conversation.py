"""The whole game in chat, for any platform that can pass it messages and send some back."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Self

import anyio
from anyio.abc import TaskGroup

from showhand import LEVELS, Club, DamagedHand, Engine, Player, TryAgain
from showhand.adapters.chat.groups import Groups
from showhand.adapters.chat.inbound.commands import with_ours
from showhand.adapters.chat.inbound.parser import Parser
from showhand.adapters.chat.inbound.roll_call import Absent, call_the_roll
from showhand.adapters.chat.inbound.router import Router
from showhand.adapters.chat.inbound.vocabulary import Vocabulary
from showhand.adapters.chat.inbound.word import Word
from showhand.adapters.chat.messages import Incoming, Platform, Send
from showhand.adapters.chat.outbound.announcer import Announcer
from showhand.adapters.chat.outbound.herald import Herald
from showhand.adapters.chat.outbound.reached import Reached
from showhand.adapters.chat.outbound.sender import Sender
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.outbound.tables import Tables
from showhand.adapters.chat.render.pictures.renderer import Renderer
from showhand.adapters.chat.settings import ChatSettings

logger = logging.getLogger("showhand")


class _Running(NamedTuple):
    router: Router
    tables: Tables
    announcer: Announcer
    tasks: TaskGroup


class Conversation:
    """Use it with `async with`, or call `start` and `close`, while `engine` is running.

    `name` keeps its groups apart from those of other conversations, and must never change.
    `public_url` is where the web table can be reached, for play and for replays. `bots` names the
    engine's further computer players that a group may seat, and `words` are your own.
    `absent` asks who has left a group.
    """

    def __init__(
        self,
        engine: Engine,
        send: Send,
        settings: ChatSettings | None = None,
        *,
        name: str = "chat",
        platform: Platform | None = None,
        public_url: str | None = None,
        bots: Sequence[str] = (),
        words: Sequence[Word] = (),
        absent: Absent | None = None,
    ) -> None:
        settings, platform = settings or ChatSettings(), platform or Platform()
        vocabulary = Vocabulary(with_ours(words), settings, platform.slash, platform.mention)
        self._services = Services(
            frontend=name,
            engine=engine,
            settings=settings,
            platform=platform,
            groups=Groups(engine, name, settings, platform, vocabulary.spellings),
            sender=Sender(name, send, settings.messages_per_minute, Reached(engine, name)),
            renderer=Renderer(settings.font),
            herald=Herald(engine),
            public_url=public_url.rstrip("/") if public_url else None,
            bots=(*LEVELS, *bots),
        )
        self._parser = Parser(vocabulary)
        self._absent = absent
        self._task: asyncio.Task[None] | None = None
        self._running: _Running | None = None

    @property
    def running(self) -> bool:
        return self._running is not None

    async def start(self, *, connected: bool = True) -> None:
        """Take up any tables in progress. If not `connected`, they wait for `resume`.

        It raises `InUse` if a conversation of this name is running on the same database.
        """
        if self._task:
            raise RuntimeError("the conversation is already running")
        await self._services.engine.claim(self._services.frontend, self._give_way)
        self._services.herald.since = self._services.engine.now()
        ready = anyio.Event()
        # A task of its own, because a host may start and close us from different tasks.
        self._task = asyncio.create_task(self._run(ready))
        await ready.wait()
        if connected:
            await self.resume()

    async def close(self) -> None:
        task, self._task, self._running = self._task, None, None
        if task:
            self.pause()
            stopping: list[asyncio.Future[Any]] = [task, *self._services.sender.under_way]
            for one in stopping:
                one.cancel()
            with anyio.CancelScope(shield=True):
                await asyncio.wait(stopping)
                await self._services.engine.unclaim(self._services.frontend)

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.close()

    def pause(self) -> None:
        """The platform is out of reach. No clock runs, and nothing is sent, until `resume`."""
        self._services.sender.online.clear()
        self._services.engine.suspend(self._services.frontend)

    async def resume(self) -> None:
        services, tables = self._services, self._live.tables
        if not services.sender.online.is_set():
            if not services.platform.edits:
                tables.show_hands_afresh()  # a move that was typed meanwhile may have been lost
            services.sender.online.set()
            with suppress(TryAgain):  # the next heartbeat makes up for it
                await services.engine.attend(services.frontend)

    def set_muted(self, group: str, *, bot: bool = False, members: bool = False) -> None:
        """Say who cannot speak in one group. Its clocks are held, and a muted bot sends nothing."""
        known = self._services.groups.known(group)
        changed = self._services.sender.set_muted(group, bot=bot, members=members)
        if changed and known and self._running:
            self._running.tables.refresh(known.club.id)
            if not (bot or members):  # the awaited player may not know that they can go on
                self._running.tables.show_hands_afresh(known.club.id)

    def could_be_ours(self, text: str) -> bool:
        """False for text that is surely chatter. It is quick, and reads nothing that is stored."""
        return self._parser.could_be_ours(text)

    async def find_club(self, group: str) -> Club | None:
        """A group's club, or None if the group has never used the game."""
        return await self._services.groups.club(group)

    async def find_player(self, group: str, user: str) -> Player | None:
        """A member's player in a group, or None if they have no wallet there yet."""
        club = await self.find_club(group)
        return await self._services.engine.find_player(club.id, user) if club else None

    async def receive(self, message: Incoming) -> bool:
        """Act on a message, and say whether it was ours. Answers are sent in the background.

        When this returns, the effect is durable. After `TryAgain`, the same message can be passed
        again and will have one effect.
        """
        running = self._live
        try:
            return await running.router.route(message)
        except RuntimeError:
            if running is self._running:
                raise
            raise _stopped() from None  # meanwhile, so no task could be started for the answer

    async def drain(self) -> None:
        """Wait until computers have moved and everything is sent. A stuck group makes it wait."""
        await self._live.announcer.drain()
        await self._live.tables.drain()
        await self._live.announcer.drain()

    async def user_left(self, group: str, user: str) -> None:
        """Somebody has left the group, so they leave its table and boards, and are signed out."""
        if player := await self.find_player(group, user):
            try:
                await self._services.engine.remove_member(player.id)
            except DamagedHand:  # they cannot leave their table until an admin voids it
                await self._services.engine.revoke_tokens(player.id)

    async def group_moved(self, old: str, new: str) -> None:
        """A group's id changed. Its tables, chips and settings follow."""
        tables = self._live.tables
        if club := await self._services.groups.move(old, new):
            tables.show_hands_afresh(club)

    @property
    def _live(self) -> _Running:
        if self._running is None:
            raise _stopped()
        return self._running

    def _in_background(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """For a platform's subclass. The work ends when the conversation does."""
        self._live.tasks.start_soon(work)

    def _has_tables(self, group: str) -> bool:
        known = self._services.groups.known(group)
        return bool(known and self._live.tables.of(known.club.id))

    def _give_way(self) -> None:
        logger.error("chat.%s has stopped: another process took it over", self._services.frontend)
        self.pause()
        self._running = None
        if self._task:
            self._task.cancel()

    async def _run(self, ready: anyio.Event) -> None:
        services = self._services
        async with anyio.create_task_group() as tasks:
            tables = Tables(services, tasks)
            announcer = Announcer(services, tables, tasks)
            self._running = _Running(
                Router(services, tables, self._parser), tables, announcer, tasks
            )
            tasks.start_soon(tables.watch)
            tasks.start_soon(tables.practices.take_up)
            tasks.start_soon(announcer.watch)
            tasks.start_soon(announcer.wait_for_opening_hours)
            if self._absent:
                tasks.start_soon(call_the_roll, services, self._absent, self.user_left)
            ready.set()


def _stopped() -> TryAgain:
    return TryAgain("the conversation is not running", key="conversation_stopped")
