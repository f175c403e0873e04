"""Running the statements that every move makes.

SQLAlchemy takes several times as long to wrap a small statement as SQLite takes to run it, so these
go straight to `sqlite3`. For PostgreSQL it stays in between, since it notices a broken link.
"""

import sqlite3
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, exc


def run(connection: Connection, sql: str, values: tuple[object, ...] = ()) -> Sequence[Any]:
    """The statement's rows, as tuples. It fails as it would through SQLAlchemy."""
    driver = connection.connection.driver_connection
    if not isinstance(driver, sqlite3.Connection):
        result = connection.exec_driver_sql(sql, values)
        return result.all() if result.returns_rows else ()
    try:
        return driver.execute(sql, values).fetchall()
    except sqlite3.Error as error:
        raise exc.DBAPIError.instance(sql, None, error, sqlite3.Error) from None
