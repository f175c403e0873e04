"""Players, under the host's own keys."""

from collections.abc import Iterable
from unicodedata import normalize

from msgspec.structs import replace
from sqlalchemy import ColumnElement, select, update

from showhand.core.checks import check_name
from showhand.core.club.members import FORGOTTEN, NO_NAME, Player
from showhand.core.errors import Refused
from showhand.core.refusals import Refusal
from showhand.store.db import schema
from showhand.store.db.paging import cursor, page
from showhand.store.db.rows import PLAYERS
from showhand.store.game import chips
from showhand.store.game.checks import check_key
from showhand.store.projections.results import relist
from showhand.store.read.reading import Reading
from showhand.store.write.locked_club import LockedClub

_players = schema.players.c


def player(locked: LockedClub, club: str, key: str, name: str) -> Player:
    """The player with this key, under this name. A new one gets the starting chips."""
    check_name(name)
    found = find_player(locked, club, key)
    if found is None:
        locked.put_player(found := Player(locked.new_id(), club, key, name))
        chips.welcome(locked, found)
    elif found.name != name or found.gone:
        locked.put_player(replace(found, name=name, gone=False))
        if found.gone:
            relist(locked, locked.player(found.id))
    return locked.player(found.id)


def find_player(db: Reading, club: str, key: str) -> Player | None:
    """The club's player with this key, if there is one."""
    return db.player_with(club, check_key("a key", key))


def get_player(db: Reading, player: str) -> Player:
    """The player with this id."""
    return PLAYERS.get(db.sql(), player)


def get_players(db: Reading, ids: Iterable[str]) -> dict[str, Player]:
    """Several at once. An id that names nobody, such as a computer's, is left out."""
    return PLAYERS.many(db.sql(), ids)


def players(
    db: Reading, club: str, *, name: str = "", offset: int = 0, limit: int = 100
) -> list[Player]:
    """The club's players whose name holds `name`, or whose id or key it is, in order of name.

    Case and width do not matter. Those who have been forgotten are left out.
    """
    erased = _players.key.startswith(FORGOTTEN) & (_players.name == NO_NAME)
    query = select(_players.id, _players.key, _players.name)
    rows = db.sql().execute(query.where(_players.club == db.club_row(club).id, ~erased))
    # The databases fold case differently, and SQLite only in ASCII.
    named = ((_folded(str(row.name)), row) for row in rows)
    whole, part = name.strip(), _folded(name)
    found = sorted((its, row.id) for its, row in named if part in its or whole in (row.id, row.key))
    ids = [id for _, id in found[cursor(offset) :][: page(limit)]]
    sound = PLAYERS.many(db.sql(), ids)
    return [sound[id] for id in ids if id in sound]


def _folded(name: str) -> str:
    return normalize("NFKC", name).casefold().strip()


def rekey_player(club: LockedClub, player: str, key: str) -> Player:
    """Give a player another key, which nobody else in the club has."""
    rekeyed = replace(club.player(player), key=key)
    if (holder := find_player(club, club.id, key)) and holder.id != player:
        raise Refused(Refusal("key_taken"))
    club.execute(update(schema.players).where(_players.id == player).values(key=key))
    club.put_player(rekeyed)
    return rekeyed


def those_with(club: LockedClub, test: ColumnElement[bool]) -> list[Player]:
    query = select(_players.id).where(_players.club == club.id, test).order_by(_players.id)
    return list(club.players(club.sql().scalars(query).all()).values())
