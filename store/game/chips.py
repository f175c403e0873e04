"""Chips from the house. Each gift's ledger id says what it is for, so it cannot be given twice."""

from hashlib import sha256

from sqlalchemy import or_, select, update

from showhand.core.club import calendar
from showhand.core.club import gifts as rules
from showhand.core.club.gifts import Gifts, Given, Today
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

_KINDS = ("check-in", "relief")
_DAYS_AROUND = 4  # in which a gift can be dated that matters today, by any time zone
_ledger = schema.ledger.c


def check_in(club: LockedClub, player: str, *, request: Request | None = None) -> Outcome:
    """Give a player the day's free chips."""
    if first := repeat(club, request, "check_in"):
        return first
    today = _given_today(club, club.settings, player)
    chips = accepted(rules.check_in(club.public, club.player(player), today, club.now))
    return _give(club, _gift_id(club, "check-in", player, today), player, chips)


def relief(
    club: LockedClub, player: str, room: str | None = None, *, request: Request | None = None
) -> Outcome:
    """Top up a player who cannot sit down in `room`, or in any room if none is named."""
    if first := repeat(club, request, "relief", room):
        return first
    today = _given_today(club, club.settings, player)
    chips = accepted(rules.relief(club.public, club.player(player), today, room))
    return _give(club, _gift_id(club, "relief", player, today), player, chips)


def grant(club: LockedClub, player: str, chips: int, *, key: str, by: str | None = None) -> Outcome:
    """Add free chips, or take some if negative. Each `key` has one effect in a club, ever."""
    if type(chips) is not int or not 0 < abs(chips) <= MAX_CHIPS:
        raise InvalidInput(
            "a grant is a whole number of chips, not 0 and at most {most}",
            key="bad_grant",
            most=MAX_CHIPS,
        )
    entry = ledger.gift(f"grant:{club.id}:{check_key('a key', key)}", player, chips, club.now)
    for earlier in bulk.lookup(club.sql(), schema.ledger, [entry.id, _without_key(entry.id)]):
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


def take_back(club: LockedClub, player: str) -> None:
    """Empty a forgotten player's wallet, and hide the keys of their grants, which may name them."""
    if chips := club.player(player).chips:
        _give(club, f"forget:{player}:{club.batch.moment()}", player, -chips)
    wallet, start = ledger.WALLET + player, f"grant:{club.id}"
    theirs = select(schema.ledger).where(
        _ledger.id.between(start, f"{start[:-1]}z"),  # which uses the index in any collation
        _ledger.id.startswith(f"{start}:"),
        or_(_ledger.debit == wallet, _ledger.credit == wallet),
    )
    for row in filter(ledger.sound, club.sql().execute(theirs).all()):
        hidden = ledger.entry(_without_key(row.id), row.debit, row.credit, row.amount, row.at)
        club.execute(update(schema.ledger).filter_by(id=row.id).values(hidden._asdict()))


def _without_key(grant: str) -> str:
    return f"grant#{sha256(grant.encode()).hexdigest()[:32]}"


def _give(club: LockedClub, entry: str, player: str, chips: int) -> Outcome:
    wallets.post(club, [ledger.gift(entry, player, chips, club.now)])
    return Outcome(chips=chips)


def _given_today(db: Reading, settings: Settings, player: str) -> Today:
    """The ledger is the only record of the day's gifts."""
    zone, date = settings.zone, calendar.day(db.now, settings.zone)
    first, last = date - _DAYS_AROUND, date + _DAYS_AROUND
    ids = (_ledger.id.between(f"{k}:{player}:{first}", f"{k}:{player}:{last}") for k in _KINDS)
    lately = []
    for id, at in db.sql().execute(select(_ledger.id, _ledger.at).where(or_(*ids))):
        head, _, until = id.partition(":until")
        if isinstance(at, int):  # a damaged one is for the audit to name
            ends = int(until) if until.isdecimal() else calendar.next_day_begins(at, zone)
            lately.append(Given(head.partition(":")[0], at, ends))
    return rules.today_of(lately, db.now, zone)


def _gift_id(club: LockedClub, kind: str, player: str, today: Today) -> str:
    """Earlier releases left out when the gift's day ends."""
    date = calendar.day(club.now, club.settings.zone)
    return f"{kind}:{player}:{date}:{today.reliefs}:until{today.ends:.0f}"
