"""The daily copies of a SQLite database that `showhand serve` keeps."""

import glob
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from showhand import Archive, ShowhandError
from showhand.adapters.serving.config import Backups

logger = logging.getLogger("showhand")

_DAY = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"
_STARTING_SECONDS = 1
_CHECK_SECONDS = 600


@contextmanager
def daily_backups(database: str, settings: Backups) -> Iterator[None]:
    """Back up from a thread of its own, so that no move waits for a copy."""
    file, stop = sqlite_file(database), threading.Event()
    if settings.keep and file:
        threading.Thread(target=_keep_backing_up, args=(file, settings, stop), daemon=True).start()
    elif settings.keep:
        logger.warning("backups.keep: backup copies SQLite files; for PostgreSQL, use pg_dump")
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
    """Make today's copy if there is none yet. Only then are the oldest removed."""
    folder = file.parent / Path(settings.folder).expanduser()
    target = folder / f"{file.stem}-{today}.db"
    if not target.exists():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with Archive(file) as archive:
            archive.backup(target)
        logger.info("backed up", extra={"facts": {"file": str(target)}})
    ours = f"{glob.escape(file.stem)}-{_DAY}.db"
    # Today's is kept even if a clock that was wrong has left copies with later dates.
    others = sorted(set(folder.glob(ours)) - {target}, reverse=True)
    cut_short = [part for part in folder.glob(f"{ours}.*.part*") if target.name not in part.name]
    for path in (*others[settings.keep - 1 :], *cut_short):
        path.unlink(missing_ok=True)


def _keep_backing_up(file: Path, settings: Backups, stop: threading.Event) -> None:
    while not stop.wait(_STARTING_SECONDS) and not _is_ready(file):
        pass
    while not stop.is_set():
        try:
            back_up(file, settings, date.today())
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
