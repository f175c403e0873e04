"""`copy` and `forget`, on what release 0.2.0 stored."""

import shutil
from pathlib import Path

import pytest
from sqlalchemy import select

from showhand import Archive, Engine, InUse, Move, copy, migrate
from showhand.store.db import schema
from tests.cli.running import run_here, showhand
from tests.store.game import Game, raw


@pytest.fixture
def file(tmp_path):
    stored = Path(__file__).parents[1] / "releases" / "0.2.0" / "games.db"
    migrate(path := str(shutil.copy(stored, tmp_path / "games.db")))
    return path


def rows(database):
    with raw(database) as connection:
        return [set(connection.execute(select(one))) for one in schema.metadata.sorted_tables]


def test_copy_takes_every_row_and_only_into_an_empty_database(file, postgres):
    url = postgres.new_database()
    assert showhand("compact", "--db", file).status == 0
    done = showhand("copy", url, "--db", file)
    assert (done.status, "the audit passed" in done.out) == (0, True)
    assert rows(url) == rows(file)
    assert "already holds" in showhand("copy", url, "--db", file).complaint
    assert "from a SQLite file" in showhand("copy", file, "--db", url).complaint


def test_a_row_that_postgresql_refuses_leaves_the_target_empty(file, postgres):
    url = postgres.new_database()
    with raw(file) as connection:
        connection.exec_driver_sql("UPDATE showhand_ledger SET at = 'noon'")
    assert "a row of showhand_ledger" in showhand("copy", url, "--db", file).complaint
    assert not any(rows(url))


@pytest.mark.anyio
async def test_tokens_cursors_and_unfinished_hands_work_after_a_copy(tmp_path, postgres, clock):
    file, url, token = tmp_path / "games.db", postgres.new_database(), "t" * 32
    async with Engine(file, clock=clock, tick_seconds=None) as engine:
        game = Game(engine, (await engine.club("club")).id)
        await game.finish((await game.deal("cd")).id)
        hand = await game.deal()
        await engine.add_token(hand.to_act[0], token)
        (entry,) = await engine.log()
        with pytest.raises(InUse):
            copy(file, url)
    assert copy(file, url).problems == ()
    async with Engine(url, clock=clock, tick_seconds=None) as engine:
        await engine.move((await engine.find_token(token)).player, hand.id, Move("fold"))
        assert [one.id for one in await engine.log(after=entry.cursor)] == [hand.id]


def test_forget_erases_a_player_of_an_old_release(file):
    with Archive(file) as archive:
        people = [one for club in archive.clubs() for one in archive.players(club.id)]
    player = max((one for one in people if not one.hand), key=lambda one: one.hands)
    assert "there is no player" in showhand("forget", player.name, "--db", file).complaint
    assert run_here("forget", player.id, "--db", file).exit_code == 0
    with Archive(file) as archive:
        seats = [seat for hand in archive.hands() for seat in hand.seats]
        assert {seat.name for seat in seats if seat.player == player.id} == {"?"}
        assert archive.audit().problems == ()
