"""`restore` and `rebuild`, which need the database to themselves."""

import shutil
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from showhand import Archive, migrate
from tests.cli.running import run_here
from tests.http.serving import Server

RELEASES = Path(__file__).parents[1] / "releases"


def names(database):
    with Archive(database) as archive:
        return {player.name for club in archive.clubs() for player in archive.players(club.id)}


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def backup(tmp_path):
    return shutil.copy(RELEASES / "0.2.0" / "games.db", tmp_path / "backup.db")


def test_restore_refuses_beside_a_server_and_after_a_kill_keeps_what_it_replaces(tmp_path):
    db, copy = tmp_path / "games.db", tmp_path / "copy.db"
    with Server(db) as server:
        server.sign_up("Ann")
        assert run_here("backup", copy, "--db", db).exit_code == 0
        server.sign_up("Bob")
        server.process.send_signal(signal.SIGSTOP)  # even one that is frozen
        refused = run_here("restore", copy, "--db", db)
        assert refused.exit_code == 2 and "is in use; first stop the server" in refused.output
    assert Path(f"{db}-wal").stat().st_size

    done = run_here("restore", copy, "--db", db)
    [kept] = tmp_path.glob("games-replaced-*.db")
    assert done.exit_code == 0 and str(kept) in done.output
    assert (names(db), names(copy), names(kept)) == ({"Ann"}, {"Ann"}, {"Ann", "Bob"})
    assert db.stat().st_mode & 0o777 == 0o600


def test_rebuild_refuses_beside_a_server_and_works_once_it_is_gone(database):
    with Server(database):
        refused = run_here("rebuild", "--db", database)
        assert refused.exit_code == 2 and "is in use; first stop the server" in refused.output
    assert run_here("rebuild", "--db", database).exit_code == 0


@pytest.mark.parametrize("there", [None, b"", b"x", b"notes " * 1000], ids=range(4))
def test_a_database_that_is_missing_or_spoilt_is_restored_from_an_earlier_release(
    tmp_path, backup, there
):
    db = tmp_path / "data" / "games.db"
    if there is not None:
        db.parent.mkdir()
        db.write_bytes(there)
    assert run_here("restore", backup, "--db", db).exit_code == 0
    assert [one.read_bytes() for one in db.parent.glob("*replaced*")] == (
        [] if there is None else [there]
    )
    migrate(db)
    with Archive(db) as archive:
        assert archive.audit().hands and archive.audit().problems == ()


def test_restoring_twice_at_once_keeps_both_databases_that_were_replaced(tmp_path, backup):
    for _ in range(3):
        assert run_here("restore", backup, "--db", tmp_path / "games.db").exit_code == 0
    assert len(list(tmp_path.glob("games-replaced-*.db"))) == 2


def another_programs(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE theirs (x)")


def with_a_hole(path):
    with closing(sqlite3.connect(path)) as connection:
        query = "SELECT rootpage FROM sqlite_schema WHERE name = 'showhand_ledger'"
        (page,) = connection.execute(query).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (Path.unlink, "No such file"),
        (lambda path: path.write_bytes(b""), "no backup of ours"),
        (lambda path: path.write_text("notes " * 1000), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:50_000]), "malformed"),
        (another_programs, "no backup of ours"),
        (with_a_hole, "is damaged"),
    ],
)
def test_a_bad_backup_is_refused_and_nothing_changes(tmp_path, backup, spoil, complaint):
    db = tmp_path / "data" / "games.db"
    migrate(db)
    spoil(backup)
    before = files(db.parent)
    refused = run_here("restore", backup, "--db", db)
    assert refused.exit_code == 2 and complaint in refused.output
    assert files(db.parent) == before


def test_a_database_is_not_restored_from_itself(backup):
    assert "the database itself" in run_here("restore", backup, "--db", backup).output


@pytest.mark.parametrize(("command", "tool"), [("backup", "pg_dump"), ("restore", "pg_restore")])
def test_postgresql_is_sent_to_its_own_tool_wherever_its_url_is_given(backup, command, tool):
    url = "postgresql:///showhand"
    for file, db in ((url, backup), (backup, url)):
        refused = run_here(command, file, "--db", db)
        assert refused.exit_code == 2 and tool in refused.output
