"""Whole tables, a page at a time, in constant memory."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

from sqlalchemy import Column, ColumnElement, Connection, literal, select, tuple_

from showhand.store.db.bulk import AnyRow

Progress: TypeAlias = Callable[[int, int], object]
"""It is told how many hands are done, and how many there are."""

_PAGE = 200


def pages(
    connection: Connection,
    *order: Column[Any],
    backwards: bool = False,
    where: Sequence[ColumnElement[bool]] = (),
) -> Iterator[Sequence[AnyRow]]:
    """Every row of a table, by columns that together are unique."""
    query = (
        select(order[0].table)
        .where(*where)
        .order_by(*(c.desc() if backwards else c for c in order))
        .limit(_PAGE)
    )
    rows = connection.execute(query).all()
    while rows:
        yield rows
        key, last = tuple_(*order), tuple_(*(literal(rows[-1]._mapping[c]) for c in order))
        rows = connection.execute(query.where(key < last if backwards else key > last)).all()
