"""Makes a method of a plain function: one that a `Game` runs, and that the `Engine` carries."""

import threading
from collections.abc import Callable, Coroutine, Mapping, Sequence
from functools import wraps
from inspect import signature
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, overload

from showhand.core.errors import InvalidInput
from showhand.store.db import receipts
from showhand.store.db.receipts import Ticket
from showhand.store.read.reading import Reading
from showhand.store.write.jobs import Owner, OwnerKind

P = ParamSpec("P")
T = TypeVar("T")

Arguments = tuple[Sequence[Any], Mapping[str, Any]]


class _Thread(threading.local):
    in_work = False  # whether this thread is running a function that was given a `Game`


this_thread = _Thread()


class Plain:
    def _run(self, operation: "Operation[..., T]", arguments: Arguments) -> T:
        raise NotImplementedError


class Awaited:
    async def _carry(self, operation: "Operation[..., T]", arguments: Arguments) -> T:
        raise NotImplementedError


class Operation(Generic[P, T]):
    def __init__(
        self, function: Callable[Concatenate[Any, P], T], writes: bool, locks: OwnerKind | None
    ) -> None:
        self.function = function
        self.writes = writes
        self._locks = locks
        self._parameters = list(signature(function).parameters)[1:]

        @wraps(function)
        def plain(game: Plain, /, *args: Any, **kwargs: Any) -> T:
            return game._run(self, (args, kwargs))

        @wraps(function)
        async def awaited(engine: Awaited, /, *args: Any, **kwargs: Any) -> T:
            return await engine._carry(self, (args, kwargs))

        self._plain: Any = plain
        self._awaited: Any = awaited

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, instance: Plain, owner: type) -> Callable[P, T]: ...
    @overload
    def __get__(self, instance: Awaited, owner: type) -> Callable[P, Coroutine[Any, Any, T]]: ...
    def __get__(self, instance: object, owner: type) -> object:
        if not issubclass(owner, Awaited):
            return self._plain.__get__(instance, owner)
        # Nothing would await the call, so the rest of the work would commit without it.
        if this_thread.in_work:
            raise InvalidInput(f"inside the work, call game.{self.name} and not the engine")
        return self._awaited.__get__(instance, owner)

    def owner(self, arguments: Arguments) -> Owner | None:
        """What the command names, and so which club it locks."""
        return (self._locks, self._argument(self._locks, arguments)) if self._locks else None

    def ticket(self, arguments: Arguments) -> Ticket | None:
        """A request belongs to whatever the command names first."""
        request = self._argument("request", arguments) if "request" in self._parameters else None
        return request and receipts.ticket(self._argument(self._parameters[0], arguments), request)

    def _argument(self, name: str, arguments: Arguments) -> Any:
        (args, kwargs), at = arguments, self._parameters.index(name)
        return args[at] if at < len(args) else kwargs.get(name)


def command(function: Callable[Concatenate[Any, P], T], locks: OwnerKind | None) -> Operation[P, T]:
    """It is given the locked club of its argument `locks`, or with None the bare transaction."""
    return Operation(function, True, locks)


def query(function: Callable[Concatenate[Reading, P], T]) -> Operation[P, T]:
    return Operation(function, False, None)
