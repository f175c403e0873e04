"""Signing up and signing in, and a player's name and tokens."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from typing import Annotated

from litestar import Controller, Router, delete, get, post, put
from litestar.params import JSONBody, PathParameter
from msgspec import Meta, Struct

from showhand import MAX_NAME, NotFound, Refusal, Refused, check_name
from showhand.adapters.chat import notes
from showhand.adapters.http.call import Call, signed_in, web_player_only
from showhand.adapters.http.routes.common import ClubId, Page, TableId
from showhand.adapters.http.routes.me import Me

TokenId = Annotated[str, PathParameter(description="A token's id, or `current` for this one.")]


class Name(Struct, forbid_unknown_fields=True):
    """Printable characters, not all blank."""

    name: Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]


class Credentials(Struct):
    """A player's id, and a token that is shown only this once."""

    id: str
    token: str


class Token(Struct):
    """One of a player's tokens, without its secret."""

    id: str
    created_at: int
    current: bool


class Login(Struct):
    """The token becomes that of the member who sends `message`, with its code, in the group."""

    code: str
    token: str
    expires_at: float
    message: str


class Link(Struct, forbid_unknown_fields=True):
    """What follows `#link=` in a personal link."""

    link: Annotated[str, Meta(max_length=256)]


@post("/players")
async def sign_up(request: Call, data: JSONBody[Name]) -> Credentials:
    """Make a player of the web's own club, who gets the starting chips."""
    site, name = request.site, check_name(data.name)
    site.limiter.sign_ups.spend(request.visit.address)
    player = await request.engine.player(site.club, await _secret(request, "key"), name)
    return await _issue(request, player.id)


@post("/tables/{table:str}/logins")
async def table_login(request: Call, table: TableId) -> Login:
    """Ask for a code that signs this browser in to the chat group whose table this is."""
    venue = (await request.engine.table(table)).venue
    if venue.place is None:
        raise Refused(Refusal("not_offered"))
    return await _request_login(request, venue.club)


@post("/clubs/{club:str}/logins")
async def club_login(request: Call, club: ClubId) -> Login:
    """The same for a chat group that may have no table."""
    if (await request.engine.get_club(club)).id == request.site.club:
        raise Refused(Refusal("not_offered"))
    return await _request_login(request, club)


@post("/logins")
async def open_link(request: Call, data: JSONBody[Link]) -> Credentials:
    """Trade the personal link that a chat bot sent to a member for a token. It works once."""
    player = data.link.partition(".")[0]
    try:
        return Credentials(player, await request.engine.open_link(player, data.link))
    except NotFound:
        raise Refused(Refusal("link_expired")) from None


async def _request_login(request: Call, club: str) -> Login:
    request.site.limiter.logins.spend(request.visit.address)
    login = await request.engine.request_login(club)
    word = (await notes.description(club).load(request.engine)).login
    return Login(login.code, login.token, login.expires_at, f"{word} {login.code}")


@put("/me/name", before_request=web_player_only)
async def rename(request: Call, data: JSONBody[Name]) -> Me:
    """Change the caller's name. A hand that they already sit in keeps the old one."""
    caller = await request.caller()
    renamed = await request.engine.player(caller.club, caller.key, data.name)
    return await Me.own(request.engine, renamed)


class MyTokens(Controller):
    path = "/me/tokens"

    @post(before_request=web_player_only)
    async def add_token(self, request: Call) -> Credentials:
        """Make another token for the caller, to carry to another device."""
        return await _issue(request, request.player)

    @get(before_request=signed_in)
    async def list_tokens(self, request: Call) -> Page[Token]:
        """The caller's tokens, oldest first. They always fit one page."""
        current = request.visit.signed_in().id
        tokens = await request.engine.tokens(request.player)
        return Page([Token(it.id, it.created_at, it.id == current) for it in tokens], None)

    @delete("/{token:str}", before_request=signed_in)
    async def revoke_token(self, request: Call, token: TokenId) -> None:
        """Revoke one of the caller's tokens."""
        id = request.visit.signed_in().id if token == "current" else token
        await request.engine.revoke_tokens(request.player, id)


async def _issue(request: Call, player: str) -> Credentials:
    engine, caller, once = request.engine, request.viewer, request.once
    token = f"{player}.{await _secret(request, 'token')}"
    if not (caller and once):
        await engine.add_token(player, token)
    elif not await engine.receipt(caller, once):  # a repeat must not bring a revoked token back
        await engine.add_token(player, token)
        await engine.acknowledge(caller, once)
    return Credentials(player, token)


async def _secret(request: Call, purpose: str) -> str:
    """256 bits that nobody can guess. A repeated request gets the same, though none is stored."""
    once = request.once
    if request.viewer is None or once is None:
        return secrets.token_urlsafe(32)
    await request.engine.receipt(request.viewer, once)  # raises if the key was used otherwise
    message = f"{purpose} {request.visit.secret} {once.id}"
    digest = hmac.digest((await request.caller()).key.encode(), message.encode(), "sha256")
    return urlsafe_b64encode(digest).decode().rstrip("=")


router = Router(
    "/",
    tags=["Players"],
    route_handlers=[sign_up, table_login, club_login, open_link, rename, MyTokens],
)
