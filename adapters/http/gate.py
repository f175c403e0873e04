"""The one layer round every request: who is asking, how often and how much, and what they got."""

import logging
from asyncio import CancelledError
from hmac import compare_digest
from time import perf_counter
from typing import cast

from cachetools import LRUCache
from litestar.enums import ScopeType
from litestar.exceptions import NotFoundException
from litestar.types import ASGIApp, HTTPReceiveMessage, HTTPScope, Message, Receive, Scope, Send

from showhand import TryAgain
from showhand.adapters.http import problems, repeats
from showhand.adapters.http.call import Visit
from showhand.adapters.http.metrics import Metrics
from showhand.adapters.http.problems import BadToken, Denied
from showhand.adapters.http.routes.pages import lost
from showhand.adapters.http.site import Site

logger = logging.getLogger("showhand.access")

MAX_BODY = 16 * 1024
_API = "/v1/", "/metrics"
_PRIVATE = (b"cache-control", b"no-store"), (b"x-content-type-options", b"nosniff")
_MAX_FAMILIAR = 20_000


class Gate:
    def __init__(self, app: ASGIApp, site: Site, metrics: Metrics) -> None:
        self._app = app
        self._site = site
        self._metrics = metrics
        # Tokens that were good when last seen. They pass even while their address is guessing.
        self._familiar: LRUCache[str, None] = LRUCache(_MAX_FAMILIAR)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != ScopeType.HTTP:
            return await self._app(scope, receive, send)
        began, site = perf_counter(), self._site
        visit = scope.setdefault("state", {})["visit"] = Visit(site, scope)
        # The router ignores doubled slashes, so the gate must as well.
        api = f"/{scope['path'].lstrip('/')}".startswith(_API)
        answered = False

        async def answer(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                if api:
                    message["headers"] = [*message["headers"], *_PRIVATE, *self._time()]
                self._record(visit, scope, message["status"], perf_counter() - began)
            await send(message)

        try:
            if not site.club:
                await site.open()  # a host has mounted the application without opening it
            if api:
                await self._admit(visit)
                visit.body = await _read_body(visit, receive)
            async with repeats.limited(visit, scope["method"]):
                await self._app(scope, receive, answer)
        except (Exception, CancelledError) as error:
            if answered:
                raise
            if isinstance(error, NotFoundException) and not api:
                reply = lost(visit)
            else:
                reply = problems.reply(error, visit.header(b"accept-language"))
            await reply(scope, receive, answer)

    async def _admit(self, visit: Visit) -> None:
        site, limiter, secret = self._site, self._site.limiter, visit.secret
        if b"authorization" not in visit.headers:
            return limiter.strangers.spend(visit.address)
        if secret not in self._familiar:
            limiter.bad_tokens.check(visit.address)  # before a guess can cost a query
            if _is_admin_token(site, secret):
                visit.admin = True
                return None
        visit.token = await site.engine.find_token(secret)
        if visit.token is None:
            self._familiar.pop(secret, None)
            limiter.bad_tokens.spend(visit.address)
            raise BadToken(await site.engine.why_signed_out(secret))
        self._familiar[secret] = None
        return limiter.players.spend(visit.token.player)

    def _time(self) -> list[tuple[bytes, bytes]]:
        try:
            return [(b"showhand-time", b"%.3f" % self._site.engine.now())]
        except TryAgain:  # the engine is not running, which the answer itself says
            return []

    def _record(self, visit: Visit, scope: HTTPScope, status: int, seconds: float) -> None:
        # The route's pattern and never the URL, which could hold anything, a token included.
        route = scope.get("path_template", "")
        method = scope["method"] if route else ""
        self._metrics.observe(method, route, status, seconds)
        if self._site.config.server.access_log:
            facts = {"method": method, "route": route, "status": status}
            facts |= {"ms": round(seconds * 1000, 1), "address": visit.address}
            logger.info("request", extra={"facts": {**facts, "player": visit.viewer}})


def _is_admin_token(site: Site, secret: str) -> bool:
    ours = site.config.server.admin_token
    return ours is not None and compare_digest(secret.encode(), ours.encode())


async def _read_body(visit: Visit, receive: Receive) -> bytes:
    body, announced = b"", int(visit.headers.get(b"content-length", 0))
    while max(announced, len(body)) <= MAX_BODY:
        message = cast("HTTPReceiveMessage", await receive())
        if message["type"] != "http.request":
            raise Denied(400, "invalid_input", "the request was cut short", key="request_cut_short")
        body += message.get("body", b"")
        if not message.get("more_body") and len(body) <= MAX_BODY:
            return body
    raise Denied(
        413,
        "too_large",
        "a body has at most {most} KiB",
        key="body_too_large",
        most=MAX_BODY // 1024,
    )
