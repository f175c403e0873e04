"""Starting a season, and running a tournament."""

from typing import Annotated, Literal

from litestar import Controller, get, post
from litestar.params import JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Meta, Struct

from showhand import Tournament
from showhand.adapters.chat import notes
from showhand.adapters.http.call import Call
from showhand.adapters.http.routes.admin.acting import ADMIN, InClub, club_meant, log
from showhand.adapters.http.routes.common import PAGE, Limit, Page, TournamentId
from showhand.adapters.http.routes.records import Season
from showhand.adapters.http.routes.tables import check_bot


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


@get("/seasons")
async def club_seasons(request: Call, club: InClub = None, limit: Limit = PAGE) -> Page[Season]:
    """A club's latest seasons, beginning with the one that is running."""
    found = await request.engine.seasons(await club_meant(request, club), limit=limit)
    return Page([Season.of(season) for season in found], None)


@post("/seasons")
async def new_season(request: Call, club: InClub = None) -> Season:
    """Start a new season, and get the one that ended. Wallets are untouched."""
    club = await club_meant(request, club)
    ended = await request.engine.new_season(club, by=ADMIN, request=request.once)
    log("ended a season", club=club, season=ended.number)
    return Season.of(ended)


class Tournaments(Controller):
    path = "/tournaments"

    @get()
    async def club_tournaments(
        self, request: Call, club: InClub = None, limit: Limit = PAGE
    ) -> Page[Tournament]:
        """A club's latest tournaments, newest first."""
        club = await club_meant(request, club)
        return Page(await request.engine.tournaments(club, limit=limit), None)

    @post()
    async def open_tournament(
        self, request: Call, data: JSONBody[NewTournament], club: InClub = None
    ) -> Tournament:
        """Open a tournament for entries. A group's is played where its last table stood."""
        club = await club_meant(request, club)
        group = await notes.description(club).load(request.engine)
        opened = await request.engine.open_tournament(
            club,
            place=None if club == request.site.club else group.place,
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
            tournament, data.bots, by=ADMIN, request=request.once
        )

    @post("/{tournament:str}/start", status_code=200)
    async def start_tournament(self, request: Call, tournament: TournamentId) -> Tournament:
        """Close the entries, and deal the first hands."""
        return await request.engine.start_tournament(tournament, by=ADMIN, request=request.once)

    @post("/{tournament:str}/cancel", status_code=200)
    async def cancel_tournament(self, request: Call, tournament: TournamentId) -> Tournament:
        """Call a tournament off. No prize is paid, and one that recurs stops."""
        return await request.engine.cancel_tournament(tournament, by=ADMIN, request=request.once)


ROUTES: list[ControllerRouterHandler] = [club_seasons, new_season, Tournaments]
