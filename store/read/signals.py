"""Waking subscribers. A signal says only that there may be news, so a slow one piles nothing up."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

import anyio

T = TypeVar("T")


class Signal(Generic[T]):
    __slots__ = ("_set", "value")

    def __init__(self, value: T) -> None:
        self.value = value  # shared between the subscriber and whoever wakes it
        self._set = anyio.Event()

    def set(self) -> None:
        self._set.set()

    async def wait(self) -> None:
        await self._set.wait()
        self._set = anyio.Event()


class Topics(Generic[T]):
    """The signals of those who follow each hand, player or frontend."""

    def __init__(self) -> None:
        self._signals: dict[str, set[Signal[T]]] = {}

    def of(self, topic: str) -> Iterable[Signal[T]]:
        return self._signals.get(topic, ())

    def all(self) -> list[tuple[str, Signal[T]]]:
        return [(topic, one) for topic, signals in self._signals.items() for one in signals]

    @contextmanager
    def following(self, topic: str, value: T) -> Iterator[Signal[T]]:
        signal = Signal(value)
        self._signals.setdefault(topic, set()).add(signal)
        try:
            yield signal
        finally:
            self._signals[topic].remove(signal)
            if not self._signals[topic]:
                del self._signals[topic]
