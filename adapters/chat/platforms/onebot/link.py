"""One connection from a client, on which calls are matched to their answers."""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import count
from typing import Any

from msgspec import json

from showhand.adapters.chat.messages import Undeliverable

_ACCEPTED = (None, 0, 1)  # 1 means that the client will do it later


class Link:
    def __init__(self, write: Callable[[str], Awaitable[None]]) -> None:
        self._write = write
        self._echoes = count(1)
        self._waiting: dict[str, asyncio.Future[dict[str, Any] | None]] = {}

    async def call(self, action: str, params: dict[str, Any]) -> Any:
        """The answer's data. The caller decides how long to wait."""
        echo = f"showhand-{next(self._echoes)}"
        self._waiting[echo] = asyncio.get_running_loop().create_future()
        try:
            request = {"action": action, "params": params, "echo": echo}
            await self._write(json.encode(request).decode())
            answer = await self._waiting[echo]
        finally:
            del self._waiting[echo]
        if answer is None:
            raise ConnectionError("the client went away")
        if answer.get("status") == "failed" or answer.get("retcode") not in _ACCEPTED:
            raise Undeliverable(str(answer.get("message") or answer.get("wording")))
        return answer.get("data")

    def answered(self, answer: dict[str, Any]) -> None:
        waiting = self._waiting.get(str(answer.get("echo")))
        if waiting and not waiting.done():
            waiting.set_result(answer)

    def lost(self) -> None:
        for waiting in self._waiting.values():
            if not waiting.done():
                waiting.set_result(None)
