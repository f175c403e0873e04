"""Signing up, and a player's tokens."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from typing import Annotated

from litestar import Controller, Router, delete, get, post
from litestar.params import JSONBody, PathParameter
from msgspec import Meta, Struct

from showhand import MAX_NAME, check_name
from showhand.adapters.http.call import Call, signed_in
from showhand.adapters.http.routes.paging import Page
from showhand.adapters.http.tokens import Token, token_id

TokenId = Annotated[str, PathParameter(description="A token's id, or `current` for this one.")]


class Name(Struct, forbid_unknown_fields=True):
    """Printable characters, not all blank."""

    name: Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]


class Credentials(Struct):
    """A player's id, and a token that is shown only this once."""

    id: str
    token: str


@post("/players")
async def sign_up(request: Call, data: JSONBody[Name]) -> Credentials:
    """Make a player, who gets the starting chips."""
    site, name = request.site, check_name(data.name)
    site.limiter.sign_ups.spend(request.visit.address)
    player = await request.engine.player(site.club, await _secret(request, "key"), name)
    return await _issue(request, player.id)


class MyTokens(Controller):
    path = "/me/tokens"

    @post(before_request=signed_in)
    async def add_token(self, request: Call) -> Credentials:
        """Make another token for the caller, to carry to another device."""
        return await _issue(request, request.player)

    @get(before_request=signed_in)
    async def list_tokens(self, request: Call) -> Page[Token]:
        """The caller's tokens, oldest first. They always fit one page."""
        return Page(await request.site.tokens.of(request.player, request.visit.token), None)

    @delete("/{token:str}", before_request=signed_in)
    async def revoke_token(self, request: Call, token: TokenId) -> None:
        """Revoke one of the caller's tokens."""
        id = token_id(request.visit.token) if token == "current" else token
        await request.site.tokens.revoke(request.player, id)


async def _issue(request: Call, player: str) -> Credentials:
    engine, caller, once = request.engine, request.viewer, request.once
    token = f"{player}.{await _secret(request, 'token')}"
    if not (caller and once):
        await request.site.tokens.keep(player, token)
    elif not await engine.receipt(caller, once):  # a repeat must not bring a revoked token back
        await request.site.tokens.keep(player, token)
        await engine.acknowledge(caller, once)
    return Credentials(player, token)


async def _secret(request: Call, purpose: str) -> str:
    """256 bits that nobody can guess. A repeated request gets the same, though none is stored."""
    once = request.once
    if request.viewer is None or once is None:
        return secrets.token_urlsafe(32)
    await request.engine.receipt(request.viewer, once)  # raises if the key was used otherwise
    caller = await request.engine.get_player(request.viewer)
    message = f"{purpose} {request.visit.token} {once.id}"
    digest = hmac.digest(caller.key.encode(), message.encode(), "sha256")
    return urlsafe_b64encode(digest).decode().rstrip("=")


router = Router("/", tags=["Players"], route_handlers=[sign_up, MyTokens])
