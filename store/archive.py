"""A database read without being changed, which is safe beside a running server."""

from collections.abc import Callable, Iterator
from os import PathLike
from pathlib import Path
from typing import Self

from showhand.core.hand.notices import Notice, notices
from showhand.core.hand.views import View, Viewer, view
from showhand.core.proof.record import Record, export
from showhand.store import log
from showhand.store.audit import Audit, audit
from showhand.store.opening import Location, open_database
from showhand.store.scans import all_hands


class Archive:
    """Blocking, for tools and scripts. It never creates or migrates a database."""

    def __init__(self, database: Location) -> None:
        self._database = open_database(database, upgrade=False)

    def close(self) -> None:
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def hands(self) -> Iterator[View]:
        """The public view of every hand, oldest first, all as they were at one moment."""
        with self._database.reading(snapshot=True) as connection:
            for hand in all_hands(connection):
                yield view(hand.state)

    def view(self, hand: str, viewer: Viewer = None, *, version: int | None = None) -> View:
        return view(self._load(hand).at(version), viewer)

    def notices(self, hand: str, viewer: Viewer = None) -> tuple[Notice, ...]:
        found = self._load(hand)
        return notices(found.events, found.state, viewer)

    def export(self, hand: str, viewer: Viewer = None) -> Record:
        return export(self._load(hand).events, viewer)

    def audit(self, progress: Callable[[int, int], object] | None = None) -> Audit:
        """Refold every hand and reconcile every chip. `progress` gets the hands done and in all."""
        with self._database.reading(snapshot=True) as connection:
            return audit(connection, progress or (lambda done, total: None))

    def backup(self, target: str | PathLike[str]) -> None:
        """Copy a SQLite database, as it is at one moment, to a new file."""
        self._database.backup(Path(target))

    def _load(self, hand: str) -> log.Hand:
        with self._database.reading() as connection:
            return log.load_one(connection, hand, {})
