"""The day's deal: the same five hands for every member of a club."""

from litestar import Router, get, post
from msgspec import Struct

from showhand import Daily, DailyStanding
from showhand.adapters.http.call import Call, signed_in
from showhand.adapters.http.routes.common import PAGE, Cursor, Limit, Page


class DailyHand(Struct):
    """It is dealt already. Nobody else can see it until the day ends."""

    hand: str


class ExpertsDay(Struct):
    """Its net in each hand, in a member's seat."""

    nets: tuple[int, ...]


@post("/daily/hands", before_request=signed_in)
async def play_daily(request: Call) -> DailyHand:
    """The caller's unfinished hand of today's deal, or else the next."""
    return DailyHand((await request.engine.play_daily(request.player, request=request.once)).id)


@get("/daily")
async def daily(request: Call) -> Daily:
    """Today's deal. How the others did on each hand is shown once the caller has finished."""
    return await request.engine.daily(request.club, request.viewer)


@get("/daily/expert", before_request=signed_in)
async def experts_daily(request: Call) -> ExpertsDay:
    """What the expert made of today's cards, for a caller who has finished them."""
    return ExpertsDay(await request.engine.experts_daily(request.player))


@get("/daily/week")
async def daily_week(request: Call, cursor: Cursor = 0, limit: Limit = PAGE) -> Page[DailyStanding]:
    """The players by their scores since Monday, over the days that they finished."""
    everybody, end = await request.engine.daily_week(request.club), cursor + limit
    return Page(list(everybody[cursor:end]), end if everybody[end:] else None)


@get("/daily/last")
async def last_daily(request: Call) -> Daily | None:
    """The latest deal that has ended, with the ids of everybody's hands, or null."""
    return await request.engine.last_daily(request.club, request.viewer)


router = Router(
    "/",
    tags=["The day's deal"],
    route_handlers=[play_daily, daily, experts_daily, daily_week, last_daily],
)
