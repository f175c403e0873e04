"""Pages: the limits on one, and cutting a list into them."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from showhand.core.errors import InvalidInput

T = TypeVar("T")

MAX_PAGE = 200
MAX_RANK = 10_000
_LARGEST = 2**62


def page(limit: int) -> int:
    if not 1 <= limit <= MAX_PAGE:
        raise InvalidInput("limit must be from 1 to {most}", key="bad_page_size", most=MAX_PAGE)
    return limit


def in_pages(items: Sequence[T], size: int = MAX_PAGE) -> Iterator[Sequence[T]]:
    return (items[first : first + size] for first in range(0, len(items), size))


def rank_offset(offset: int) -> int:
    if not 0 <= offset <= MAX_RANK:
        raise InvalidInput("offset must be from 0 to {most}", key="bad_offset", most=MAX_RANK)
    return offset


def cursor(value: int) -> int:
    """The nearest number that the database can compare."""
    return max(0, min(value, _LARGEST))
