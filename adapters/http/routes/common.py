"""What many routes share: the ids in their paths, and the one shape of every list."""

from collections.abc import Callable
from typing import Annotated, Generic, TypeVar

import msgspec
from litestar.params import PathParameter, QueryParameter

T = TypeVar("T")

ClubId = Annotated[str, PathParameter(description="A club's id, as in a view's `venue`.")]
HandId = Annotated[str, PathParameter(description="A hand's id.")]
PlayerId = Annotated[str, PathParameter(description="A player's id.")]
RoomName = Annotated[str, PathParameter(description="A room's name, such as `classic`.")]
TableId = Annotated[str, PathParameter(description="A table's id.")]
TournamentId = Annotated[str, PathParameter(description="A tournament's id.")]
Sought = Annotated[
    str, QueryParameter(max_length=256, description="Part of a name, or a whole id or key.")
]

PAGE = 20
Limit = Annotated[int, QueryParameter(ge=1, le=100, description="The most items wanted.")]
Cursor = Annotated[
    int, QueryParameter(ge=0, le=2**53, description="The `next` of the page before.")
]


class Page(msgspec.Struct, Generic[T]):
    """Some of a list. Pass `next` as `cursor` for more, until it is null."""

    items: list[T]
    next: int | None


def page_of(found: list[T], limit: int, cursor_of: Callable[[T], int]) -> Page[T]:
    """The first `limit` of `found`, which holds more than that if there is a next page."""
    return Page(found[:limit], cursor_of(found[limit - 1]) if found[limit:] else None)
