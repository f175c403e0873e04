"""Starting a season, and running a tournament."""

from typing import Annotated, Literal

from litestar import Controller, post
from litestar.params import JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Meta, Struct

from showhand import Tournament
from showhand.adapters.http.call import Call
from showhand.adapters.http.routes.admin.acting import ADMIN, log
from showhand.adapters.http.routes.common import TournamentId
from showhand.adapters.http.routes.records import Season
from showhand.adapters.http.routes.tables import check_bot
from showhand.adapters.http.routes.tournaments import clubs_own


class NewTournament(Struct, forbid_unknown_fields=True):
    """`prizes` are chips from the house, from first place down. Everyone starts with `chips`.

    The room's `base` doubles every `level_seconds`. With `starts_at`, it starts by itself then.
    With `repeat` too, its end opens the next.
    """

    room: str | None = None
    prizes: tuple[int, ...] = ()
    level_seconds: float = 300
    chips: int | None = None
    starts_at: float | None = None
    repeat: Literal["daily", "weekly"] | None = None


class NewBots(Struct, forbid_unknown_fields=True):
    """A computer player for each item, which is one of the `bots` of `/v1/site`."""

    bots: Annotated[tuple[str, ...], Meta(min_length=1)]


@post("/seasons")
async def new_season(request: Call) -> Season:
    """Start a new season, and get the one that ended. Wallets are untouched."""
    ended = await request.engine.new_season(request.club, by=ADMIN, request=request.once)
    log("ended a season", season=ended.number)
    return Season.of(ended)


class Tournaments(Controller):
    path = "/tournaments"

    @post()
    async def open_tournament(self, request: Call, data: JSONBody[NewTournament]) -> Tournament:
        """Open a tournament for entries."""
        opened = await request.engine.open_tournament(
            request.club,
            room=data.room,
            prizes=data.prizes,
            level_seconds=data.level_seconds,
            chips=data.chips,
            starts_at=data.starts_at,
            repeat=data.repeat,
            by=ADMIN,
            request=request.once,
        )
        log("opened a tournament", tournament=opened.id)
        return opened

    @post("/{tournament:str}/bots", status_code=200)
    async def add_tournament_bots(
        self, request: Call, tournament: TournamentId, data: JSONBody[NewBots]
    ) -> Tournament:
        """Enter computer players."""
        for bot in data.bots:
            check_bot(request, bot)
        return await request.engine.add_tournament_bots(
            await clubs_own(request, tournament), data.bots, by=ADMIN, request=request.once
        )

    @post("/{tournament:str}/start", status_code=200)
    async def start_tournament(self, request: Call, tournament: TournamentId) -> Tournament:
        """Close the entries, and deal the first hands."""
        return await request.engine.start_tournament(
            await clubs_own(request, tournament), by=ADMIN, request=request.once
        )

    @post("/{tournament:str}/cancel", status_code=200)
    async def cancel_tournament(self, request: Call, tournament: TournamentId) -> Tournament:
        """Call a tournament off. No prize is paid, and one that recurs stops."""
        return await request.engine.cancel_tournament(
            await clubs_own(request, tournament), by=ADMIN, request=request.once
        )


ROUTES: list[ControllerRouterHandler] = [new_season, Tournaments]
