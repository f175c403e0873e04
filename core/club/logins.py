"""A player's tokens, and how a browser signs in from a group.

A code that is typed in a group may come from somebody else's screen (RFC 10027). So whoever can be
reached alone gets a personal link, and a code is the last resort, with the fewest rights.
"""

import re
import unicodedata
from collections.abc import Sequence
from math import ceil
from typing import Literal

from showhand.core.club.members import Player
from showhand.core.refusals import Refusal
from showhand.core.values import Discreet, Value

MAX_TOKENS = 20
CODE_DIGITS = 6
CODE_SECONDS = 300
LINK_SECONDS = 600
_DAY = 24 * 3600
_LAPSE_SECONDS = 90 * _DAY
_FOLLOW_SECONDS = 25  # a browser that follows a hand says so more often than this
_MOST_CODES = 20  # in one text, so that a flood of digits spends nobody else's
_WRONG_TRIES = 5
_TRIES_SECONDS = 600

# A `key` is a player's whole identity, so it never lapses. A `member` was vouched for by the
# platform, or opened a `link`, which is no token until then.
Way = Literal["key", "member", "code", "link"]
SignedOut = Literal["replaced", "reached", "spent", "lapsed", "upgraded"]


class Credential(Discreet, frozen=True):
    """All that is kept of a token. One with a `code` has no player until a member types that."""

    id: str  # the secret's hash
    club: str
    player: str | None
    code: str | None
    created_at: float
    way: Way
    used_at: float
    followed_at: float | None = None  # when it last followed a hand that its player was in
    ended: SignedOut | None = None  # kept, so that its page can say why


class Tries(Value, frozen=True):
    """The wrong codes that one player has typed since the first of a run."""

    id: str  # the player's
    wrong: int = 0
    since: float = 0.0


def why_signed_out(one: Credential, now: float) -> SignedOut | None:
    lapsed = one.way != "key" and now - one.used_at > _LAPSE_SECONDS
    return one.ended or ("lapsed" if lapsed else None)


def signed_in(one: Credential, now: float) -> bool:
    return one.player is not None and one.way != "link" and not why_signed_out(one, now)


def use_is_news(one: Credential, now: float) -> bool:
    """A use is stored once a day, which is exact enough for a lapse."""
    return one.way != "key" and now - one.used_at > _DAY


def waiting(one: Credential, now: float) -> bool:
    """Whether this is a code or a link that can still sign a browser in."""
    lifetime = LINK_SECONDS if one.way == "link" else CODE_SECONDS
    unclaimed = one.way == "link" or one.code is not None
    return unclaimed and not one.ended and abs(now - one.created_at) <= lifetime


def codes_in(text: str) -> set[str]:
    """What a reader could take for a code, however its digits were spaced or typed."""
    plain = re.sub(r"[\s:.,\-]", "", unicodedata.normalize("NFKC", text[:1000]))
    return set(re.findall(rf"(?=([0-9]{{{CODE_DIGITS}}}))", plain)[:_MOST_CODES])


def may_use_code(
    player: Player, browsers: Sequence[Credential], reachable: bool, now: float
) -> Refusal | None:
    if reachable:
        return Refusal("use_your_link")
    followed = (one.followed_at for one in browsers if one.followed_at is not None)
    if player.hand and any(abs(now - at) < _FOLLOW_SECONDS for at in followed):
        return Refusal("browser_in_hand")
    return None


def displaced(browsers: Sequence[Credential], way: Way) -> list[Credential]:
    """The browsers, given oldest first, that a new one signs out.

    One that got in by a code is never signed in beside another, so nobody can watch a member play.
    A member can always sign in again, so the oldest gives way at the limit.
    """
    surplus = browsers[: 1 - MAX_TOKENS]
    return [one for one in browsers if "code" in (way, one.way) or one in surplus]


def may_try(tries: Tries, now: float) -> Refusal | None:
    if _counting(tries, now) and tries.wrong >= _WRONG_TRIES:
        return Refusal("too_many_tries", {"seconds": ceil(tries.since + _TRIES_SECONDS - now)})
    return None


def after_a_wrong_code(tries: Tries, now: float) -> Tries:
    if _counting(tries, now):
        return Tries(tries.id, tries.wrong + 1, tries.since)
    return Tries(tries.id, 1, now)


def may_add_token(held: int) -> Refusal | None:
    return Refusal("too_many_tokens", {"most": MAX_TOKENS}) if held >= MAX_TOKENS else None


def _counting(tries: Tries, now: float) -> bool:
    return tries.since <= now < tries.since + _TRIES_SECONDS
