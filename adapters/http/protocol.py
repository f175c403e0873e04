"""Uvicorn's fast HTTP protocol, with the bounds that it lacks on a request's size and time."""

from asyncio import TimerHandle, Transport
from contextlib import ExitStack
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from showhand.adapters.http.limits import Limiter
from showhand.adapters.http.problems import Denied

MAX_HEAD = 64 * 1024
MAX_HEADERS = 100  # each takes far more memory than it took bytes
SLOW_SECONDS = 2
PATIENCE_SECONDS = 20


class BoundedProtocol(HttpToolsProtocol):
    def __init__(self, *args: Any, limiter: Limiter, **options: Any) -> None:
        super().__init__(*args, **options)
        # Uvicorn's log quotes whole URLs. Its own switch would silence a host's server too.
        self.access_log = False
        self._limiter = limiter
        self._head = 0  # bytes received of a head that has not ended yet
        self._whole = False  # whether the latest request has arrived to its end
        self._timer: TimerHandle | None = None
        self._place: ExitStack | None = None  # among its address's slow requests

    def connection_made(self, transport: Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait(0)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        """The parser gets no more at once than a head may still grow, so none slips through."""
        self._whole = False
        while data and not self.transport.is_closing():
            room = MAX_HEAD - self._head
            part, data = data[:room], data[room:]
            super().data_received(part)
            ended = not self.scope or "method" in self.scope  # which is set as the head ends
            self._head = 0 if ended else self._head + len(part)
            if self._head >= MAX_HEAD and not self.transport.is_closing():
                self.send_400_response(f"A request's headers have at most {MAX_HEAD // 1024} KiB.")
        if self._timer or self.transport.is_closing() or self.transport.get_protocol() is not self:
            return
        # Any data stops uvicorn's timer for an idle line, even after the answer has gone.
        if not self._whole or (self.cycle and self.cycle.response_complete):
            self._wait(0)

    def on_message_begin(self) -> None:
        self._whole = False
        super().on_message_begin()

    def on_header(self, name: bytes, value: bytes) -> None:
        if len(self.headers) >= MAX_HEADERS:
            raise ValueError("too many headers")  # which the parser's caller answers with 400
        super().on_header(name, value)

    def on_message_complete(self) -> None:
        self._whole = True
        self._stop_waiting()
        super().on_message_complete()

    def _wait(self, seconds: int) -> None:
        """Seconds are counted one by one, so that a stall of ours is not held against a client."""
        if seconds == PATIENCE_SECONDS:
            return self.transport.abort()
        if seconds == SLOW_SECONDS:
            self._place = ExitStack()
            try:
                self._place.enter_context(self._limiter.slow(self.client[0] if self.client else ""))
            except Denied:
                return self.transport.abort()
        self._timer = self.loop.call_later(1, self._wait, seconds + 1)
        return None

    def _stop_waiting(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._place:
            self._place.close()
        self._timer = self._place = None
