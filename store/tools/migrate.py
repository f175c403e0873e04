"""Creating a database, and bringing an older one up to this release."""

import logging
from contextlib import closing
from threading import Lock

from sqlalchemy import Connection, select, update

from showhand.core.errors import Sentence
from showhand.store.db.connect import Location, locate, revision, stored_revision
from showhand.store.db.schema import REVISION, hands
from showhand.store.tools.rebuild import make_index
from showhand.store.tools.scans import Progress

logger = logging.getLogger("showhand")

_alembic_in_use = Lock()  # it keeps the migration under way in module globals
_LOG_EVERY = 10_000  # hands


def migrate(database: Location, progress: Progress | None = None) -> None:
    """Create the database, or bring it up to this release. The engine does this when it starts.

    It is one transaction, so if it is killed the database stays as it was. A migration changes only
    the tables and the truth in them. The index is then made again, by this release's own code.
    """
    with closing(locate(database, patient=True)) as opened:
        if stored_revision(opened) == REVISION:
            return
        # Alembic is slow to import and seldom needed.
        from alembic import command, config

        settings = config.Config()
        settings.set_main_option("script_location", "showhand:migrations")
        with _alembic_in_use, opened.alone() as connection:
            if (found := revision(connection, opened.name)) == REVISION:
                return
            if found:
                logger.warning(
                    Sentence(
                        "bringing {name} up to this release", key="migrating", name=opened.name
                    )
                )
            settings.attributes["connection"] = connection
            command.upgrade(settings, "head")
            if found:
                _index_again(connection, progress or _log_progress)


def _index_again(connection: Connection, progress: Progress) -> None:
    """Early moves were acknowledged, and no event holds them, so they are carried across."""
    held = connection.execute(select(hands.c.id, hands.c.early).where(hands.c.early != "")).all()
    for problem in make_index(connection, progress):
        logger.warning(problem)
    for id, early in held:
        connection.execute(update(hands).filter_by(id=id).values(early=early))


def _log_progress(done: int, total: int) -> None:
    if done % _LOG_EVERY == 0:
        logger.warning(
            Sentence(
                "{done} of {total} hands are done", key="migrated_so_far", done=done, total=total
            )
        )
