import asyncio

import pytest

from showhand import Engine
from showhand.adapters.http import protocol
from showhand.web import WebTable

pytestmark = pytest.mark.anyio

WHOLE = b"GET /healthz HTTP/1.1\r\n\r\n"
UNFINISHED = [
    b"",
    b"GET /v1/site HTTP/1.1\r\nHost: x",
    b"POST /v1/players HTTP/1.1\r\nContent-Length: 99\r\n\r\n{",
    b"POST /v1/players HTTP/1.1\r\nContent-Length: 99999\r\n\r\n{",
]


@pytest.fixture
async def engine(tmp_path):
    async with Engine(tmp_path / "games.db") as engine:
        yield engine


class Line:
    @classmethod
    async def to(cls, url, data):
        self = cls()
        self.reader, self.writer = await asyncio.open_connection(*url[7:].split(":"))
        self.writer.write(data)
        return self

    async def closed(self):
        """Wait for the server to hang up."""
        await asyncio.wait_for(asyncio.gather(self.reader.read(), return_exceptions=True), 15)
        self.writer.close()


async def test_a_request_that_never_ends_is_closed_and_an_idle_line_is_not(engine, monkeypatch):
    assert protocol.PATIENCE_SECONDS < 30
    monkeypatch.setattr(protocol, "PATIENCE_SECONDS", 1)
    async with WebTable(engine) as web:
        url = await web.listen(0)
        idle = await Line.to(url, WHOLE)
        await idle.reader.readuntil(b"}")
        lines = [await Line.to(url, data) for data in UNFINISHED]
        for data in (b"\r\n", b"GET / HT"):  # on a line that has been used before
            lines.append(await Line.to(url, WHOLE))
            await lines[-1].reader.readuntil(b"}")
            lines[-1].writer.write(data)
        await asyncio.gather(*(line.closed() for line in lines))
        idle.writer.write(WHOLE)
        assert b"200 OK" in await idle.reader.readuntil(b"}")
        idle.writer.close()


@pytest.mark.parametrize(("proxies", "kept"), [([], 32), (["127.0.0.0/8"], 200)])
async def test_an_address_keeps_only_so_many_slow_requests(engine, monkeypatch, proxies, kept):
    monkeypatch.setattr(protocol, "SLOW_SECONDS", 1)
    async with WebTable(engine, trusted_proxies=proxies) as web:
        url = await web.listen(0)
        lines = [await Line.to(url, UNFINISHED[1]) for _ in range(200)]
        await asyncio.sleep(1.5)
        lines.append(await Line.to(url, UNFINISHED[1]))  # a prompt one is served all the while
        for line in lines:
            line.writer.write(b"\r\n\r\n")
        reads = (line.reader.readline() for line in lines)
        answers = await asyncio.gather(*reads, return_exceptions=True)
        assert answers.count(b"HTTP/1.1 200 OK\r\n") == kept + 1
        for line in lines:
            line.writer.close()


async def test_a_request_has_at_most_100_headers(engine):
    async with WebTable(engine) as web:
        url = await web.listen(0)
        for count, status in [(100, b"200"), (101, b"400")]:
            line = await Line.to(url, WHOLE[:-2] + b"a: b\r\n" * count + b"\r\n")
            assert status in await line.reader.readline()
            line.writer.close()
