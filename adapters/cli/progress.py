"""The progress bar of a long command."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from showhand.adapters.cli.streams import complain

_HANDS_A_LINE = 10_000


def progress_bar(label: str) -> Progress:
    """On standard error, and only for a terminal that can redraw it."""
    console = Console(stderr=True)
    columns = label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    return Progress(
        *columns,
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_interactive,
    )


@contextmanager
def counting_hands(label: str, *, in_logs: bool = True) -> Iterator[Callable[[int, int], None]]:
    """A `progress(done, total)` for the store's tools. With no terminal it writes a few lines."""
    told = 0

    def progress(done: int, total: int) -> None:
        nonlocal told
        bar.update(task, completed=done, total=total)
        if in_logs and bar.disable and done >= told + _HANDS_A_LINE:
            complain(f"{label} {done}/{total}")
            told = done

    with progress_bar(label) as bar:
        task = bar.add_task("", total=None)
        yield progress
