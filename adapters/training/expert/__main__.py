"""The command that trains `expert`."""

from pathlib import Path

import click

from showhand.adapters.cli.progress import progress_bar
from showhand.adapters.training.expert.packing import as_module
from showhand.adapters.training.expert.training import train
from showhand.core.bots.expert import strategy
from showhand.core.rules import ROOMS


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
    default=Path(strategy.__file__).with_name("trained.py"),
    help="The module to write. By default, the one that `expert` plays by.",
)
def main(deals: int, seed: int, out: Path) -> None:
    """Train the computer player `expert` again, and store its strategy."""
    if not out.parent.is_dir():
        raise click.BadParameter(f"there is no folder {out.parent}", param_hint="--out")
    with progress_bar("Training") as bar:
        task = bar.add_task("", total=deals * len(ROOMS))

        def report(room: str, cap: int, count: int, finished: bool) -> None:
            bar.advance(task, count)
            if finished:
                bar.console.print(f"Solved {room} at a cap of {cap}.", highlight=False)

        trained = train(deals, seed, report)
    command = f"python -m {__package__} --deals {deals} --seed {seed}"
    out.write_text(as_module(trained, command), "ascii", newline="\n")
    click.echo(f"Wrote {out.stat().st_size:,} bytes to {out}")


if __name__ == "__main__":
    main()
