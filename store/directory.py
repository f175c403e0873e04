"""Clubs, players and notes, under the host's own keys."""

from collections.abc import Mapping
from typing import Any

from msgspec import json
from msgspec.structs import replace
from sqlalchemy import delete, insert

from showhand.core.club.settings import merge
from showhand.core.errors import Refused
from showhand.core.refusals import Refusal
from showhand.store import queries, wallets
from showhand.store.batch import Batch
from showhand.store.clubs import ClubRow
from showhand.store.ids import new_id
from showhand.store.records import Player
from showhand.store.schema import notes


def club(batch: Batch, key: str, frontend: str) -> ClubRow:
    row = queries.club_by_key(batch.sql(), key)
    if row is None:
        row = ClubRow(new_id(batch.now, batch.rng), key, frontend)
        batch.put_club(row)
    return row


def rekey_club(batch: Batch, id: str, key: str) -> ClubRow:
    row, holder = batch.club(id), queries.club_by_key(batch.sql(), key)
    if holder and holder.id != id:
        raise Refused(Refusal("key_taken"))
    batch.put_club(replace(row, key=key))
    return batch.club(id)


def configure(batch: Batch, id: str, changes: Mapping[str, Any] | None) -> ClubRow:
    row = batch.club(id)
    overrides = {} if changes is None else merge(json.decode(row.overrides), changes)
    batch.defaults.base.changed(overrides)
    batch.put_club(replace(row, overrides=json.encode(overrides).decode()))
    return batch.club(id)


def player(batch: Batch, club: str, key: str, name: str) -> Player:
    found = queries.player_by_key(batch.sql(), batch.club(club).id, key)
    row = (
        replace(found, name=name)
        if found
        else Player(new_id(batch.now, batch.rng), club, key, name)
    )
    batch.put_player(row)
    if not found:
        wallets.welcome(batch, row)
    return batch.player(row.id)


def rekey_player(batch: Batch, id: str, key: str) -> Player:
    row = batch.player(id)
    holder = queries.player_by_key(batch.sql(), row.club, key)
    if holder and holder.id != id:
        raise Refused(Refusal("key_taken"))
    batch.put_player(replace(row, key=key))
    return batch.player(id)


def set_note(batch: Batch, scope: str, key: str, value: str | None) -> None:
    connection = batch.sql()
    connection.execute(delete(notes).where(notes.c.scope == scope, notes.c.key == key))
    if value is not None:
        connection.execute(insert(notes), {"scope": scope, "key": key, "value": value})
