"""An admin calls a hand off, even one whose events are damaged."""

from contextlib import suppress

from msgspec.structs import replace
from sqlalchemy import ColumnElement, update

from showhand.core import reactions
from showhand.core.errors import DamagedHand, NotFound, Refused
from showhand.core.hand.commands import Void
from showhand.core.refusals import Refusal
from showhand.store.db import bulk, finding, ledger, schema
from showhand.store.game import acts, dispatch, players
from showhand.store.projections import log, wallets
from showhand.store.read.updates import shown_to
from showhand.store.types import Outcome
from showhand.store.write.jobs import outcome_of
from showhand.store.write.locked_club import LockedClub


def void(club: LockedClub, hand: str, *, by: str | None = None) -> Outcome:
    """Call a hand off and give every stake back. A table that was only gathering closes.

    So does that of a damaged hand, whose stakes come back from the ledger.
    """
    try:
        shown_to(club.hand(hand), None, club.now)  # a practice hand is no admin's business
        outcome = outcome_of(dispatch.send(club, hand, Void()))
    except DamagedHand:
        outcome = _write_off(club, hand)
    acts.record(club, by, "void", hand)
    return outcome


def void_all(club: LockedClub, *tests: ColumnElement[bool]) -> None:
    for hand in finding.unfinished_hands(club.sql(), club.id, *tests):
        with suppress(Refused):  # an outage may just have voided it
            void(club, hand)


def _write_off(club: LockedClub, id: str) -> Outcome:
    """Return the stakes from the ledger and free the players. The damaged rows stay as they are."""
    row = next(iter(bulk.lookup(club.sql(), schema.hands, [id])), None)
    if row is None or row.club != club.id:
        raise NotFound("hand", id)
    entries = ledger.of_hand(club.sql(), id)
    people = players.those_with(club, schema.players.c.hand == id)
    stakes = [] if any(":settle:" in entry.id for entry in entries) else entries
    if row.due is None and not people and not stakes:
        raise Refused(Refusal("hand_over"))

    for player in people:
        club.put_player(replace(player, hand=None, queued=False, in_play=0))
    wallets.post(club, [ledger.refund(stake, club.now) for stake in stakes])
    over = {"written_off": True, "status": "void", "due": None, "guest": None, "early": None}
    club.execute(update(schema.hands).where(schema.hands.c.id == id).values(over))
    club.repaired = True
    if not bulk.lookup(club.sql(), schema.practice, [id]):
        log.add_damaged(club, "hand", id)
    dispatch.follow(club, reactions.after_write_off(row.tournament, row.table_id, people))
    return Outcome(row.table_id, id)
