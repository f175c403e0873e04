"""Subscriptions.

A subscriber keeps its own place, and is only ever woken to read on from there. So it gets each
event once and in order, whichever process wrote it, and a slow one holds nobody up.
"""

from collections.abc import AsyncGenerator, Iterable
from contextlib import AbstractContextManager, aclosing, suppress
from typing import Any

import anyio

from showhand.core.club.members import Player
from showhand.core.errors import NotFound, TryAgain
from showhand.core.hand.views import Viewer
from showhand.store.db import finding
from showhand.store.db.clubs import clubs_of
from showhand.store.db.event_log import Hand
from showhand.store.db.rows import CLUBS, PLAYERS, ClubRow
from showhand.store.read import updates
from showhand.store.read.followed_clubs import FollowedClubs
from showhand.store.read.reader import Reader
from showhand.store.read.signals import Signal, Topics
from showhand.store.types import Update

RETRY_SECONDS = 0.5

_Changed = dict[str, ClubRow | None]  # by club, with its row if we wrote that ourselves


class Feed:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._hands = Topics[Hand | None]()  # each holds what its subscriber was last told
        self._players = Topics[Player | None]()
        self._frontends = Topics[_Changed]()
        self._log = Topics[None]()
        self._foreign: set[str] = set()
        self.log_news = 0  # rises whenever the log may have grown
        self.closed = False

    def announce(
        self, clubs: Iterable[ClubRow], hands: Iterable[Hand], players: Iterable[Player]
    ) -> None:
        """Tell of a commit by this process."""
        for hand in hands:
            _wake(one for one in self._hands.of(hand.id) if _differs(hand, one.value))
        for player in players:
            _wake(self._players.of(player.id))
        for club in clubs:
            for signal in self._frontends.of(club.frontend):
                signal.value[club.id] = club
                signal.set()

    def announce_log(self) -> None:
        self.log_news += 1
        _wake(self._log.of("log"))

    def log_signal(self) -> AbstractContextManager[Signal[None]]:
        return self._log.following("log", None)

    def suspect(self, clubs: Iterable[str]) -> None:
        """These clubs have changed without us. `refresh` will find out how."""
        self._foreign.update(clubs)

    async def refresh(self) -> None:
        """Read in bulk what is followed in those clubs, and wake only whoever has news."""
        clubs, self._foreign = self._foreign, set()
        if not clubs:
            return
        for _, signal in self._frontends.all():
            _read_again(signal, clubs)
        try:
            await self._refresh_hands(clubs)
            await self._refresh_players(clubs)
        except BaseException:
            self._foreign |= clubs
            raise

    def close(self) -> None:
        self.closed = True
        for topics in (self._hands, self._players, self._frontends, self._log):
            _wake(signal for _, signal in topics.all())

    async def hand(self, id: str, viewer: Viewer, after: int) -> AsyncGenerator[Update, None]:
        with self._hands.following(id, None) as signal:
            hand = updates.shown_to(await self._reader.hand(id), viewer, self._reader.now())
            news = self._follow(signal, hand, updates.after(hand, after, viewer), viewer)
            async with aclosing(news):
                async for update in news:
                    yield update

    async def table(self, id: str, viewer: Viewer) -> AsyncGenerator[Update, None]:
        current = await self._reader.read(finding.latest_hand, id)
        if current is None:
            raise NotFound("table", id)
        hand = updates.shown_to(await self._reader.hand(current), viewer, self._reader.now())
        yield updates.as_it_stands(hand, viewer)
        told: Hand | None = hand
        is_new = False  # whether a hand of which nothing was told is told from its first event
        while current and not self.closed:
            try:
                with self._hands.following(current, told) as signal, suppress(NotFound):
                    hand = await self._reader.hand(current)
                    if told:
                        first = updates.since(hand, told, viewer)
                    elif is_new:
                        first = updates.after(hand, 0, viewer)
                    else:
                        first = updates.as_it_stands(hand, viewer)
                    async with aclosing(self._follow(signal, hand, first, viewer)) as news:
                        async for update in news:
                            told = signal.value
                            yield update
                if not self.closed:
                    current, is_new = await self._reader.read(finding.hand_after, id, current)
                    told = None
            except TryAgain:
                await anyio.sleep(RETRY_SECONDS)

    async def frontend(self, name: str) -> AsyncGenerator[Update, None]:
        with self._frontends.following(name, {}) as signal:
            following = FollowedClubs(self._reader)
            for update in await following.start(name):
                yield update
            while clubs := await self._changed_clubs(name, signal):
                try:
                    news = await following.news(clubs)
                except TryAgain:
                    await _again_later(signal, (club.id for club in clubs))
                    continue
                for update in news:
                    yield update
                if behind := following.behind(clubs):
                    _read_again(signal, behind)

    async def clubs(self, name: str) -> AsyncGenerator[ClubRow, None]:
        with self._frontends.following(name, {}) as signal:
            news: dict[str, int] = {}
            clubs = await self._reader.read(clubs_of, [name])
            while True:
                for club in clubs:
                    if club.news != news.get(club.id, 0):
                        news[club.id] = club.news
                        yield club
                if not (clubs := await self._changed_clubs(name, signal)):
                    return

    async def player(self, id: str) -> AsyncGenerator[Player, None]:
        with self._players.following(id, None) as signal:
            while not self.closed:
                player = await self._reader.read(PLAYERS.get, id)
                if player != signal.value:
                    signal.value = player
                    yield player
                await signal.wait()

    async def _follow(
        self, signal: Signal[Hand | None], hand: Hand, update: Update | None, viewer: Viewer
    ) -> AsyncGenerator[Update, None]:
        """`update` brings the subscriber up to `hand`. Go on from there until it is over."""
        while not self.closed:
            told = signal.value = hand
            if update:
                yield update
                del update  # an idle subscriber holds on to no view
            if hand.state.over:
                return
            await signal.wait()
            if self.closed:
                return
            try:
                hand = await self._reader.hand(told.id, told.state.version + 1)
            except NotFound:
                yield updates.lost(told, viewer)
                return
            update = updates.since(hand, told, viewer)

    async def _changed_clubs(self, frontend: str, signal: Signal[_Changed]) -> list[ClubRow]:
        """Wait until some of the frontend's clubs have changed. There are none once we close."""
        while not self.closed:
            await signal.wait()
            changed, signal.value = signal.value, {}
            rows = [row for row in changed.values() if row]
            try:
                if unread := [id for id, row in changed.items() if row is None]:
                    rows += (await self._reader.read(CLUBS.many, unread)).values()
            except TryAgain:
                await _again_later(signal, changed)
                continue
            if ours := [row for row in rows if row.frontend == frontend]:
                return ours
        return []

    async def _refresh_hands(self, clubs: set[str]) -> None:
        followed = [
            (id, signal)
            for id, signal in self._hands.all()
            if not signal.value or signal.value.state.opened.venue.club in clubs
        ]
        found = await self._reader.hands({id for id, _ in followed})
        _wake(signal for id, signal in followed if _differs(found.get(id), signal.value))

    async def _refresh_players(self, clubs: set[str]) -> None:
        followed = [
            (id, s) for id, s in self._players.all() if not s.value or s.value.club in clubs
        ]
        if followed:
            found = await self._reader.read(PLAYERS.many, {id for id, _ in followed})
            _wake(signal for id, signal in followed if found.get(id) != signal.value)


def _differs(hand: Hand | None, told: Hand | None) -> bool:
    """An early move changes no event, and so wakes nobody."""
    return hand is None or told is None or hand.checksum != told.checksum


def _wake(signals: Iterable[Signal[Any]]) -> None:
    for signal in signals:
        signal.set()


def _read_again(signal: Signal[_Changed], clubs: Iterable[str]) -> None:
    signal.value.update(dict.fromkeys(clubs))
    signal.set()


async def _again_later(signal: Signal[_Changed], clubs: Iterable[str]) -> None:
    _read_again(signal, clubs)
    await anyio.sleep(RETRY_SECONDS)
