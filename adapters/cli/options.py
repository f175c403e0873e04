"""The options that subcommands share. Each is a decorator, and passes the argument shown.

@db_option      db: str         a file path or a SQLAlchemy URL
@lang_option    say: Say
@rules_option   rules: Rules
@json_option    as_json: bool

`@any_lang_option` passes nothing. It is for a command that speaks only through help and errors.
"""

import re
from pathlib import Path

import click
from platformdirs import user_data_path

from showhand.adapters.cli.streams import can_show, complain
from showhand.adapters.text.files import located, read_json
from showhand.adapters.text.languages import LANGUAGES, Say, language_of
from showhand.adapters.text.safe_json import decode_json
from showhand.adapters.text.wording import SUIT_SYMBOLS
from showhand.core.checks import convert
from showhand.core.errors import InvalidInput, quoted
from showhand.core.rules import ROOMS, Rules

_LANG_HELP = "The language. By default, your locale's."


def default_db() -> str:
    return str(user_data_path("showhand", appauthor=False) / "showhand.db")


def read_rules(text: str) -> Rules:
    """A room's name, or changes to the classic room: a JSON object, or a file that holds one."""
    if text in ROOMS:
        return ROOMS[text]
    if text.lstrip().startswith(("{", "[")):
        with located("--rules"):
            return _changed_rules(decode_json(text))
    if len(text) > 255 or not Path(text).is_file():
        raise InvalidInput(
            "--rules: {text} is no room ({rooms}), JSON object or file",
            key="unknown_rules",
            text=quoted(text),
            rooms=", ".join(ROOMS),
        )
    changes = read_json(text)
    with located(text):
        return _changed_rules(changes)


def _changed_rules(changes: object) -> Rules:
    return Rules().changed(convert(changes, dict[str, object]))


def read_bot_names(text: str) -> tuple[str, ...]:
    """Names with spaces or any keyboard's commas between them."""
    return tuple(re.findall(r"[^,，、\s]+", text))


def _say(ctx: click.Context, param: click.Parameter, tag: str | None) -> Say:
    language = ctx.obj if tag is None else language_of(tag)
    if language is None:
        raise InvalidInput(
            "--lang: {tag} is none of {choices}",
            key="unknown_language",
            tag=quoted(str(tag)),
            choices=", ".join(LANGUAGES),
        )
    if language != "en" and not can_show(Say(language)("move.swap")):
        if not ctx.params.get("as_json"):
            complain(f"this console cannot show {language}, so here is English")
        language = "en"
    return Say(language, symbols=can_show("".join(SUIT_SYMBOLS.values())))


db_option = click.option(
    "--db",
    metavar="PATH|URL",
    envvar="SHOWHAND_DB",
    show_envvar=True,
    default=default_db,
    help="The database: a SQLite file or a SQLAlchemy URL. By default, in your data folder.",
)
lang_option = click.option(
    "--lang", "say", metavar="|".join(LANGUAGES), callback=_say, help=_LANG_HELP
)
any_lang_option = click.option(
    "--lang", metavar="|".join(LANGUAGES), expose_value=False, help=_LANG_HELP
)
rules_option = click.option(
    "--rules",
    metavar="ROOM|JSON|FILE",
    default="classic",
    callback=lambda ctx, param, text: read_rules(text),
    help="""A room (classic, quick), or changes to the classic one, such as '{"cap": 50}'.""",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Write JSON, for programs.")
