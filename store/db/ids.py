"""Our own ids: 18 letters and digits that cannot be guessed."""

import re
from base64 import b32hexencode
from random import Random

_ID = re.compile(r"[0-9a-v]{18}")


def new_id(now: float, rng: Random) -> str:
    """The time comes first, so that the rows in use at any moment lie together on disk."""
    return _id(now, rng.randbytes(8))


def first_id_at(now: float) -> str:
    """Those that were made earlier sort before it."""
    return _id(now, bytes(8))


def well_formed(text: str) -> bool:
    """Anything else names nothing, and need not reach the database."""
    return _ID.fullmatch(text) is not None


def _id(now: float, rest: bytes) -> str:
    return b32hexencode((int(now) % 2**32).to_bytes(4) + rest)[:18].decode().lower()
