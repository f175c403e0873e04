"""A tournament as anybody may see it."""

from showhand.core.rules import Rules
from showhand.core.tournament.events import CallOff, Finish, Repeat
from showhand.core.tournament.state import Entry, State, Status
from showhand.core.values import Value


class Placing(Value, frozen=True):
    """One player's place in a tournament."""

    player: str
    name: str
    bot: str | None
    chips: int  # as of their last finished hand
    place: int | None  # None while they are in
    prize: int
    silent: bool  # they are folded at once, until they come back
    table: str | None
    forfeit: bool = False  # they get no prize: they gave up, were banned, or never made a move


class Tournament(Value, frozen=True):
    """A tournament as it stands."""

    id: str
    club: str
    number: int  # short, and unique in the club
    version: int  # how many events it has
    status: Status
    room: str
    rules: Rules  # at this level
    place: str | None
    chips: int  # that each entrant starts with
    prizes: tuple[int, ...]  # from first place
    level: int  # from 1
    level_seconds: float
    level_ends: float | None
    starts_at: float | None
    most_players: int
    hands: int  # finished
    standings: tuple[Placing, ...]  # best first
    paused_until: float | None = None  # when it ends, unless a silent person comes back
    ending: Finish | CallOff | None = None
    winner: str | None = None  # whoever came first, unless that place is forfeit
    repeat: Repeat | None = None
    follows: str | None = None  # the one before it, if it recurs


def view(state: State) -> Tournament:
    opened, series = state.opened, state.opened.series
    entries = sorted(state.entries.values(), key=lambda one: (one.place or 0, -one.chips))
    standings = tuple(_placing(one, state) for one in entries)
    won = state.status == "finished" and not standings[0].forfeit
    return Tournament(
        id=opened.id,
        club=opened.club,
        number=opened.number,
        version=state.version,
        status=state.status,
        room=opened.room,
        rules=state.rules,
        place=opened.place,
        chips=opened.chips,
        prizes=opened.prizes,
        level=state.level,
        level_seconds=opened.level_seconds,
        level_ends=state.level_ends,
        starts_at=opened.starts_at,
        most_players=state.most_players,
        hands=state.hands,
        standings=standings,
        paused_until=state.paused_until,
        ending=state.ending,
        winner=standings[0].player if won else None,
        repeat=None if series is None else "daily" if series.weekday is None else "weekly",
        follows=series.follows if series else None,
    )


def _placing(e: Entry, state: State) -> Placing:
    forfeit = e.retired or (state.status == "finished" and not e.moved)
    return Placing(e.player, e.name, e.bot, e.chips, e.place, e.prize, e.silent, e.table, forfeit)
