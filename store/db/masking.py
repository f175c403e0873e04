"""Masking a person's name in stored events, which is the only way in which an event changes."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import json
from sqlalchemy import Connection, Executable, delete, insert, update

from showhand.core.club.members import NO_NAME
from showhand.store.db import bulk, formats, packs, schema
from showhand.store.db.event_log import EventLog

Texts = Sequence[bytes]


def masked(
    connection: Connection, log: EventLog[Any, Any], ids: Iterable[str], player: str
) -> dict[str, Texts | None]:
    """The new events of each stream that names the player, and None for each damaged stream."""
    ids = list(ids)
    sound, found = log.texts(connection, ids), dict[str, Texts | None]()
    for id in ids:
        if id not in sound:
            found[id] = None
            continue
        _, old = sound[id]
        if (new := [_in_text(text, player) for text in old]) != list(old):
            found[id] = new
    return found


def to_store(
    connection: Connection, log: EventLog[Any, Any], id: str, texts: Texts
) -> list[Executable]:
    """The statements that put these events in the place of a stream's own, with a new head."""
    rows = [(*row, text.decode()) for *row, text in packs.event_rows(id, formats.FORMAT, texts)]
    *_, checksum, _ = rows[-1]
    head = update(log.heads).filter_by(id=id).values(checksum=checksum)
    if log.may_be_packed and bulk.lookup(connection, schema.packs, [id]):
        return [head, *packs.to_store({id: packs.pack(texts)}, formats.FORMAT)]
    old = delete(log.events).where(log.events.columns[0] == id)
    return [head, old, insert(log.events).values(rows)]


def _in_text(text: bytes, player: str) -> bytes:
    if player.encode() not in text:
        return text
    event = json.decode(text)
    changed = _in_value(event, player)
    return text if changed == event else json.encode(changed)


def _in_value(value: object, player: str) -> object:
    """In every kind of event, a `name` stands beside its `player`."""
    if isinstance(value, list):
        return [_in_value(one, player) for one in value]
    if not isinstance(value, dict):
        return value
    if value.get("player") == player and "name" in value:
        return {**value, "name": NO_NAME}
    return {field: _in_value(one, player) for field, one in value.items()}
