"""Failures at a chosen point of the next write transaction."""

from contextlib import contextmanager
from unittest.mock import patch

from sqlalchemy import event

from showhand.store.db.database import Database

POINTS = ("before", "midway", "at commit", "after commit")


class Saboteur:
    def __init__(self):
        self.point = None
        self.statements = 0  # how many to let through, for a failure midway
        self.struck = False

    def arm(self, point, statements):
        self.point, self.statements, self.struck = point, statements, False

    def _reach(self, point):
        if point == self.point:
            self.point, self.struck = None, True
            raise ConnectionResetError(0, f"simulated failure {point}")

    def _count(self, *_):
        self.statements -= 1
        if self.statements < 0:
            self._reach("midway")

    @contextmanager
    def installed(self):
        real = Database.writing

        @contextmanager
        def writing(database, *args):
            with database._plain_errors():
                self._reach("before")
            with real(database, *args) as connection:
                if self.point == "midway":  # it will strike, and the connection go with it
                    event.listen(connection, "before_cursor_execute", self._count)
                yield connection
                self._reach("midway")
                self._reach("at commit")
            with database._plain_errors():
                self._reach("after commit")

        with patch.object(Database, "writing", writing):
            yield
