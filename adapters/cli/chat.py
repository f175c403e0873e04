"""`showhand chat`."""

from pathlib import Path

import click

from showhand.adapters.cli.options import db_option, lang_option
from showhand.adapters.cli.serve import config_option
from showhand.adapters.serving.config import load_config
from showhand.adapters.text.languages import Say


@click.command()
@db_option
@lang_option
@config_option
@click.option(
    "--pictures",
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    help="Draw the tables, as a group would see them, into this folder.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    help="Serve the web table on this port of this computer. By default, on any that is free.",
)
def command(db: str, say: Say, config_path: str | None, pictures: Path | None, port: int) -> None:
    """Try the group-chat game in this terminal, with no account.

    Write `Ann: open` to speak as Ann in the group, and `Ann> swap` to write to the bot in private.
    `web` gives the link to the same table in a browser.
    """
    config = load_config(config_path)
    if pictures:
        pictures.mkdir(parents=True, exist_ok=True)

    from showhand.adapters.chat.platforms.console import Console  # slow to import

    Console(say, pictures, port).run(db, config)
