"""Shares a simulation out among the cores. The result is the same on any number of them."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing, redirect_stdout
from functools import partial
from threading import Thread

from showhand.adapters.bots import load_bot
from showhand.core.bots.simulation import simulate
from showhand.core.bots.tally import Tally
from showhand.core.errors import InvalidInput
from showhand.core.rules import MAX_SEATS, MIN_SEATS, Rules

_FEWEST_DEALS = 50  # in a batch: enough to be worth sending to another process
_MOST_BATCHES = 5000
MAX_JOBS = 61  # the most that Windows can wait on


def run_simulation(
    rules: Rules,
    names: Sequence[str],
    hands: int,
    seed: int,
    jobs: int | None = None,
    on_progress: Callable[[int], object] = lambda played: None,
) -> Tally:
    """Play `hands` hands among the named bots, in `jobs` processes or else one for each core."""
    if not MIN_SEATS <= len(names) <= MAX_SEATS:
        raise InvalidInput(f"a table seats {MIN_SEATS} to {MAX_SEATS} bots, not {len(names)}")
    play = partial(_play_batch, rules, names, hands, seed)
    total = play(range(0))  # which refuses a bad name before any process is started

    deals = range(-(-hands // len(names)))
    size = max(_FEWEST_DEALS, len(deals) // _MOST_BATCHES)
    batches = [deals[first : first + size] for first in deals[::size]]
    with closing(_shared_out(play, batches, min(jobs or _cores(), len(batches)))) as tallies:
        for tally in tallies:
            total.add(tally)
            on_progress(total.hands)
    return total


def _play_batch(rules: Rules, names: Sequence[str], hands: int, seed: int, deals: range) -> Tally:
    share = min(hands, deals.stop * len(names)) - deals.start * len(names)
    with redirect_stdout(sys.stderr):  # what a bot prints must not get into the results
        return simulate(rules, [load_bot(name) for name in names], share, seed, deals.start)


def _shared_out(
    play: Callable[[range], Tally], batches: Sequence[range], jobs: int
) -> Generator[Tally, None, None]:
    if jobs == 1:
        yield from map(play, batches)
        return
    # Spawned, because a fork is unsafe beside the progress bar's thread.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _end_with_parent)
    try:
        # Not `pool.map`: on Ctrl-C it cancels futures as the pool fails them, with a traceback.
        for future in [pool.submit(play, batch) for batch in batches]:
            yield future.result()
    except BrokenExecutor:
        raise InvalidInput("a process that was playing hands crashed or was killed") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _end_with_parent() -> None:
    """Make a worker stop, in silence, on Ctrl-C or if its parent is killed."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    Thread(target=watch, daemon=True).start()


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MAX_JOBS)
