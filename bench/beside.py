"""Ours beside a peer: turn about, so that both meet the same weather."""

import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROUNDS = 5


class Ratio(NamedTuple):
    work: str
    against: str
    ours: float
    theirs: float

    def __str__(self) -> str:
        figures = f"{self.ours:10,.0f}{self.theirs:9,.0f}{self.ours / self.theirs:7.2f}x"
        return f"{self.work:42}{self.against:26}{figures}"


def judged(figure: str, target: str, met: bool) -> bool:
    print(f"{figure} ({target})  {'pass' if met else 'MISS'}", flush=True)
    return met


def peer(script: str, *arguments: object) -> dict[str, float]:
    command = [
        sys.executable,
        str(Path(__file__).with_name("peers") / script),
        *map(str, arguments),
    ]
    figures: dict[str, float] = json.loads(subprocess.check_output(command))
    return figures


def medians(*runs: Callable[[], dict[str, float]], rounds: int = ROUNDS) -> list[dict[str, float]]:
    """Each run's figures, as the medians of several rounds."""
    results = [[run() for run in runs] for _ in range(rounds)]
    return [
        {name: median(one[name] for one in own) for name in own[0] if name.endswith("_per_s")}
        for own in zip(*results, strict=True)
    ]
