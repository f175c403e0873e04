from datetime import date, timedelta
from pathlib import Path

import pytest

from showhand import Archive, UnusableDatabase, migrate
from showhand.adapters.serving.backups import back_up, daily_backups, sqlite_file
from showhand.adapters.serving.config import Backups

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
