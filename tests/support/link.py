"""A link to a server on loopback that can be slow, be switched over, or go silent."""

import asyncio
import math
from contextlib import suppress


class Link:
    def __init__(self, port, delay=0.0):
        self.target = port
        self.sent = 0  # bytes from the clients
        self.silent_after = math.inf  # so many of those, for the connections that are open by then
        self._delay = delay  # added to each round trip
        self._open, self._silent = set(), set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *error):
        self._server.close()
        for end in self._open:
            end.close()

    def instead_of(self, database):
        return database.replace(f":{self.target}/", f":{self.port}/")

    def go_silent(self):
        """What is open stays open for ever and carries nothing. New connections work."""
        self._silent |= self._open
        self.silent_after = math.inf

    async def _connect(self, client_reader, client):
        try:
            server_reader, server = await asyncio.open_connection("127.0.0.1", self.target)
        except OSError:
            return client.close()
        self._open |= {client, server}
        return await asyncio.gather(
            self._carry(client_reader, server, outward=True), self._carry(server_reader, client)
        )

    async def _carry(self, reader, writer, outward=False):
        with suppress(OSError):
            while (data := await reader.read(1 << 20)) and writer not in self._silent:
                if outward and self.sent + len(data) >= self.silent_after:
                    writer.write(data[: self.silent_after - self.sent])
                    return self.go_silent()
                self.sent += len(data) * outward
                if outward and self._delay:
                    asyncio.get_running_loop().call_later(self._delay, _write, writer, data)
                else:
                    writer.write(data)
        if writer not in self._silent:
            writer.close()
        return None


def _write(writer, data):
    if not writer.is_closing():
        writer.write(data)
