"""Rows that wait for the commit, and the few statements that they become."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Table

from showhand.store.db import bulk
from showhand.store.db.bulk import Statement

_Row = Sequence[Any]


class Insert(NamedTuple):
    table: Table
    rows: list[_Row]


class Upsert(NamedTuple):
    table: Table
    row: _Row


class Update(NamedTuple):
    table: Table
    columns: tuple[str, ...]
    row: _Row  # their new values, and then its id


Write = Insert | Upsert | Update


def statements(dialect: str, writes: Iterable[Write]) -> list[Statement]:
    """One for each table and kind of write. A row that is written twice goes out once."""
    inserts = defaultdict[Table, list[_Row]](list)
    upserts = defaultdict[Table, dict[object, _Row]](dict)
    updates = defaultdict[tuple[Table, tuple[str, ...]], dict[object, _Row]](dict)
    for write in writes:
        if isinstance(write, Insert):
            inserts[write.table] += write.rows
        elif isinstance(write, Update):
            updates[write.table, write.columns][write.row[-1]] = write.row
        else:
            _merge(upserts[write.table], *write)
            for (table, _), by_id in updates.items():
                if table is write.table:
                    by_id.pop(write.row[0], None)
    return [
        *(bulk.insert(dialect, table, rows) for table, rows in inserts.items() if rows),
        *(bulk.insert(dialect, table, [*by.values()], "update") for table, by in upserts.items()),
        *(bulk.update(dialect, *which, [*by.values()]) for which, by in updates.items() if by),
    ]


def _merge(rows: dict[object, _Row], table: Table, row: _Row) -> None:
    """A table's key is its first columns, and a column that is summed is its last."""
    key = tuple(row[: len(table.primary_key)])
    if key in rows and "summed" in table.info:
        row = (*row[:-1], rows[key][-1] + row[-1])
    rows[key] = row
