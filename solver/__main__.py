"""The commands that train `expert`."""

import sys
from collections.abc import Callable
from importlib.resources.abc import Traversable
from pathlib import Path

import click
from msgspec import msgpack

from showhand.core.bots.expert import strategy
from showhand.core.bots.expert.learnt import networks
from showhand.core.rules import ROOMS
from showhand.solver.heads_up.training import train as solve
from showhand.solver.self_play.training import train

Command = Callable[..., None]

_seed = click.option("--seed", type=click.IntRange(0), default=1, show_default=True)


def _out(stored: Traversable) -> Callable[[Command], Command]:
    return click.option(
        "--out",
        type=click.Path(dir_okay=False, writable=True, path_type=Path),
        default=str(stored),
        help="The file to write. By default, the one that `expert` plays by.",
    )


@click.group()
def main() -> None:
    """Train the computer player `expert` again, and store what it learns."""


@main.command("heads-up")
@click.option("--deals", type=click.IntRange(1000), default=4_000_000, show_default=True)
@_seed
@_out(strategy.STORED)
def heads_up(deals: int, seed: int, out: Path) -> None:
    """The strategy for two players, from this many deals in each room."""
    _store(out, deals * len(ROOMS), lambda report: solve(deals, seed, report))


@main.command("self-play")
@click.option("--hands", type=click.IntRange(1000), default=800_000, show_default=True)
@_seed
@_out(networks.STORED)
def self_play(hands: int, seed: int, out: Path) -> None:
    """The networks that play at three to five seats, and that price the moves in a review."""
    _store(out, hands, lambda report: train(hands, seed, report))


def _store(out: Path, length: int, learn: Callable[[Callable[[int], object]], object]) -> None:
    if not out.parent.is_dir():
        raise click.BadParameter(f"there is no folder {out.parent}", param_hint="--out")
    with click.progressbar(range(length), label="Training", file=sys.stderr) as bar:
        out.write_bytes(msgpack.encode(learn(bar.update)))
    click.echo(f"Wrote {out.stat().st_size:,} bytes to {out}")


if __name__ == "__main__":
    main()
