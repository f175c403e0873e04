"""Chips from the house. Each gift's ledger id says what it is for, so it cannot be given twice."""

from showhand.core.club import calendar
from showhand.core.club import gifts as rules
from showhand.core.club.gifts import Gifts, Today
from showhand.core.club.members import Player
from showhand.core.club.settings import Settings
from showhand.core.errors import InvalidInput, RequestReused, accepted
from showhand.core.rules import MAX_CHIPS
from showhand.store.db import bulk, ledger, schema
from showhand.store.db.rows import PLAYERS
from showhand.store.game import acts
from showhand.store.game.checks import check_key
from showhand.store.game.requests import repeat
from showhand.store.projections import wallets
from showhand.store.read.reading import Reading
from showhand.store.types import Outcome, Request
from showhand.store.write.locked_club import LockedClub


def check_in(club: LockedClub, player: str, *, request: Request | None = None) -> Outcome:
    """Give a player the day's free chips."""
    if first := repeat(club, request, "check_in"):
        return first
    today = _given_today(club, club.settings, player)
    chips = accepted(rules.check_in(club.public, club.player(player), today, club.now))
    return _give(club, _check_in_id(club.settings, player, club.now), player, chips)


def relief(
    club: LockedClub, player: str, room: str | None = None, *, request: Request | None = None
) -> Outcome:
    """Top up a player who cannot sit down in `room`, or in any room if none is named."""
    if first := repeat(club, request, "relief", room):
        return first
    today = _given_today(club, club.settings, player)
    chips = accepted(rules.relief(club.public, club.player(player), today, room))
    return _give(club, _relief_id(club.settings, player, club.now, today.reliefs), player, chips)


def grant(club: LockedClub, player: str, chips: int, *, key: str, by: str | None = None) -> Outcome:
    """Add free chips, or take some if negative. Each `key` has one effect in a club, ever."""
    if type(chips) is not int or not 0 < abs(chips) <= MAX_CHIPS:
        raise InvalidInput(
            "a grant is a whole number of chips, not 0 and at most {most}",
            key="bad_grant",
            most=MAX_CHIPS,
        )
    entry = ledger.gift(f"grant:{club.id}:{check_key('a key', key)}", player, chips, club.now)
    for earlier in bulk.lookup(club.sql(), schema.ledger, [entry.id]):
        if (earlier.debit, earlier.credit, earlier.amount) != entry[1:4]:
            raise RequestReused(
                "this key was already used for another grant", key="grant_key_reused"
            )
        return Outcome(chips=chips)
    accepted(rules.grant(club.player(player), chips))
    acts.record(club, by, "grant", player, f"{chips:+}")
    return _give(club, entry.id, player, chips)


def gifts(db: Reading, player: str, room: str | None = None) -> Gifts:
    """What a check-in, and relief for `room`, would give the player now."""
    found = PLAYERS.get(db.sql(), player)
    club = db.defaults.club(db.club_row(found.club))
    return rules.on_offer(club, found, _given_today(db, club.settings, player), room, db.now)


def welcome(club: LockedClub, player: Player) -> None:
    if chips := club.settings.starting_chips:
        _give(club, f"start:{player.id}", player.id, chips)


def _give(club: LockedClub, entry: str, player: str, chips: int) -> Outcome:
    wallets.post(club, [ledger.gift(entry, player, chips, club.now)])
    return Outcome(chips=chips)


def _given_today(db: Reading, settings: Settings, player: str) -> Today:
    """The ledger is the only record of the day's gifts."""
    check_in = _check_in_id(settings, player, db.now)
    reliefs = [_relief_id(settings, player, db.now, n) for n in range(settings.relief_times)]
    given = {row.id for row in bulk.lookup(db.sql(), schema.ledger, [check_in, *reliefs])}
    last = max((n for n, id in enumerate(reliefs, 1) if id in given), default=0)
    return Today(check_in in given, last)


def _check_in_id(settings: Settings, player: str, now: float) -> str:
    return f"check-in:{player}:{calendar.day(now, settings.utc_offset)}"


def _relief_id(settings: Settings, player: str, now: float, number: int) -> str:
    return f"relief:{player}:{calendar.day(now, settings.utc_offset)}:{number}"
