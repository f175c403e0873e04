"""A request as the routes see it, and the hooks that say who may make it."""

from typing import Any, cast

from litestar import Request as LitestarRequest
from litestar import Response
from litestar.types import Scope
from msgspec.structs import replace

from showhand import Engine, InvalidInput, NotFound, Player, Refusal, Refused, Request, Token, View
from showhand.adapters.chat import notes
from showhand.adapters.http.limits import network_of
from showhand.adapters.http.problems import Denied
from showhand.adapters.http.site import FRONTEND, Site
from showhand.adapters.text.safe_json import decode_as

AnyRequest = LitestarRequest[Any, Any, Any]


class Visit:
    """What the gate has found out about one request."""

    def __init__(self, site: Site, scope: Scope) -> None:
        self.site = site
        # The scope holds this object. Keeping the scope in turn would make a reference cycle.
        self.path, self.client = scope["path"], scope.get("client")
        self.headers = dict(scope["headers"])
        self.token: Token | None = None  # a player's, once it is found to be good
        self.admin = False
        self.body = b""
        self.keep_refusal = True
        scheme, _, secret = self.header(b"authorization").partition(" ")
        self.secret = secret.strip() if scheme.lower() == "bearer" else ""

    def header(self, name: bytes) -> str:
        return self.headers.get(name, b"").decode("latin-1")

    @property
    def address(self) -> str:
        return network_of(self.client[0] if self.client else "")

    @property
    def viewer(self) -> str | None:
        return self.token.player if self.token else None

    @property
    def once(self) -> Request | None:
        """What makes the command safe to repeat, if the caller sent an `Idempotency-Key`."""
        key = self.headers.get(b"idempotency-key")
        if key is None:
            return None
        raw = f"{self.path} {self.body.decode('latin-1')}"
        return Request(key.decode("latin-1"), raw, self.keep_refusal)

    async def group_admin(self) -> bool:
        """Whether the platform calls the caller an admin. A code proves too little for that."""
        engine, token = self.site.engine, self.token
        if token is None or token.by_code:
            return False
        return await notes.is_group_admin(engine, await engine.get_player(token.player))

    def signed_in(self) -> Token:
        if self.token is None:
            raise Denied(
                401,
                "token_needed",
                "send a player's token as Authorization: Bearer",
                key="player_token_wanted",
            )
        return self.token


def visit_of(scope: Scope) -> Visit:
    return cast("Visit", scope["state"]["visit"])


class Call(AnyRequest):
    @property
    def visit(self) -> Visit:
        return visit_of(self.scope)

    @property
    def site(self) -> Site:
        return self.visit.site

    @property
    def engine(self) -> Engine:
        return self.visit.site.engine

    @property
    def viewer(self) -> str | None:
        return self.visit.viewer

    @property
    def player(self) -> str:
        return self.visit.signed_in().player

    @property
    def club(self) -> str:
        """The club that the request acts in: that of its token, or else the web's own."""
        visit = self.visit
        return visit.token.club if visit.token else visit.site.club

    @property
    def in_group(self) -> bool:
        """Whether the caller is signed in as a member of a chat group."""
        return self.club != self.site.club

    @property
    def once(self) -> Request | None:
        return self.visit.once

    async def caller(self) -> Player:
        return await self.engine.get_player(self.player)

    async def member(self, id: str) -> Player:
        """A player of the request's club. To this request, those of other clubs do not exist."""
        player = await self.engine.get_player(id)
        if player.club != self.club:
            raise NotFound("player", id)
        return player

    def shown(self, view: View) -> View:
        """The view without its table's id, for a caller who may hold only the hand's.

        That id is the invitation to a table. It is for those who sit or queue there, and for the
        members of the group whose table it is. A drawn table has no seat to give.
        """
        venue, viewer = view.venue, self.viewer
        if (
            view.seat is not None
            or venue.kind in ("public", "tournament")
            or (venue.kind == "chat" and viewer and venue.club == self.club)
            or any(one.player == viewer for one in view.queue)
            or self.visit.admin
        ):
            return view
        return replace(view, venue=replace(venue, table=""))

    async def play_here(self, hand: str | None = None) -> None:
        """Say that a group's member now plays on the web, so that chat need not prompt them.

        A `hand` counts only if it is the one that they sit in, which a practice hand never is.
        """
        if not self.in_group:
            return
        caller = await self.caller()
        if caller.via != FRONTEND and hand in (None, caller.hand):
            await self.engine.play_via(self.player, FRONTEND)

    async def body(self) -> bytes:
        return self.visit.body or b"{}"

    async def json(self) -> Any:
        """The body as the route's type, strictly. Litestar would take "3" for a number."""
        body = self.visit.body
        try:
            text = "{}" if body in (b"", b"null") else body.decode("utf-8-sig")
        except UnicodeError:
            raise InvalidInput("the body is not UTF-8", key="body_not_utf8") from None
        return decode_as(text, self.route_handler.parsed_fn_signature.parameters["data"].annotation)


# These are `before_request` hooks. Guards would be slower, as Litestar copies the handler for each.


async def signed_in(request: AnyRequest) -> None:
    visit_of(request.scope).signed_in()


async def coached(request: AnyRequest) -> None:
    """A review or a hint costs the server far more than a move, so they have a limit apart."""
    visit = visit_of(request.scope)
    visit.site.limiter.coaching.spend(visit.signed_in().player)


async def web_player_only(request: AnyRequest) -> None:
    """A group's member has their name, their tokens and their tables from the group."""
    visit = visit_of(request.scope)
    if visit.signed_in().club != visit.site.club:
        raise Refused(Refusal("not_offered"))


async def answer_options(request: AnyRequest) -> Response[None] | None:
    """Litestar's own answer to OPTIONS names only the first method that a path was given."""
    if request.method != "OPTIONS":
        return None
    path = request.scope["path_template"]
    route = next(route for route in request.app.routes if route.path_format == path)
    return Response(None, status_code=204, headers={"Allow": ", ".join(sorted(route.methods))})


async def admin_only(request: AnyRequest) -> Response[None] | None:
    visit = visit_of(request.scope)
    if visit.token:
        raise Denied(403, "not_admin", "this needs the admin token", key="admin_only")
    if not visit.admin:
        raise Denied(
            401,
            "token_needed",
            "send the admin token as Authorization: Bearer",
            key="admin_token_wanted",
        )
    return await answer_options(request)


async def any_admin(request: AnyRequest) -> None:
    """The admin token, or the token of a member whom the chat platform calls an admin."""
    if not await visit_of(request.scope).group_admin():
        await admin_only(request)
