"""Players' tokens, and the codes that sign a browser in from a group."""

import secrets
from contextlib import suppress
from hashlib import sha256

from sqlalchemy import ColumnElement, delete, select, update

from showhand.core.checks import check_text
from showhand.core.club import logins
from showhand.core.club.members import shut_out
from showhand.core.errors import InvalidInput, NotFound, TryAgain, UnusableDatabase, accepted
from showhand.store.db import bulk, schema
from showhand.store.db.bulk import AnyRow
from showhand.store.db.rows import PLAYERS, TRIES
from showhand.store.game import moves
from showhand.store.game.checks import MAX_KEY_BYTES
from showhand.store.read.reading import Reading
from showhand.store.types import Login, Token
from showhand.store.write.locked_club import LockedClub

_DRAWS = 20
_SHORTEST_TOKEN = 32
_ID_LENGTH = 16
_tokens = schema.tokens.c


def add_token(club: LockedClub, player: str, token: str) -> None:
    """Keep the hash of a token that the caller has made, and that nobody can guess."""
    if len(check_text("a token", token, MAX_KEY_BYTES)) < _SHORTEST_TOKEN:
        raise InvalidInput(f"a token has at least {_SHORTEST_TOKEN} characters")
    held = _hashes_of(club, club.player(player).id)
    if _hash_of(token) not in held:
        accepted(logins.may_add_token(len(held)))
        row = _hash_of(token), club.id, player, None, club.now
        club.batch.insert_unless_there(schema.tokens, row)


def find_token(db: Reading, token: str) -> Token | None:
    """None if it was never issued, has been revoked, or still waits for its code."""
    rows = bulk.lookup(db.sql(), schema.tokens, [_hash_of(token)])
    return next((_token(row) for row in rows if row.player), None)


def tokens(db: Reading, player: str) -> list[Token]:
    """A player's tokens, oldest first."""
    return [_token(row) for row in _rows(db, PLAYERS.get(db.sql(), player).id)]


def sign_in(club: LockedClub, player: str) -> str:
    """A new token, for a player whom the platform has identified."""
    accepted(shut_out(club.public, club.player(player)))
    _make_room(club, player)
    add_token(club, player, token := secrets.token_urlsafe(32))
    return token


def request_login(locked: LockedClub, club: str) -> Login:
    """A code for a browser to show, and a token that works once a member has typed it."""
    locked.execute(delete(schema.tokens).where(_waiting(locked), ~_fresh(locked)))
    for _ in range(_DRAWS):
        code = f"{secrets.randbelow(10**logins.CODE_DIGITS):0{logins.CODE_DIGITS}}"
        if not locked.sql().scalar(
            select(_tokens.id).where(_waiting(locked), _tokens.code == code)
        ):
            token = secrets.token_urlsafe(32)
            locked.batch.inserts(schema.tokens).append(
                (_hash_of(token), locked.id, None, code, locked.now)
            )
            return Login(code, token, locked.now + logins.CODE_SECONDS)
    raise TryAgain("too many codes are waiting")


def confirm_login(club: LockedClub, player: str, code: str) -> bool:
    """Whether a browser of the player's club was waiting with this code. It is now theirs."""
    check_text("a code", code, MAX_KEY_BYTES)
    accepted(shut_out(club.public, club.player(player)))
    tries = club.rows(TRIES, [player]).get(player) or logins.Tries(player)
    accepted(logins.may_try(tries, club.now))
    typed = _waiting(club), _fresh(club), _tokens.code == code
    if not club.sql().scalar(select(_tokens.id).where(*typed)):
        club.put(TRIES, logins.after_a_wrong_code(tries, club.now))
        return False
    _make_room(club, player)
    club.execute(update(schema.tokens).where(*typed).values(player=player, code=None))
    return True


def revoke_tokens(club: LockedClub, player: str, id: str | None = None) -> None:
    """Revoke the player's token with this id, or else all of them."""
    held = _hashes_of(club, club.player(player).id)
    revoked = [one for one in held if id in (None, one[:_ID_LENGTH])]
    if id is not None and not revoked:
        raise NotFound("token", id)
    _revoke(club, revoked)
    if revoked == held:  # with no browser left, their cards must reach them the club's own way
        with suppress(UnusableDatabase):
            moves.play_via(club, player, None)


def _make_room(club: LockedClub, player: str) -> None:
    """A member can always sign in again, so their oldest token gives way to a new one."""
    _revoke(club, _hashes_of(club, player)[: 1 - logins.MAX_TOKENS])


def _revoke(club: LockedClub, hashes: list[str]) -> None:
    if hashes:
        club.execute(delete(schema.tokens).where(_tokens.id.in_(hashes)))
        club.change(revocations=club.row.revocations + 1)


def _waiting(club: LockedClub) -> ColumnElement[bool]:
    return (_tokens.club == club.id) & _tokens.code.is_not(None)


def _fresh(club: LockedClub) -> ColumnElement[bool]:
    return _tokens.created_at.between(
        club.now - logins.CODE_SECONDS, club.now + logins.CODE_SECONDS
    )


def _hash_of(token: str) -> str:
    """A token cannot be guessed, so it needs no salt and no slow hash."""
    return sha256(token.encode(errors="surrogatepass")).hexdigest()


def _hashes_of(db: Reading, player: str) -> list[str]:
    return [row.id for row in _rows(db, player)]


def _rows(db: Reading, player: str) -> list[AnyRow]:
    """Oldest first."""
    query = select(schema.tokens).where(_tokens.player == player)
    return list(db.sql().execute(query.order_by(_tokens.created_at, _tokens.id)))


def _token(row: AnyRow) -> Token:
    made = int(row.created_at) if isinstance(row.created_at, float) else 0
    return Token(row.id[:_ID_LENGTH], row.player, row.club, made)
