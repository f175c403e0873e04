"""Limits on a player's tokens, and on the codes that sign a browser in from a group."""

from math import ceil

from showhand.core.refusals import Refusal
from showhand.core.values import Value

MAX_TOKENS = 20
CODE_DIGITS = 6
CODE_SECONDS = 300
_WRONG_TRIES = 5
_TRIES_SECONDS = 600


class Tries(Value, frozen=True):
    """The wrong codes that one player has typed since the first of a run."""

    id: str  # the player's
    wrong: int = 0
    since: float = 0.0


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
