"""Limits on a page of results."""

from showhand.core.errors import InvalidInput

MAX_PAGE = 200
MAX_RANK = 10_000
_LARGEST = 2**62


def page(limit: int) -> int:
    if not 1 <= limit <= MAX_PAGE:
        raise InvalidInput(f"limit must be from 1 to {MAX_PAGE}")
    return limit


def rank_offset(offset: int) -> int:
    if not 0 <= offset <= MAX_RANK:
        raise InvalidInput(f"offset must be from 0 to {MAX_RANK}")
    return offset


def cursor(value: int) -> int:
    """The nearest number that the database can compare."""
    return max(0, min(value, _LARGEST))
