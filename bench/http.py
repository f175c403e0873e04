"""Durable moves over HTTP against an empty route, and the memory of idle streams.

    python -m bench.http [--db URL] [--seconds N]

It needs wrk and Linux.
"""

import argparse
import json
import re
import resource
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from showhand import Archive
from tests.http.serving import Server, until
from tests.support.ports import free_port

CONNECTIONS = 256
SEATS = 5

_SCRIPT = Path(__file__).with_name("http_moves.lua")
_CONFIG = "[wallet]\nstarting_chips = 1_000_000_000"  # nobody goes broke during a run


@dataclass(frozen=True)
class Moves:
    per_second: float
    p99_ms: float
    hands: int  # played to the end


def empty_route(seconds: int = 10) -> float:
    """Requests a second to a Litestar route that does nothing."""
    with _empty_server() as url:
        report = _wrk(url, seconds)
    assert "Non-2xx" not in report and "Socket errors" not in report, report
    return float(re.findall(r"Requests/sec:\s*([\d.]+)", report)[0])


def durable_moves(seconds: int = 10, database: str | None = None, seats: int = SEATS) -> Moves:
    """Whole hands, one after another, at a table for each connection, on an empty database.

    Every move has a token, a version and an `Idempotency-Key`. The time includes sealing, dealing
    and settling, and the request that finds each table's next hand.
    """
    with tempfile.TemporaryDirectory() as folder:
        database = database or f"{folder}/bench.db"
        with Server(database, config=_CONFIG) as server:
            tables = Path(folder, "tables")
            # wrk throws its first request away, so one table more is needed.
            tables.write_text("\n".join(_tables(server, CONNECTIONS + 1, seats)))
            report = _wrk(server.url, seconds, "-s", str(_SCRIPT), arguments=["--", str(tables)])
        run = json.loads(report.splitlines()[-1])
        assert not run["wrong"], report
        # The server was killed, not stopped: whatever it acknowledged must be there.
        with Archive(database) as archive:
            stored = sum(hand.status == "finished" for hand in archive.hands())
        assert stored >= run["hands"], (stored, run)
    return Moves(run["moves"] / run["seconds"], run["p99_ms"], run["hands"])


def idle_stream_kib(streams: int = 2000) -> float:
    """The growth of the server's resident memory for each signed-in stream that waits for news."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        server = stack.enter_context(Server(f"{folder}/bench.db", SHOWHAND_ADMIN_TOKEN="x" * 16))
        tables = [line.split() for line in _tables(server, 100, 2)]
        before = _resident_kib(server)
        for n in range(streams):
            _, hand, *tokens = tables[n % len(tables)]
            line = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 60))
            line.sendall(
                f"GET /v1/hands/{hand}/events HTTP/1.1\r\nHost: localhost\r\n"
                f"Accept: text/event-stream\r\nAuthorization: Bearer {tokens[0]}\r\n\r\n".encode()
            )
            with line.makefile("rb") as answer:
                assert answer.readline().startswith(b"HTTP/1.1 200")
                assert b"id: 1\n" in answer
        assert f"showhand_http_streams {streams}.0" in server.metrics
        return (_resident_kib(server) - before) / streams


def _tables(server: Server, count: int, seats: int) -> list[str]:
    def gather(_: int) -> str:
        host, *guests = players = [server.sign_up(f"Player {n}") for n in range(seats)]
        table = host.post("/v1/tables", room="classic")
        for guest in guests:
            guest.post(f"/v1/tables/{table['id']}/players")
        return " ".join([table["id"], table["hand"], *(player.token for player in players)])

    with ThreadPoolExecutor(8) as pool:
        return list(pool.map(gather, range(count)))


@contextmanager
def _empty_server() -> Iterator[str]:
    port = free_port()

    def listening() -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([sys.executable, "-m", "bench.http_empty", str(port)]) as process:
        try:
            until(listening)
            yield f"http://127.0.0.1:{port}/"
        finally:
            process.kill()


def _wrk(url: str, seconds: int, *options: str, arguments: list[str] | None = None) -> str:
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "--timeout", "30s", *options, url]
    return subprocess.check_output([*command, *(arguments or ())], text=True)


def _resident_kib(server: Server) -> int:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s*(\d+)", status)[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--db", help="an empty database; by default a new SQLite file")
    parser.add_argument("--seconds", type=int, default=10)
    parser.add_argument("--seats", type=int, default=SEATS, choices=range(2, 6))
    options = parser.parse_args()

    empty = empty_route(options.seconds)
    print(f"empty route    {empty:8,.0f} requests/s")
    moves = durable_moves(options.seconds, options.db, options.seats)
    ratio = moves.per_second / empty
    print(f"durable moves  {moves.per_second:8,.0f} moves/s, p99 {moves.p99_ms:.0f} ms")
    print(f"hands finished {moves.hands:8,}")
    print(f"ratio          {ratio:8.2f}")
    stream = idle_stream_kib()
    print(f"idle stream    {stream:8.1f} KiB")


if __name__ == "__main__":
    main()
