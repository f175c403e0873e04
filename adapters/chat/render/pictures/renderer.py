"""Pictures when they can be had in good time, and None otherwise."""

import logging
from dataclasses import replace
from importlib.util import find_spec

import anyio

from showhand import View
from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.chat.settings import ChatSettings

logger = logging.getLogger("showhand")

DRAW_SECONDS = 2.0
_REST_SECONDS = 60.0


class Renderer:
    def __init__(self, settings: ChatSettings) -> None:
        self._wanted = settings.pictures and find_spec("PIL") is not None
        self._font = settings.font
        self._easel = anyio.Lock()  # a font cannot be used by two threads at once
        self._rest_until = 0.0

    async def paint(self, say: Translator, view: View) -> bytes | None:
        with anyio.move_on_after(DRAW_SECONDS):  # with many groups waiting, some get text
            async with self._easel:
                if self._wanted and anyio.current_time() >= self._rest_until:
                    return await self._paint(replace(say, escape=str), view)
        return None

    async def _paint(self, say: Translator, view: View) -> bytes | None:
        try:
            with anyio.fail_after(DRAW_SECONDS, shield=True):
                return await anyio.to_thread.run_sync(self._draw, say, view, abandon_on_cancel=True)
        except Exception as error:
            logger.warning("tables will be text for a while: drawing gave %s", type(error).__name__)
            self._rest_until = anyio.current_time() + _REST_SECONDS
            return None

    def _draw(self, say: Translator, view: View) -> bytes | None:
        from showhand.adapters.chat.render.pictures import fonts, table  # Pillow is optional

        typeface = fonts.find_typeface(self._font, say.language)
        return table.draw_table(say, view, typeface) if typeface else None
