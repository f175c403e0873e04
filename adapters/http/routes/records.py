"""How players have done: each one's record and honours, the boards, and past seasons."""

from typing import Annotated, Self

from litestar import Router, get
from litestar.params import QueryParameter
from msgspec import Struct

import showhand
from showhand import Honour, HonourKind, Period, Stats
from showhand.adapters.http.call import Call, signed_in
from showhand.adapters.http.routes.common import PAGE, Cursor, Limit, Page, PlayerId

_MAX_RANK = 10_000  # as deep as the engine ranks

Over = Annotated[Period, QueryParameter(description="The time covered, by the club's time zone.")]
BoardOver = Annotated[
    Period | None,
    QueryParameter(description="With a period, hands with a computer player do not count."),
]
Players = Annotated[
    str, QueryParameter(max_length=4000, description="Players' ids, with commas between them.")
]


class Standing(Struct):
    rank: int
    id: str
    name: str
    net: int
    hands: int
    wins: int

    @classmethod
    def of(cls, one: showhand.Standing) -> Self:
        return cls(one.rank, one.player, one.name, one.net, one.hands, one.wins)


class Season(Struct):
    """The first has no `started_at`, and the running one no `ended_at` or final `standings`."""

    number: int
    started_at: float | None
    ended_at: float | None
    standings: list[Standing]

    @classmethod
    def of(cls, season: showhand.Season) -> Self:
        standings = [Standing.of(one) for one in season.standings]
        return cls(season.number, season.started_at, season.ended_at, standings)


@get("/players/{player:str}/stats")
async def stats(request: Call, player: PlayerId, period: Over = "all") -> Stats:
    """The record of a player of the club. It holds only what their tables saw."""
    return await request.engine.stats((await request.member(player)).id, period)


@get("/players/{player:str}/honours")
async def honours(request: Call, player: PlayerId) -> Page[Honour]:
    """One for each kind that a player of the club has earned, the best first."""
    return Page(await request.engine.honours((await request.member(player)).id), None)


@get("/honours")
async def best_honours(request: Call, players: Players = "") -> dict[str, HonourKind]:
    """The honour to show beside each of these players' names, for those who have any."""
    found = await request.engine.get_players(players.split(","))
    members = [id for id, player in found.items() if player.club == request.club]
    return await request.engine.best_honours(members)


@get("/leaderboard")
async def leaderboard(
    request: Call, period: BoardOver = None, cursor: Cursor = 0, limit: Limit = PAGE
) -> Page[Standing]:
    """Those who have finished a hand, by chips won less chips lost."""
    engine, club = request.engine, request.club
    if cursor >= _MAX_RANK:
        return Page([], None)
    if period:
        board = await engine.board(club, period, offset=cursor, limit=limit)
        more = cursor + limit < board.size
        return Page([Standing.of(one) for one in board.standings], cursor + limit if more else None)
    best = await engine.ranked_leaderboard(club, offset=cursor, limit=limit + 1)
    return Page(
        [Standing.of(one) for one in best[:limit]], cursor + limit if best[limit:] else None
    )


@get("/me/standing", before_request=signed_in)
async def own_standing(request: Call, period: Over = "season") -> Standing | None:
    """The caller's line on a period's board, or null if they are not on it."""
    board = await request.engine.board(request.club, period, player=request.player, limit=1)
    return Standing.of(board.own) if board.own else None


@get("/seasons")
async def seasons(request: Call, limit: Limit = PAGE) -> Page[Season]:
    """The latest seasons, beginning with the one that is running."""
    found = await request.engine.seasons(request.club, limit=limit)
    return Page([Season.of(season) for season in found], None)


router = Router(
    "/",
    tags=["Records"],
    route_handlers=[stats, honours, best_honours, leaderboard, own_standing, seasons],
)
