import asyncio
import threading

import pytest

from showhand import Archive, Engine, TryAgain
from showhand.store import runtime

pytestmark = pytest.mark.anyio


async def test_a_commit_that_outlasts_close_is_still_all_there(database, monkeypatch):
    monkeypatch.setattr(runtime, "STALL_SECONDS", 0.05)
    inside, go = threading.Event(), threading.Event()

    def work(game):
        ann = game.player(club.id, "a", "Ann")
        game.get_player(ann.id)  # her row and her first chips are written by now
        inside.set()
        go.wait()
        game.check_in(ann.id)

    async with Engine(database) as engine:
        club = await engine.club("club")
        slow = asyncio.ensure_future(engine.atomically(club.id, work))
        await asyncio.to_thread(inside.wait)
    go.set()
    with pytest.raises(TryAgain):
        await slow

    async with Engine(database) as engine:
        assert (await engine.player(club.id, "a", "Ann")).chips == 1200
    with Archive(database) as archive:
        assert archive.audit().problems == ()
