"""All that chat keeps in the store's notes, each kind with its scope, its key and its type.

Scopes, keys and values are stored formats, so none of them may change.
"""

from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Self, TypeVar, cast

from msgspec import Struct, json

from showhand import Engine, Game, Player, View
from showhand.adapters.chat.settings import Pace
from showhand.adapters.text.languages import Language

T = TypeVar("T")

# The platform is not asked again meanwhile, so a former admin keeps the right this long at most.
_ADMIN_SECONDS = 12 * 3600
_MOST_GROUPS = 200  # of one user


@dataclass(frozen=True)
class Note(Generic[T]):
    """One stored value. `get` and `put` are for a command, and `load` and `save` for outside one.

    Text is stored as it is, and anything else as JSON. Writing None deletes the note.
    """

    scope: str
    key: str
    default: T  # which also gives the type

    def get(self, game: Game) -> T:
        return self._decode(game.note(self.scope, self.key))

    def put(self, game: Game, value: T | None) -> None:
        game.set_note(self.scope, self.key, self._encode(value))

    async def load(self, engine: Engine) -> T:
        return self._decode(await engine.note(self.scope, self.key))

    async def save(self, engine: Engine, value: T | None) -> None:
        await engine.set_note(self.scope, self.key, self._encode(value))

    def _decode(self, stored: str | None) -> T:
        if not stored:
            return self.default
        kind: Any = type(self.default)
        return cast("T", stored if kind is str else json.decode(stored, type=kind))

    def _encode(self, value: T | None) -> str | None:
        return value if value is None or isinstance(value, str) else json.encode(value).decode()


# Of a group


class Choices(Struct, frozen=True):
    """What a group's admins have set. None leaves it to the operator and the platform."""

    language: Language | None = None
    pace: Pace | None = None
    pictures: bool = True
    recall: bool = False
    first_id: str | None = None  # the id that the operator may have listed, if it has changed


def choices(club: str) -> Note[Choices]:
    return Note(club, "choices", Choices())


class Description(Struct, frozen=True):
    """What the web table knows of a group. `login` and `logout` are spelled as it types them.

    A table that a member opens on the web appears at `place`, and by default plays as `room`.
    """

    title: str = ""
    login: str = "login"
    logout: str = "logout"
    place: str = ""
    room: str = "classic"


def description(club: str) -> Note[Description]:
    return Note(club, "web", Description())


class Skew(NamedTuple):
    """How far the platform's clock is ahead of ours, and the stamp at which it stuck, if it has."""

    seconds: float | None = None
    stopped_at: float | None = None


def skew(club: str) -> Note[Skew]:
    return Note(club, "clock", Skew())


class Stage(NamedTuple):
    """How release 0.2.0 stored the point up to which it had told of a tournament."""

    status: str
    level: int
    still_in: int


class Announced(Struct, frozen=True):
    """The season that the group has been told of, and the version of each recent tournament."""

    season: int = 1
    tournaments: dict[str, int | Stage] = {}


def announced(club: str) -> Note[Announced]:
    return Note(club, "announced", Announced())


def day_told(club: str) -> Note[int]:
    """The last day whose deal the group has been told of."""
    return Note(club, "day told", 0)


def honours_told(club: str) -> Note[int]:
    """The cursor of the last honour that the group has been told of."""
    return Note(club, "honours told", 0)


def moved(old_key: str) -> Note[str]:
    """The club of a group whose id has changed, under the key that it had."""
    return Note(old_key, "moved", "")


def target(frontend: str, place: str) -> Note[str]:
    """How a host reaches a group or one of its topics, in the host's own form."""
    return Note(f"{frontend}#targets", place, "")


def muted_at(frontend: str, group: str) -> Note[float]:
    """When a whole group was muted, by the platform's clock. It is deleted when that ends."""
    return Note(f"{frontend}#muted", group, 0.0)


