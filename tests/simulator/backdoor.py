"""The simulator's own way into the database, behind the engines' backs."""

import sqlite3

import psycopg

from showhand.store.db.schema import metadata


class Backdoor:
    def __init__(self, database):
        self._postgres = "://" in database
        if self._postgres:
            self._connection = psycopg.connect(database, autocommit=True)
        else:
            self._connection = sqlite3.connect(database, isolation_level=None)
            self._backup = sqlite3.connect(":memory:")

    def close(self):
        self._connection.close()

    def __call__(self, sql, *values):
        cursor = self._connection.execute(
            sql.replace("?", "%s") if self._postgres else sql, values or ()
        )
        return cursor.fetchall() if cursor.description else []

    def back_up(self):
        if self._postgres:
            copy = "DROP TABLE IF EXISTS kept_{0}; CREATE TEMP TABLE kept_{0} AS TABLE {0}"
            self._connection.execute(";".join(map(copy.format, metadata.tables)))
        else:
            self._connection.backup(self._backup)

    def restore(self):
        """Under the running engines, whose connections stay open, as they do behind a pooler."""
        if self._postgres:
            put_back = "DELETE FROM {0}; INSERT INTO {0} TABLE kept_{0}"
            self._connection.execute(";".join(map(put_back.format, metadata.tables)))
        else:
            self._backup.backup(self._connection)
