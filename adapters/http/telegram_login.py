"""Signing a browser in with one tap on a Telegram `login_url` button.

Telegram opens the button's address with the user's id, name and the time added to its query, all
signed with the bot's token. That proves who they are, but not that they are in the group.
"""

import hmac
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from hashlib import sha256
from typing import TypeAlias
from urllib.parse import parse_qsl, quote

from litestar import get
from litestar.handlers import HTTPRouteHandler
from litestar.response.base import ASGIResponse

from showhand import Club, Game, NotFound, Player, Refused, Request, tidy_name
from showhand.adapters.http.call import Call

FindMember: TypeAlias = Callable[[Club, str, str], Awaitable[Player | None]]
"""Given a group's club, a user's id and their name: their player, or None for an outsider."""

_FRESH_SECONDS = 600


def login_path(frontend: str, table: str) -> str:
    return f"/login/{frontend}/{table}"


def telegram_login(frontend: str, bot_token: str, member: FindMember) -> HTTPRouteHandler:
    """The route behind `login_path`. It always leads on to the table, signed in or not."""

    @get(login_path(frontend, "{table:str}"), request_class=Call)
    async def log_in(request: Call) -> ASGIResponse:
        request.site.limiter.strangers.spend(request.visit.address)
        table, token = request.path_params["table"], None
        user = dict(parse_qsl(request.scope["query_string"].decode("latin-1"), True))
        if _is_signed(user, bot_token, request.engine.now()):
            with suppress(NotFound, Refused):
                token = await _sign_in(request, table, user)
        # The page takes the token from the fragment, which a browser never sends on.
        place = f"/table/{quote(table, safe='')}#{f'key={token}' if token else 'login'}"
        headers = {"location": place, "cache-control": "no-store", "referrer-policy": "no-referrer"}
        return ASGIResponse(status_code=303, headers=headers)

    async def _sign_in(request: Call, table: str, user: Mapping[str, str]) -> str | None:
        engine = request.engine
        club = await engine.get_club((await engine.table(table)).venue.club)
        name = tidy_name(f"{user.get('first_name', '')} {user.get('last_name', '')}", "")
        player = await member(club, user["id"], name) if club.frontend == frontend else None
        if player is None:
            return None

        def sign_in(game: Game) -> str:
            return game.sign_in(player.id)

        # The address stays in the browser's history and in proxies' logs, so it works only once.
        return await engine.atomically(club.id, sign_in, request=Request(f"login {user['hash']}"))

    return log_in


def _is_signed(user: Mapping[str, str], bot_token: str, now: float) -> bool:
    lines = "\n".join(f"{key}={value}" for key, value in sorted(user.items()) if key != "hash")
    due = hmac.digest(sha256(bot_token.encode()).digest(), lines.encode(), "sha256").hex()
    if not hmac.compare_digest(due.encode(), user.get("hash", "").encode()):
        return False
    return "id" in user and abs(now - int(user.get("auth_date", 0))) < _FRESH_SECONDS
