"""Players' tokens, and the links and codes that sign a browser in from a group."""

import secrets
from contextlib import suppress
from hashlib import sha256

from msgspec.structs import replace
from sqlalchemy import ColumnElement, delete, select

from showhand.core.checks import check_text
from showhand.core.club import logins
from showhand.core.club.logins import Credential, SignedOut, Way
from showhand.core.club.members import Player, shut_out
from showhand.core.errors import (
    InvalidInput,
    NotFound,
    Refused,
    TryAgain,
    UnusableDatabase,
    accepted,
)
from showhand.core.refusals import Refusal
from showhand.store.db import schema
from showhand.store.db.rows import CREDENTIALS, PLAYERS, TRIES
from showhand.store.game import moves
from showhand.store.game.checks import MAX_KEY_BYTES
from showhand.store.read.reading import Reading
from showhand.store.types import Login, Token
from showhand.store.write.locked_club import LockedClub

_DRAWS = 20
_SHORTEST_TOKEN = 32
_ID_LENGTH = 16
_tokens = schema.tokens.c

# Tokens


def add_token(club: LockedClub, player: str, token: str) -> None:
    """Keep the hash of a token that the caller has made, and that nobody can guess."""
    if len(check_text("a token", token, MAX_KEY_BYTES)) < _SHORTEST_TOKEN:
        raise InvalidInput(
            "a token has at least {least} characters", key="token_too_short", least=_SHORTEST_TOKEN
        )
    held = _browsers(club, club.player(player).id)
    if not _stored(club, token):
        accepted(logins.may_add_token(len(held)))
        club.batch.insert_unless_there(
            schema.tokens, CREDENTIALS.write(_new(club, token, player, "key"))
        )


def find_token(db: Reading, token: str) -> Token | None:
    """None if it was never issued, has been signed out, or still waits for its code."""
    found = credential(db, token)
    return public(found) if found else None


def why_signed_out(db: Reading, token: str) -> SignedOut | None:
    """What ended a token, unless it was simply revoked."""
    found = _stored(db, token)
    return logins.why_signed_out(found, db.now) if found else None


def tokens(db: Reading, player: str) -> list[Token]:
    """A player's tokens, oldest first."""
    return [public(one) for one in _browsers(db, PLAYERS.get(db.sql(), player).id)]


def signed_in(db: Reading, frontend: str) -> list[Player]:
    """The players in a frontend's clubs who have a token that works."""
    clubs = select(schema.clubs.c.id).where(schema.clubs.c.frontend == frontend)
    held = _select(db, _tokens.club.in_(clubs))
    ids = {one.player for one in held if one.player and logins.signed_in(one, db.now)}
    return list(PLAYERS.many(db.sql(), sorted(ids)).values())


def revoke_tokens(club: LockedClub, player: str, id: str | None = None) -> None:
    """Revoke the player's token with this id, or else all of them and any unopened link."""
    wanted = _tokens.player == club.player(player).id
    if id is not None:
        wanted &= _tokens.id == _browser(club, player, id).id
    if club.execute(delete(schema.tokens).where(wanted)):
        club.change(revocations=club.row.revocations + 1)
    _leave_the_web_if_signed_out(club, player)


def set_following(club: LockedClub, player: str, id: str, following: bool) -> None:
    """Say every few seconds that the token with this id follows its player's hand."""
    with suppress(NotFound):  # it has just been signed out
        _put(club, replace(_browser(club, player, id), followed_at=club.now if following else None))


def credential(db: Reading, token: str) -> Credential | None:
    found = _stored(db, token)
    return found if found and logins.signed_in(found, db.now) else None


def note_use(club: LockedClub, token: str) -> Credential | None:
    found = credential(club, token)
    return _put(club, replace(found, used_at=club.now)) if found else None


def public(one: Credential) -> Token:
    assert one.player
    return Token(one.id[:_ID_LENGTH], one.player, one.club, int(one.created_at), one.way == "code")


# Signing in from a group


def sign_in(club: LockedClub, player: str) -> str:
    """A new token, for a player whom the platform has identified."""
    accepted(shut_out(club.public, club.player(player)))
    token = secrets.token_urlsafe(32)
    _admit(club, player, _new(club, token, player, "member"))
    return token


def personal_link(club: LockedClub, player: str) -> str:
    """A key for `open_link`, to be sent to the player alone. It replaces their earlier one."""
    accepted(shut_out(club.public, club.player(player)))
    club.execute(delete(schema.tokens).where(_tokens.player == player, _tokens.way == "link"))
    link = f"{player}.{secrets.token_urlsafe(32)}"
    _put(club, _new(club, link, player, "link"))
    return link


def open_link(club: LockedClub, player: str, link: str) -> str:
    """Trade the key of the player's personal link for a token, once."""
    found = _stored(club, link)
    if not (found and found.player == player and logins.waiting(found, club.now)):
        raise Refused(Refusal("link_expired"))
    club.execute(delete(schema.tokens).where(_tokens.id == found.id))
    return sign_in(club, player)


