"""Runs a simulation, here or shared out among the cores. The result is the same either way."""

import multiprocessing
import os
import signal
import sys
import warnings
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing, redirect_stdout
from functools import partial
from threading import Thread
from typing import TypedDict

from showhand.adapters.library.bots import check_bot, load_bot
from showhand.adapters.library.rooms import AnyRules, as_rules
from showhand.core.bots import simulation
from showhand.core.bots.protocol import Bot
from showhand.core.bots.tally import Tally
from showhand.core.errors import InvalidInput
from showhand.core.rules import MAX_SEATS, MIN_SEATS, Rules

_FEWEST_DEALS = 50  # in a batch: enough to be worth sending to another process
_MOST_BATCHES = 5000
MAX_JOBS = 61  # the most that Windows can wait on
MAX_HANDS = 10**9
DEFAULT_HANDS = 2000


class Winnings(TypedDict):
    bot: str
    mean: float  # in base units a hand
    ci95: float  # the half-width of the mean's 95% interval


class Results(TypedDict):
    hands: int
    moves: int
    results: list[Winnings]


def simulate(
    bots: Sequence[str | Bot], hands: int = DEFAULT_HANDS, seed: int = 0, rules: AnyRules = None
) -> Results:
    """Play two to five bots against each other, and give what `showhand simulate --json` does.

    A bot is a name or a callable. They play in this process. If one raises an error or gives an
    illegal move, play goes on and a `RuntimeWarning` says so at the end.
    """
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise InvalidInput(
            'bots must be a list of names or callables, such as ["hard", "easy"]',
            key="bots_not_a_list",
        )
    _check_seats(len(bots))
    if type(hands) is not int or not 1 <= hands <= MAX_HANDS:
        raise InvalidInput(
            "hands must be a whole number from 1 to {most}",
            key="bad_hand_count",
            most=f"{MAX_HANDS:,}",
        )
    if type(seed) is not int:
        raise InvalidInput("seed must be a whole number", key="seed_not_whole")
    rules = as_rules(rules)
    names = [b if isinstance(b, str) else getattr(b, "__name__", type(b).__name__) for b in bots]
    players = [
        load_bot(bot) if isinstance(bot, str) else check_bot(name, bot)
        for name, bot in zip(names, bots, strict=True)
    ]
    tally = simulation.simulate(rules, players, hands, seed)
    for name, score in zip(names, tally.scores, strict=True):
        if score.faults:
            fault = f"{name} failed on {score.faults:,} of its moves, first by {score.first_fault}"
            warnings.warn(fault, RuntimeWarning, stacklevel=2)
    return results_of(tally, names, rules)


def results_of(tally: Tally, names: Sequence[str], rules: Rules) -> Results:
    estimates = zip(names, tally.estimates(rules), strict=True)
    rows = [Winnings(bot=name, mean=mean, ci95=ci95) for name, (mean, ci95) in estimates]
    return Results(hands=tally.hands, moves=tally.moves, results=rows)


def run_simulation(
    rules: Rules,
    names: Sequence[str],
    hands: int,
    seed: int,
    jobs: int | None = None,
    on_progress: Callable[[int], object] = lambda played: None,
) -> Tally:
    """Play `hands` hands among the named bots, in `jobs` processes or else one for each core."""
    _check_seats(len(names))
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


def _check_seats(count: int) -> None:
    if not MIN_SEATS <= count <= MAX_SEATS:
        raise InvalidInput(
            "a table seats {least} to {most} bots, not {count}",
            key="bad_bot_count",
            least=MIN_SEATS,
            most=MAX_SEATS,
            count=count,
        )


def _play_batch(rules: Rules, names: Sequence[str], hands: int, seed: int, deals: range) -> Tally:
    share = min(hands, deals.stop * len(names)) - deals.start * len(names)
    with redirect_stdout(sys.stderr):  # what a bot prints must not get into the results
        bots = [load_bot(name) for name in names]
        return simulation.simulate(rules, bots, share, seed, deals.start)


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
        raise InvalidInput(
            "a process that was playing hands crashed or was killed", key="worker_died"
        ) from None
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
