"""history, audit, backup, migrate, rebuild and void, through the real command."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import anyio
import pytest

from showhand import Archive, Engine, Settings
from showhand.adapters.cli.progress import counting_hands
from showhand.core.hand.views import view
from showhand.store.tools import archive
from tests.cli.running import run_here, showhand
from tests.cli.terminal import at_a_terminal, piped
from tests.store.game import Game

OLD_DATABASE = Path(__file__).parents[1] / "releases" / "0.1.0" / "games.db"


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    db = tmp_path_factory.mktemp("played") / "games.db"
    table = "--opponents", 1, "--bots", "caller", "--name", "阿明"
    assert showhand("play", "--db", db, *table, stdin="raise 3\nkeep\nfold\nfold\n").status == 0
    return db


@pytest.fixture
def db(played, tmp_path):
    """Two finished hands and one in progress."""
    return shutil.copy(played, tmp_path / "games.db")


def tamper(db, statement):
    with closing(sqlite3.connect(db)) as connection, connection:
        assert connection.execute(statement).rowcount > 0


def test_history_lists_every_hand_oldest_first(db):
    hands = showhand("history", "--json", SHOWHAND_DB=str(db)).json
    assert [hand["status"] for hand in hands] == ["finished", "finished", "playing"]
    assert [hand["pot"] for hand in hands] == [10, 4, 4]
    second, third = showhand("history", "--db", db, "--last", 2).out.splitlines()
    assert second.startswith(hands[1]["id"])
    assert "阿明 -2" in second
    assert third.endswith("(playing)")


def test_audit_passes_a_sound_database_and_shows_its_progress_at_a_terminal(db):
    with at_a_terminal("audit", "--db", db) as audit:
        out = audit.read()
        assert audit.process.wait() == 0
    assert "3/3" in out
    assert "All is well. Hands refolded: 3." in out


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM showhand_events WHERE version = 7",
        "UPDATE showhand_ledger SET amount = amount + 1",
    ],
)
def test_audit_names_what_is_wrong_and_exits_1(db, damage):
    tamper(db, damage)
    audit = showhand("audit", "--db", db)
    *problems, summary = audit.out.splitlines()
    assert (audit.status, audit.err) == (1, "")
    assert summary.startswith("The audit failed.")
    assert problems
    assert json.loads(showhand("audit", "--db", db, "--json").out)["problems"] == problems


def test_a_backup_of_a_game_in_progress_holds_its_last_move(db, tmp_path):
    copy = tmp_path / "copy.db"
    with piped("play", "--db", db) as game:
        game.prompt()
        game.ask("raise 4")
        assert showhand("backup", copy, "--db", db).status == 0
    with Archive(copy) as copied:
        assert copied.audit().problems == ()
        assert [hand.pot for hand in copied.hands()] == [10, 4, 12]
    assert "already exists" in showhand("backup", copy, "--db", db).complaint


@pytest.mark.slow
def test_rebuild_mends_histories_and_totals(db):
    tamper(db, "DELETE FROM showhand_results")
    assert showhand("rebuild", "--db", db).status == 0
    with Archive(db) as mended:
        assert mended.audit().problems == ()


def test_history_of_the_last_hand_folds_only_a_few(db, monkeypatch):
    assert run_here("play", "--db", db, stdin="fold\n" * 40).exit_code == 0
    folded = []
    monkeypatch.setattr(archive, "view", lambda state: folded.append(state) or view(state))
    [last] = run_here("history", "--db", db, "--last", 1).stdout.splitlines()
    assert len(folded) == 1
    assert run_here("history", "--db", db).stdout.splitlines()[-1] == last
    assert len(folded) > 20


@pytest.mark.slow
def test_a_damaged_hand_is_named_by_every_tool_and_can_be_voided(db):
    hand = json.loads(run_here("history", "--db", db, "--json", "--last", 1).stdout)["id"]
    tamper(db, f"DELETE FROM showhand_events WHERE hand = '{hand}' AND version = 3")
    assert f"showhand void {hand}" in showhand("play", "--db", db).err
    rebuilt = run_here("rebuild", "--db", db)
    assert (rebuilt.exit_code, rebuilt.stdout.split(":")[0]) == (1, f"hand {hand}")

    assert run_here("void", hand, "--db", db).exit_code == 0
    assert "is over" in run_here("void", hand, "--db", db).stderr
    net = json.loads(run_here("stats", "--db", db, "--json").stdout)["net"]
    assert f"You have {1000 + net} chips" in run_here("play", "--db", db).stdout


def test_a_sound_hand_is_voided_on_either_database(database):
    run_here("play", "--db", database, "--opponents", 1, "--bots", "caller", stdin="raise 3\n")
    hand = run_here("history", "--db", database, "--last", 1).stdout.split()[0]
    assert run_here("void", hand, "--db", database).exit_code == 0
    assert run_here("history", "--db", database, "--last", 1).stdout.endswith("(void)\n")
    assert run_here("audit", "--db", database).exit_code == 0
    assert "You have 1000 chips" in run_here("play", "--db", database).stdout


def test_the_hand_after_a_void_one_has_the_same_rules_with_no_configuration(tmp_path):
    db, settings = tmp_path / "games.db", Settings().changed({"rooms": {"classic": {"ante": 7}}})

    async def deal():
        async with Engine(db, settings=settings) as engine:
            return await Game(engine, (await engine.club("club")).id).deal()

    assert run_here("void", anyio.run(deal).id, "--db", db).exit_code == 0
    with Archive(db) as stored:
        assert [hand.rules.ante for hand in stored.hands()] == [7, 7]


def test_void_makes_no_database(tmp_path):
    assert run_here("void", "abc", "--db", tmp_path / "mistyped.db").exit_code == 2
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("table", ["events", "hands", "ledger", "players", "clubs", "totals"])
@pytest.mark.parametrize("damage", ["garbled", "deleted"])
@pytest.mark.slow
def test_no_command_ends_in_a_traceback_on_a_damaged_row(db, table, damage):
    first, _, last = (
        json.loads(line)["id"]
        for line in run_here("history", "--db", db, "--json").stdout.splitlines()
    )
    damage_a_row(db, f"showhand_{table}", damage)
    for args in (
        ["history"],
        ["stats"],
        ["audit"],
        ["doctor"],
        ["export", first],
        ["replay", last],
        ["play"],
        ["void", last],
        ["rebuild"],
    ):
        assert run_here(*args, "--db", db).exit_code in (0, 1, 2)


def damage_a_row(db, table, damage):
    """Delete the table's last row, or fill all but its key with bytes that mean nothing."""
    with closing(sqlite3.connect(db)) as connection, connection:
        columns = connection.execute(
            "SELECT name, pk FROM pragma_table_info(?)", [table]
        ).fetchall()
        key = ", ".join(name for name, in_key in columns if in_key)
        noise = ", ".join(f"{name} = x'ff00'" for name, in_key in columns if not in_key)
        change = f"DELETE FROM {table}" if damage == "deleted" else f"UPDATE {table} SET {noise}"
        last = f"SELECT {key} FROM {table} ORDER BY {key.replace(',', ' DESC,')} DESC LIMIT 1"
        assert connection.execute(f"{change} WHERE ({key}) = ({last})").rowcount == 1


