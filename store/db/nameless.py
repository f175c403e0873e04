"""Earlier releases named a chat member who had no nickname by their id on the platform.

Events are never changed, so that name is hidden as they are read.
"""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection, select

from showhand.core.club.members import NO_NAME, PLATFORM_ID, gives_away
from showhand.core.hand.events import Left, Queued, Sat, Started
from showhand.core.tournament.events import Entered
from showhand.store.db import schema

E = TypeVar("E", bound=Struct)

_NAMING = {Sat, Queued, Started, Left, Entered}
_players, _clubs = schema.players.c, schema.clubs.c
_IN_CHAT = select(_players.id, _players.key).where(
    _players.club == _clubs.id, _clubs.key.startswith(_clubs.frontend + ":")
)


def without_ids(connection: Connection, events: Sequence[E]) -> Sequence[E]:
    """Hardly any name looks like an id, so this seldom costs a query."""
    people = (one for event in events if type(event) in _NAMING for one in _people(event))
    doubtful = {(one.player, one.name) for one in people if PLATFORM_ID.fullmatch(one.name)}
    if not doubtful:
        return events
    rows = connection.execute(_IN_CHAT.where(_players.id.in_([id for id, _ in doubtful])))
    keys = {row.id: row.key for row in rows}
    exposed = {(id, name) for id, name in doubtful if gives_away(name, keys.get(id, ""))}
    return [_hide(event, exposed) for event in events]


def _people(event: Any) -> Iterator[Any]:
    if isinstance(event, Started):
        yield from event.entrants
    else:
        yield event.entrant if isinstance(event, Sat | Queued) else event


def _hide(event: Any, exposed: set[tuple[str, str]]) -> Any:
    def hidden(one: Any) -> Any:
        return replace(one, name=NO_NAME) if (one.player, one.name) in exposed else one

    match event:
        case Started():
            return replace(event, entrants=tuple(map(hidden, event.entrants)))
        case Sat() | Queued():
            return replace(event, entrant=hidden(event.entrant))
        case Left() | Entered():
            return hidden(event)
    return event
