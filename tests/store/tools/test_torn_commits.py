"""Release 0.2.0, stopped while it was busy, could store some tables' part of a commit alone."""

import shutil
import sqlite3
from contextlib import closing, suppress
from itertools import combinations

import anyio
import pytest

from showhand import Archive, Engine, Move, Refused, rebuild
from tests.store.game import Game
from tests.support.clock import Clock

PARTS = ("events", "ledger", "log", "hands", "players")


def boot(database):
    return Engine(database, clock=Clock(), tick_seconds=None)


@pytest.fixture(scope="module")
def before_and_after(tmp_path_factory):
    """A database before and after one hand ends and another is dealt."""
    before, after = (tmp_path_factory.mktemp(name) / "games.db" for name in ("before", "after"))

    async def main():
        async with boot(after) as engine:
            game = Game(engine, (await engine.club("club")).id)
            ending, starting = await game.deal("ab"), await game.gather("cd")
            with Archive(after) as archive:
                archive.backup(before)
            await game.play(ending.id, "fold")
            await game.ready(starting.id)

    anyio.run(main)
    return before, after


@pytest.mark.anyio
@pytest.mark.parametrize(
    "stored", [some for n in (1, 2, 3, 4) for some in combinations(PARTS, n)], ids="+".join
)
@pytest.mark.slow
async def test_rebuild_and_void_as_the_changelog_says_let_everybody_play_on_with_all_their_chips(
    before_and_after, tmp_path, stored
):
    before, after = before_and_after
    torn = shutil.copy(before, tmp_path / "games.db")
    with closing(sqlite3.connect(torn)) as connection, connection:
        connection.execute("ATTACH ? AS whole", [str(after)])
        for part in stored:
            connection.execute(f"REPLACE INTO showhand_{part} SELECT * FROM whole.showhand_{part}")

    lost = {problem.split()[1].strip(":") for problem in rebuild(torn)}
    assert bool(lost) == ("hands" in stored and "events" not in stored)
    async with boot(torn) as engine:
        for hand in lost:
            with suppress(Refused):  # it was over
                await engine.void(hand)
    rebuild(torn)

    async with boot(torn) as engine:
        game = Game(engine, (await engine.club("club")).id)
        for hand in await engine.unfinished(game.club):
            if hand.status == "playing":
                await engine.move(hand.to_act[0], hand.id, Move("fold"))
        await game.finish((await game.deal("abcd")).id)
        assert sum(map(sum, await game.chips(*await game.players("abcd")))) == 4000
    with Archive(torn) as archive:
        assert {problem.split()[1].strip(":") for problem in archive.audit().problems} == lost
