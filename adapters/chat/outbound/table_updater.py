"""One place in one group, kept up to date by a task of its own so that it delays no other.

A board is only ever told that there is news. It reads the table when it is free to send, so any
number of moves during a pause, a fault or a restart come out as one current table.
"""

import asyncio

import anyio
from anyio.abc import TaskGroup
from msgspec import json

from showhand import TryAgain, Update, View
from showhand import notices as told
from showhand.adapters.chat.messages import Outgoing, SlowDown
from showhand.adapters.chat.outbound.private_cards import Courier
from showhand.adapters.chat.outbound.replies import Replies
from showhand.adapters.chat.outbound.sender import backoff, report
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.outbound.table_message import Poster
from showhand.adapters.chat.render.news import Mark, News

_PROMPTS = (told.Sat, told.Readied, told.Drew, told.RoundOpened, told.Acted, told.WentAway)
_CARDS_FIRST_SECONDS = 1.0
_COMPUTERS_SECONDS = 5.0
_DRAIN_POLL_SECONDS = 0.005
_IDLE_SECONDS = 120.0
_GIVE_UP_SECONDS = 3600.0


class Board:
    def __init__(self, services: Services, tasks: TaskGroup, club: str, topic: str) -> None:
        self.steady = asyncio.Lock()  # held over a command of two steps, which is told as one
        self.poster = Poster(services, topic)
        self.group: str | None = None  # the platform's id for it, once we have written there
        self._services = services
        self._tasks = tasks
        self._club = club
        self._topic = topic
        self._bell = asyncio.Event()
        self._replies = Replies()
        self._courier = Courier(services, self.reply, self._bell.set)
        self._latest: View | None = None
        self._prompt = Mark()  # where the latest prompt arose
        self._told: Mark | None = None
        self._afresh = False
        self._busy = False
        self._open = False  # whether the last reading found a table

    @property
    def playing(self) -> bool:
        return self._latest is not None and self._latest.status == "playing"

    def notice(self, update: Update) -> None:
        view = update.view
        if self._latest and view.number < self._latest.number:
            return
        self._latest = view
        if not update.notices or any(isinstance(one, _PROMPTS) for one in update.notices):
            self._prompt = Mark.of(view)
        if not update.notices and self.playing:  # found as it stands, after a restart
            self._afresh = True
        if self._services.platform.cards_by == "private":
            self._courier.follow(view, self._tasks)
        self._hold()
        self._bell.set()

    def show_afresh(self) -> None:
        self._afresh = True
        self._bell.set()

    def reply(self, text: str, *, alone: bool = False) -> None:
        self._replies.add(text, alone=alone)
        self._bell.set()

    async def drain(self) -> None:
        """Return once all has been sent, and a person is awaited or the table is closed."""
        self._bell.set()
        while self._bell.is_set() or self._busy or not self._caught_up:
            await anyio.sleep(_DRAIN_POLL_SECONDS)
        await self._courier.first_tries()

    async def run(self) -> None:
        """Returns when there is no table, and for a while nothing to say or no way to say it."""
        failing_since: float | None = None
        while await self._rung():
            try:
                await self._show_table()
                await self._release()
                failing_since = None
                await self._send_replies()
            except SlowDown:
                self._bell.set()
            except Exception as error:
                if not isinstance(error, TryAgain):
                    report(error)
                failing_since = failing_since or anyio.current_time()
                failing_for = anyio.current_time() - failing_since
                if failing_for > _GIVE_UP_SECONDS and self._vacant:
                    return  # we have probably been thrown out of the group
                await anyio.sleep(backoff(failing_for))
                self._bell.set()

    async def _rung(self) -> bool:
        self._busy = False
        while not self._bell.is_set():
            with anyio.move_on_after(_IDLE_SECONDS):
                await self._bell.wait()
            if not self._bell.is_set() and self._vacant:
                return False
        self._bell.clear()
        self._busy = True
        return True

    async def _show_table(self) -> None:
        services = self._services
        news = await self._read()
        if news is None:
            return
        if self._afresh or news.worth_telling(services.platform.edits):
            await self._let_news_gather()
            if self._latest and Mark.of(self._latest) > Mark.of(news.view):
                news = await self._read() or news
            group = await services.groups.get(self._club)
            afresh, self._afresh, self.group = self._afresh, False, group.id
            try:
                if group.listening:
                    await self.poster.post(group, news, afresh=afresh)
            except Exception as error:
                self._afresh |= afresh or not isinstance(error, SlowDown)
                raise
        if self._told != Mark.of(news.view):
            self._told = Mark.of(news.view)
            await services.engine.set_note(self._club, self._note, json.encode(self._told).decode())

    async def _read(self) -> News | None:
        engine = self._services.engine
        if self._told is None:
            self._told = json.decode(await engine.note(self._club, self._note) or "[]", type=Mark)
        async with self.steady:
            view = await engine.table_at(self._club, self._topic)
        self._open = view is not None and not view.over
        return await News.since(self._told, engine, view) if view else None

    async def _let_news_gather(self) -> None:
        # Where each update is a new message, computers' moves are told when a person is next.
        with anyio.move_on_after(0 if self._services.platform.edits else _COMPUTERS_SECONDS):
            while self.playing and not (self._awaits_people or self._afresh or self._replies):
                self._bell.clear()
                await self._bell.wait()
        await self._services.sender.wait((await self._services.groups.get(self._club)).id)
        with anyio.move_on_after(_CARDS_FIRST_SECONDS):
            await self._courier.first_tries()

    async def _send_replies(self) -> None:
        services = self._services
        if not self._replies:
            return
        group = await services.groups.get(self._club)
        await services.sender.wait(group.id)
        taken = self._replies.take()
        if self._replies:
            self._bell.set()
        if taken:
            text = "\n".join(one.text for one in taken)
            try:
                await services.sender.post(
                    Outgoing(
                        text=text, group=group.id, topic=self._topic, answers=self.poster.answers
                    )
                )
            except SlowDown:
                self._replies.put_back(taken)
                raise
            self.poster.buried += 1

    def _hold(self) -> None:
        """Stop the clock while anybody who is awaited has not had their prompt."""
        view = self._latest
        if view and self._awaits_people:
            untold = self._told is None or self._told < self._prompt
            if untold or self._courier.owes(view):
                self._services.engine.hold(view.id)

    async def _release(self) -> None:
        if self._latest and not self._courier.owes(self._latest):
            await self._services.engine.release(self._latest.id)
            self._hold()

    @property
    def _vacant(self) -> bool:
        return self._latest is None or self._latest.over

    @property
    def _caught_up(self) -> bool:
        if self._latest is None:
            return not self._open
        return self._told == Mark.of(self._latest) and (self._awaits_people or not self.playing)

    @property
    def _awaits_people(self) -> bool:
        view = self._latest
        return view is not None and any(s.player in view.to_act and not s.bot for s in view.seats)

    @property
    def _note(self) -> str:
        return f"told:{self._topic}"
