"""Each follower's place in the log."""

from functools import partial

from sqlalchemy import bindparam, select, update

from showhand.core.errors import NotFound
from showhand.store.db import schema
from showhand.store.db.rows import FOLLOWERS
from showhand.store.game.checks import check_key
from showhand.store.read.reading import Reading
from showhand.store.types import Follower
from showhand.store.write.batch import Batch

_rows = schema.followers.c
_PLACE = select(_rows.cursor).where(_rows.id == bindparam("name"))
_CLAIM = _PLACE.with_for_update(skip_locked=True)


def followers(db: Reading) -> list[Follower]:
    """Every follower that has ever run, with its place and, if it has stopped, the cause."""
    return FOLLOWERS.sound(db.sql().execute(select(schema.followers).order_by(_rows.id)))


def rewind_follower(batch: Batch, name: str) -> None:
    """Have a follower start again from the log's beginning. What it has done is not undone."""
    if batch.sql().scalar(_PLACE, {"name": check_name(name)}) is None:
        raise NotFound("follower", name)
    _put(batch, name, 0)
    batch.logged = True


def check_name(name: str) -> str:
    return check_key("a follower's name", name)


def place(db: Reading, name: str) -> int | None:
    """None if the follower is new."""
    row = db.sql().execute(select(schema.followers).where(_rows.id == name)).first()
    return FOLLOWERS.read(row).cursor if row else None


def add(batch: Batch, name: str) -> None:
    batch.insert_unless_there(schema.followers, (name, 0, None))


def advance(batch: Batch, name: str, after: int, cursor: int) -> bool:
    """Move the place on, unless it is no longer at `after`, or another server is moving it."""
    if name not in batch.places:
        batch.places[name] = batch.without_flush().scalar(_CLAIM, {"name": name})
    if batch.places[name] != after:
        return False
    _put(batch, name, cursor)
    return True


def note_failure(batch: Batch, name: str, after: int, failure: str) -> None:
    still_there = update(schema.followers).where(_rows.id == name, _rows.cursor == after)
    batch.execute(still_there.values(failure=failure))


def _put(batch: Batch, name: str, cursor: int) -> None:
    batch.on_undo(partial(batch.places.__setitem__, name, batch.places.get(name)))
    batch.places[name] = cursor
    batch.upsert(schema.followers, (name, cursor, None))
