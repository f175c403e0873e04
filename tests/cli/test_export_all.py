import asyncio
import csv
import io
import shutil

import pytest

from showhand import Engine, verify
from tests.cli.running import showhand
from tests.store.game import Game, raw


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    """A database with a showdown and a closed table in one club, and a fold in another."""

    async def play():
        async with Engine(path, tick_seconds=None) as engine:
            one, two = [Game(engine, (await engine.club(key)).id) for key in ("one", "two")]
            shown = await one.finish((await one.deal(["=1+1", '小明,"x"'])).id)
            await engine.log()  # so that only the first has its cursor
            folded = await two.play((await two.deal("ab")).id, "fold")
            closed = await engine.void((await engine.table(shown.venue.table)).id)
            await engine.learn(shown.seats[0].player)
            return path, shown, [shown.id, folded.id, closed.hand]

    path = str(tmp_path_factory.mktemp("evening") / "games.db")
    return asyncio.run(play())


def test_every_hand_of_the_log_is_a_public_record_that_verifies(evening):
    path, _, ids = evening
    records = showhand("export", "--all", "--db", path).json
    assert [(one["hand"], one["viewer"]) for one in records] == [(id, None) for id in ids]
    assert all(verify(one)["holds"] for one in records)
    assert [
        one["hand"] for one in showhand("export", "--all", "--club", "two", "--db", path).json
    ] == ids[1:2]


def test_the_spreadsheet_has_a_row_a_move_no_formula_and_no_folded_card(evening):
    path, shown, ids = evening
    text = showhand("export", "--all", "--format", "csv", "--db", path).out
    *rows, fold = csv.DictReader(io.StringIO(text.removeprefix("\N{BYTE ORDER MARK}")))
    assert {row["name"] for row in rows} == {"'=1+1", '小明,"X"'}
    bets = [(int(row["round"]), row["move"]) for row in rows if row["round"]]
    assert bets == [(action.round, action.move) for action in shown.actions]
    assert sum(int(row["paid"]) for row in rows) == shown.pot - 4
    assert (fold["hand"], fold["move"], fold["hole"], fold["net"]) == (ids[1], "fold", "", "-2")


def test_a_damaged_hand_is_named_and_the_rest_are_written(evening, tmp_path):
    path, _, ids = evening
    with raw(copy := str(shutil.copy(path, tmp_path / "games.db"))) as sql:
        sql.exec_driver_sql("DELETE FROM showhand_events WHERE version = 20")
    run = showhand("export", "--all", "--db", copy)
    assert (run.status, len(run.out.splitlines()), ids[0] in run.err) == (1, 2, True)


@pytest.mark.parametrize(
    ("args", "fault"),
    [
        ([], "either a HAND"),
        (["1", "--all"], "either a HAND"),
        (["1", "--format", "csv"], "either a HAND"),
        (["--all", "--as", "Ann"], "either a HAND"),
        (["--all", "--club", "three"], "no club 'three'"),
    ],
)
def test_a_request_that_could_mean_two_things_is_refused(evening, args, fault):
    assert fault in showhand("export", *args, "--db", evening[0]).complaint
