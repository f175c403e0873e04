"""`showhand astrbot-plugin`."""

from pathlib import Path

import click

from showhand import InvalidInput
from showhand.adapters.cli.options import lang_option
from showhand.adapters.hosts.astrbot.archive import build
from showhand.adapters.text.languages import Say


@click.command()
@click.argument("file", metavar="FILE.zip")
@lang_option
def command(file: str, say: Say) -> None:
    """Write the AstrBot plugin to FILE.zip, to be uploaded on the Plugins page of its dashboard.

    The zip holds this very copy of showhand. To update the plugin, upload a newer zip.
    """
    if not file.lower().endswith(".zip"):
        raise InvalidInput(
            "the file's name must end in .zip, or AstrBot will not take it", key="not_a_zip"
        )
    Path(file).write_bytes(build())
    print(say("astrbot_plugin.done", file=file))
