"""Answers waiting for their turn to go to a group."""

from collections import deque
from typing import NamedTuple

import anyio

_FRESH_SECONDS = 30.0
_MOST_WAITING = 30
_MOST_LETTERS = 1500


class _Waiting(NamedTuple):
    text: str
    alone: bool
    at: float


class Replies:
    """Those that wait together go as one message. One that has waited too long is dropped."""

    def __init__(self) -> None:
        self._waiting: deque[_Waiting] = deque(maxlen=_MOST_WAITING)

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, text: str, *, alone: bool = False) -> None:
        if all(one.text != text for one in self._waiting):
            self._waiting.append(_Waiting(text, alone, anyio.current_time()))

    def take(self) -> list[_Waiting]:
        """The next message's worth."""
        waiting = self._waiting
        while waiting and waiting[0].at < anyio.current_time() - _FRESH_SECONDS:
            waiting.popleft()
        taken = [waiting.popleft()] if waiting else []
        while waiting and not (taken[0].alone or waiting[0].alone):
            if sum(len(one.text) + 1 for one in (*taken, waiting[0])) > _MOST_LETTERS:
                break
            taken.append(waiting.popleft())
        return taken

    def put_back(self, taken: list[_Waiting]) -> None:
        self._waiting.extendleft(reversed(taken))
