"""`Game`, and the game as it is seen from inside one transaction."""

from collections.abc import Callable, Coroutine, Iterable, Mapping
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from showhand.core.bots.protocol import Bot
from showhand.core.club.members import Club
from showhand.core.errors import InvalidInput, NotFound, Refused, ShowhandError
from showhand.store.api.chips import Chips
from showhand.store.api.directory import Directory
from showhand.store.api.moderation import Moderation
from showhand.store.api.play import Playing
from showhand.store.api.records import Records
from showhand.store.api.seats import Seats
from showhand.store.api.tokens import Tokens
from showhand.store.api.tournaments import Tournaments
from showhand.store.db.event_log import Hand, TournamentStream
from showhand.store.write.jobs import Job
from showhand.store.write.locked_club import LockedClub

P = ParamSpec("P")
T = TypeVar("T")


class Game(Directory, Seats, Playing, Chips, Records, Tournaments, Moderation, Tokens):
    """The commands and queries that an `Engine` has, and that can be combined by `atomically`."""


class WorkFailed(ShowhandError):
    """Carries whatever the caller's work raised out of the transaction, which it undoes."""

    def __init__(self, error: BaseException) -> None:
        super().__init__(error)
        self.error = error


class GameInTransaction(Game):
    """Each method works straight on the locked club, so none of them ever has to wait."""

    def __init__(self, club: LockedClub, bots: Mapping[str, Bot]) -> None:
        self._club = club
        self._defaults = club.batch.defaults
        self._bots = bots
        self._broken: BaseException | None = None  # a failure that the work may not pass over

    def run(self, work: Callable[[Game], Coroutine[Any, Any, T]]) -> T:
        coroutine = work(self)
        try:
            coroutine.send(None)
            coroutine.close()
            raise InvalidInput("the work may await nothing but the methods of the game it is given")
        except StopIteration as returned:
            if self._broken:
                raise self._broken from None
            result: T = returned.value
            return result
        except (Refused, SQLAlchemyError):
            raise
        except BaseException as error:
            raise WorkFailed(error) from None

    def now(self) -> float:
        return self._club.now

    async def get_club(self, club: str) -> Club:
        return self._club.public if club == self._club.id else await super().get_club(club)

    async def _submit(self, job: Job) -> Any:
        club, batch = self._club, self._club.batch
        if job.ticket:
            raise InvalidInput("the steps of `atomically` take no request; give one to the whole")
        if job.owner and job.owner[0] == "club" and job.owner[1] != club.id:
            raise NotFound("club", job.owner[1])
        batch.begin_step()
        try:
            return job.work(club if job.owner else batch)
        except BaseException as error:
            if batch.step_half_done or not isinstance(error, ShowhandError):
                self._broken = error
            raise

    async def _read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        try:
            return query(self._club.sql(), *args, **kwargs)
        except SQLAlchemyError as error:
            self._broken = error
            raise

    async def _hand(self, id: str, version: int | None = None) -> Hand:
        return self._club.hand(id)

    async def _hands(self, ids: Iterable[str]) -> dict[str, Hand]:
        return {hand.id: hand for hand in self._club.sound_hands(list(ids))}

    async def _tournament(self, id: str) -> TournamentStream:
        return self._club.tournament(id)
