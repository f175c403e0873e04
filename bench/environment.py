"""Steps a second of our PettingZoo environment beside texas_holdem."""

from collections.abc import Iterator
from functools import partial
from random import Random
from time import process_time

from pettingzoo import AECEnv
from pettingzoo.classic.rlcard_envs import texas_holdem

from bench.beside import Ratio, medians
from showhand import training

STEPS = 10_000


def steps_per_second(table: AECEnv, steps: int) -> dict[str, float]:
    """Random legal play with an observation for each step. Resets and dead steps take time too."""
    rng, made, start = Random(1), 0, process_time()
    table.reset(seed=1)
    while made < steps:
        for _ in table.agent_iter():
            seen, _, terminated, truncated, _ = table.last()
            if terminated or truncated:
                table.step(None)
            else:
                table.step(rng.choice(seen["action_mask"].nonzero()[0]))
                made += 1
        table.reset()
    return {"steps_per_s": made / (process_time() - start)}


def ratios() -> Iterator[Ratio]:
    tables = training.env("classic"), training.env("quick"), texas_holdem.env()
    rates = medians(*[partial(steps_per_second, table, STEPS) for table in tables])
    *ours, theirs = [rate["steps_per_s"] for rate in rates]
    for room, rate in zip(("classic", "quick"), ours, strict=True):
        yield Ratio(f"training steps, {room}", "texas_holdem", rate, theirs)
