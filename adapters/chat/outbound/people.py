"""The people at one table. They are kept and followed, so that a move need not read them again."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial

import anyio
from anyio.abc import TaskGroup

from showhand import Engine, Game, HonourKind, NotFound, Player, TryAgain, UnusableDatabase


class People:
    def __init__(self, engine: Engine, on_change: Callable[[], None]) -> None:
        """`on_change` is called when one of them is renamed, or moves between chat and the web."""
        self.honours: dict[str, HonourKind] = {}  # the best of each, as last read
        self._engine = engine
        self._on_change = on_change
        self._known: dict[str, Player] = {}
        self._following: dict[str, anyio.CancelScope] = {}

    async def get(self, ids: Collection[str]) -> dict[str, Player]:
        found = {id: self._known[id] for id in ids if id in self._known}
        if missing := [id for id in ids if id not in found]:
            read, honours = await self._engine.read(partial(_read, missing))
            self.honours |= honours
            found |= {id: self._known.setdefault(id, one) for id, one in read.items()}
        return found

    def forget(self) -> None:
        self._known.clear()

    def follow(self, ids: Collection[str], tasks: TaskGroup) -> None:
        for id in self._following.keys() - ids:
            self._following.pop(id).cancel()
        for id in ids - self._following.keys():
            self._following[id] = anyio.CancelScope()
            tasks.start_soon(self._follow, id, self._following[id])

    async def _follow(self, id: str, scope: anyio.CancelScope) -> None:
        with scope, suppress(NotFound, UnusableDatabase):
            while True:
                with suppress(TryAgain):
                    async for player in self._engine.watch_player(id):
                        before, self._known[id] = self._known.get(id, player), player
                        if (before.via, before.name) != (player.via, player.name):
                            self._on_change()
                await anyio.sleep(1)


def _read(ids: list[str], game: Game) -> tuple[dict[str, Player], dict[str, HonourKind]]:
    return game.get_players(ids), game.best_honours(ids)
