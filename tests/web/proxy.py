"""A line between a browser and the server that can be slow, stall, drop, or hold streams back."""

import socket
import threading
import time
from contextlib import suppress
from queue import SimpleQueue


class Proxy:
    """`delay` is the seconds that data takes each way. An event stream that answers one of the
    methods in `holds` is passed on only when it ends, as Cloudflare's quick tunnels do with GET.
    """

    def __init__(self, port, *, delay=0.0, holds=()):
        self._target, self.delay, self._holds = port, delay, holds
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = []
        self._stalled = threading.Event()
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def __enter__(self):
        _start(self._accept)
        return self

    def __exit__(self, *error):
        self._sockets.append(self._listener)
        self.drop()

    def stall(self):
        """Silence every connection that is open now, without closing it. New ones work."""
        stalled, self._stalled = self._stalled, threading.Event()
        stalled.set()

    def drop(self):
        """Close every connection that is open now."""
        dropped, self._sockets = self._sockets, []
        for one in dropped:
            with suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)
            one.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                server = socket.create_connection(("127.0.0.1", self._target))
                self._sockets += [client, server]
                methods = []  # of the requests on this connection
                for source, sink in ((client, server), (server, client)):
                    on_the_way = SimpleQueue()
                    _start(self._read, source, on_the_way, methods)
                    _start(_write, sink, on_the_way, self._stalled)

    def _read(self, source, on_the_way, methods):
        held = b""
        with suppress(OSError):
            while data := source.recv(65536):
                if data.startswith((b"GET ", b"POST ")):
                    methods.append(data.split()[0].decode())
                streams = data.startswith(b"HTTP/") and b"text/event-stream" in data
                if held or (streams and methods[-1] in self._holds):
                    held += data
                    if not held.endswith(b"\r\n0\r\n\r\n"):
                        continue
                    data, held = held, b""
                on_the_way.put((time.monotonic() + self.delay, data))
        on_the_way.put((0, b""))


def _write(sink, on_the_way, stalled):
    with suppress(OSError):
        while (item := on_the_way.get())[1]:
            time.sleep(max(0, item[0] - time.monotonic()))
            if not stalled.is_set():
                sink.sendall(item[1])
        if not stalled.is_set():
            sink.shutdown(socket.SHUT_WR)


def _start(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()
