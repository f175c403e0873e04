"""`showhand serve`."""

from dataclasses import replace

import click
import msgspec

from showhand.adapters.cli.options import any_lang_option, db_option
from showhand.adapters.serving.config import Config, load_config

config_option = click.option(
    "--config",
    "config_path",
    metavar="FILE",
    envvar="SHOWHAND_CONFIG",
    show_envvar=True,
    help="A TOML file of rooms, limits, computer players and chat bots.",
)
host_option = click.option(
    "--host", help="The address to listen on. By default 127.0.0.1; 0.0.0.0 lets phones in."
)
port_option = click.option(
    "--port", type=click.IntRange(0, 65535), help="By default 8000. With 0, any free one."
)


def overridden(config: Config, host: str | None, port: int | None) -> Config:
    """The file's configuration, with the command line laid over it."""
    server = config.server
    host, port = host or server.host, server.port if port is None else port
    return replace(config, server=msgspec.structs.replace(server, host=host, port=port))


@click.command()
@db_option
@config_option
@host_option
@port_option
@any_lang_option
@click.option("--no-rate-limits", is_flag=True, help="Let one client ask as much as it likes.")
def command(
    db: str, config_path: str | None, host: str | None, port: int | None, no_rate_limits: bool
) -> None:
    """Serve the web table, the API and the configured chat bots."""
    config = overridden(load_config(config_path), host, port)

    # These are slow to import.
    from showhand.adapters.http.server import serve
    from showhand.adapters.serving.backups import daily_backups

    with daily_backups(db, config.backups):
        serve(db, config, rate_limits=not no_rate_limits)
