"""The daily copies of a SQLite database that `showhand serve` and the plugins keep."""

import glob
import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path

from showhand import Archive, ShowhandError
from showhand.adapters.serving.config import Backups

logger = logging.getLogger("showhand")

_DAY = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"
_STARTING_SECONDS = 1
_CHECK_SECONDS = 600
_ABANDONED_SECONDS = 60  # a copy that has not grown for so long was cut short


@contextmanager
def daily_backups(database: str, settings: Backups) -> Iterator[None]:
    """Back up from a thread of its own, so that no move waits for a copy."""
    file, stop = sqlite_file(database), threading.Event()
    if settings.keep and file:
        threading.Thread(target=_keep_backing_up, args=(file, settings, stop), daemon=True).start()
    elif settings.keep:
        level = logging.INFO if settings == Backups() else logging.WARNING
        logger.log(level, "daily backups are of SQLite files only; for PostgreSQL, use pg_dump")
    try:
        yield
    finally:
        stop.set()


def sqlite_file(database: str) -> Path | None:
    """The file that `--db` names, unless it names a server."""
    scheme, is_url, rest = database.partition("://")
    if is_url and scheme.partition("+")[0] != "sqlite":
        return None
    path = rest.partition("/")[2].partition("?")[0] if is_url else database
    return Path(path).expanduser() if path.startswith("~/") else Path(path)


def back_up(file: Path, settings: Backups, today: date) -> None:
    """Make today's copy if there is none yet. Only then are this database's oldest removed."""
    folder, daily = _copies(file, settings)
    target = folder / f"{file.stem}-{today}.db"
    for part in folder.glob(f"{daily}.*.part*"):
        if target.name not in part.name or time.time() - part.stat().st_mtime > _ABANDONED_SECONDS:
            part.unlink(missing_ok=True)

    with Archive(file) as archive:
        copies = sorted(folder.glob(daily), reverse=True)
        ours = [copy for copy in copies if archive.descends_from(copy)]
        if others := [copy for copy in copies if copy not in ours]:
            logger.warning(
                "%s lacks the games that are in the backup %s, which is kept. To go back to it,"
                " stop the server and run `showhand restore %s --db %s`",
                *(file, others[0], others[0], file),
            )
            if not any(archive.players(club.id) for club in archive.clubs()):
                return  # an empty copy would pass for the latest backup
        if not target.exists():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            archive.backup(target)
            ours.append(target)
            logger.info("backed up", extra={"facts": {"file": str(target)}})

    # Today's is kept even if a clock that was wrong has left copies with later dates.
    ours.sort(key=lambda copy: (copy == target, copy), reverse=True)
    for old in ours[settings.keep :]:
        old.unlink(missing_ok=True)


def last_backup(file: Path, settings: Backups) -> float | None:
    """When the latest daily copy was made."""
    folder, daily = _copies(file, settings)
    with suppress(OSError):
        return max((copy.stat().st_mtime for copy in folder.glob(daily)), default=None)
    return None


def _copies(file: Path, settings: Backups) -> tuple[Path, str]:
    """Their folder, and the pattern of their names."""
    return file.parent / Path(settings.folder).expanduser(), f"{glob.escape(file.stem)}-{_DAY}.db"


def _keep_backing_up(file: Path, settings: Backups, stop: threading.Event) -> None:
    while not stop.wait(_STARTING_SECONDS) and not _is_ready(file):
        pass
    done = None
    while not stop.is_set():
        try:
            if (today := date.today()) != done:
                back_up(file, settings, today)
                done = today
        except (ShowhandError, OSError) as error:
            logger.error("the daily backup failed, and will be tried again: %s", error)
        stop.wait(_CHECK_SECONDS)


def _is_ready(file: Path) -> bool:
    """Whether the server has created or migrated the database yet."""
    try:
        Archive(file).close()
    except ShowhandError:
        return False
    return True
