"""Looking at honours, which `log/honouring.py` keeps in notes."""

from collections.abc import Iterable

from msgspec import DecodeError, json

from showhand.core.honours import Honour, HonourKind
from showhand.core.values import Value
from showhand.store.db.rows import PLAYERS
from showhand.store.game import notes
from showhand.store.read.reading import Reading

NAME = "showhand honours"  # of the follower, and of its notes' scope


class Shelf(Value, frozen=True):
    """The note of one player, under their id, or the latest awards of a club, under its id."""

    honours: tuple[Honour, ...] = ()
    days: tuple[int, ...] = ()  # the latest on which the player played
    cursor: int = 0  # of the last entry that changed it

    @staticmethod
    def of(note: str | None) -> "Shelf":
        """A damaged note counts as empty, until `rebuild` has the honours counted again."""
        try:
            return json.decode(note, type=Shelf) if note else Shelf()
        except DecodeError:
            return Shelf()


def honours(db: Reading, player: str) -> list[Honour]:
    """One for each kind that the player has earned, the best first."""
    return list(Shelf.of(notes.note(db, NAME, PLAYERS.get(db.sql(), player).id)).honours)


def best_honours(db: Reading, players: Iterable[str]) -> dict[str, HonourKind]:
    """The one to show beside each player's name, for those who have any."""
    shelves = {id: Shelf.of(note) for id, note in notes.notes(db, NAME, keys=[*players]).items()}
    return {id: shelf.honours[0].kind for id, shelf in shelves.items() if shelf.honours}


def new_honours(db: Reading, club: str, *, after: int = 0) -> list[Honour]:
    """The club's last few awards, in order. Pass the last `cursor` to get only later ones."""
    latest = Shelf.of(notes.note(db, NAME, club)).honours
    return [one for one in latest if one.cursor > after]
