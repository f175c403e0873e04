"""The command that trains `expert`."""

import sys
from pathlib import Path

import click
from msgspec import msgpack

from showhand.core.bots.expert import strategy
from showhand.core.rules import ROOMS
from showhand.solver.training import train


@click.command()
@click.option(
    "--deals",
    type=click.IntRange(1000),
    default=4_000_000,
    show_default=True,
    help="How many deals to learn from in each room.",
)
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    default=str(strategy.STORED),
    help="The file to write. By default, the one that `expert` plays by.",
)
def main(deals: int, seed: int, out: Path) -> None:
    """Train the computer player `expert` again, and store its strategy."""
    if not out.parent.is_dir():
        raise click.BadParameter(f"there is no folder {out.parent}", param_hint="--out")
    with click.progressbar(length=deals * len(ROOMS), label="Training", file=sys.stderr) as bar:
        out.write_bytes(msgpack.encode(train(deals, seed, bar.update)))
    click.echo(f"Wrote {out.stat().st_size:,} bytes to {out}")


if __name__ == "__main__":
    main()
