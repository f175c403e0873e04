"""Many rows in one statement.

The rows travel as one JSON array, which the database takes apart. A whole batch is then one
round trip to PostgreSQL, and SQLite releases the interpreter lock once a table, not once a row.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from msgspec import json
from sqlalchemy import Connection, Row, Table
from sqlalchemy.dialects import postgresql

if TYPE_CHECKING:
    AnyRow: TypeAlias = Row[*tuple[Any, ...]]
else:
    AnyRow = Row  # SQLAlchemy 2.0 gives it another kind of parameter

Statement: TypeAlias = tuple[str, tuple[object, ...]]
IfThere = Literal["fail", "keep", "update"]


def insert(
    dialect: str,
    table: Table,
    rows: Sequence[Sequence[object]],
    if_there: IfThere = "fail",
    only: tuple[str, ...] = (),
) -> Statement:
    """A statement that writes rows, which are in column order.

    An update may be limited to `only` some columns, and then touches no index of the others.
    """
    alone = dialect == "sqlite" and len(rows) == 1  # which is not worth packing and unpacking
    sql = _insert(dialect, table, if_there, only, alone)
    return sql, tuple(rows[0]) if alone else (json.encode(rows).decode(),)


def statement(dialect: str, sql: str, *values: object) -> Statement:
    """`sql` has a ? for each value."""
    return sql if dialect == "sqlite" else sql.replace("?", "%s"), values


def lookup(connection: Connection, table: Table, ids: Iterable[str]) -> Sequence[AnyRow]:
    """The rows that have these ids."""
    sql = _lookup(connection.dialect.name, table)
    return connection.exec_driver_sql(sql, (json.encode(set(ids)).decode(),)).all()


@cache
def _insert(
    dialect: str, table: Table, if_there: IfThere, only: tuple[str, ...], alone: bool
) -> str:
    columns = ", ".join(f'"{column.name}"' for column in table.columns)
    marks = ", ".join("?" * len(table.columns))
    source = f"VALUES ({marks})" if alone else _unpacked(dialect, table)
    sql = f"INSERT INTO {table.name} ({columns}) {source}"
    if if_there == "fail":
        return sql
    key = ", ".join(f'"{column.name}"' for column in table.primary_key)
    action = (
        "DO NOTHING" if if_there == "keep" else f"({key}) DO UPDATE SET {_changes(table, only)}"
    )
    return f"{sql} ON CONFLICT {action}"


def _unpacked(dialect: str, table: Table) -> str:
    if dialect == "sqlite":
        values = [f"json_extract(value, '$[{at}]')" for at in range(len(table.columns))]
        # SQLite needs the WHERE to tell the ON of a conflict from a join's.
        return f"SELECT {', '.join(values)} FROM json_each(?) WHERE true"
    types = [column.type.compile(postgresql.dialect()) for column in table.columns]  # type: ignore[no-untyped-call]
    values = [f"CAST(value ->> {at} AS {kind})" for at, kind in enumerate(types)]
    return f"SELECT {', '.join(values)} FROM jsonb_array_elements(CAST(%s AS jsonb))"


def _changes(table: Table, only: tuple[str, ...]) -> str:
    fixed, summed = table.info.get("fixed", ()), table.info.get("summed", ())
    names = [one.name for one in table.columns if not one.primary_key and one.name not in fixed]
    return ", ".join(
        f'"{name}" = excluded."{name}"' + (f' + {table.name}."{name}"' if name in summed else "")
        for name in only or names
    )


@cache
def _lookup(dialect: str, table: Table) -> str:
    columns = ", ".join(f't."{column.name}"' for column in table.columns)
    if dialect == "sqlite":
        return f"SELECT {columns} FROM json_each(?) CROSS JOIN {table.name} AS t WHERE t.id = value"
    ids = "ARRAY(SELECT jsonb_array_elements_text(CAST(%s AS jsonb)))"
    return f"SELECT {columns} FROM {table.name} AS t WHERE id = ANY({ids})"
