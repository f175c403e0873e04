"""A link that can stall: its open connections fall silent without closing, as on a bad network."""

import socket
import threading
from contextlib import suppress


class StallingProxy:
    def __init__(self, port):
        self._target = port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        self._stalled = threading.Event()
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *error):
        for one in self._sockets:
            with suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)
            one.close()

    def stall(self):
        """Silence every connection that is open now. New ones work."""
        stalled, self._stalled = self._stalled, threading.Event()
        stalled.set()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                server = socket.create_connection(("127.0.0.1", self._target))
                self._sockets += [client, server]
                for ends in ((client, server), (server, client)):
                    threading.Thread(target=_pump, args=(*ends, self._stalled), daemon=True).start()


def _pump(source, sink, stalled):
    with suppress(OSError):
        while data := source.recv(65536):
            if not stalled.is_set():
                sink.sendall(data)
        if not stalled.is_set():
            sink.shutdown(socket.SHUT_WR)
