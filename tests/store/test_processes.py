"""Real processes, really killed."""

import asyncio
import json
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from showhand import Archive, Engine, Move, Request, TryAgain, migrate
from tests.releases.restoring import restore
from tests.store.game import Game, raw
from tests.support.postgres import Postgres

pytestmark = pytest.mark.anyio


@pytest.fixture
def spawn(database):
    with ExitStack() as stack:

        def spawn(task):
            command = [sys.executable, "-m", "tests.store.worker", database, task]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            process = subprocess.Popen(command, cwd=Path(__file__).parents[2], text=True, **pipes)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield spawn


def test_nothing_acknowledged_is_lost_to_sigkill_under_load(database, spawn):
    acknowledged = []
    for moves in (3, 150, 401):
        process = spawn("load")
        acknowledged += [json.loads(process.stdout.readline()) for _ in range(moves)]
        process.kill()
        acknowledged += map(json.loads, process.stdout)
        with Archive(database) as archive:
            assert archive.audit().problems == ()
            for hand, version, pot in acknowledged:
                seen = archive.view(hand, version=version)
                assert (seen.version, seen.pot) == (version, pot)


def test_the_audit_and_a_backup_are_safe_beside_a_busy_server(database, spawn, tmp_path):
    process = spawn("load")
    for _ in range(100):
        process.stdout.readline()
    with Archive(database) as archive:
        for _ in range(5):
            assert archive.audit().problems == ()
        if "://" not in database:
            archive.backup(tmp_path / "copy.db")
            with Archive(tmp_path / "copy.db") as copy:
                assert (copy.audit().problems, copy.audit().hands >= 8) == ((), True)
    assert process.poll() is None


@pytest.mark.slow
async def test_two_processes_race_to_migrate_to_move_to_seat_and_to_check_in(spawn, start):
    rivals = [spawn("obey"), spawn("obey")]

    def race(*commands):
        for rival, command in zip(rivals, commands, strict=True):
            print(json.dumps(command), file=rival.stdin, flush=True)
        return sorted(json.loads(rival.stdout.readline())[0] for rival in rivals)

    assert [rival.stdout.readline() for rival in rivals] == ['["listening"]\n'] * 2
    game = await start(clock=None)
    for n in range(8):
        hand = await game.deal([f"a{n}", f"b{n}"])
        move = ["move", *hand.to_act, hand.id, "check", hand.version]
        assert race(move, move) == ["done", "stale"]

        (player,) = await game.players([f"c{n}"])
        assert race(["check_in", player], ["check_in", player]) == ["checked_in", "done"]

        tables = [(await game.gather([f"{key}{n}"])).venue.table for key in "de"]
        race(*(["sit", player, table] for table in tables))
        assert sorted([len((await game.engine.table(table)).seats) for table in tables]) == [1, 2]


async def test_the_engine_recovers_by_itself_when_postgresql_restarts(postgres):
    with Postgres(fsync=False) as server:
        database = server.new_database()
        async with Engine(database) as engine:
            game = Game(engine, (await engine.club("club")).id)
            hand = await game.deal()
            updates = engine.watch_table(hand.venue.table)
            await anext(updates)

            def bet():
                return engine.move(*hand.to_act, hand.id, Move("raise", 2), request=Request("1"))

            server.crash()
            for call in (bet(), engine.ping(), engine.view(hand.id)):
                with pytest.raises(TryAgain):
                    await call
            news = asyncio.ensure_future(anext(updates))
            await asyncio.to_thread(server.start)
            assert await bet() == await bet()
            assert (await news).view.pot == 6
            await updates.aclose()
            assert (await game.finish(hand.id)).result.pot == 200
        with Archive(database) as archive:
            assert archive.audit().problems == ()


@pytest.mark.parametrize("database", ["postgres", "pgbouncer"], indirect=True)
async def test_a_frozen_server_delays_only_its_own_club_and_folds_nobody(spawn, start):
    game = await start({"rooms": {"classic": {"turn_seconds": 600}}}, clock=None, tick_seconds=0.1)
    other = Game(game.engine, (await game.engine.club("other")).id)
    hand, elsewhere = await game.deal(), await other.deal()
    frozen = spawn("freeze")
    assert await asyncio.to_thread(frozen.stdout.readline) == '["frozen"]\n'
    waiting = asyncio.ensure_future(game.engine.move(*hand.to_act, hand.id, Move("check")))
    await other.play(elsewhere.id, "check")
    assert not waiting.done()
    assert (await waiting).actions[-1].move == "check"
    assert await game.engine.find_player(game.club, "never") is None


@pytest.mark.parametrize("database", ["sqlite", "postgres"], indirect=True)
@pytest.mark.parametrize(("release", "revision"), [("0.1.0", "0001"), ("0.2.0", "0002")])
def test_a_migration_killed_half_way_leaves_the_old_database_whole(database, release, revision):
    restore(Path(__file__).parents[1] / "releases" / release, database)
    program = "import os, sys, showhand\n"
    program += "showhand.migrate(sys.argv[1], lambda *_: os.kill(os.getpid(), 9))"
    assert subprocess.run([sys.executable, "-c", program, database]).returncode == -9
    with raw(database) as connection:
        assert connection.exec_driver_sql("SELECT * FROM showhand_version").scalar() == revision
    progress = []
    migrate(database, lambda *done: progress.append(done))
    with Archive(database) as archive:
        report = archive.audit()
    assert (report.problems, progress[-1]) == ((), (report.hands, report.hands))
