"""What every method of `Game` is built on. The engine and a transaction each provide it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from showhand.core.bots.protocol import Bot
from showhand.core.checks import check_text
from showhand.core.errors import InvalidInput, NotFound
from showhand.store.db import receipts
from showhand.store.db.clubs import Defaults
from showhand.store.db.event_log import Hand, TournamentStream
from showhand.store.types import Outcome, Request
from showhand.store.write.jobs import Job, Owner
from showhand.store.write.locked_club import LockedClub

P = ParamSpec("P")
T = TypeVar("T")

MAX_KEY_BYTES = 256


class Base(ABC):
    _defaults: Defaults
    _bots: Mapping[str, Bot]

    @abstractmethod
    def now(self) -> float:
        """The time that deadlines go by, in seconds since 1970."""

    @abstractmethod
    async def _submit(self, job: Job) -> Any: ...

    @abstractmethod
    async def _read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T: ...

    @abstractmethod
    async def _hand(self, id: str, version: int | None = None) -> Hand:
        """The hand as it stands, or else at `version` or later."""

    @abstractmethod
    async def _hands(self, ids: Iterable[str]) -> dict[str, Hand]:
        """Those that are not damaged, in the order given."""

    @abstractmethod
    async def _tournament(self, id: str) -> TournamentStream: ...

    async def _write(
        self,
        owner: Owner,
        work: Callable[Concatenate[LockedClub, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Carry out a command in the club that `owner` belongs to."""
        result: T = await self._submit(Job(lambda club: work(club, *args, **kwargs), owner))
        return result

    async def _once(
        self, owner: Owner, request: Request | None, work: Callable[..., Outcome], *args: object
    ) -> Outcome:
        """Call `work(club, id of the owner, *args)`, once for each request.

        Receipts hold a hash of the function's name and `args`, so those must not change.
        """
        id = owner[1]
        ticket = receipts.ticket(id, request, (work.__name__, *args)) if request else None
        outcome: Outcome = await self._submit(
            Job(lambda club: work(club, id, *args), owner, ticket)
        )
        return outcome

    def _check_bot(self, bot: str) -> str:
        if bot not in self._bots:
            raise NotFound("computer player", bot)
        return bot


def check_key(what: str, key: str) -> str:
    if not check_text(what, key, MAX_KEY_BYTES):
        raise InvalidInput(f"{what} cannot be empty")
    return key


def check_place(place: str | None) -> str | None:
    return None if place is None else check_text("a place", place, MAX_KEY_BYTES)


def check_admin(by: str | None) -> str | None:
    return None if by is None else check_key("an admin's name", by)
