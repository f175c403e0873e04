"""One hand: moving in it, and seeing it. Anybody who has its id may see the public side."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from time import monotonic
from typing import Annotated

import msgspec
from litestar import Controller, Router, delete, get, post, route
from litestar.params import JSONBody, QueryParameter
from litestar.response.base import ASGIResponse
from litestar.types import ASGIApp

from showhand import MAX_CUT_BYTES, Move, MoveKind, Notice, Order, Record, Refused, Update, View
from showhand.adapters.http import streams
from showhand.adapters.http.apidoc.openapi import JSON
from showhand.adapters.http.call import Call, signed_in
from showhand.adapters.http.problems import MoveRefused
from showhand.adapters.http.routes.common import HandId
from showhand.adapters.http.streams import EventStream, frame

_PRESENCE_SECONDS = 8

After = Annotated[int, QueryParameter(ge=0, le=2**53, description="Only events past this version.")]
Version = Annotated[int, QueryParameter(ge=0, le=2**53, description="An earlier one; 0 is now.")]
Aside = Annotated[
    bool, QueryParameter(description="A group's member does not thereby play on the web.")
]
Which = Annotated[Order | None, QueryParameter(description="Only this order.")]


class Play(msgspec.Struct, forbid_unknown_fields=True):
    """`amount` is the N of a raise; with a call or an all-in, the price that the mover saw.

    `cut` goes with `ready`, and has at most 256 bytes. With the `version` of the view that it
    answers, a move is refused once that decision has passed. With `early`, a check, call or fold
    that comes before the mover's turn is held until then.
    """

    move: MoveKind
    amount: int | None = None
    cut: Annotated[str, msgspec.Meta(max_length=MAX_CUT_BYTES)] | None = None
    version: int | None = None
    early: bool = False


class NewOrder(msgspec.Struct, forbid_unknown_fields=True):
    """With `keep_dealing`, a `cut` counts for the hand whose `seal` is the view's `next_seal`."""

    order: Order
    cut: Annotated[str, msgspec.Meta(max_length=MAX_CUT_BYTES)] | None = None
    seal: str | None = None


class Moves(Controller):
    path = "/moves"

    @post(before_request=signed_in, status_code=200, opt={JSON: View})
    async def move(self, request: Call, hand: HandId, data: JSONBody[Play]) -> ASGIResponse:
        """Make a move, and get the view just after it. The move is durable by then."""
        engine, player = request.engine, request.player
        if data.move == "ready":  # each one is stored, and a player may say it again and again
            request.site.limiter.cuts.spend(f"{player} {hand[:40]}")
        await request.play_here(hand)
        chosen = Move(data.move, data.amount, data.cut)
        try:
            after = await engine.move(
                player, hand, chosen, version=data.version, early=data.early, request=request.once
            )
        except Refused as error:
            raise MoveRefused(error.refusal, (await engine.view(hand, player)).options) from None
        return ASGIResponse(body=msgspec.json.encode(after), media_type=JSON)

    @delete(before_request=signed_in, status_code=200)
    async def withdraw_move(self, request: Call, hand: HandId) -> View:
        """Take back a move that was given early and is still held."""
        return request.shown(await request.engine.withdraw_move(request.player, hand))


class Orders(Controller):
    path = "/orders"

    @post(before_request=signed_in, status_code=200)
    async def give_order(self, request: Call, hand: HandId, data: JSONBody[NewOrder]) -> View:
        """Have one's moves made until the hand ends, or be made ready for each next hand."""
        await request.play_here(hand)
        return await request.engine.give_order(
            request.player, hand, data.order, cut=data.cut, seal=data.seal, request=request.once
        )

    @delete(before_request=signed_in, status_code=200)
    async def cancel_orders(self, request: Call, hand: HandId, order: Which = None) -> View:
        """Take back one's standing orders, and any move that is held."""
        return request.shown(await request.engine.cancel_orders(request.player, hand, order))


@get("/")
async def get_hand(request: Call, hand: HandId, version: Version = 0) -> View:
    """The hand as the caller may see it."""
    return request.shown(await request.engine.view(hand, request.viewer, version=version or None))


@get("/events", opt={JSON: list[Notice], streams.MEDIA_TYPE: Notice})
async def events(request: Call, hand: HandId, after: After = 0) -> ASGIApp:
    """The hand's events as the caller may see them: a list, or a stream until the hand is over."""
    after = streams.resume_after(request.visit, after)
    if streams.MEDIA_TYPE in request.visit.header(b"accept").lower():
        return await _follow(request, hand, after, _each_event, streams.SLOW_PULSE_SECONDS)
    told = await request.engine.notices(hand, request.viewer, after=after)
    return ASGIResponse(body=msgspec.json.encode(told), media_type=JSON)


@route("/updates", http_method=streams.METHODS, status_code=200, opt={streams.MEDIA_TYPE: Update})
async def updates(request: Call, hand: HandId, after: After = 0, aside: Aside = False) -> ASGIApp:
    """A stream of the hand's events in groups, each with the view that follows it."""
    after = streams.resume_after(request.visit, after)

    def whole(update: Update) -> bytes:
        return frame(Update(update.notices, request.shown(update.view)), update.view.version)

    return await _follow(request, hand, after, whole, streams.QUICK_PULSE_SECONDS, aside)


@get("/export")
async def export(request: Call, hand: HandId) -> Record:
    """The record of a hand that is over, for `showhand verify`, with the cards the caller saw."""
    return await request.engine.export(hand, request.viewer)


async def _follow(
    request: Call,
    hand: str,
    after: int,
    encode: Callable[[Update], bytes],
    pulse: float,
    aside: bool = False,
) -> EventStream:
    view = await request.engine.view(hand, request.viewer)  # an unknown hand gets 404, not silence
    if view.seat is not None and not view.over:
        if not aside:
            await request.play_here(hand)
        await request.engine.catch_up(hand)  # after a restart, this gives it a fresh clock
    frames = _encoded(request.engine.watch_hand(hand, request.viewer, after=after), encode)
    if view.over or not request.in_group:
        return EventStream(request.visit, frames, pulse)
    presence = _Presence(request, hand)
    await presence.renew()
    return EventStream(request.visit, frames, pulse, presence.end, presence.renew)


class _Presence:
    """Tells the store that a member's browser follows their hand, so that no code displaces it."""

    def __init__(self, request: Call, hand: str) -> None:
        self._engine, self._token, self._hand = request.engine, request.visit.signed_in(), hand
        self._told_at: float | None = None

    async def renew(self) -> None:
        engine, token = self._engine, self._token
        due = self._told_at is None or monotonic() - self._told_at > _PRESENCE_SECONDS
        if due and (await engine.get_player(token.player)).hand == self._hand:
            self._told_at = monotonic()
            await engine.set_following(token.player, token.id, True)

    async def end(self) -> None:
        if self._told_at is not None:
            await self._engine.set_following(self._token.player, self._token.id, False)


async def _encoded(
    news: AsyncGenerator[Update, None], encode: Callable[[Update], bytes]
) -> AsyncGenerator[bytes, None]:
    async with aclosing(news):
        async for update in news:
            yield encode(update)
            del update  # an idle stream holds on to no events


def _each_event(update: Update) -> bytes:
    """An update with no notices means that the database went back to an earlier version."""
    if not update.notices:
        version = update.view.version
        return frame({"type": "reset", "version": version}, version, event="reset")
    return b"".join(frame(notice, notice.version) for notice in update.notices)


router = Router(
    "/hands/{hand:str}",
    tags=["Hands"],
    route_handlers=[Moves, Orders, get_hand, events, updates, export],
)
