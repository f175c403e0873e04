"""Chips from the house. Each gift's ledger id says what it is for, so it cannot be given twice."""

from showhand.core.club import gifts
from showhand.core.club.members import Player
from showhand.core.errors import RequestReused, accepted
from showhand.store.commands.acts import record_act
from showhand.store.db import bulk, ledger, schema
from showhand.store.projections import wallets
from showhand.store.read.gifts import check_in_id, given_today, relief_id
from showhand.store.types import Outcome
from showhand.store.write.locked_club import LockedClub


def welcome(club: LockedClub, player: Player) -> None:
    if chips := club.settings.starting_chips:
        _give(club, f"start:{player.id}", player.id, chips)


def check_in(club: LockedClub, id: str) -> Outcome:
    today = given_today(club.sql(), club.settings, id, club.now)
    chips = accepted(gifts.check_in(club.public, club.player(id), today, club.now))
    return _give(club, check_in_id(club.settings, id, club.now), id, chips)


def relief(club: LockedClub, id: str, room: str | None) -> Outcome:
    today = given_today(club.sql(), club.settings, id, club.now)
    chips = accepted(gifts.relief(club.public, club.player(id), today, room))
    return _give(club, relief_id(club.settings, id, club.now, today.reliefs), id, chips)


def grant(club: LockedClub, id: str, chips: int, key: str, by: str | None) -> Outcome:
    entry = ledger.gift(f"grant:{club.id}:{key}", id, chips, club.now)
    for earlier in bulk.lookup(club.sql(), schema.ledger, [entry.id]):
        if (earlier.debit, earlier.credit, earlier.amount) != entry[1:4]:
            raise RequestReused("this key was already used for another grant")
        return Outcome(chips=chips)
    accepted(gifts.grant(club.player(id), chips))
    record_act(club, by, "grant", id, f"{chips:+}")
    return _give(club, entry.id, id, chips)


def _give(club: LockedClub, entry: str, player: str, chips: int) -> Outcome:
    wallets.post(club, [ledger.gift(entry, player, chips, club.now)])
    return Outcome(chips=chips)
