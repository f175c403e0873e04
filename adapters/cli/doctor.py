"""`showhand doctor`."""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from importlib.util import find_spec
from typing import Any

import anyio
import click

import showhand
from showhand.adapters.cli.options import any_lang_option, db_option
from showhand.adapters.cli.serve import config_option, configured, host_option, port_option
from showhand.adapters.cli.streams import printable
from showhand.adapters.config import Config
from showhand.adapters.frontends import load_frontends
from showhand.core.errors import InvalidInput, ShowhandError

_PATIENCE_SECONDS = 15
_FONT_CURE = "install one (apt install fonts-noto-cjk), or set font to its file"


class _Note(Exception):
    """Worth knowing, but nothing is broken."""


@click.command()
@db_option
@config_option
@host_option
@port_option
@any_lang_option
def command(db: str, config_path: str | None, host: str | None, port: int | None) -> None:
    """Check the configuration, database, fonts and chat bots, and say how to fix what is wrong.

    Give it the same options as `serve`. It changes nothing, and is safe beside a running server.
    """
    found: list[Config] = []

    def configuration() -> str:
        found.append(configured(config_path, host, port))
        return f"rooms {', '.join(found[0].settings.rooms)}"

    results = [_report("configuration", configuration), _report("database", partial(_database, db))]
    for config in found:
        fonts = {str(table.get("font", "")) for table in config.chat.values()} or {""}
        results += [_report("fonts", partial(_font, file)) for file in sorted(fonts)]
        results += [
            _report(f"chat.{name}", partial(anyio.run, _bot, name, table, _address(config)))
            for name, table in config.chat.items()
        ]
        if not config.chat:
            _line("note", "chat", "no bot is configured; see docs/chat.md")
    sys.exit(0 if all(results) else 1)


def _report(subject: str, check: Callable[[], str]) -> bool:
    try:
        _line("ok", subject, check())
    except _Note as note:
        _line("note", subject, str(note))
    except (ShowhandError, OSError) as error:
        _line("FAIL", subject, str(error).removeprefix(f"{subject}: "))
        return False
    return True


def _line(verdict: str, subject: str, text: str) -> None:
    print(printable(f"{verdict:4}  {subject}: {text}"), flush=True)


def _database(db: str) -> str:
    with showhand.Archive(db):
        return "it can be read, and is of this release"


def _font(file: str) -> str:
    if find_spec("PIL") is None:
        raise _Note('tables will be text; for pictures, run: pip install ".[pictures]"')
    from showhand.adapters.chat.render.pictures.fonts import find_typeface

    typeface = find_typeface(file, "zh-Hans")
    if typeface is None and file:
        raise InvalidInput(f"{file!r} is no font file; correct the font setting, or remove it")
    if typeface is None or not typeface.has("牌"):
        raise _Note(f"no font has Chinese, so tables that need it will be text; {_FONT_CURE}")
    return f"pictures are drawn in {typeface.name}"


async def _bot(name: str, table: Mapping[str, Any], server: str) -> str:
    [frontend] = load_frontends({name: table})
    with anyio.move_on_after(_PATIENCE_SECONDS):
        try:
            return await frontend.check(server)
        except ShowhandError:
            raise
        except Exception as error:  # its message may quote a token
            raise InvalidInput(f"the check failed with {type(error).__name__}") from None
    raise InvalidInput(f"no answer in {_PATIENCE_SECONDS} seconds; check the network or set proxy")


def _address(config: Config) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(config.server.host, config.server.host)
    return f"http://{f'[{host}]' if ':' in host else host}:{config.server.port}"
