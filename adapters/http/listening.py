"""Serving an application on a port with uvicorn, inside an event loop that is not uvicorn's."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, cast

import anyio
import uvicorn
from litestar.types import ASGIApp

from showhand import InvalidInput
from showhand.adapters.http.limits import Limiter
from showhand.adapters.http.protocol import BoundedProtocol

_DRAIN_SECONDS = 3
_KEEP_ALIVE_SECONDS = 75  # longer than a proxy keeps an idle connection, so that it closes first
_MAX_WEBSOCKET_MESSAGE = 4 << 20
_BACKLOG = 4096


def open_port(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port),
            family=socket.AF_INET6 if ":" in host else socket.AF_INET,
            backlog=_BACKLOG,
            dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
        )
    except (OSError, OverflowError, TypeError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise InvalidInput(
            "cannot listen on {host} port {port}: {cause}",
            key="cannot_listen",
            host=host[:80],
            port=port,
            cause=cause,
        ) from None
    # Without uvloop nothing else sets this, and each answer's body would wait for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class Listening:
    """Serves `app` on an open port, from a task of its own, until `stop`."""

    def __init__(self, app: ASGIApp, listener: socket.socket, limiter: Limiter) -> None:
        host, port = listener.getsockname()[:2]
        self.url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        config = uvicorn.Config(
            app,
            http=cast("Any", partial(BoundedProtocol, limiter=limiter)),
            interface="asgi3",
            lifespan="off",
            log_config=None,
            server_header=False,
            proxy_headers=False,
            backlog=_BACKLOG,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=_DRAIN_SECONDS,
            ws_max_size=_MAX_WEBSOCKET_MESSAGE,
        )
        config.load()
        self._server = _Server(config)
        self._serving = asyncio.create_task(self._server.serve([listener]))

    async def stop(self) -> None:
        """Take no more requests, and give those under way a few seconds to finish."""
        while not (self._server.started or self._serving.done()):
            await asyncio.sleep(0)  # stopped any sooner, some uvicorns leave the port open
        self._server.stopping.set()
        await self._serving


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.stopping = asyncio.Event()

    async def main_loop(self) -> None:
        """Uvicorn's own wakes ten times a second, though only its Date header needs one."""
        while not self.stopping.is_set():
            await self.on_tick(0)
            with anyio.move_on_after(1):
                await self.stopping.wait()

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals belong to whoever owns the process."""
        yield
