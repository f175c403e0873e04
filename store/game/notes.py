"""A frontend's own small records. A club's id makes a scope that follows the club."""

from collections.abc import Sequence

from sqlalchemy import bindparam, delete, select

from showhand.core.checks import check_text
from showhand.store.db import schema
from showhand.store.db.paging import in_pages, page
from showhand.store.game.checks import MAX_KEY_BYTES, check_key
from showhand.store.read.reading import Reading
from showhand.store.write.batch import Batch

MAX_NOTE_BYTES = 4096
CLAIMS = "showhand claims"  # the scope of the notes that say who runs each chat frontend

_notes = schema.notes.c
_IN_SCOPE = _notes.scope == bindparam("scope")
_NOTE = select(_notes.value).where(_IN_SCOPE, _notes.key == bindparam("key"))
_THESE = select(_notes.key, _notes.value).where(
    _IN_SCOPE, _notes.key.in_(bindparam("keys", expanding=True))
)
_NOTES = (
    select(_notes.key, _notes.value)
    .where(_IN_SCOPE, _notes.key > bindparam("after"))
    .order_by(_notes.key)
    .limit(bindparam("limit"))
)


def note(db: Reading, scope: str, key: str) -> str | None:
    """The note with this key, if there is one."""
    wanted = {"scope": check_key("a scope", scope), "key": check_key("a key", key)}
    value = db.sql().scalar(_NOTE, wanted)
    return None if value is None else str(value)


def notes(
    db: Reading, scope: str, *, after: str = "", limit: int = 100, keys: Sequence[str] | None = None
) -> dict[str, str]:
    """A scope's notes with keys past `after`, in order, or else all that have one of `keys`."""
    scope = check_key("a scope", scope)
    if keys is not None:
        pages = in_pages([check_key("a key", key) for key in keys])
        found = (db.sql().execute(_THESE, {"scope": scope, "keys": some}) for some in pages)
        return {row.key: row.value for rows in found for row in rows}
    check_text("a key", after, MAX_KEY_BYTES)
    wanted = {"scope": scope, "after": after, "limit": page(limit)}
    return {row.key: row.value for row in db.sql().execute(_NOTES, wanted)}


def set_note(batch: Batch, scope: str, key: str, value: str | None) -> None:
    """Keep a note of up to 4 KiB. None deletes it."""
    scope, key = check_key("a scope", scope), check_key("a key", key)
    if value is None:
        batch.execute(delete(schema.notes).where(_notes.scope == scope, _notes.key == key))
    else:
        batch.upsert(schema.notes, (scope, key, check_text("a note", value, MAX_NOTE_BYTES)))
