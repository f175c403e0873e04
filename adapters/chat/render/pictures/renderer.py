"""Pictures when they can be had in good time, and None otherwise, so that text goes instead."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple

import anyio

from showhand import Honour, Stats, View
from showhand.adapters.chat.render.names import Names
from showhand.adapters.text.languages import Say

if TYPE_CHECKING:
    from showhand.adapters.chat.render.pictures.fonts import Typeface

logger = logging.getLogger("showhand")

DRAW_SECONDS = 2.0
_REST_SECONDS = 60.0
_MOST_WAITING = 6
# Drawing competes with every move for the interpreter, so it gets only a share of the time.
_SHARE = 1 / 8
_SAVED_UP_SECONDS = 1.0


class Picture(NamedTuple):
    png: bytes
    legend: tuple[str, ...] = ()  # lines that give the names which the font could not write


class Renderer:
    def __init__(self, font: str | None) -> None:
        self._possible = find_spec("PIL") is not None
        self._font = font
        self._lock = anyio.Lock()  # a font cannot be used by two threads at once
        self._drawing = threading.Lock()  # held by the thread, even once we have given up on it
        self._rest_until = 0.0
        self._paid_off_at = 0.0  # when the drawing so far is within its share

    async def table(self, names: Names, view: View) -> Picture | None:
        def draw(typeface: "Typeface") -> Picture:
            from showhand.adapters.chat.render.pictures import table  # Pillow is optional

            return Picture(*table.draw_table(names, view, typeface))

        return await self._render(names.say, draw)

    async def record(self, names: Names, stats: Stats, honours: Sequence[Honour]) -> Picture | None:
        def draw(typeface: "Typeface") -> Picture:
            from showhand.adapters.chat.render.pictures import record

            return Picture(record.draw_record(names, stats, honours, typeface))

        return await self._render(names.say, draw)

    async def ranking(self, say: Say) -> Picture | None:
        def draw(typeface: "Typeface") -> Picture:
            from showhand.adapters.chat.render.pictures import ranking

            return Picture(ranking.draw_ranking(Say(say.language), typeface))

        return await self._render(say, draw)

    async def _render(self, say: Say, draw: Callable[["Typeface"], Picture]) -> Picture | None:
        now = time.monotonic()
        overspent = self._paid_off_at > now + _SAVED_UP_SECONDS / _SHARE
        crowded = self._lock.statistics().tasks_waiting >= _MOST_WAITING
        if not self._possible or overspent or crowded:
            return None
        with anyio.move_on_after(DRAW_SECONDS):
            async with self._lock:
                if time.monotonic() >= self._rest_until and not self._drawing.locked():
                    return await self._in_a_thread(say, draw)
        return None

    async def _in_a_thread(self, say: Say, draw: Callable[["Typeface"], Picture]) -> Picture | None:
        def work() -> Picture | None:
            with self._drawing:
                from showhand.adapters.chat.render.pictures.fonts import find_typeface

                typeface = find_typeface(self._font, say.language)
                began = time.thread_time()
                picture = draw(typeface) if typeface and typeface.can_write(say) else None
            cost = (time.thread_time() - began) / _SHARE
            self._paid_off_at = max(self._paid_off_at, time.monotonic()) + cost
            return picture

        try:
            with anyio.move_on_after(DRAW_SECONDS, shield=True):
                return await anyio.to_thread.run_sync(work, abandon_on_cancel=True)
        except Exception as error:
            logger.warning("pictures stop for a while: drawing gave %s", type(error).__name__)
            self._rest_until = time.monotonic() + _REST_SECONDS
        return None
