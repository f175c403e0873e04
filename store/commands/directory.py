"""Clubs, players and notes, under the host's own keys."""

from collections.abc import Mapping
from typing import Any

from msgspec import json
from msgspec.structs import replace
from sqlalchemy import delete, update

from showhand.core.club.members import Player
from showhand.core.club.settings import merge
from showhand.core.errors import Refused
from showhand.core.refusals import Refusal
from showhand.store.commands import gifts, seasons
from showhand.store.commands.acts import record_act
from showhand.store.db import schema
from showhand.store.db.clubs import read_overrides
from showhand.store.db.ids import new_id
from showhand.store.db.rows import CLUBS, ClubRow
from showhand.store.projections.results import relist
from showhand.store.read import directory
from showhand.store.write.batch import Batch
from showhand.store.write.locked_club import LockedClub


def make_club(batch: Batch, key: str, frontend: str) -> ClubRow:
    """There is no lock to hold yet, so another server may be making it too."""
    row = ClubRow(new_id(batch.now, batch.rng), key, frontend, zone=batch.defaults.base.utc_offset)
    batch.insert_unless_there(schema.clubs, CLUBS.write(row))
    found = directory.club_by_key(batch.sql(), key)
    assert found is not None
    return found


def rekey_club(club: LockedClub, key: str) -> ClubRow:
    _refuse_if_taken(directory.club_by_key(club.sql(), key), club.id)
    club.execute(update(schema.clubs).where(schema.clubs.c.id == club.id).values(key=key))
    club.change(key=key)
    return club.row


def configure(club: LockedClub, changes: Mapping[str, Any] | None, by: str | None) -> ClubRow:
    overrides = {} if changes is None else merge(read_overrides(club.row.overrides), changes)
    club.batch.defaults.base.changed(overrides)
    club.change(overrides=json.encode(overrides).decode())
    seasons.keep_up(club)
    record_act(club, by, "configure", detail=json.encode(changes).decode())
    return club.row


def player(club: LockedClub, key: str, name: str) -> Player:
    if found := directory.player_by_key(club.sql(), club.id, key):
        club.put_player(replace(found, name=name, gone=False))
        if found.gone:
            relist(club, club.player(found.id))
        return club.player(found.id)
    new = Player(club.new_id(), club.id, key, name)
    club.put_player(new)
    gifts.welcome(club, new)
    return club.player(new.id)


def rekey_player(club: LockedClub, id: str, key: str) -> Player:
    rekeyed = replace(club.player(id), key=key)
    _refuse_if_taken(directory.player_by_key(club.sql(), club.id, key), id)
    club.execute(update(schema.players).where(schema.players.c.id == id).values(key=key))
    club.put_player(rekeyed)
    return rekeyed


def set_note(batch: Batch, scope: str, key: str, value: str | None) -> None:
    notes = schema.notes
    if value is None:
        batch.execute(delete(notes).where(notes.c.scope == scope, notes.c.key == key))
    else:
        batch.upsert(notes, (scope, key, value), (scope, key))


def _refuse_if_taken(holder: ClubRow | Player | None, id: str) -> None:
    if holder and holder.id != id:
        raise Refused(Refusal("key_taken"))
