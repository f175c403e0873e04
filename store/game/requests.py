"""Requests, which make a command safe to repeat."""

from contextlib import suppress

from showhand.core.errors import Refused
from showhand.store.db import receipts
from showhand.store.read.reading import Reading
from showhand.store.types import Outcome, Request
from showhand.store.write.batch import Batch
from showhand.store.write.locked_club import LockedClub


def repeat(club: LockedClub, request: Request | None, *asked: object) -> Outcome | None:
    """The first outcome of a request that has come before. A refusal is raised again.

    A new request gives None, and the commit then keeps the command's answer as its receipt.
    Receipts hold a hash of what was `asked`, so a command's words for that must never change.
    """
    return club.batch.receipts.repeat(asked) if request else None


def receipt(db: Reading, player: str, request: Request) -> Outcome | None:
    """The outcome of a request that has been seen, if its `raw` text is the same."""
    ticket = receipts.ticket(player, request)
    found = receipts.find(db.sql(), [ticket]).get(ticket.id)
    if found is None:
        return None
    return found.outcome if request.raw is None else found.repeat(ticket.fingerprint(()))


def acknowledge(batch: Batch, player: str, request: Request) -> None:
    """Keep a receipt for a request that led to no command, so that a repeat leads to none."""
    with suppress(Refused):  # its receipt is there already
        batch.receipts.repeat(())
