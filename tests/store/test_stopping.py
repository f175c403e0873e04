import asyncio
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from showhand import Archive, Engine, TryAgain
from showhand.store import runtime
from tests.chat.group import embedded
from tests.store.stopping import WAYS

pytestmark = pytest.mark.anyio

STOPS = int(os.environ.get("STOPS", 2))  # in each way; `make soak` asks for more
STOPS_ON_ONE_DATABASE = 5  # each audit reads all that the hosts before have stored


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


async def test_a_message_in_flight_when_its_conversation_closes_can_be_passed_again(tmp_path):
    async with embedded(tmp_path / "games.db") as group:
        await group.say("Ann", "balance")
        checking_in, go = group.message("Ann", "checkin"), threading.Event()
        club = await group.chat.find_club("g")
        slow = asyncio.ensure_future(group.engine.atomically(club.id, lambda game: go.wait()))
        in_flight = asyncio.ensure_future(group.chat.receive(checking_in))
        await asyncio.sleep(0.05)
        closing = asyncio.ensure_future(group.chat.close())
        await asyncio.sleep(0.05)
        go.set()
        await asyncio.gather(slow, closing)
        with pytest.raises(TryAgain):
            await in_flight
        await group.chat.start()
        await group.deliver(checking_in)
        assert (await group.player("Ann")).chips == 1200


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("round", range(-(-STOPS // STOPS_ON_ONE_DATABASE)))
def test_a_loaded_host_stops_with_no_crash_and_a_clean_audit(database, way, round):
    times = str(min(STOPS, STOPS_ON_ONE_DATABASE))
    command = [sys.executable, "-m", "tests.store.stopping", database, way, times]
    stops = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert stops.returncode == 0, stops.stderr[-5000:]
