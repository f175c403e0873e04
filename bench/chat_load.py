"""Many groups in play through the OneBot socket: how long an answer takes, and the memory.

    python -m bench.chat_load [--groups N] [--seconds N] [--db URL]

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

from msgspec import json
from websockets.asyncio.client import ClientConnection, connect

from tests.http.serving import Server

TEXT_TARGET_MS, PICTURE_TARGET_MS, MEMORY_TARGET_MIB = 100, 500, 400
_MOVE_SECONDS = 3.0
_PLAYERS = 4
_CONFIG = """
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


async def _run(url: str, groups: int, seconds: float) -> Load:
    headers = {"X-Self-ID": "1", "Authorization": "Bearer bench"}
    address = url.replace("http", "ws") + "/onebot/v11/ws"
    async with connect(address, additional_headers=headers, proxy=None, compression=None) as socket:
        client, seated, door = _Client(socket), asyncio.Barrier(groups + 1), asyncio.Semaphore(20)
        async with asyncio.TaskGroup() as tasks:
            running = [tasks.create_task(client.read())]
            running += [
                tasks.create_task(_play(client, 100 + n, seated, door)) for n in range(groups)
            ]
            await seated.wait()
            await asyncio.sleep(8 * _MOVE_SECONDS)  # they start apart, so as not to deal in step
            client.measuring = True
            await asyncio.sleep(seconds)
            for task in running:
                task.cancel()
    return client.load


def measure(groups: int = 500, seconds: float = 90, database: str | None = None) -> Load:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(database or f"{folder}/bench.db", config=_CONFIG) as server,
    ):
        load = asyncio.run(_run(server.url, groups, seconds))
        status = Path(f"/proc/{server.process.pid}/status").read_text()
    load.peak_mib = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024
    return load


def _against(target: int, met: bool) -> str:
    return f"(under {target})  {'pass' if met else 'MISS'}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--groups", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=90)
    parser.add_argument("--db")
    options, met = parser.parse_args(), []
    load = measure(options.groups, options.seconds, options.db)
    for kind, delays, target in (
        ("text", sorted(load.text_ms), TEXT_TARGET_MS),
        ("picture", sorted(load.picture_ms), PICTURE_TARGET_MS),
    ):
        median, p99 = (
            delays[int(len(delays) * part)] if delays else float("inf") for part in (0.5, 0.99)
        )
        met.append(p99 < target)
        figures = f"{len(delays):,} answers, median {median:.0f} ms, 99th percentile {p99:.0f} ms"
        print(f"{options.groups} groups, {kind}: {figures} {_against(target, met[-1])}")
    met.append(load.peak_mib < MEMORY_TARGET_MIB)
    print(f"tables that fell back to text: {load.tables_as_text:,}")
    print(f"peak memory: {load.peak_mib:.0f} MiB {_against(MEMORY_TARGET_MIB, met[-1])}")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
