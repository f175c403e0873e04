"""Where a hand is played, and what sets each kind of table apart."""

from typing import Annotated, Literal

from msgspec.structs import force_setattr

from showhand.core.values import Value, about

TableKind = Literal["private", "chat", "public", "tournament", "practice"]


class Practice(Value, frozen=True):
    """What a practice hand is for, and whose it is."""

    kind: Annotated[
        Literal["lesson", "retry", "daily"],
        about(
            "The guided first hand, a decision that is tried again, or a hand of the day's deal."
        ),
    ]
    player: Annotated[str, about("The id of its one person.")]
    until: Annotated[float, about("When it is dropped, if it is unfinished.")]
    day: Annotated[int | None, about("The day of a day's deal, counted from 1970.")] = None
    deal: Annotated[int | None, about("Which of that day's hands it is, from 1.")] = None


class Venue(Value, frozen=True):
    """Where a hand is played. `kind` follows from the other fields."""

    club: Annotated[str, about("The id of the club: the web's own, or a chat group's.")] = ""
    frontend: Annotated[str, about("The frontend that the club belongs to, such as `web`.")] = ""
    room: Annotated[str, about("The name of the room.")] = ""
    table: Annotated[str, about("The table's id. Over HTTP, empty for a mere onlooker.")] = ""
    place: Annotated[
        str | None,
        about("Where in a chat group the table is, such as a forum topic. Null elsewhere."),
    ] = None
    public: Annotated[bool, about("Whether the players were drawn from a room's pool.")] = False
    number: Annotated[int, about("A chat table's short number in its group, and 0 elsewhere.")] = 0
    tournament: Annotated[
        str | None, about("The id of the tournament that the hand is part of.")
    ] = None
    practice: Annotated[Practice | None, about("Null unless it is a practice hand.")] = None
    kind: Annotated[TableKind, about("The kind of table.")] = "private"

    def __post_init__(self) -> None:
        if self.practice:
            force_setattr(self, "kind", "practice")
        elif self.tournament:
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
    "practice": Traits(drawn=True, wallets=False),
}


def traits(venue: Venue) -> Traits:
    return _TRAITS[venue.kind]
