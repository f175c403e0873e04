"""News as server-sent events: of a hand, or of the caller's own chips and seat."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing, suppress

import anyio
import msgspec
from litestar import HttpMethod
from litestar.types import Receive, Scope, Send

from showhand import DamagedHand, InvalidInput, TryAgain
from showhand.adapters.http.call import Visit
from showhand.adapters.http.problems import stopping

MEDIA_TYPE = "text/event-stream"
SLOW_PULSE_SECONDS = 15.0  # under the idle time-out of common proxies
QUICK_PULSE_SECONDS = 3.0  # for a screen, which must soon notice a line that has stalled
# Some proxies, such as Cloudflare's quick tunnels, hold the answer to a GET back until it ends.
METHODS = [HttpMethod.GET, HttpMethod.POST]
_HEADERS = [(b"content-type", b"text/event-stream; charset=utf-8"), (b"x-accel-buffering", b"no")]


def frame(data: object, id: int | None = None, event: str | None = None) -> bytes:
    head = b"event: %b\n" % event.encode() if event else b""
    head += b"" if id is None else b"id: %d\n" % id
    return b"%bdata: %b\n\n" % (head, msgspec.json.encode(data))


def resume_after(visit: Visit, after: int) -> int:
    """A browser reconnects to the URL that it first used, so its header wins over the query."""
    last = visit.header(b"last-event-id")
    if last and not (last.isascii() and last.isdecimal() and len(last) < 19):
        raise InvalidInput("Last-Event-ID is the version of an event", key="bad_last_event")
    return int(last) if last else after


class EventStream:
    """Sends `frames`, with a comment every `pulse` seconds to show that the line is up.

    Litestar's own stream can neither be ended at shutdown nor notice a revoked token.
    `on_hang_up` is called if the client ends the stream, and `on_pulse` at each comment.
    """

    __slots__ = ("_frames", "_on_hang_up", "_on_pulse", "_pulse", "_visit")

    def __init__(
        self,
        visit: Visit,
        frames: AsyncGenerator[bytes, None],
        pulse: float = QUICK_PULSE_SECONDS,
        on_hang_up: Callable[[], Awaitable[object]] | None = None,
        on_pulse: Callable[[], Awaitable[object]] | None = None,
    ) -> None:
        self._visit = visit
        self._frames = frames
        self._pulse = pulse
        self._on_hang_up = on_hang_up
        self._on_pulse = on_pulse

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        visit, site = self._visit, self._visit.site
        with site.limiter.stream(visit.viewer, visit.address):
            if site.closed:
                raise stopping()
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            async with anyio.create_task_group() as tasks:
                site.streams.add(tasks.cancel_scope)
                try:
                    tasks.start_soon(self._keep_alive, receive, send, tasks.cancel_scope)
                    # The client reconnects when the stream ends, and is then told what is wrong.
                    with suppress(TryAgain, DamagedHand):
                        await self._relay(send)
                finally:
                    site.streams.remove(tasks.cancel_scope)
                    tasks.cancel_scope.cancel()
        await send({"type": "http.response.body", "body": b"", "more_body": False})

    async def _relay(self, send: Send) -> None:
        await _write(send, b": open\n\n")
        async with aclosing(self._frames):
            async for chunk in self._frames:
                if await self._revoked():
                    return
                await _write(send, chunk)
                del chunk  # an idle stream holds on to no events

    async def _keep_alive(self, receive: Receive, send: Send, stream: anyio.CancelScope) -> None:
        with suppress(TryAgain):
            while not await self._revoked():
                with anyio.move_on_after(self._pulse) as silence:
                    await receive()  # which returns only when the client has gone
                if not silence.cancelled_caught:
                    if self._on_hang_up:
                        await self._on_hang_up()
                    break
                await _write(send, b": alive\n\n")
                if self._on_pulse:
                    await self._on_pulse()
        stream.cancel()

    async def _revoked(self) -> bool:
        visit = self._visit
        return bool(visit.token) and not await visit.site.engine.find_token(visit.secret)


async def _write(send: Send, chunk: bytes) -> None:
    await send({"type": "http.response.body", "body": chunk, "more_body": True})
