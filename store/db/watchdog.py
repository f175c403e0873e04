"""Ends a wait on a connection that has gone silent without closing, as one behind a proxy can."""

import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Lock, Thread
from weakref import WeakSet

import psycopg

_CHECK_SECONDS = 0.25


class Watchdog:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._lock = Lock()
        self._connections = WeakSet[psycopg.Connection]()
        self._waiting_since: dict[psycopg.Connection, float] = {}
        self._stopped = Event()
        Thread(target=self._run, name="showhand-watchdog", daemon=True).start()

    @contextmanager
    def watching(self, connection: psycopg.Connection) -> Iterator[None]:
        with self._lock:
            self._connections.add(connection)
            self._waiting_since[connection] = time.monotonic()
        try:
            yield
        finally:
            with self._lock:
                del self._waiting_since[connection]

    def stop(self) -> None:
        """Let go of any thread that still waits."""
        self._stopped.set()
        with self._lock:
            for connection in self._waiting_since:
                _cut(connection)

    def _run(self) -> None:
        while not self._stopped.wait(_CHECK_SECONDS):
            with self._lock:
                oldest = min(self._waiting_since.values(), default=time.monotonic())
                if time.monotonic() - oldest > self._seconds:
                    # The others went the same way, and each would cost the same wait again.
                    for connection in self._connections:
                        _cut(connection)
                    self._connections.clear()


def _cut(connection: psycopg.Connection) -> None:
    """Shut the socket down without closing it, since another thread may be using it."""
    with (
        suppress(OSError, psycopg.Error),
        socket.socket(fileno=socket.dup(connection.fileno())) as end,
    ):
        end.shutdown(socket.SHUT_RDWR)
