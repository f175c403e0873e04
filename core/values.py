"""The bases of every value in the game."""

from collections.abc import Iterator

from msgspec import Meta, Struct

_SECRET_FIELDS = frozenset(
    {
        "choice",
        "code",
        "cut",
        "cuts",
        "deck",
        "drawn",
        "held",
        "hole",
        "holes",
        "openings",
        "order",
        "secret",
        "swap",
        "swappers",
        "token",
    }
)


class Value(Struct, frozen=True, gc=False):
    """An immutable value. Values only point at older values, so they never form a cycle."""


class Discreet(Value, frozen=True):
    """A value that may hold a hidden card, which its `repr` keeps out of logs and tracebacks."""

    def __rich_repr__(self) -> Iterator[tuple[str, object]]:  # type: ignore[override]
        for name in self.__struct_fields__:
            if name not in _SECRET_FIELDS:
                yield name, getattr(self, name)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self.__rich_repr__())
        return f"{type(self).__name__}({fields})"


def about(description: str) -> Meta:
    """What a field means, for the reader of the code and for the HTTP API's reference alike."""
    return Meta(description=description)
