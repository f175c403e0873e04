"""An admin calls a hand off, even one whose events are damaged."""

from msgspec.structs import replace
from sqlalchemy import update

from showhand.core.errors import DamagedHand, NotFound, Refused
from showhand.core.hand.commands import Void
from showhand.core.refusals import Refusal
from showhand.core.tournament.commands import Arrive, EndHand
from showhand.store.commands import hands, tournament_log
from showhand.store.commands.acts import record_act
from showhand.store.db import bulk, ledger, schema
from showhand.store.projections import wallets
from showhand.store.read import directory
from showhand.store.types import Outcome
from showhand.store.write.locked_club import LockedClub


def void(club: LockedClub, id: str, by: str | None) -> Outcome:
    try:
        outcome = hands.send(club, id, Void())
    except DamagedHand:
        outcome = _write_off(club, id)
    record_act(club, by, "void", id)
    return outcome


def _write_off(club: LockedClub, id: str) -> Outcome:
    """Return the stakes from the ledger and free the players. The damaged rows stay as they are."""
    row = next(iter(bulk.lookup(club.sql(), schema.hands, [id])), None)
    if row is None or row.club != club.id:
        raise NotFound("hand", id)
    entries = ledger.of_hand(club.sql(), id)
    people = directory.players_with(club.sql(), club.id, schema.players.c.hand == id)
    if any(":settle:" in entry.id for entry in entries) or (row.due is None and not people):
        raise Refused(Refusal("hand_over"))

    wallets.post(club, [ledger.refund(stake, club.now) for stake in entries])
    over = {"written_off": True, "status": "void", "due": None, "guest": None, "early": None}
    club.execute(update(schema.hands).where(schema.hands.c.id == id).values(over))
    club.repaired = True
    for player in club.players(people).values():
        club.put_player(replace(player, hand=None, queued=False, in_play=0))
        if player.tournament and not row.tournament:
            tournament_log.notify(club, player.tournament, Arrive(player.id))
    if row.tournament:
        tournament_log.notify(club, row.tournament, EndHand(row.table_id, {}))
    return Outcome(row.table_id, id)
