"""The database goes back, goes quiet, or takes some writes and not others."""

import asyncio
import sqlite3
import time
from contextlib import AsyncExitStack, aclosing, closing
from pathlib import Path

import pytest

from showhand import Archive, Engine, Move, Request, ShowhandError, TryAgain, UnusableDatabase
from showhand.store.db import schema, sqlite
from tests.simulator.backdoor import Backdoor
from tests.store.game import Game, raw
from tests.support.link import Link
from tests.support.postgres import Postgres

pytestmark = pytest.mark.anyio


async def eventually(call, seconds=15):
    give_up = time.monotonic() + seconds
    while True:
        try:
            return await call()
        except TryAgain:
            assert time.monotonic() < give_up
            await asyncio.sleep(0.1)


async def test_play_goes_on_from_what_a_promoted_standby_has(postgres):
    async with AsyncExitStack() as stack:
        primary = stack.enter_context(Postgres(fsync=False))
        link = await stack.enter_async_context(Link(primary.port))
        database = link.instead_of(primary.new_database())
        engine = await stack.enter_async_context(Engine(database))
        game = Game(engine, (await engine.club("club")).id)
        hand = await game.deal()
        standby = Postgres(fsync=False, standby_of=primary)
        await asyncio.to_thread(stack.enter_context, standby)
        standby.crash()  # so it falls behind
        ahead = await game.play(hand.id, "check", "check")
        streams = engine.watch_hand(hand.id), engine.watch_table(hand.venue.table)
        streams += (engine.watch_frontend("host"),)
        assert [(await anext(one)).view for one in streams] == [ahead] * 3

        primary.crash()
        await asyncio.to_thread(lambda: (standby.start(), standby.promote()))
        link.target = standby.port
        for updates in streams:
            update = await anext(updates)
            assert (update.notices, update.view.actions) == ((), ())
            await updates.aclose()
        await eventually(lambda: engine.move(*hand.to_act, hand.id, Move("raise", 2)))
        assert [one.move for one in (await game.play(hand.id, "fold")).actions] == ["raise", "fold"]
        assert (await asyncio.to_thread(audit, database)).problems == ()


def audit(database):
    with Archive(database) as archive:
        return archive.audit()


@pytest.mark.parametrize("database", ["sqlite", "postgres"], indirect=True)
async def test_after_a_restore_a_lost_hand_ends_void_and_a_kept_cursor_gets_the_new_hands(
    game, database
):
    async def play(hands):
        played = []
        for _ in range(hands):
            played.append((await game.ready((await game.engine.table(table)).id)).id)
            await game.play(played[-1], "fold")
        return played

    engine, table = game.engine, (await game.gather()).venue.table
    await play(2)
    with closing(Backdoor(database)) as backdoor:
        backdoor.back_up()
        await play(6)
        cursor = (await engine.settled())[-1].cursor
        async with aclosing(engine.watch_table(table)) as updates:
            await anext(updates)
            news = asyncio.ensure_future(anext(updates))
            await engine.tick()
            backdoor.restore()
            await engine.tick()
            while (update := await news).view.over:
                assert update.view.void_reason == "outage"
                news = anext(updates)
            assert (update.notices, update.view.number) == ((), 3)
    new = await play(5)
    assert [one.hand for one in await engine.settled(after=cursor)] == new
    with pytest.raises(UnusableDatabase, match="as after a restore"):
        await engine.settled(after=cursor + 10**13)


async def test_the_engine_writes_again_when_a_proxy_has_left_its_connections_silent(
    postgres, caplog
):
    async with (
        Link(postgres.port) as link,
        Engine(link.instead_of(postgres.new_database())) as engine,
    ):
        hand = await Game(engine, (await engine.club("club")).id).deal()
        link.go_silent()
        once = Request("1")
        moved = await eventually(
            lambda: engine.move(*hand.to_act, hand.id, Move("check"), request=once)
        )
        assert (len(moved.actions), "cannot write" in caplog.text) == (1, True)
        link.go_silent()  # and it can still be closed


