"""Seeing the unfinished hands, and calling one off."""

from typing import Literal

from litestar import get, post
from msgspec import Struct

from showhand import DamagedHand, View
from showhand.adapters.http.apidoc.openapi import JSON
from showhand.adapters.http.call import Call
from showhand.adapters.http.routes.admin.acting import ADMIN, InClub, club_meant, log
from showhand.adapters.http.routes.common import PAGE, Cursor, HandId, Limit, Page, page_of


class Unreadable(Struct):
    """A damaged hand, of which no view can be made."""

    id: str
    status: Literal["void"]


@get("/hands")
async def list_hands(
    request: Call, club: InClub = None, cursor: Cursor = 0, limit: Limit = PAGE
) -> Page[View]:
    """A club's unfinished hands, those at private tables too."""
    club = await club_meant(request, club)
    found = await request.engine.unfinished(club, after=cursor, limit=limit + 1)
    return page_of(found, limit, lambda hand: hand.number)


@post("/hands/{hand:str}/void", status_code=200, opt={JSON: (View, Unreadable)})
async def void(request: Call, hand: HandId) -> View | Unreadable:
    """Call a hand off and give every stake back, even if it is damaged."""
    await request.engine.void(hand, by=ADMIN)
    log("voided a hand", hand=hand)
    try:
        return await request.engine.view(hand)
    except DamagedHand:
        return Unreadable(hand, "void")


ROUTES = [list_hands, void]
