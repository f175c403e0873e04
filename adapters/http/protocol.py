"""Uvicorn's fast HTTP protocol, with the bound on a request's head that it lacks."""

from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD = 64 * 1024


class BoundedProtocol(HttpToolsProtocol):
    _head = 0  # bytes received of a head that has not ended yet

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        # Uvicorn's log quotes whole URLs. Its own switch would silence a host's server too.
        self.access_log = False

    def data_received(self, data: bytes) -> None:
        """The parser gets no more at once than a head may still grow, so none slips through."""
        while data and not self.transport.is_closing():
            room = MAX_HEAD - self._head
            part, data = data[:room], data[room:]
            super().data_received(part)
            ended = not self.scope or "method" in self.scope  # which is set as the head ends
            self._head = 0 if ended else self._head + len(part)
            if self._head >= MAX_HEAD and not self.transport.is_closing():
                self.send_400_response(f"A request's headers have at most {MAX_HEAD // 1024} KiB.")
