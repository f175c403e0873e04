"""What the admin token allows. It shows no hidden card, and makes no move."""

import logging
from typing import Annotated

from litestar import Router, delete, get, post
from litestar.params import JSONBody, PathParameter
from msgspec import Meta, Struct

from showhand import MAX_CHIPS, View
from showhand.adapters.http.call import Call, admin_only
from showhand.adapters.http.routes.hands import HandId
from showhand.adapters.http.routes.paging import PAGE, Cursor, Limit, Page
from showhand.adapters.http.routes.players import Gift, Me
from showhand.adapters.http.routes.tables import unfinished

logger = logging.getLogger("showhand.admin")

PlayerId = Annotated[str, PathParameter(description="A player's id.")]


class Grant(Struct, forbid_unknown_fields=True):
    """Chips to add, or to take if negative; not 0. Each `key` has one effect, ever."""

    chips: Annotated[int, Meta(ge=-MAX_CHIPS, le=MAX_CHIPS)]
    key: Annotated[str, Meta(min_length=1, max_length=256)]


@get("/hands")
async def list_hands(request: Call, cursor: Cursor = 0, limit: Limit = PAGE) -> Page[View]:
    """The site's unfinished hands, those at private tables too."""
    return await unfinished(request, cursor, limit, private=True)


@post("/hands/{hand:str}/void", status_code=200)
async def void(request: Call, hand: HandId) -> View:
    """Call a hand off and give every stake back."""
    await request.engine.void(hand)
    _log("voided a hand", hand=hand)
    return await request.engine.view(hand)


@get("/players/{player:str}")
async def get_player(request: Call, player: PlayerId) -> Me:
    """A player's chips, and where they sit or wait."""
    return Me.of(await request.site.member(player))


@post("/players/{player:str}/grants", status_code=200)
async def grant(request: Call, player: PlayerId, data: JSONBody[Grant]) -> Gift:
    """Give a player chips, or take some."""
    await request.site.member(player)
    done = await request.engine.grant(player, data.chips, key=data.key)
    _log("granted chips", player=player, chips=done.chips)
    return Gift(done.chips)


@delete("/players/{player:str}/tokens")
async def revoke_tokens(request: Call, player: PlayerId) -> None:
    """Revoke all of a player's tokens, which locks them out for good."""
    tokens = request.site.tokens
    await request.site.member(player)
    while left := await tokens.of(player, ""):  # they may be making more meanwhile
        for token in left:
            await tokens.revoke(player, token.id)
    _log("revoked a player's tokens", player=player)


def _log(action: str, **facts: object) -> None:
    logger.info(action, extra={"facts": facts})


router = Router(
    "/admin",
    tags=["Admin"],
    before_request=admin_only,
    route_handlers=[list_hands, void, get_player, grant, revoke_tokens],
)
