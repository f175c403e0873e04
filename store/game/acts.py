"""The list of what a club's admins have done."""

from sqlalchemy import func, select

from showhand.core.checks import check_text
from showhand.store.db import schema
from showhand.store.db.paging import cursor, page
from showhand.store.game.checks import check_key
from showhand.store.read.reading import Reading
from showhand.store.types import Act
from showhand.store.write.locked_club import LockedClub

_MAX_DETAIL_BYTES = 4096
_DETAIL_KEPT = 500
_acts = schema.acts.c


def record_act(locked: LockedClub, club: str, by: str, kind: str, detail: str = "") -> None:
    """Keep an act that is a frontend's own, such as a change to how it speaks."""
    check_text("an act's detail", detail, _MAX_DETAIL_BYTES)
    record(locked, by, check_key("an act's kind", kind), detail=detail)


def acts(db: Reading, club: str, *, before: int | None = None, limit: int = 20) -> list[Act]:
    """The admins' acts with numbers below `before`, newest first."""
    query = select(schema.acts).where(_acts.club == db.club_row(club).id)
    if before is not None:
        query = query.where(_acts.number < cursor(before))
    rows = db.sql().execute(query.order_by(_acts.number.desc()).limit(page(limit)))
    return [Act(r.number, r.at, r.admin, r.kind, r.subject, r.detail) for r in rows]


def record(
    club: LockedClub, by: str | None, kind: str, subject: str = "", detail: str = ""
) -> None:
    """A command that names no admin was the host's own, and is not listed."""
    if by is not None:
        check_key("an admin's name", by)
        last = club.sql().scalar(select(func.max(_acts.number)).where(_acts.club == club.id)) or 0
        row = club.id, int(last) + 1, club.now, by, kind, subject, detail[:_DETAIL_KEPT]
        club.batch.inserts(schema.acts).append(row)