def muted_groups(game: Game, frontend: str) -> dict[str, float]:
    stored = _all(game, muted_at(frontend, "").scope)
    return {group: float(since) for group, since in stored.items()}


# Of a table


class Mark(NamedTuple):
    """A point in a table's history. A later one is greater."""

    number: int = 0
    version: int = 0
    hand: str = ""

    @classmethod
    def of(cls, view: View) -> Self:
        return cls(view.number, view.version, view.id)


def shown(view: View, player: str = "") -> Note[Mark]:
    """How much of this hand's table its group has been shown, or else one player in private."""
    key = f"shown:{view.venue.table}:{player}".removesuffix(":")
    return Note(view.venue.club, key, Mark(view.number, 0, view.id))


# Of a member


def asked(player: Player) -> Note[str]:
    """What we last asked them to make clear."""
    return Note(player.club, f"asked:{player.id}", "")


def keep_cut(game: Game, player: Player, deck: str, text: str) -> None:
    """`deck` is a hand's id, or the seal of a hand that is still to come."""
    _cut(player).put(game, f"{deck} {text}")


def kept_cut(game: Game, player: Player, *deck: str | None) -> str | None:
    """The text with which they cut this deck before they were ready."""
    of_deck, _, text = _cut(player).get(game).partition(" ")
    return text if of_deck in deck else None


def vouch_for_admin(game: Game, player: Player, is_admin: bool) -> None:
    """Record whether the platform says, just now, that this member is an admin of the group."""
    note = _admin_until(player)
    if is_admin or note.get(game):
        note.put(game, int(game.now()) + _ADMIN_SECONDS if is_admin else None)


async def is_group_admin(engine: Engine, player: Player) -> bool:
    return engine.now() < await _admin_until(player).load(engine)


def invited_until(frontend: str, user: str) -> Note[int]:
    """Until when we accept the friend request that we asked a user for."""
    return Note(f"{frontend}#invited", user, 0)


def greeted(frontend: str, user: str) -> Note[bool]:
    """Whether a greeting has reached them in private, with nothing refused since."""
    return Note(f"{frontend}#greeted", user, False)


class Chosen(NamedTuple):
    """The club that a user's private words are for, and any word that waits for that choice."""

    club: str = ""
    asked: str = ""
    until: int = 0


def chosen(frontend: str, user: str) -> Note[Chosen]:
    return Note(f"{frontend}#chosen", user, Chosen())


class Practising(Struct, frozen=True):
    """The practice hand that a user plays in private, and the version that they have been told."""

    club: str = ""
    player: str = ""
    hand: str = ""
    told: int = 0
    again: bool = False  # it is to be shown even if nothing has happened
    paused: bool = False


def practice(frontend: str, user: str) -> Note[Practising]:
    return Note(f"{frontend}#practice", user, Practising())


def practisers(frontend: str, game: Game) -> list[str]:
    return list(_all(game, practice(frontend, "").scope))


def add_club(game: Game, frontend: str, player: Player) -> None:
    """Count the player's club among those of the user, whose private messages name no group."""
    known = clubs_of(game, frontend, player.key)
    if player.club not in known.values():
        Note(_user(frontend, player.key), player.club, 0).put(game, len(known) + 1)


def clubs_of(game: Game, frontend: str, user: str) -> dict[int, str]:
    """The clubs that a user plays in, each by a small number that never changes."""
    stored = game.notes(_user(frontend, user), limit=_MOST_GROUPS)
    return dict(sorted((int(number), club) for club, number in stored.items()))


def _all(game: Game, scope: str) -> dict[str, str]:
    found: dict[str, str] = {}
    while page := game.notes(scope, after=next(reversed(found), "")):
        found |= page
    return found


def _cut(player: Player) -> Note[str]:
    return Note(player.club, f"cut:{player.id}", "")


def _admin_until(player: Player) -> Note[int]:
    return Note(player.club, f"admin:{player.id}", 0)


def _user(frontend: str, user: str) -> str:
    return f"{frontend}/{user}"
