"""`showhand doctor`."""

import os
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from typing import Any, Literal

import anyio
import click
from rich.cells import set_cell_size

from showhand import Archive, InvalidInput, Sentence, ShowhandError, TryAgain, UnusableDatabase
from showhand.adapters.cli.options import db_option, lang_option
from showhand.adapters.cli.serve import config_option, host_option, overridden, port_option
from showhand.adapters.cli.streams import printable
from showhand.adapters.http.reach import check_public_url
from showhand.adapters.serving.backups import sqlite_file
from showhand.adapters.serving.config import Config, load_config
from showhand.adapters.serving.frontends import load_frontends
from showhand.adapters.text.languages import Say
from showhand.core.errors import at, sentence_of

_PATIENCE_SECONDS = 15
_CONFIGURATION = Sentence("configuration", key="configuration")


class _Note(ShowhandError):
    """Worth knowing, but nothing is broken."""


@click.command()
@db_option
@config_option
@host_option
@port_option
@lang_option
def command(say: Say, db: str, config_path: str | None, host: str | None, port: int | None) -> None:
    """Check the configuration, database, address, fonts and chat bots, and say how to fix faults.

    Give it the same options as `serve`. It changes nothing, and is safe beside a running server.
    """
    report = _Report(say)
    config: Config | None = None

    def configuration() -> str:
        nonlocal config
        config = load_config(config_path, warn=partial(report.line, "note", _CONFIGURATION))
        return Sentence(
            "rooms {choices}", key="rooms_found", choices=", ".join(config.settings.rooms)
        )

    report.check(_CONFIGURATION, configuration)
    report.check(Sentence("database", key="database"), partial(_database, db))
    if config:
        _check_what_is_served(report, overridden(config, host, port))
    sys.exit(1 if report.failed else 0)


@dataclass
class _Report:
    """Prints each finding as it comes."""

    say: Say
    failed: bool = False

    def check(self, subject: str, check: Callable[[], str]) -> None:
        try:
            self.line("ok", subject, check())
        except _Note as note:
            self.line("note", subject, note)
        except (ShowhandError, OSError) as error:
            facts = sentence_of(error).facts
            self.line("fail", subject, facts["cause"] if facts.get("place") == subject else error)

    def line(self, verdict: Literal["ok", "note", "fail"], subject: str, finding: object) -> None:
        self.failed |= verdict == "fail"
        mark = set_cell_size(self.say(f"doctor.{verdict}"), len("FAIL"))
        print(mark, printable(self.say.tell(at(subject, finding))), sep="  ", flush=True)


def _check_what_is_served(report: _Report, config: Config) -> None:
    server = _address(config)
    report.check("public_url", partial(anyio.run, _public_url, config.server.public_url, server))
    for file in sorted({str(table.get("font", "")) for table in config.chat.values()} or {""}):
        report.check(Sentence("fonts", key="fonts"), partial(_font, file))
    for name, table in config.chat.items():
        report.check(f"chat.{name}", partial(anyio.run, _bot, name, table, server))
    if not config.chat:
        report.line(
            "note", "chat", Sentence("no bot is configured; see docs/chat.md", key="no_chat_bot")
        )


def _database(db: str) -> str:
    file = sqlite_file(db)
    try:
        with Archive(db):
            return Sentence("it can be read, and is of this release", key="database_ready")
    except UnusableDatabase as error:
        if error.key != "needs_migrating":  # it is missing, empty or older
            raise
        state = error.facts["state"]
    folder = file and next(folder for folder in file.absolute().parents if folder.exists())
    if folder and not os.access(folder, os.W_OK):
        raise InvalidInput(
            "{state}; the folder {folder} cannot be written to",
            key="folder_unwritable",
            state=state,
            folder=folder,
        )
    raise _Note(
        "{state}; `showhand serve` or `showhand migrate` will make it ready",
        key="database_to_be_made",
        state=state,
    )


async def _public_url(url: str | None, server: str) -> str:
    if url is None:
        raise _Note(
            "it is not set, so groups can play in chat but get no link to the web table",
            key="no_public_url",
        )
    try:
        return await check_public_url(url, server)
    except TryAgain as error:
        raise _Note(error) from None


def _font(file: str) -> str:
    if find_spec("PIL") is None:
        raise _Note(
            'tables will be text; for pictures, run: pip install ".[pictures]"', key="no_pictures"
        )
    from showhand.adapters.chat.render.pictures.fonts import find_typeface

    typeface = find_typeface(file, "zh-Hans")
    if typeface is None and file:
        raise InvalidInput(
            "{file} is no font file; correct the font setting, or remove it",
            key="not_a_font",
            file=repr(file),
        )
    if typeface is None or not typeface.has("牌"):
        raise _Note(
            "no font has Chinese, so tables that need it will be text; "
            "install one (apt install fonts-noto-cjk), or set font to its file",
            key="no_chinese_font",
        )
    return Sentence("pictures are drawn in {name}", key="font_found", name=typeface.name)


async def _bot(name: str, table: Mapping[str, Any], server: str) -> str:
    [frontend] = load_frontends({name: table})
    with anyio.move_on_after(_PATIENCE_SECONDS):
        try:
            return await frontend.check(server)
        except ShowhandError:
            raise
        except Exception as error:  # its message may quote a token
            raise InvalidInput(
                "the check failed with {kind}", key="check_failed", kind=type(error).__name__
            ) from None
    raise InvalidInput(
        "no answer in {seconds} seconds; check the network or set proxy",
        key="check_timed_out",
        seconds=_PATIENCE_SECONDS,
    )


def _address(config: Config) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(config.server.host, config.server.host)
    return f"http://{f'[{host}]' if ':' in host else host}:{config.server.port}"
