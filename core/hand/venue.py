"""Where a hand is played, and what sets each kind of table apart."""

from typing import Literal

from msgspec.structs import force_setattr

from showhand.core.values import Value

TableKind = Literal["private", "chat", "public", "tournament"]


class Venue(Value, frozen=True):
    """Where a hand is played. `kind` follows from the other fields."""

    club: str = ""
    frontend: str = ""
    room: str = ""
    table: str = ""
    place: str | None = None  # the host's name for where the table stands, such as a forum topic
    public: bool = False  # drawn from a room's pool, for one hand
    number: int = 0  # the short number of a table that has a place
    tournament: str | None = None
    kind: TableKind = "private"

    def __post_init__(self) -> None:
        if self.tournament:
            force_setattr(self, "kind", "tournament")
        elif self.public:
            force_setattr(self, "kind", "public")
        elif self.place is not None:
            force_setattr(self, "kind", "chat")


class Traits(Value, frozen=True):
    # Its players are drawn for one hand. Nobody chooses to sit there or can back out, the hand
    # starts by itself, and no other follows it.
    drawn: bool
    # It is played with the wallets' chips, and so counts in histories and on the boards.
    wallets: bool


_TRAITS: dict[TableKind, Traits] = {
    "private": Traits(drawn=False, wallets=True),
    "chat": Traits(drawn=False, wallets=True),
    "public": Traits(drawn=True, wallets=True),
    "tournament": Traits(drawn=True, wallets=False),
}


def traits(venue: Venue) -> Traits:
    return _TRAITS[venue.kind]
