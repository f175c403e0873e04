import stat
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect

from showhand import Archive, InvalidInput, TryAgain, UnusableDatabase, migrate
from showhand.store.db import schema
from showhand.store.db.connect import open_database
from tests.store.game import raw
from tests.support.ports import free_port


def constraints(connection):
    """What Alembic's comparison passes over: checks, and the conditions of partial indexes."""
    found = inspect(connection)
    return {
        table: (
            sorted(map(str, found.get_check_constraints(table))),
            {
                i["name"]: list(map(str, i.get("dialect_options", {}).values()))
                for i in found.get_indexes(table)
            },
            found.get_pk_constraint(table)["constrained_columns"],
        )
        for table in schema.metadata.tables
    }


def test_the_migrations_and_the_table_definitions_agree(database):
    migrate(database)
    with raw(database) as connection:
        options = {"version_table": schema.VERSION_TABLE}
        context = MigrationContext.configure(connection, opts=options)
        assert compare_metadata(context, schema.metadata) == []
        assert context.get_current_revision() == schema.REVISION
        assert all(name.startswith("showhand_") for name in inspect(connection).get_table_names())
        migrated = constraints(connection)
        schema.metadata.drop_all(connection)
        schema.metadata.create_all(connection)
        assert constraints(connection) == migrated


def test_the_revision_in_the_code_is_the_last_migration():
    config = Config()
    config.set_main_option("script_location", "showhand:migrations")
    assert ScriptDirectory.from_config(config).get_current_head() == schema.REVISION


def test_a_hosts_own_tables_are_left_alone(database):
    with raw(database) as connection:
        connection.exec_driver_sql("CREATE TABLE alembic_version AS SELECT 'theirs' AS version_num")
    migrate(database)
    with raw(database) as connection:
        assert connection.exec_driver_sql("SELECT * FROM alembic_version").all() == [("theirs",)]


def test_a_migration_that_fails_leaves_nothing_behind(database):
    with raw(database) as connection:
        connection.exec_driver_sql("CREATE TABLE showhand_notes (theirs integer)")
    with pytest.raises((TryAgain, UnusableDatabase), match="already exists"):
        migrate(database)
    with raw(database) as connection:
        assert inspect(connection).get_table_names() == ["showhand_notes"]


def test_a_database_from_a_newer_release_is_refused_untouched(database, tmp_path):
    migrate(database)
    with raw(database) as connection:
        connection.exec_driver_sql("UPDATE showhand_version SET version_num = '9999'")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for opener in (migrate, Archive):
        with pytest.raises(UnusableDatabase, match="newer release"):
            opener(database)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize("content", [b"x", b"my notes\n" * 1000], ids=["one byte", "text"])
def test_a_file_that_is_not_a_database_is_refused_untouched(tmp_path, content):
    path = tmp_path / "notes.txt"
    path.write_bytes(content)
    for opener in (migrate, Archive):
        with pytest.raises(UnusableDatabase, match=r"notes\.txt: file is not a database"):
            opener(path)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], content)


def test_a_reader_never_creates_a_database(database, tmp_path):
    with pytest.raises(UnusableDatabase, match="showhand migrate"):
        Archive(database)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("prefix", ["", "sqlite:///", "sqlite+aiosqlite:///"])
def test_a_path_or_a_hosts_url_gives_a_private_and_durable_file(tmp_path, prefix):
    path = Path(tmp_path, "新 folder", "games #1.db")
    migrate(f"{prefix}{path}")
    database = open_database(f"{prefix}{path}")
    with database.writing() as connection:
        pragmas = [
            connection.exec_driver_sql(f"PRAGMA {p}").scalar()
            for p in ("journal_mode", "synchronous")
        ]
    database.close()
    assert (pragmas, stat.S_IMODE(path.stat().st_mode)) == (["wal", 2], 0o600)


@pytest.mark.parametrize("location", ["", "sqlite://", "sqlite:///:memory:", "mysql://localhost/x"])
def test_a_database_that_could_not_keep_the_games_is_refused(location):
    with pytest.raises(InvalidInput):
        migrate(location)


def test_an_unreachable_server_is_named_without_its_password():
    with pytest.raises(TryAgain, match=r"127\.0\.0\.1") as caught:
        migrate(f"postgresql+asyncpg://ann:hunter2@127.0.0.1:{free_port()}/games")
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_the_options_of_a_url_that_was_meant_for_asyncpg_are_understood(database):
    url = database.replace("postgresql:", "postgresql+asyncpg:")
    migrate(f"{url}?ssl=disable&prepared_statement_cache_size=0")
    with pytest.raises(TryAgain, match="SSL"):
        migrate(f"{url}?ssl=true")
