"""Practice hands: the guided first hand, and trying a decision again."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, delete, select

from showhand.core import practice as rules
from showhand.core.club.members import shut_out
from showhand.core.errors import accepted
from showhand.core.hand.venue import Practice, Venue
from showhand.core.hand.views import View
from showhand.core.practice import Setup
from showhand.core.reactions import ToHand
from showhand.store.db import packs, schema
from showhand.store.game import dispatch, hands
from showhand.store.game.requests import repeat
from showhand.store.read.reading import Reading
from showhand.store.types import Request
from showhand.store.write.locked_club import LockedClub

_rows = schema.practice.c


def learn(club: LockedClub, player: str, *, request: Request | None = None) -> View:
    """Deal the guided first hand, in place of any lesson or retry that the player has."""
    if first := repeat(club, request, "learn"):
        return hands.view(club, first.hand, player)
    practice = Practice("lesson", player, club.now + rules.KEPT_SECONDS)
    return _instead_of_the_last(club, practice, rules.lesson(club.player(player)))


def retry(
    club: LockedClub, player: str, hand: str, decision: int, *, request: Request | None = None
) -> View:
    """A practice hand against experts, which stands at one of the player's decisions in `hand`."""
    if first := repeat(club, request, "retry", hand, decision):
        return hands.view(club, first.hand, player)
    old, who = hands.seen_by(club, hand, player), club.player(player)
    setup = accepted(rules.retry(old.events, old.state, who, decision, club.now, club.batch.rng))
    return _instead_of_the_last(
        club, Practice("retry", player, club.now + rules.KEPT_SECONDS), setup
    )


def practising(db: Reading, player: str) -> list[View]:
    """The player's unfinished practice hands, the one that was begun last first."""
    mine = _rows.player == player, _rows.until > db.now, _rows.net.is_(None)
    query = select(_rows.id).where(*mine).order_by(_rows.began.desc())
    found = db.sound_hands(db.sql().scalars(query).all())
    return [hands.view_of(hand, player) for hand in found if not hand.state.over]


def deal(club: LockedClub, practice: Practice, setup: Setup) -> View:
    accepted(shut_out(club.public, club.player(practice.player)))
    venue = Venue(club.id, club.row.frontend, "classic", club.new_id(), practice=practice)
    hand = dispatch.begin(club, venue, setup.rules, setup.seal)
    dispatch.follow(club, [ToHand(hand.id, command) for command in setup.commands])
    return hands.view(club, hand.id, practice.player)


def clubs_with_old(connection: Connection, now: float) -> Sequence[str]:
    old = _rows.day.is_(None), _rows.until <= now
    return connection.scalars(select(_rows.club).where(*old).distinct()).all()


def discard_old(club: LockedClub) -> None:
    _discard(club, _rows.club == club.id, _rows.until <= club.now)


def _instead_of_the_last(club: LockedClub, practice: Practice, setup: Setup) -> View:
    _discard(club, _rows.player == practice.player)
    return deal(club, practice, setup)


def _discard(club: LockedClub, *tests: ColumnElement[bool]) -> None:
    """A lesson or a retry counts for nothing, so nothing of it need be kept."""
    ids: Sequence[str] = (
        club.sql().scalars(select(_rows.id).where(_rows.day.is_(None), *tests)).all()
    )
    if ids:
        for statement in packs.to_delete(ids):
            club.execute(statement)
        for column in (schema.hands.c.id, _rows.id):
            club.execute(delete(column.table).where(column.in_(ids)))
        club.forget_hands(ids)
