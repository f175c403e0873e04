"""The caller's own chips, seat and past hands."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import partial
from typing import Annotated, Self

from litestar import Router, get, post, route
from litestar.params import JSONBody, QueryParameter
from litestar.types import ASGIApp
from msgspec import Struct

from showhand import Engine, Gifts, Played, Player
from showhand.adapters.http import streams
from showhand.adapters.http.call import Call, signed_in
from showhand.adapters.http.routes.common import PAGE, Cursor, Limit, Page, page_of
from showhand.adapters.http.routes.rooms import stop_waiting

Waiting = Annotated[
    bool, QueryParameter(description="Leave the pool when the client closes this stream.")
]
PoorIn = Annotated[str | None, QueryParameter(description="The room that relief would be for.")]
WithVoid = Annotated[bool, QueryParameter(description="Also list hands that were called off.")]


class Me(Struct):
    """`chips` are free, and `in_play` are in escrow. `hand` is the unfinished one sat in.

    One who waits has `queued_at`, the hand in whose queue they stand, or `pool`, a room's name.
    `tournament` is the one that they have entered and are still in. `practice` is their latest
    unfinished practice hand. Beginning or ending one is not by itself a change that is streamed.
    """

    id: str
    name: str
    chips: int
    in_play: int
    hand: str | None
    queued_at: str | None
    pool: str | None
    last_hand: str | None
    hands: int
    wins: int
    net: int
    club: str
    tournament: str | None
    banned: bool
    practice: str | None

    @classmethod
    async def own(cls, engine: Engine, player: Player) -> Self:
        """For the player's own eyes, since nobody else may know of their practice hand."""
        return cls.of(player, next((one.id for one in await engine.practising(player.id)), None))

    @classmethod
    def of(cls, player: Player, practice: str | None = None) -> Self:
        return cls(
            id=player.id,
            name=player.name,
            chips=player.chips,
            in_play=player.in_play,
            hand=None if player.queued else player.hand,
            queued_at=player.hand if player.queued else None,
            pool=player.pool,
            last_hand=player.last_hand,
            hands=player.hands,
            wins=player.wins,
            net=player.net,
            club=player.club,
            tournament=player.tournament,
            banned=player.banned,
            practice=practice,
        )


class Gift(Struct):
    """The chips that were added."""

    chips: int


class Relief(Struct, forbid_unknown_fields=True):
    """The room that the player cannot afford. Without one, they must be unable to afford any."""

    room: str | None = None


@get("/")
async def me(request: Call) -> Me:
    """The caller's chips, and where they sit or wait."""
    return await Me.own(request.engine, await request.caller())


@route("/updates", http_method=streams.METHODS, status_code=200, opt={streams.MEDIA_TYPE: Me})
async def follow_me(request: Call, waiting: Waiting = False) -> ASGIApp:
    """A stream of the same: as it stands, and then at each change."""
    engine, player = request.engine, request.player
    leave = partial(stop_waiting, engine, request.club, player) if waiting else None
    return streams.EventStream(request.visit, _changes(engine, player), on_hang_up=leave)


async def _changes(engine: Engine, player: str) -> AsyncGenerator[bytes, None]:
    async with aclosing(engine.watch_player(player)) as changes:
        async for changed in changes:
            yield streams.frame(await Me.own(engine, changed))


@get("/gifts")
async def gifts(request: Call, room: PoorIn = None) -> Gifts:
    """The chips that a check-in and relief would each give now."""
    return await request.engine.gifts(request.player, room)


@post("/check-in", status_code=200)
async def check_in(request: Call) -> Gift:
    """Collect the day's chips."""
    return Gift((await request.engine.check_in(request.player, request=request.once)).chips)


@post("/relief", status_code=200)
async def relief(request: Call, data: JSONBody[Relief]) -> Gift:
    """Be topped up when too poor to sit down."""
    done = await request.engine.relief(request.player, data.room, request=request.once)
    return Gift(done.chips)


@get("/history")
async def history(
    request: Call, cursor: Cursor = 0, limit: Limit = PAGE, void: WithVoid = False
) -> Page[Played]:
    """The caller's finished hands, newest first."""
    played = await request.engine.history(
        request.player, before=cursor or None, limit=limit + 1, void=void
    )
    return page_of(played, limit, lambda line: line.number)


router = Router(
    "/me",
    tags=["Players"],
    before_request=signed_in,
    route_handlers=[me, follow_me, gifts, check_in, relief, history],
)
