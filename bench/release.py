"""Processor time beside release 0.2.0, which is installed from this repository's history.

Both run at the same time, so that they meet the same weather. It needs Linux.
"""

import asyncio
import subprocess
import sys
import tarfile
import time
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import uvloop

from bench import chat_load
from bench.beside import ROUNDS, judged
from tests.http.serving import Server

RELEASE, COMMIT = "0.2.0", "ee941ae"
MOST_FOR_CHAT, MOST_FOR_A_COMMAND, MOST_WHEN_IDLE = 0.5, 1.15, 0.01
GROUPS, SECONDS, IDLE_SECONDS = 300, 45, 20
_ROOT = Path(__file__).parents[1]


def released_python() -> str:
    """Installed once, with the versions of its dependencies that we pin today."""
    folder = Path(__file__).with_name(".built") / RELEASE
    python, done = folder / "venv/bin/python", folder / "installed"
    if not done.exists():
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=_ROOT)
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(folder / "source", filter="data")
        uv, pins = Path(sys.executable).with_name("uv"), _ROOT / "constraints.txt"
        subprocess.check_call([uv, "venv", "-q", "--clear", "-p", sys.executable, folder / "venv"])
        install = [uv, "pip", "install", "-q", "--compile-bytecode", "-p", python, "-c", pins]
        subprocess.check_call([*install, f"{folder}/source[pictures]"])
        done.touch()
    return str(python)


def chat(pythons: list[str], folder: str) -> list[bool]:
    """The servers are measured idle first, and then with a group's tables as text."""

    async def play() -> list[chat_load.Load]:
        return await asyncio.gather(*(chat_load.run(one, GROUPS, SECONDS) for one in servers))

    with ExitStack() as running:
        config = f"{chat_load.CONFIG}pictures = false"
        servers = [
            running.enter_context(
                Server(f"{folder}/{n}.db", config=config, command=[python, "-m", "showhand"])
            )
            for n, python in enumerate(pythons)
        ]
        time.sleep(5)  # for the first backup
        before = [chat_load.processor_seconds(one) for one in servers]
        time.sleep(IDLE_SECONDS)
        idle = [
            (chat_load.processor_seconds(one) - used) / IDLE_SECONDS
            for one, used in zip(servers, before, strict=True)
        ]
        costs = [1e6 * load.processor_seconds / len(load.text_ms) for load in uvloop.run(play())]
    resting = f"an idle server: {idle[0]:.2%} of a core, and {RELEASE} {idle[1]:.2%}"
    return [
        judged(resting, f"under {MOST_WHEN_IDLE:.0%}", idle[0] < MOST_WHEN_IDLE),
        _compared("a chat move and its text answer", *costs, MOST_FOR_CHAT),
    ]


def commands(pythons: list[str], folder: str) -> bool:
    def one_round(number: int) -> list[float]:
        programs = [
            [python, "-m", "bench.tables", f"{folder}/{number}-{n}.db"]
            for n, python in enumerate(pythons)
        ]
        running = [subprocess.Popen(one, cwd=_ROOT, stdout=subprocess.PIPE) for one in programs]
        return [float(one.communicate()[0]) for one in running]

    ours, theirs = map(median, zip(*map(one_round, range(ROUNDS)), strict=True))
    return _compared("a durable command at 64 hands", ours, theirs, MOST_FOR_A_COMMAND)


def _compared(work: str, ours: float, theirs: float, most: float) -> bool:
    figure = f"{work}: {ours:,.0f} µs, and {RELEASE} {theirs:,.0f} µs, so {ours / theirs:.2f}x"
    return judged(figure, f"at most {most}x", ours / theirs <= most)


def main() -> int:
    pythons = [sys.executable, released_python()]
    with TemporaryDirectory() as folder:
        return 0 if all([commands(pythons, folder), *chat(pythons, folder)]) else 1


if __name__ == "__main__":
    sys.exit(main())
