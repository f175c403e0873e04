"""Tournaments, for their players and for whoever watches."""

from typing import Annotated

from litestar import Controller, Router, delete, get, post, put
from litestar.params import QueryParameter

from showhand import NotFound, Refusal, Refused, Tournament, View
from showhand.adapters.http.call import Call, signed_in
from showhand.adapters.http.routes.common import PAGE, Cursor, Limit, Page, TournamentId, page_of

Unfinished = Annotated[bool, QueryParameter(description="Only those that are open or in play.")]


@get("/tournaments")
async def list_tournaments(
    request: Call, limit: Limit = PAGE, unfinished: Unfinished = False
) -> Page[Tournament]:
    """The club's latest tournaments, newest first."""
    return Page(
        await request.engine.tournaments(request.club, limit=limit, unfinished=unfinished), None
    )


class OneTournament(Controller):
    path = "/tournaments/{tournament:str}"

    @get()
    async def get_tournament(self, request: Call, tournament: TournamentId) -> Tournament:
        """A tournament and its standings. Anybody who has its id may see it."""
        return await request.engine.tournament(tournament)

    @get("/hands")
    async def tournament_hands(
        self, request: Call, tournament: TournamentId, cursor: Cursor = 0, limit: Limit = PAGE
    ) -> Page[View]:
        """Public views of its hands, oldest first."""
        found = await request.engine.tournament_hands(tournament, after=cursor, limit=limit + 1)
        return page_of(found, limit, lambda hand: hand.number)

    @post("/players", before_request=signed_in, status_code=200)
    async def enter(self, request: Call, tournament: TournamentId) -> Tournament:
        """Enter, which is free. `/v1/me` then names each of the caller's hands in turn."""
        if (await request.engine.tournament(tournament)).club != request.club:
            raise NotFound("tournament", tournament)  # another club's can only be watched
        request.site.limiter.seatings.spend_between_hands(
            await request.caller(), request.visit.address
        )
        await request.play_here()
        return await request.engine.enter(request.player, tournament, request=request.once)

    @delete("/players", before_request=signed_in, status_code=200)
    async def withdraw(self, request: Call, tournament: TournamentId) -> Tournament:
        """Take back an entry. After the start, this is giving up."""
        if (await request.caller()).tournament != tournament:
            raise Refused(Refusal("not_entered"))
        return await request.engine.withdraw(request.player)


@put("/me/presence", before_request=signed_in, status_code=204)
async def come_back(request: Call) -> None:
    """Say that a tournament's silent player is back, so that they are no longer folded at once."""
    await request.play_here()
    await request.engine.come_back(request.player)


router = Router(
    "/", tags=["Tournaments"], route_handlers=[list_tournaments, OneTournament, come_back]
)
