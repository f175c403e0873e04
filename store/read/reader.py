"""Reads off the event loop, with bounded caches of folded hands, tournaments and tokens."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from sqlalchemy import Connection

from showhand.core.errors import TryAgain
from showhand.store.db.database import PATIENCE_SECONDS, READERS, Database
from showhand.store.db.event_log import HANDS, TOURNAMENTS, Hand, TournamentStream
from showhand.store.read import tokens
from showhand.store.types import Token

P = ParamSpec("P")
T = TypeVar("T")

MAX_CACHED_HANDS = 4096
_MAX_CACHED_TOURNAMENTS = 64
_MAX_CACHED_TOKENS = 20_000


class _Cached(NamedTuple):
    hand: Hand
    checked: int  # the count of doubts when it was last known to be stored


class Reader:
    """Only the event loop changes the caches, and any thread may read them.

    A cached hand may always save reading its events again, since the event log checks it. It stands
    in for a query only until its club is found to have changed other than through this process.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._threads = ThreadPoolExecutor(READERS, "showhand-reader")
        self._closed = False
        self._hands: OrderedDict[str, _Cached] = OrderedDict()
        self._doubts = 0
        self._doubted: dict[str, int] = {}  # for each club, the count when it was last doubted
        self._tournaments: OrderedDict[str, TournamentStream] = OrderedDict()
        self._tokens: OrderedDict[str, Token] = OrderedDict()

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with self._database.reading() as connection:
                return query(connection, *args, **kwargs)

        if self._closed:
            raise TryAgain("the engine is not running")
        with suppress(TimeoutError):
            async with asyncio.timeout(2 * PATIENCE_SECONDS):
                return await asyncio.wrap_future(self._threads.submit(run))
        raise TryAgain("the database is not answering")

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown(wait=False)

    def cached(self, id: str) -> Hand | None:
        """The hand as it was once stored."""
        found = self._hands.get(id)
        return found.hand if found else None

    def trusted(self, id: str) -> Hand | None:
        """The hand with all of this process's commits, unless its club has changed without us."""
        if found := self._hands.get(id):
            doubted = self.last_doubt(found.hand.state.opened.venue.club)
            return found.hand if found.checked >= doubted else None
        return None

    async def hands(self, ids: Iterable[str]) -> dict[str, Hand]:
        """The hands that can be read, with every move that any server has acknowledged."""
        checked, ids = self._doubts, list(ids)
        hands = await self.read(HANDS.load, ids, self.cached) if ids else {}
        for hand in hands.values():
            self._keep(hand, checked)
        return hands

    async def hand(self, id: str, version: int | None = None) -> Hand:
        """The hand as it stands, or else at `version` or later, which may need no query."""
        if version is not None and (hand := self.trusted(id)) and hand.state.version >= version:
            return hand
        checked = self._doubts
        hand = await self.read(HANDS.load_one, id, self.cached)
        self._keep(hand, checked)
        return hand

    async def tournament(self, id: str) -> TournamentStream:
        found = await self.read(TOURNAMENTS.load_one, id, self._tournaments.get)
        _put(self._tournaments, id, found, _MAX_CACHED_TOURNAMENTS)
        return found

    async def token(self, token: str) -> Token | None:
        known = self._tokens  # a revocation meanwhile replaces it, and so drops what is found
        if token not in known and (found := await self.read(tokens.find, token)):
            _put(known, token, found, _MAX_CACHED_TOKENS)
        return known.get(token)

    def committed(self, hand: Hand) -> None:
        self._keep(hand, self._doubts, newest=True)

    def doubt(self, clubs: Iterable[str]) -> None:
        self._doubts += 1
        self._doubted.update(dict.fromkeys(clubs, self._doubts))

    def last_doubt(self, club: str) -> int:
        """A number that rises whenever the club is found to have changed without us."""
        return self._doubted.get(club, 0)

    def forget_tokens(self) -> None:
        self._tokens = OrderedDict()

    def _keep(self, hand: Hand, checked: int, newest: bool = False) -> None:
        """A slow read must not replace what a later read or commit has put here."""
        known = self._hands.get(hand.id)
        age = checked, hand.state.version + newest
        if known is None or (known.checked, known.hand.state.version) < age:
            _put(self._hands, hand.id, _Cached(hand, checked), MAX_CACHED_HANDS)


def _put(cache: OrderedDict[str, T], key: str, value: T, most: int) -> None:
    cache[key] = value
    cache.move_to_end(key)
    if len(cache) > most:
        cache.popitem(last=False)
