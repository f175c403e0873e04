"""From a message to its answer, in order and once: parse, load, command, answer."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial
from hashlib import sha256
from weakref import WeakValueDictionary

import anyio

from showhand import Game, NotFound, Request, TryAgain
from showhand.adapters.chat import notes
from showhand.adapters.chat.groups import Group
from showhand.adapters.chat.inbound import command, private
from showhand.adapters.chat.inbound.answers import Answers
from showhand.adapters.chat.inbound.clock_skew import ClockSkew
from showhand.adapters.chat.inbound.context import Context, GreetFirst, Heard
from showhand.adapters.chat.inbound.nicknames import Nicknames
from showhand.adapters.chat.inbound.parser import Parser, Said
from showhand.adapters.chat.messages import Incoming
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.outbound.tables import Tables

_RECEIPTS_LAST_SECONDS = 7 * 24 * 60 * 60
_RETRY_SECONDS = (0.2, 1.0)
_GREETING_SECONDS = 1.5  # how long the group's later messages wait behind a greeting


class Router:
    def __init__(self, services: Services, tables: Tables, parser: Parser) -> None:
        self._services = services
        self._engine = services.engine
        self._tables = tables
        self._parser = parser
        self._answers = Answers(services, tables)
        self._nicknames = Nicknames(services, tables)
        self._skews: dict[str, ClockSkew] = {}  # by club
        self._queues: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()

    async def route(self, message: Incoming) -> bool:
        """Whether the message was ours."""
        arrived, said = self._engine.now(), self._parser.parse(message)
        known = self._services.groups.known(message.group) if message.group else None
        if known and not message.whisper:
            self._tables.count_message(known.club.id, message.topic)
        has_tables = known is not None and bool(self._tables.of(known.club.id))
        if said is None or (said.unclear and message.group and not has_tables):
            await self._nicknames.overhear(message)
            await self._spend_codes(message)
            return False
        queue = self._queues.setdefault(message.group or (message.user,), asyncio.Lock())
        try:
            async with queue:
                done = await self._with_retries(message, said, arrived, queue)
        except TryAgain:
            if known and (has_tables or said.explicit or said.asks_for_admin):
                self._answers.apologise(known, message)
            raise
        if isinstance(done, bool):
            return done
        await self._answers.send(done)
        return done.ours

    async def _with_retries(
        self, message: Incoming, said: Said, arrived: float, queue: asyncio.Lock
    ) -> Context | bool:
        """A try that seemed to fail may have committed, and then its answers are the ones."""
        tries: list[Context] = []
        for seconds in _RETRY_SECONDS:
            with suppress(TryAgain):
                return await self._load_and_run(message, said, arrived, queue, tries)
            await anyio.sleep(seconds)
        return await self._load_and_run(message, said, arrived, queue, tries)

    async def _load_and_run(
        self,
        message: Incoming,
        said: Said,
        arrived: float,
        queue: asyncio.Lock,
        tries: list[Context],
    ) -> Context | bool:
        """The command's context, or else whether a message that ran no command was ours."""
        request, groups = Request(_key(message), ""), self._services.groups
        vocabulary = self._parser.vocabulary
        if tries:
            group, said = tries[-1].group, tries[-1].said
        elif message.group is None:
            found = await private.route(self._services, self._parser, message, said, request)
            if isinstance(found, bool):
                return found
            group, said = found
        elif served := await groups.find(message.group):
            group = served
        else:
            return False
        club = group.club.id
        if club not in self._skews:
            self._skews[club] = ClockSkew(await notes.skew(club).load(self._engine))
        skew = self._skews[club]
        sent_at = skew.sent_at(message.time, arrived)
        if sent_at < arrived - _RECEIPTS_LAST_SECONDS:
            return False
        admin = said.asks_for_admin and await self._is_admin(message)
        shown = self._tables.shown(club, message.user)
        heard = Heard(
            message, said, vocabulary, club, request, arrived, sent_at, admin, shown, skew.unsaved
        )
        self._answers.expect(group, heard)
        try:
            try:
                ctx = await self._run(heard, tries)
            except GreetFirst as first:
                reachable = await self._greet(group, message, first, queue)
                heard = replace(heard, reachable=reachable)
                ctx = await self._run(heard, tries)
        except NotFound:  # a restore has taken the club away
            groups.forget(group.id)
            raise TryAgain("the group has changed", key="group_changed") from None
        if ctx is None:
            return True
        groups.keep(ctx.group)
        skew.saved()
        if ctx.opened_first_table:
            skew.restart()
        return ctx

    async def _run(self, heard: Heard, tries: list[Context]) -> Context | None:
        """One commit holds the command and the message's receipt. None is for a repeat."""
        earlier, looked = tries[-1] if tries else None, None
        if heard.said.word and heard.said.word.reads:
            looked = await self._engine.read(partial(command.look, self._services, heard))

        def work(game: Game) -> Context | None:
            if ctx := command.carry_out(self._services, heard, looked, game):
                tries.append(ctx)
            return ctx

        return await self._engine.atomically(heard.club, work, request=heard.request) or earlier

    async def _greet(
        self, group: Group, message: Incoming, first: GreetFirst, queue: asyncio.Lock
    ) -> bool:
        """A refusal can take many seconds, during which other players' clocks are running."""
        sender, say = self._services.sender, group.say
        hello = say("chat.hello" if first.about == "cards" else "chat.hello.link", group=group.id)
        ask = sender.may_reach if first.about == "code" else sender.reaches
        greeting = asyncio.create_task(ask(message.user, group.id, hello, say("chat.knock")))
        try:
            await asyncio.wait([greeting], timeout=_GREETING_SECONDS)
            if greeting.done():
                return greeting.result()
            queue.release()
            try:
                return await greeting
            finally:
                with anyio.CancelScope(shield=True):
                    await queue.acquire()
        finally:
            greeting.cancel()

    async def _spend_codes(self, chatter: Incoming) -> None:
        """A code with a mistyped word before it has still been shown to the whole group."""
        if chatter.group and command.may_hold_a_code(chatter):
            with suppress(TryAgain):
                if club := await self._services.groups.club(chatter.group):
                    await self._engine.spend_codes(club.id, chatter.text)

    async def _is_admin(self, message: Incoming) -> bool:
        if message.user in map(str, self._services.settings.admins):
            return True
        return await message.admin() if callable(message.admin) else message.admin


def _key(message: Incoming) -> str:
    """Platforms reuse ids, so a message is the same one only if all of it is the same."""
    whole = (message.group, message.topic, message.user, message.id, message.time, message.text)
    return sha256(ascii(whole).encode()).hexdigest()
