"""Many rows in one statement.

The rows travel as one JSON array, which the database takes apart. A whole batch is then one
round trip to PostgreSQL, and SQLite releases the interpreter lock once a table, not once a row.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from msgspec import json
from sqlalchemy import Column, Connection, Row, Table
from sqlalchemy.dialects import postgresql

if TYPE_CHECKING:
    AnyRow: TypeAlias = Row[*tuple[Any, ...]]
else:
    AnyRow = Row  # SQLAlchemy 2.0 gives it another kind of parameter

Statement: TypeAlias = tuple[str, tuple[object, ...]]
IfThere = Literal["fail", "keep", "update"]
_Rows = Sequence[Sequence[object]]
_EACH = {"sqlite": "json_each(?)", "postgresql": "jsonb_array_elements(CAST(%s AS jsonb))"}


def insert(dialect: str, table: Table, rows: _Rows, if_there: IfThere = "fail") -> Statement:
    """A statement that writes rows, which are in column order."""
    alone = _alone(dialect, rows)
    return _insert(dialect, table, if_there, alone), _packed(rows, alone)


def update(dialect: str, table: Table, columns: tuple[str, ...], rows: _Rows) -> Statement:
    """A statement that touches only these columns. A row is their new values, and then its id."""
    alone = _alone(dialect, rows)
    return _update(dialect, table, columns, alone), _packed(rows, alone)


def statement(dialect: str, sql: str, *values: object) -> Statement:
    """`sql` has a ? for each value."""
    return sql if dialect == "sqlite" else sql.replace("?", "%s"), values


def lookup(connection: Connection, table: Table, ids: Iterable[str]) -> Sequence[AnyRow]:
    """The rows that have these ids."""
    sql, wanted = _lookup(connection.dialect.name, table), json.encode(set(ids)).decode()
    return connection.exec_driver_sql(sql, (wanted,)).all()


def _alone(dialect: str, rows: _Rows) -> bool:
    """One row is not worth packing and unpacking, if it needs no types cast."""
    return dialect == "sqlite" and len(rows) == 1


def _packed(rows: _Rows, alone: bool) -> tuple[object, ...]:
    return tuple(rows[0]) if alone else (json.encode(rows).decode(),)


@cache
def _insert(dialect: str, table: Table, if_there: IfThere, alone: bool) -> str:
    columns = ", ".join(f'"{column.name}"' for column in table.columns)
    values = ", ".join(_values(dialect, table.columns, alone))
    # SQLite needs the WHERE to tell the ON of a conflict from a join's.
    source = f"VALUES ({values})" if alone else f"SELECT {values} FROM {_EACH[dialect]} WHERE true"
    sql = f"INSERT INTO {table.name} ({columns}) {source}"
    if if_there == "fail":
        return sql
    key = ", ".join(f'"{column.name}"' for column in table.primary_key)
    action = "DO NOTHING" if if_there == "keep" else f"({key}) DO UPDATE SET {_changes(table)}"
    return f"{sql} ON CONFLICT {action}"


@cache
def _update(dialect: str, table: Table, names: tuple[str, ...], alone: bool) -> str:
    *values, id = _values(dialect, [table.c[name] for name in (*names, "id")], alone)
    changes = ", ".join(f'"{name}" = {value}' for name, value in zip(names, values, strict=True))
    source = "" if alone else f" FROM {_EACH[dialect]}"
    return f"UPDATE {table.name} SET {changes}{source} WHERE {table.name}.id = {id}"


def _values(dialect: str, columns: Iterable[Column[Any]], alone: bool) -> list[str]:
    """How a statement gets at each of a row's values."""
    if dialect == "sqlite":
        return ["?" if alone else f"json_extract(value, '$[{at}]')" for at, _ in enumerate(columns)]
    types = [column.type.compile(postgresql.dialect()) for column in columns]  # type: ignore[no-untyped-call]
    return [f"CAST(value ->> {at} AS {kind})" for at, kind in enumerate(types)]


def _changes(table: Table) -> str:
    fixed, summed = table.info.get("fixed", ()), table.info.get("summed", ())
    names = [one.name for one in table.columns if not one.primary_key and one.name not in fixed]
    return ", ".join(
        f'"{name}" = excluded."{name}"' + (f' + {table.name}."{name}"' if name in summed else "")
        for name in names
    )


@cache
def _lookup(dialect: str, table: Table) -> str:
    columns = ", ".join(f't."{column.name}"' for column in table.columns)
    if dialect == "sqlite":
        return f"SELECT {columns} FROM json_each(?) CROSS JOIN {table.name} AS t WHERE t.id = value"
    ids = "ARRAY(SELECT jsonb_array_elements_text(CAST(%s AS jsonb)))"
    return f"SELECT {columns} FROM {table.name} AS t WHERE id = ANY({ids})"