async def test_a_link_that_goes_silent_at_any_byte_keeps_no_club_from_other_servers(postgres):
    database, cuts = postgres.new_database(), 12

    async def go_silent(stack, part):
        link = await stack.enter_async_context(Link(postgres.port))
        engine = await stack.enter_async_context(
            Engine(link.instead_of(database), tick_seconds=None)
        )
        a, b, c = await Game(engine, (await engine.club(str(part))).id).players("abc")
        before = link.sent
        await engine.check_in(a, request=Request("1"))
        link.silent_after = link.sent + (link.sent - before) * part // cuts
        return engine.check_in(b, request=Request("1")), b, c

    async with Engine(database) as healthy, AsyncExitStack() as stack:
        victims = [await go_silent(stack, part) for part in range(1, cuts)]
        cut_off = asyncio.gather(*(call for call, _, _ in victims), return_exceptions=True)
        await asyncio.sleep(0.5)
        await asyncio.gather(*(eventually(lambda c=c: healthy.check_in(c)) for _, _, c in victims))
        assert {type(one) for one in await cut_off} == {TryAgain}
        for _, b, _ in victims:
            await healthy.check_in(b, request=Request("1"))
            assert (await healthy.get_player(b)).chips == 1200


FULL = {
    False: "CREATE TRIGGER no_room BEFORE INSERT ON showhand_events"
    " BEGIN SELECT RAISE(ABORT, 'full'); END",
    True: "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql"
    " AS 'BEGIN RAISE disk_full; END';"
    " CREATE TRIGGER no_room BEFORE INSERT ON showhand_events"
    " FOR EACH ROW EXECUTE FUNCTION no_room()",
}


async def test_a_database_that_takes_heartbeats_but_not_moves_is_an_outage(game, clock, database):
    hand, postgres = await game.deal(), "://" in database
    with raw(database) as connection:
        connection.exec_driver_sql(FULL[postgres])
    with pytest.raises(ShowhandError):
        await game.play(hand.id, "check")
    await clock.run(100, game.engine)
    with pytest.raises(TryAgain):
        await game.engine.ping()
    with raw(database) as connection:
        connection.exec_driver_sql("DROP TRIGGER no_room" + " ON showhand_events" * postgres)
    await game.engine.tick()
    await game.engine.ping()
    seen = await game.engine.view(hand.id)
    assert (seen.deadline, seen.away, game.engine.health().outages) == (clock.now + 30, (), 1)


async def test_the_log_shrinks_again_after_a_long_reader(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "_LOG_PAGES", 10)
    monkeypatch.setattr(sqlite, "_LOG_BYTES_KEPT", 100_000)
    path, log = tmp_path / "games.db", Path(f"{tmp_path}/games.db-wal")

    async def write(notes):
        for note in range(notes):
            await engine.set_note("bot", str(note), f"{notes:4000}")

    async with Engine(path, tick_seconds=None) as engine:
        with closing(sqlite3.connect(path)) as reader:
            reader.execute("BEGIN").execute("SELECT * FROM showhand_notes")
            await write(60)
            assert log.stat().st_size > 500_000
        await write(3)
        assert log.stat().st_size <= 100_000


@pytest.mark.parametrize("database", ["sqlite", "postgres"], indirect=True)
async def test_a_running_server_writes_nothing_once_another_release_has_migrated(game, database):
    (a,) = await game.players("a")
    with raw(database) as connection:
        connection.exec_driver_sql("UPDATE showhand_version SET version_num = '9999'")
    with pytest.raises(UnusableDatabase, match="another release"):
        await game.engine.check_in(a)
    with raw(database) as connection:
        connection.exec_driver_sql(f"UPDATE showhand_version SET version_num = '{schema.REVISION}'")
    assert await game.chips(a) == [(1000, 0)]
