import asyncio
import threading
import time

import pytest
from sqlalchemy import text

from showhand import Engine, Move, Request, TryAgain, UnusableDatabase
from showhand.store.read import cache
from showhand.store.write import queue as writer
from showhand.store.write.jobs import Job
from tests.store.game import Game

pytestmark = pytest.mark.anyio


def submit(game, work):
    return game.engine._live.writer.submit(Job(work))


async def jam(game):
    """Hold the writer inside a transaction until the event is set."""
    inside, go = threading.Event(), threading.Event()
    job = asyncio.ensure_future(submit(game, lambda batch: (inside.set(), go.wait())))
    await asyncio.to_thread(inside.wait)
    return go, job


async def test_queued_commands_share_one_transaction(game):
    players, before = await game.players("abcdef"), game.engine.health().commits
    await asyncio.gather(*map(game.engine.check_in, players))
    assert game.engine.health().commits == before + 1


async def test_one_commands_failure_undoes_its_own_work_and_nobody_elses(game):
    a, b, c = await game.players("abc")

    def faulty(batch):
        batch.execute(text("UPDATE showhand_players SET chips = 5"))
        raise ZeroDivisionError

    calls = game.engine.check_in(a), submit(game, faulty), game.engine.check_in(b)
    answers = await asyncio.gather(*calls, return_exceptions=True)
    assert isinstance(answers[1], ZeroDivisionError)
    assert await game.chips(a, b, c) == [(1200, 0), (1200, 0), (1000, 0)]


async def test_the_database_itself_refuses_a_debt_without_quoting_the_row(game):
    await game.players(["secret"])
    debt = "UPDATE showhand_players SET chips = -1"
    with pytest.raises(UnusableDatabase, match="showhand_no_debt") as caught:
        await submit(game, lambda batch: batch.sql().exec_driver_sql(debt))
    assert "secret" not in str(caught.value)


async def test_a_cancelled_caller_does_not_cancel_the_commit(game):
    (a,) = await game.players("a")
    go, job = await jam(game)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(game.engine.check_in(a, request=Request("1")), 0.01)
    go.set()
    await job
    await game.engine.ping()
    assert await game.chips(a) == [(1200, 0)]
    assert (await game.engine.check_in(a, request=Request("1"))).chips == 200


async def test_a_full_queue_says_try_again_but_lets_heartbeats_in(game, monkeypatch):
    monkeypatch.setattr(writer, "MAX_WAITING", 1)
    a, b = await game.players("ab")
    go, job = await jam(game)
    waiting = asyncio.gather(game.engine.check_in(a), game.engine.attend("another"))
    await asyncio.sleep(0)
    with pytest.raises(TryAgain, match="too many"):
        await game.engine.check_in(b, request=Request("1"))
    go.set()
    await asyncio.gather(job, waiting)
    await game.engine.check_in(b, request=Request("1"))
    assert await game.chips(a, b) == [(1200, 0)] * 2


async def test_callers_are_let_go_while_the_database_hangs(start, monkeypatch):
    monkeypatch.setattr(writer, "STALL_SECONDS", 1.0)
    game = await start()
    go, job = await jam(game)
    for call in (job, game.engine.ping()):
        with pytest.raises(TryAgain, match="not answering"):
            await call
    go.set()
    while game.engine._live.writer._stalled:
        await asyncio.sleep(0.01)
    await game.engine.ping()


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_a_full_disk_says_try_again_and_the_retry_has_one_effect(game):
    def allow(pages):
        pragma = f"PRAGMA max_page_count = {pages}"
        return submit(game, lambda batch: batch.sql().exec_driver_sql(pragma).all())

    (a,) = await game.players("a")
    await allow(1)
    with pytest.raises(TryAgain, match="disk is full"):
        for given in range(1000):
            await game.engine.grant(a, 1, key=str(given))
    assert await game.chips(a) == [(1000 + given, 0)]
    await allow(10**6)
    for _ in range(2):
        await game.engine.grant(a, 1, key=str(given))
    assert await game.chips(a) == [(1001 + given, 0)]


async def test_the_engine_starts_and_closes_from_different_tasks(database):
    engine = Engine(database)
    for _ in range(2):
        await asyncio.create_task(engine.start())
        club = await engine.club("club")
        last = asyncio.ensure_future(engine.set_note(club.id, "key", "queued before the close"))
        await asyncio.create_task(engine.close())
        await last
        with pytest.raises(TryAgain, match="not running"):
            await engine.club("club")


async def test_hands_that_drop_out_of_the_cache_are_read_again(start, monkeypatch):
    monkeypatch.setattr(cache, "MAX_CACHED_HANDS", 1)
    game = await start()
    hands = [await game.deal(keys) for keys in ("ab", "cd", "ef")]
    moves = (game.engine.move(*hand.to_act, hand.id, Move("check")) for hand in hands)
    assert [seen.version for seen in await asyncio.gather(*moves)] == [hands[0].version + 1] * 3
    assert len(game.engine._live.reader.cache._hands) == 1


async def test_two_engines_never_act_on_a_stale_hand_or_wallet(start):
    games: list[Game] = [await start(), await start()]
    hand = await games[0].deal()
    (a,) = await games[0].players("a")
    for turn, move in enumerate(["check", "check", "keep", "swap", "check", "fold"]):
        await games[turn % 2].engine.grant(a, 10, key=str(turn))
        last = await games[turn % 2].play(hand.id, move)
    net = last.result.net[[seat.player for seat in last.seats].index(a)]
    assert await games[0].chips(a) == [(1060 + net, 0)]


async def test_a_close_during_the_start_waits_for_it_and_wins(database):
    engine = Engine(database)
    await asyncio.gather(engine.start(), engine.close(), engine.close())
    with pytest.raises(TryAgain, match="not running"):
        await engine.ping()


async def test_an_engine_that_dies_says_why(start, monkeypatch, caplog):
    game = await start()
    monkeypatch.setattr(game.engine._live.feed, "announce", lambda *_: 1 / 0)
    with pytest.raises(TryAgain):
        await game.engine.ping()
    with pytest.raises(RuntimeError, match="has stopped"):
        await game.engine.wait_closed()
    assert "ZeroDivisionError" in caplog.text


def test_without_asyncio_the_engine_says_what_it_needs(tmp_path):
    with pytest.raises(RuntimeError, match="asyncio, not trio"):
        Engine(tmp_path / "games.db").start().send(None)


async def test_closing_during_a_read_still_leaves_everything_in_the_one_file(tmp_path):
    inside = threading.Event()

    def slow(connection):
        connection.exec_driver_sql("SELECT * FROM showhand_clubs").all()
        inside.set()
        time.sleep(0.1)

    async with Engine(tmp_path / "games.db") as engine:
        await engine.club("club")
        reading = asyncio.ensure_future(engine._live.reader.read(slow))
        await asyncio.to_thread(inside.wait)
    await reading
    assert not (tmp_path / "games.db-wal").exists()
