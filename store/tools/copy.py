"""Moving everything from SQLite to PostgreSQL."""

from contextlib import closing

from sqlalchemy import Connection, func, inspect, literal, select, table

from showhand.core.errors import InvalidInput
from showhand.store.db import schema
from showhand.store.db.connect import Location, locate, open_database
from showhand.store.db.sqlite import SQLite
from showhand.store.tools.audit import Audit, audit
from showhand.store.tools.in_use import shut_to_others
from showhand.store.tools.migrate import migrate
from showhand.store.tools.scans import Progress

_ROWS_AT_ONCE = 2000


def copy(database: Location, target: str, progress: Progress | None = None) -> Audit:
    """Copy a SQLite database that is not in use into an empty PostgreSQL one, and audit the copy.

    It is one transaction, so after a kill it can be run again. `progress` counts rows, and then
    the hands of the audit.
    """
    report = progress or (lambda done, total: None)
    with closing(locate(database)) as file, closing(locate(target, patient=True)) as server:
        if not isinstance(file, SQLite) or isinstance(server, SQLite):
            raise InvalidInput(
                "copy goes from a SQLite file, named by --db, to a URL such as"
                " postgresql://user@host/database",
                key="copy_direction",
            )
        with shut_to_others(file):
            pass  # from here on, the write lock keeps it as it is
        with closing(open_database(database)) as source, source.alone() as old:
            with server.reading() as new:
                _refuse_unless_empty(new, server.name)  # before a migration could change it
            migrate(target)
            with server.alone() as new:
                _refuse_unless_empty(new, server.name)
                _copy_rows(old, new, report)
                return audit(new, report)


def _refuse_unless_empty(connection: Connection, name: str) -> None:
    ours = schema.metadata.tables.keys() & set(inspect(connection).get_table_names())
    if any(connection.scalar(select(literal(1)).select_from(table(one)).limit(1)) for one in ours):
        raise InvalidInput(
            "{name} already holds showhand's data; copy into an empty database",
            key="copy_target_in_use",
            name=name,
        )


def _copy_rows(old: Connection, new: Connection, progress: Progress) -> None:
    from showhand.store.db.postgres import load  # its driver is an extra

    tables = schema.metadata.sorted_tables
    total, done = sum(old.scalar(select(func.count()).select_from(one)) or 0 for one in tables), 0
    for one in tables:
        for rows in old.execute(select(one)).partitions(_ROWS_AT_ONCE):
            load(new, one, rows)
            progress(done := done + len(rows), total)
        new.exec_driver_sql(f"ANALYZE {one.name}")
