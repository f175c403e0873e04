"""One hand: moving in it, and seeing it. Anybody who has its id may see the public side."""

from typing import Annotated

import msgspec
from litestar import Router, get, post
from litestar.params import JSONBody, PathParameter, QueryParameter
from litestar.types import ASGIApp, Receive, Scope, Send

from showhand import MAX_CUT_BYTES, Move, MoveKind, Notice, Record, Update, View
from showhand.adapters.http import streams
from showhand.adapters.http.call import Call, signed_in
from showhand.adapters.http.openapi import JSON
from showhand.adapters.http.streams import EventStream

HandId = Annotated[str, PathParameter(description="A hand's id.")]
After = Annotated[int, QueryParameter(ge=0, le=2**53, description="Only events past this version.")]
Version = Annotated[int, QueryParameter(ge=0, le=2**53, description="An earlier one; 0 is now.")]


class Play(msgspec.Struct, forbid_unknown_fields=True):
    """`amount` is the N of a raise; with a call or an all-in, the price that the mover saw.

    `cut` goes with `ready`, and has at most 256 bytes. With the `version` of the view that it
    answers, a move is refused once that decision has passed.
    """

    move: MoveKind
    amount: int | None = None
    cut: Annotated[str, msgspec.Meta(max_length=MAX_CUT_BYTES)] | None = None
    version: int | None = None


@post("/hands/{hand:str}/moves", before_request=signed_in, status_code=200, opt={JSON: View})
async def move(request: Call, hand: HandId, data: JSONBody[Play]) -> ASGIApp:
    """Make a move, and get the view just after it. The move is durable by then."""
    chosen = Move(data.move, data.amount, data.cut)
    after = await request.engine.move(
        request.player, hand, chosen, version=data.version, request=request.once
    )
    return _json(after)


@get("/hands/{hand:str}")
async def get_hand(request: Call, hand: HandId, version: Version = 0) -> View:
    """The hand as the caller may see it."""
    return await request.engine.view(hand, request.viewer, version=version or None)


@get("/hands/{hand:str}/events", opt={JSON: list[Notice], streams.MEDIA_TYPE: Notice})
async def events(request: Call, hand: HandId, after: After = 0) -> ASGIApp:
    """The hand's events as the caller may see them: a list, or a stream until the hand is over."""
    if streams.MEDIA_TYPE in request.visit.header(b"accept").lower():
        return EventStream(request.visit, hand, after, streams.each_event)
    after = streams.resume_after(request.visit, after)
    return _json(await request.engine.notices(hand, request.viewer, after=after))


@get("/hands/{hand:str}/updates", opt={streams.MEDIA_TYPE: Update})
async def updates(request: Call, hand: HandId, after: After = 0) -> ASGIApp:
    """A stream of the hand's events in groups, each with the view that follows it."""
    return EventStream(request.visit, hand, after, streams.whole_update)


@get("/hands/{hand:str}/export", opt={"refusable": True})
async def export(request: Call, hand: HandId) -> Record:
    """The record of a hand that is over, for `showhand verify`, with the cards the caller saw."""
    return await request.engine.export(hand, request.viewer)


def _json(value: object) -> ASGIApp:
    """A 200 with none of `Response`'s options, which cost more than routing the request does."""
    body = msgspec.json.encode(value)
    headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]

    async def reply(scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": body, "more_body": False})

    return reply


router = Router("/", tags=["Hands"], route_handlers=[move, get_hand, events, updates, export])
