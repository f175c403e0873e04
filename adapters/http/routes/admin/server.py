"""The server as a whole: how it is doing, and its log."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from litestar import get
from litestar.params import QueryParameter
from msgspec import Struct

from showhand import Follower, Game, LogEntry
from showhand.adapters.chat import notes
from showhand.adapters.http.call import Call
from showhand.adapters.http.routes.admin.clubs import NOT_CHAT, ListedClub
from showhand.adapters.http.routes.common import PAGE, Cursor, Limit, Page, page_of
from showhand.adapters.serving.backups import last_backup

After = Annotated[int, QueryParameter(ge=0, le=2**53, description="The last `cursor` seen.")]
OfClub = Annotated[str | None, QueryParameter(description="Only the entries of this club's id.")]


class DayOfPlay(Struct):
    """`day` counts from 1 January 1970. `players` leaves out those who played only tournaments."""

    day: int
    hands: int
    players: int


class Damage(Struct):
    """A hand that cannot be read. If it is `unfinished`, a void frees its players and stakes."""

    hand: str
    club: ListedClub
    unfinished: bool


class ServerStatus(Struct):
    """`bots` says of each whether it is connected. `muted` are the groups that are muted whole.

    `daily_backups` is false on PostgreSQL, or if they are switched off. `damaged` is of the
    unfinished hands and the latest 200. `stopped` are the followers that have a `failure`.
    """

    bots: dict[str, bool]
    days: list[DayOfPlay]
    database_bytes: int
    daily_backups: bool
    last_backup: float | None
    damaged: list[Damage]
    muted: list[ListedClub]
    stopped: list[Follower]


@get("/status")
async def status(request: Call) -> ServerStatus:
    """How the server is doing, and what needs attention."""
    config = request.site.config

    def read(game: Game) -> ServerStatus:
        seen = game.overview()
        frontends = dict.fromkeys(config.chat, False) | seen.connected
        bots = {name: up for name, up in frontends.items() if name not in NOT_CHAT}
        days = enumerate(zip(seen.hands, seen.players, strict=True), seen.first_day)
        return ServerStatus(
            bots=bots,
            days=[DayOfPlay(day, *counts) for day, counts in days],
            database_bytes=seen.database_bytes,
            daily_backups=bool(seen.file and config.backups.keep),
            last_backup=last_backup(Path(seen.file), config.backups) if seen.file else None,
            damaged=[
                Damage(hand, ListedClub.of(game, game.get_club(club)), hand in seen.stuck)
                for hand, club in (seen.stuck | seen.damaged).items()
            ],
            muted=[club for bot in bots for club in _muted(game, bot)],
            stopped=[one for one in game.followers() if one.failure],
        )

    return await request.engine.read(read)


def _muted(game: Game, frontend: str) -> Iterator[ListedClub]:
    for group in notes.muted_groups(game, frontend):
        if club := game.find_club(f"{frontend}:{group}"):
            yield ListedClub.of(game, club)


@get("/log")
async def read_log(
    request: Call, after: After = 0, cursor: Cursor = 0, limit: Limit = PAGE, club: OfClub = None
) -> Page[LogEntry]:
    """Every hand, tournament, season and day's deal that has ended, in one order."""
    found = await request.engine.log(max(after, cursor), limit + 1, club)
    return page_of(found, limit, lambda entry: entry.cursor)


ROUTES = [status, read_log]