@pytest.mark.parametrize("command", ["migrate", "rebuild"])
def test_a_long_command_shows_its_progress_at_a_terminal(db, command):
    if command == "migrate":
        shutil.copy(OLD_DATABASE, db)
    with at_a_terminal(command, "--db", db) as tool:
        assert re.search(r"(\d+)/\1\b", tool.read())
        assert tool.process.wait() == 0


def test_with_no_terminal_progress_is_a_line_now_and_then(capsys):
    with counting_hands("Reading hands") as progress:
        for done in range(500, 25_001, 500):
            progress(done, 25_000)
    lines = capsys.readouterr().err.splitlines()
    assert lines == [f"showhand: Reading hands {done}/25000" for done in (10_000, 20_000)]


def test_only_migrate_makes_a_database_and_a_reader_says_so(tmp_path):
    db = tmp_path / "new" / "games.db"
    assert "showhand migrate" in showhand("history", "--db", db).complaint
    assert list(tmp_path.iterdir()) == []
    assert showhand("migrate", "--db", db).status == 0
    assert showhand("history", "--db", db).out == "No hand has been dealt yet.\n"


@pytest.mark.parametrize("command", ["play", "audit"])
def test_a_file_that_is_not_a_database_is_refused_untouched(tmp_path, command):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Ming,\n" * 200)
    assert "letter.txt: file is not a database" in showhand(command, "--db", letter).complaint
    assert list(tmp_path.iterdir()) == [letter]
    assert letter.read_text() == "Dear Ming,\n" * 200


def test_a_database_from_a_newer_release_is_refused_untouched(db):
    tamper(db, "UPDATE showhand_version SET version_num = '9999'")
    before = db.read_bytes()
    assert "newer release" in showhand("play", "--db", db).complaint
    assert db.read_bytes() == before


def test_the_commands_that_write_only_json_take_lang_like_the_rest(db):
    hand = showhand("history", "--db", db, "--json").json[0]["id"]
    line = json.dumps({"chips": [100, 100], "deck": "8s 9d As Kh Qs Jd Ts 9c 8d Ah"})
    for args in (["export", hand, "--db", db], ["script", "-"]):
        [plain] = showhand(*args, stdin=line).json
        assert showhand(*args, "--lang", "zh-Hant", stdin=line).json == [plain]
