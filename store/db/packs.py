"""A pack holds all of one hand's events in one compressed row, each byte for byte as it was."""

import zlib
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Connection, Executable, delete, insert

from showhand.store.db import bulk, schema

_MOST_BYTES = 16 << 20  # far more than any hand takes


def pack(texts: Iterable[bytes]) -> bytes:
    """An event is compact JSON, and so has no line break in it."""
    return zlib.compress(b"\n".join(texts), 9)


def rows_of(connection: Connection, ids: Iterable[str]) -> dict[str, list[Sequence[Any]] | None]:
    """The rows that each packed hand's events had, or None if its pack is damaged."""
    return {row.id: _unpacked(*row) for row in bulk.lookup(connection, schema.packs, ids)}


def to_store(packs: dict[str, bytes], format: int) -> list[Executable]:
    """The statements that put these packs in the place of their hands' events."""
    rows = [{"id": id, "format": format, "data": data} for id, data in packs.items()]
    return [*to_delete(list(packs)), insert(schema.packs).values(rows)]


def to_delete(ids: Sequence[str]) -> list[Executable]:
    """The statements that delete these hands' events, packed or not."""
    return [
        delete(key.table).where(key.in_(ids)) for key in (schema.events.c.hand, schema.packs.c.id)
    ]


def event_rows(id: str, format: int, texts: Iterable[bytes]) -> list[Sequence[Any]]:
    """The rows of a whole stream, each with the checksum of the events up to it."""
    checksum = 0
    return [
        (id, version, format, checksum := zlib.crc32(text, checksum), text)
        for version, text in enumerate(texts, 1)
    ]


def _unpacked(id: str, format: int, data: bytes) -> list[Sequence[Any]] | None:
    unzip = zlib.decompressobj()
    try:
        texts = unzip.decompress(data, _MOST_BYTES).split(b"\n")
    except (zlib.error, TypeError):
        return None
    return event_rows(id, format, texts) if unzip.eof else None
