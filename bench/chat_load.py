"""Many groups in play through the OneBot socket: how long an answer takes, and the memory.

    python -m bench.chat_load [--groups N ...] [--seconds N] [--db URL]

Each group of four plays classic hands in the pace `full` with pictures on, and moves every three
seconds. A delay runs from writing a move to the socket to reading our answer from it. It needs
Linux and a font with Chinese. The exit status is 1 if a target is missed.
"""

import argparse
import asyncio
import re
import sys
import tempfile
import time
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import Random
from statistics import median, quantiles

import uvloop
from msgspec import json
from websockets.asyncio.client import ClientConnection, connect

from bench.beside import judged
from tests.http.serving import Server

MOST_GROUPS, MOST_MS, MOST_MIB = 1000, 150, 400
DRAWN_GROUPS, LEAST_DRAWN = 500, 0.6
_MOVE_SECONDS = 3.0
_PLAYERS = 4
CONFIG = """
[wallet]
starting_chips = 1_000_000
[chat.onebot]
token = "bench"
pace = "full"
"""
_PASSIVE = re.compile(r"轮到 .*?：(过|跟 \d+|加 \d+|梭)")


@dataclass
class Load:
    text_ms: list[float] = field(default_factory=list)
    picture_ms: list[float] = field(default_factory=list)
    tables_as_text: int = 0  # that would have been pictures on an idle machine
    peak_mib: float = 0.0
    processor_seconds: float = 0.0  # the server's


@dataclass(frozen=True)
class _Answer:
    text: str
    mentions: list[int]
    has_picture: bool
    at: float


class _Client:
    """One QQ account, in every group. Member `n` of group `g` is the user `10 * g + n`."""

    def __init__(self, socket: ClientConnection) -> None:
        self.load, self.measuring = Load(), False
        self._socket, self._ids = socket, count(1)
        self._inboxes: dict[tuple[str, int], asyncio.Queue[_Answer]] = {}

    def inbox(self, kind: str, id: int) -> asyncio.Queue[_Answer]:
        return self._inboxes.setdefault((kind, id), asyncio.Queue())

    async def read(self) -> None:
        async for frame in self._socket:
            at, call = time.perf_counter(), json.decode(frame)
            params, parts = call["params"], call["params"].get("message", [])
            text = "".join(one["data"].get("text", "") for one in parts)
            mentions = [int(one["data"]["qq"]) for one in parts if one["type"] == "at"]
            answer = _Answer(text, mentions, any(one["type"] == "image" for one in parts), at)
            if call["action"] == "send_group_msg":
                self.inbox("group", params["group_id"]).put_nowait(answer)
            elif "你的底牌还是" in text:
                self.inbox("private", params["user_id"]).put_nowait(answer)
            ok = {"status": "ok", "retcode": 0, "data": {"message_id": 1}, "echo": call["echo"]}
            await self._socket.send(json.encode(ok).decode())

    async def say(self, group: int | None, user: int, text: str) -> _Answer:
        """Send a message, and time our answer to it."""
        event = {"post_type": "message", "message_type": "group" if group else "private"}
        event |= {"group_id": group, "user_id": user, "message_id": next(self._ids)}
        event |= {"time": int(time.time()), "message": text}
        event |= {"sender": {"nickname": f"玩家{user}", "role": "member"}}
        began = time.perf_counter()
        await self._socket.send(json.encode(event).decode())
        inbox = self.inbox("group", group) if group else self.inbox("private", user)
        async with asyncio.timeout(60):  # `wait_for` can swallow the cancellation that ends a run
            return self.timed(await inbox.get(), began)

    def timed(self, answer: _Answer, began: float) -> _Answer:
        if self.measuring:
            delays = self.load.picture_ms if answer.has_picture else self.load.text_ms
            delays.append(1000 * (answer.at - began))
            self.load.tables_as_text += "▓" in answer.text
        return answer


async def _play(
    client: _Client, group: int, seated: asyncio.Barrier, door: asyncio.Semaphore
) -> None:
    users, rng = [10 * group + n for n in range(_PLAYERS)], Random(group)
    async with door:
        for user in users:
            table = await client.say(group, user, "开桌" if user == users[0] else "加入")
    await seated.wait()
    waiting, due = users[:1], time.perf_counter() + rng.uniform(0, 8 * _MOVE_SECONDS)
    while True:
        await asyncio.sleep(due - time.perf_counter())
        due, began = due + _MOVE_SECONDS, max(due, time.perf_counter())
        if "暗牌" in table.text:
            await client.say(None, waiting.pop(), "不换")
            if not waiting:
                table = client.timed(await client.inbox("group", group).get(), began)
        elif move := _PASSIVE.search(table.text):
            table = await client.say(group, table.mentions[0], move[1])
        else:
            table = await client.say(group, waiting.pop(), "开始")
        waiting = waiting or list(users)


async def run(server: Server, groups: int, seconds: float) -> Load:
    headers = {"X-Self-ID": "1", "Authorization": "Bearer bench"}
    address = server.url.replace("http", "ws") + "/onebot/v11/ws"
    async with connect(address, additional_headers=headers, proxy=None, compression=None) as socket:
        client, seated, door = _Client(socket), asyncio.Barrier(groups + 1), asyncio.Semaphore(20)
        async with asyncio.TaskGroup() as tasks:
            running = [tasks.create_task(client.read())]
            running += [
                tasks.create_task(_play(client, 100 + n, seated, door)) for n in range(groups)
            ]
            await seated.wait()
            await asyncio.sleep(8 * _MOVE_SECONDS)  # they start apart, so as not to deal in step
            client.measuring, before = True, processor_seconds(server)
            await asyncio.sleep(seconds)
            client.load.processor_seconds = processor_seconds(server) - before
            for task in running:
                task.cancel()
    return client.load


def processor_seconds(server: Server) -> float:
    """Of all its threads, by the scheduler's own count of nanoseconds."""
    threads = Path(f"/proc/{server.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def measure(groups: int, seconds: float, database: str | None = None) -> Load:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(database or f"{folder}/bench.db", config=CONFIG) as server,
    ):
        load = uvloop.run(run(server, groups, seconds))
        status = Path(f"/proc/{server.process.pid}/status").read_text()
    load.peak_mib = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024
    return load


def report(groups: int, seconds: float, load: Load) -> bool:
    def delays(ms: list[float]) -> str:
        return f"{len(ms):,} answers, median {median(ms):.0f} ms, 99th percentile {p99(ms):.0f} ms"

    drawn = len(load.picture_ms) / (len(load.picture_ms) + load.tables_as_text)
    text, memory = f"text: {delays(load.text_ms)}", f"peak memory: {load.peak_mib:.0f} MiB"
    pictures = f"pictures: {delays(load.picture_ms)}; {drawn:.0%} of the tables"
    print(f"{groups:,} groups take {load.processor_seconds / seconds:.0%} of a core")
    if groups == DRAWN_GROUPS:
        print(text, memory, sep="\n")
        return judged(pictures, f"at least {LEAST_DRAWN:.0%}", drawn >= LEAST_DRAWN)
    print(pictures)
    quick = judged(text, f"under {MOST_MS} ms", p99(load.text_ms) < MOST_MS)
    return judged(memory, f"under {MOST_MIB} MiB", load.peak_mib < MOST_MIB) and quick


def p99(figures: list[float]) -> float:
    return quantiles(figures, n=100)[-1]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--groups", type=int, nargs="+", default=[DRAWN_GROUPS, MOST_GROUPS])
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--db")
    asked = parser.parse_args()
    met = [report(n, asked.seconds, measure(n, asked.seconds, asked.db)) for n in asked.groups]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
