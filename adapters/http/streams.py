"""A hand's news as server-sent events. An event's `id` is the version to resume after."""

from collections.abc import Callable, Iterable
from contextlib import aclosing, suppress

import anyio
import msgspec
from litestar.types import Receive, Scope, Send

from showhand import InvalidInput, TryAgain, Update
from showhand.adapters.http.call import Visit

MEDIA_TYPE = "text/event-stream"
KEEPALIVE_SECONDS = 15.0  # under the idle time-out of common proxies
_HEADERS = [(b"content-type", b"text/event-stream; charset=utf-8"), (b"x-accel-buffering", b"no")]

Framing = Callable[[Update], Iterable[tuple[int, object]]]


def each_event(update: Update) -> Iterable[tuple[int, object]]:
    return ((notice.version, notice) for notice in update.notices)


def whole_update(update: Update) -> Iterable[tuple[int, object]]:
    return [(update.view.version, update)]


def resume_after(visit: Visit, after: int) -> int:
    """A browser reconnects to the URL that it first used, so its header wins over the query."""
    last = visit.header(b"last-event-id")
    if last and not (last.isascii() and last.isdecimal() and len(last) < 19):
        raise InvalidInput("Last-Event-ID is the version of an event")
    return int(last) if last else after


class EventStream:
    """Litestar's own stream can neither be ended at shutdown nor notice a revoked token."""

    __slots__ = ("_after", "_framing", "_hand", "_visit")

    def __init__(self, visit: Visit, hand: str, after: int, framing: Framing) -> None:
        self._visit = visit
        self._hand = hand
        self._after = resume_after(visit, after)
        self._framing = framing

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        visit, site = self._visit, self._visit.site
        with site.limiter.stream(visit.viewer, visit.address):
            await site.engine.view(self._hand)  # an unknown hand is a 404, not an empty stream
            if site.closed:
                raise TryAgain("the server is stopping")
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            async with anyio.create_task_group() as tasks:
                site.streams.add(tasks.cancel_scope)
                try:
                    tasks.start_soon(self._keep_alive, receive, send, tasks.cancel_scope)
                    with suppress(TryAgain):  # the client resumes where the stream ends
                        await self._relay(send)
                finally:
                    site.streams.remove(tasks.cancel_scope)
                    tasks.cancel_scope.cancel()
        await send({"type": "http.response.body", "body": b"", "more_body": False})

    async def _relay(self, send: Send) -> None:
        visit = self._visit
        await _write(send, b": open\n\n")
        updates = visit.site.engine.watch_hand(self._hand, visit.viewer, after=self._after)
        async with aclosing(updates):
            async for update in updates:
                if visit.viewer and not await visit.site.tokens.check(visit.token):
                    return
                await _write(send, b"".join(_frame(*event) for event in self._framing(update)))
                del update  # an idle stream holds on to no events

    async def _keep_alive(self, receive: Receive, send: Send, stream: anyio.CancelScope) -> None:
        """Show proxies and the client that the line is up, until the client hangs up."""
        while not stream.cancel_called:
            with anyio.move_on_after(KEEPALIVE_SECONDS):
                await receive()
                return stream.cancel()
            await _write(send, b": alive\n\n")
        return None


def _frame(id: int, data: object) -> bytes:
    return b"id: %d\ndata: %b\n\n" % (id, msgspec.json.encode(data))


async def _write(send: Send, chunk: bytes) -> None:
    await send({"type": "http.response.body", "body": chunk, "more_body": True})
