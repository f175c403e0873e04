"""The web page and the API as one object: an ASGI application that can also serve itself."""

import socket
from collections.abc import Awaitable, Callable, MutableMapping, Sequence
from typing import Any, Self, cast

import anyio
from litestar.types import ControllerRouterHandler

from showhand import Engine
from showhand.adapters.http.app import make_app
from showhand.adapters.http.listening import Listening, open_port
from showhand.adapters.http.site import Site
from showhand.adapters.serving.config import Config

_Message = MutableMapping[str, Any]


class Website:
    """`routes` are those of other frontends, which do their own checking."""

    def __init__(
        self,
        engine: Engine,
        config: Config,
        *,
        rate_limits: bool = True,
        routes: Sequence[ControllerRouterHandler] = (),
    ) -> None:
        self._site = Site(engine, config, rate_limits=rate_limits)
        self._app = make_app(self._site, routes)
        self._ports: list[Listening] = []

    async def __call__(
        self,
        scope: _Message,
        receive: Callable[[], Awaitable[_Message]],
        send: Callable[[_Message], Awaitable[None]],
    ) -> None:
        await cast("Any", self._app)(scope, receive, send)

    async def listen(self, port: int | socket.socket, host: str = "127.0.0.1") -> str:
        """Serve in the background until `close`, and give the address. Port 0 is any free one."""
        await self._site.open()
        listener = port if isinstance(port, socket.socket) else open_port(host, port)
        self._ports.append(Listening(self._app, listener, self._site.limiter))
        return self._ports[-1].url

    async def close(self) -> None:
        """End every stream and stop listening. Any task may call it."""
        self._site.close()
        with anyio.CancelScope(shield=True):
            while self._ports:
                await self._ports.pop().stop()

    async def __aenter__(self) -> Self:
        await self._site.open()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.close()
