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
    target: float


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
