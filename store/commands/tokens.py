"""Players' tokens, and the codes that sign a browser in from a group."""

import secrets
from contextlib import suppress

from sqlalchemy import ColumnElement, delete, select, update

from showhand.core.club import logins
from showhand.core.club.members import shut_out
from showhand.core.errors import NotFound, TryAgain, UnusableDatabase, accepted
from showhand.store.commands import moves
from showhand.store.db.rows import TRIES
from showhand.store.db.schema import tokens
from showhand.store.read.tokens import hash_of, hashes_of, short_id
from showhand.store.types import Login
from showhand.store.write.locked_club import LockedClub

_DRAWS = 20


def add_token(club: LockedClub, player: str, token: str) -> None:
    held = hashes_of(club.sql(), club.player(player).id)
    if hash_of(token) not in held:
        accepted(logins.may_add_token(len(held)))
        club.batch.insert_unless_there(tokens, (hash_of(token), club.id, player, None, club.now))


def sign_in(club: LockedClub, player: str) -> str:
    accepted(shut_out(club.public, club.player(player)))
    _make_room(club, player)
    add_token(club, player, token := secrets.token_urlsafe(32))
    return token


def request_login(club: LockedClub) -> Login:
    club.execute(delete(tokens).where(_waiting(club), ~_fresh(club)))
    for _ in range(_DRAWS):
        code = f"{secrets.randbelow(10**logins.CODE_DIGITS):0{logins.CODE_DIGITS}}"
        if not club.sql().scalar(select(tokens.c.id).where(_waiting(club), tokens.c.code == code)):
            token = secrets.token_urlsafe(32)
            club.batch.inserts(tokens).append((hash_of(token), club.id, None, code, club.now))
            return Login(code, token, club.now + logins.CODE_SECONDS)
    raise TryAgain("too many codes are waiting")


def confirm_login(club: LockedClub, player: str, code: str) -> bool:
    accepted(shut_out(club.public, club.player(player)))
    tries = club.rows(TRIES, [player]).get(player) or logins.Tries(player)
    accepted(logins.may_try(tries, club.now))
    typed = _waiting(club), _fresh(club), tokens.c.code == code
    if not club.sql().scalar(select(tokens.c.id).where(*typed)):
        club.put(TRIES, logins.after_a_wrong_code(tries, club.now))
        return False
    _make_room(club, player)
    club.execute(update(tokens).where(*typed).values(player=player, code=None))
    return True


def revoke_tokens(club: LockedClub, player: str, id: str | None = None) -> None:
    held = hashes_of(club.sql(), club.player(player).id)
    revoked = [one for one in held if id in (None, short_id(one))]
    if id is not None and not revoked:
        raise NotFound("token", id)
    _revoke(club, revoked)
    if revoked == held:  # with no browser left, their cards must reach them the club's own way
        with suppress(UnusableDatabase):
            moves.play_via(club, player, None)


def _make_room(club: LockedClub, player: str) -> None:
    """A member can always sign in again, so their oldest token gives way to a new one."""
    _revoke(club, hashes_of(club.sql(), player)[: 1 - logins.MAX_TOKENS])


def _revoke(club: LockedClub, hashes: list[str]) -> None:
    if hashes:
        club.execute(delete(tokens).where(tokens.c.id.in_(hashes)))
        club.change(revocations=club.row.revocations + 1)


def _waiting(club: LockedClub) -> ColumnElement[bool]:
    return (tokens.c.club == club.id) & tokens.c.code.is_not(None)


def _fresh(club: LockedClub) -> ColumnElement[bool]:
    return tokens.c.created_at.between(
        club.now - logins.CODE_SECONDS, club.now + logins.CODE_SECONDS
    )
