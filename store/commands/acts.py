"""The list of what a club's admins have done."""

from sqlalchemy import func, select

from showhand.store.db.schema import acts
from showhand.store.write.locked_club import LockedClub

_LONGEST_DETAIL = 500


def record_act(
    club: LockedClub, by: str | None, kind: str, subject: str = "", detail: str = ""
) -> None:
    """A command that names no admin was the host's own, and is not listed."""
    if by is not None:
        last = club.sql().scalar(select(func.max(acts.c.number)).where(acts.c.club == club.id)) or 0
        row = club.id, int(last) + 1, club.now, by, kind, subject, detail[:_LONGEST_DETAIL]
        club.batch.inserts(acts).append(row)
