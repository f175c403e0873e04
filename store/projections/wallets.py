"""Wallets, from ledger entries."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from showhand.store.db import ledger, schema
from showhand.store.db.ledger import Entry
from showhand.store.write.locked_club import LockedClub


def post(club: LockedClub, entries: Sequence[Entry]) -> None:
    """The one way in which chips move."""
    if entries:
        club.batch.inserts(schema.ledger).extend(entries)
        add_chips(club, ledger.wallet_changes(entries))


def add_chips(club: LockedClub, changes: Mapping[str, int]) -> None:
    for player in club.players(changes).values():
        club.put_player(replace(player, chips=player.chips + changes[player.id]))
