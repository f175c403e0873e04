"""The day's deal and honours in the terminal."""

import asyncio
import re
from types import SimpleNamespace

import pytest

from showhand import Engine
from tests.cli.running import showhand
from tests.store.commands.test_daily import DAY, play
from tests.support.clock import Clock
from tests.support.databases import ready


def test_the_deal_is_begun_from_play_survives_a_stop_and_is_played_only_once(tmp_path):
    db = ready(tmp_path / "games.db")
    begun = showhand("play", "--db", db, stdin="challenge\n").out
    assert "hand 1 of 5" in begun and "hand 5 of 5" not in begun
    ended = showhand("challenge", "--db", db, stdin="fold\n" * 5).out
    nets = [int(net) for net in re.findall(r"Hand \d: you (\S+) · expert", ended)]
    assert len(nets) == 5 and f"You scored {sum(nets):+}." in ended
    again = showhand("challenge", "--db", db).out
    assert ended.endswith(again) and "hand 5 of 5" not in again
    folded = next(number for number, net in enumerate(nets, 1) if net < 0)
    assert "Card 2, fold" in showhand("challenge", folded, "--db", db).out
    assert "finished so far: 5" in showhand("challenge", 6, "--db", db).complaint


@pytest.mark.slow
def test_stats_shows_honours(tmp_path):
    db, clock = ready(tmp_path / "games.db"), Clock()

    async def play_a_week():
        async with Engine(db, frontend="terminal", clock=clock, tick_seconds=None) as engine:
            me = await engine.player((await engine.club("terminal")).id, "terminal", "Ann")
            for _ in range(7):
                await play(SimpleNamespace(engine=engine), me.id, "fold")
                clock.jump(DAY)
            await engine.tick()
            await engine.honours(me.id)

    asyncio.run(play_a_week())
    assert "Honours  Seven days running" in showhand("stats", "--db", db).out