def request_login(locked: LockedClub, club: str) -> Login:
    """A code for a browser to show, and a token that works once a member has typed it."""
    if locked.row.closed:  # nobody would answer it
        raise Refused(Refusal("club_closed"))
    fresh = _tokens.created_at.between(
        locked.now - logins.CODE_SECONDS, locked.now + logins.CODE_SECONDS
    )
    locked.execute(delete(schema.tokens).where(_codes(locked), ~fresh))
    for _ in range(_DRAWS):
        code = f"{secrets.randbelow(10**logins.CODE_DIGITS):0{logins.CODE_DIGITS}}"
        if not _select(locked, _codes(locked), _tokens.code == code):
            token = secrets.token_urlsafe(32)
            _put(locked, replace(_new(locked, token, None, "code"), code=code))
            return Login(code, token, locked.now + logins.CODE_SECONDS)
    raise TryAgain("too many codes are waiting", key="too_many_codes")


def confirm_login(club: LockedClub, player: str, code: str, *, reachable: bool = False) -> bool:
    """Whether a browser of the player's club was waiting with this code. It is now their only one.

    The code is spent whatever the answer. One who is `reachable` alone is refused.
    """
    check_text("a code", code, MAX_KEY_BYTES)
    member = club.player(player)
    with club.batch.even_if_refused():
        typed = _spend(club, {code})
    accepted(shut_out(club.public, member))
    accepted(logins.may_use_code(member, _browsers(club, player), reachable, club.now))
    tries = club.rows(TRIES, [player]).get(player) or logins.Tries(player)
    accepted(logins.may_try(tries, club.now))
    if typed:
        _admit(club, player, replace(typed[0], player=player, code=None))
    else:
        club.put(TRIES, logins.after_a_wrong_code(tries, club.now))
    return bool(typed)


def spend_codes(locked: LockedClub, club: str, text: str) -> None:
    """Spend every code that stands in this text, which the group has seen."""
    _spend(locked, logins.codes_in(text))


def reached_alone(club: LockedClub, player: str) -> None:
    """A private message has reached the player, so their browser that got in by code is out."""
    if by_code := [one for one in _browsers(club, club.player(player).id) if one.way == "code"]:
        _sign_out(club, player, by_code, "reached")
        _leave_the_web_if_signed_out(club, player)


def _admit(club: LockedClub, player: str, new: Credential) -> None:
    if earlier := logins.displaced(_browsers(club, player), new.way):
        _sign_out(club, player, earlier, "replaced")
    _put(club, new)


def _sign_out(club: LockedClub, player: str, browsers: list[Credential], why: SignedOut) -> None:
    """They are kept for their pages to ask why, in place of those that were signed out before."""
    club.execute(delete(schema.tokens).where(_tokens.player == player, _tokens.ended.is_not(None)))
    for one in browsers:
        _put(club, replace(one, ended=why))
    club.change(revocations=club.row.revocations + 1)


def _spend(club: LockedClub, codes: set[str]) -> list[Credential]:
    """The codes that were waiting, as they were."""
    found = _select(club, _codes(club), _tokens.code.in_(codes)) if codes else []
    waiting = [one for one in found if logins.waiting(one, club.now)]
    for one in waiting:
        _put(club, replace(one, ended="spent"))
    return waiting


def _leave_the_web_if_signed_out(club: LockedClub, player: str) -> None:
    """With no browser left, their cards must reach them the club's own way."""
    if not _browsers(club, player):
        with suppress(UnusableDatabase):
            moves.play_via(club, player, None)


# Rows


def _new(club: LockedClub, secret: str, player: str | None, way: Way) -> Credential:
    return Credential(_hash_of(secret), club.id, player, None, club.now, way, club.now)


def _put(club: LockedClub, one: Credential) -> Credential:
    club.batch.upsert(schema.tokens, CREDENTIALS.write(one))
    return one


def _stored(db: Reading, secret: str) -> Credential | None:
    return next(iter(_select(db, _tokens.id == _hash_of(secret))), None)


def _browsers(db: Reading, player: str) -> list[Credential]:
    return [one for one in _select(db, _tokens.player == player) if logins.signed_in(one, db.now)]


def _browser(db: Reading, player: str, id: str) -> Credential:
    for one in _browsers(db, player):
        if one.id[:_ID_LENGTH] == id:
            return one
    raise NotFound("token", id)


def _codes(club: LockedClub) -> ColumnElement[bool]:
    return (_tokens.club == club.id) & _tokens.code.is_not(None)


def _select(db: Reading, *wanted: ColumnElement[bool]) -> list[Credential]:
    """Oldest first. A damaged row opens nothing."""
    query = select(schema.tokens).where(*wanted).order_by(_tokens.created_at, _tokens.id)
    return CREDENTIALS.sound(db.sql().execute(query))


def _hash_of(secret: str) -> str:
    """A secret cannot be guessed, so it needs no salt and no slow hash."""
    return sha256(secret.encode(errors="surrogatepass")).hexdigest()
