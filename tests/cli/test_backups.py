import shutil
from datetime import date, timedelta
from pathlib import Path

import anyio
import pytest

from showhand import Archive, Engine, InvalidInput, UnusableDatabase, migrate
from showhand.adapters.hosts.plugin import Plugin
from showhand.adapters.hosts.settings import PluginSettings
from showhand.adapters.serving.backups import back_up, daily_backups, sqlite_file
from showhand.adapters.serving.config import Backups
from tests.http.serving import Server, until

DAY = date(2030, 1, 30)


@pytest.fixture
def db(tmp_path):
    migrate(tmp_path / "games.db")
    return tmp_path / "games.db"


def copies(db):
    return sorted(path.name for path in (db.parent / "backups").iterdir())


def test_one_copy_a_day_is_made_and_the_latest_few_are_kept(db):
    for days in (0, 0, 1, 2, 5, 5):
        back_up(db, Backups(keep=3), DAY + timedelta(days))
    assert copies(db) == ["games-2030-01-31.db", "games-2030-02-01.db", "games-2030-02-04.db"]
    with Archive(db.parent / "backups" / copies(db)[-1]) as copy:
        assert copy.audit().problems == ()


def test_only_our_own_old_or_unfinished_copies_are_removed(db):
    theirs = ["games-before-upgrade.db", "other-2020-01-01.db"]
    (db.parent / "backups").mkdir()
    for name in (*theirs, "games-2030-01-01.db.77.part", "games-2099-01-01.db"):
        (db.parent / "backups" / name).touch()
    back_up(db, Backups(keep=1), DAY)
    assert copies(db) == ["games-2030-01-30.db", *theirs]


def test_a_backup_that_fails_removes_no_older_one(db):
    back_up(db, Backups(keep=1), DAY)
    db.write_text("overwritten")
    with pytest.raises(UnusableDatabase):
        back_up(db, Backups(keep=1), DAY + timedelta(1))
    assert copies(db) == ["games-2030-01-30.db"]


def test_postgresql_gets_a_warning_instead(caplog):
    with daily_backups("postgresql:///showhand", Backups(keep=1)):
        assert "pg_dump" in caplog.text


@pytest.mark.parametrize(
    "location", ["/a/b.db", "sqlite:////a/b.db", "sqlite+aiosqlite:////a/b.db"]
)
def test_the_file_is_found_from_a_path_or_a_url(location):
    assert sqlite_file(location) == Path("/a/b.db")


def sign_up(db, name):
    async def main():
        async with Engine(db) as engine:
            await engine.player((await engine.club("club")).id, name, name)

    anyio.run(main)


def test_the_copies_of_a_database_that_has_gone_missing_are_never_removed(db, caplog):
    sign_up(db, "Ann")
    back_up(db, Backups(keep=1), DAY)
    db.unlink()
    migrate(db)
    back_up(db, Backups(keep=1), DAY + timedelta(1))
    assert copies(db) == ["games-2030-01-30.db"]
    assert f"showhand restore {db.parent / 'backups' / 'games-2030-01-30.db'}" in caplog.text

    sign_up(db, "Bob")
    for days in (2, 3):
        back_up(db, Backups(keep=1), DAY + timedelta(days))
    assert copies(db) == ["games-2030-01-30.db", "games-2030-02-02.db"]


def test_no_copy_is_begun_on_a_disk_that_it_would_nearly_fill(db, monkeypatch):
    back_up(db, Backups(keep=1), DAY)
    nearly_full = shutil.disk_usage(db)._replace(free=2 * db.stat().st_size)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: nearly_full)
    with pytest.raises(InvalidInput, match="has no room: the copy needs 65 MiB"):
        back_up(db, Backups(keep=1), DAY + timedelta(1))
    assert copies(db) == ["games-2030-01-30.db"]


def test_serve_backs_up_with_no_settings(db):
    with Server(db):
        until(lambda: list(db.parent.glob("backups/games-*.db")), "the day's backup")


@pytest.mark.anyio
@pytest.mark.parametrize("folder", [None, "elsewhere"])
@pytest.mark.slow
async def test_a_plugin_backs_up_with_no_settings_or_as_its_file_says(tmp_path, folder):
    config = tmp_path / "showhand.toml"
    config.write_text(f'[backups]\nkeep = 7\nfolder = "{folder}"')
    plugin = Plugin(PluginSettings(config=folder and str(config)), tmp_path)
    await plugin.start()
    daily = f"{folder or 'backups'}/showhand-*.db"
    await anyio.to_thread.run_sync(until, lambda: list(tmp_path.glob(daily)))
    await plugin.close()
