"""The `Game`: one open transaction, as a host's own function sees it."""

from collections.abc import Callable
from inspect import isawaitable, iscoroutine
from threading import get_ident
from typing import TypeVar

from showhand.core.errors import InvalidInput, NotFound, Refused
from showhand.store.api.calls import Calls
from showhand.store.api.operation import Arguments, Operation, Plain, query, this_thread
from showhand.store.db.database import DATABASE_FAILURES
from showhand.store.game import hands, honours, tokens
from showhand.store.game.seasons import Behind
from showhand.store.read.reading import Reading
from showhand.store.write.locked_club import LockedClub

T = TypeVar("T")


class Game(Calls, Plain):
    """The engine's commands and queries as plain methods, for as long as the work runs."""

    view = query(hands.view)
    best_honours = query(honours.best_honours)
    new_honours = query(honours.new_honours)
    honours = query(honours.honours)
    find_token = query(tokens.find_token)

    def __init__(self, db: Reading) -> None:
        self._db = db
        self._thread: int | None = get_ident()
        self._broken: BaseException | None = None  # a failure that the work may not pass over

    def now(self) -> float:
        """The time that deadlines go by, in seconds since 1970."""
        return self._db.now

    def _run(self, operation: Operation[..., T], arguments: Arguments) -> T:
        if self._thread != get_ident():
            raise InvalidInput("a game can be used only by the work that it was given to")
        (args, kwargs), db = arguments, self._db
        try:
            if isinstance(db, LockedClub):
                target = _target(db, operation, arguments)
                return db.batch.attempt(lambda: operation.function(target, *args, **kwargs))
            if operation.writes:
                raise InvalidInput(f"{operation.name} changes the game, so it needs `atomically`")
            return operation.function(db, *args, **kwargs)
        except (*DATABASE_FAILURES, Behind) as error:
            self._broken = error
            raise


class WorkFailed(Exception):
    """Carries a host's own error past the code that would take it for one of our database's."""

    def __init__(self, error: BaseException) -> None:
        self.error = error


def run_work(db: Reading, work: Callable[[Game], T]) -> T:
    game, this_thread.in_work = Game(db), True
    try:
        result = work(game)
    except BaseException as error:
        raise game._broken or (error if isinstance(error, Refused) else WorkFailed(error)) from None
    finally:
        game._thread, this_thread.in_work = None, False
    if game._broken:
        raise game._broken
    if isawaitable(result):
        if iscoroutine(result):
            result.close()
        raise InvalidInput(
            "the work is a plain function: write `def work(game)`, not `async def`, "
            "and call the game's methods without `await`"
        )
    return result


def _target(club: LockedClub, operation: Operation[..., T], arguments: Arguments) -> object:
    if not operation.writes:
        return club
    if operation.ticket(arguments):
        raise InvalidInput("the steps of `atomically` take no request; give one to the whole")
    owner = operation.owner(arguments)
    if owner and owner[0] == "club" and owner[1] != club.id:
        raise NotFound(*owner)
    return club if owner else club.batch
