"""Checks on what callers name."""

from showhand.core.checks import check_text
from showhand.core.errors import InvalidInput

MAX_KEY_BYTES = 256


def check_key(what: str, key: str) -> str:
    if not check_text(what, key, MAX_KEY_BYTES):
        raise InvalidInput("{what} cannot be empty", key="text_empty", what=what)
    return key


def check_place(place: str | None) -> str | None:
    return None if place is None else check_text("a place", place, MAX_KEY_BYTES)
