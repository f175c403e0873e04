"""The `showhand` command: finds a subcommand, and turns whatever goes wrong into one line."""

import io
import logging
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import Any, NoReturn

import click

from showhand import __version__
from showhand.adapters.cli.options import any_lang_option
from showhand.adapters.cli.streams import can_show, complain, prepare_streams
from showhand.adapters.cli.translation import (
    TranslatingContext,
    WarningHandler,
    language_asked_for,
    looked_up,
    make_click_speak,
    translated,
)
from showhand.adapters.library.verification import FlawedRecord
from showhand.adapters.text.languages import Language, Say
from showhand.adapters.text.wording import explain
from showhand.core.errors import DamagedHand, Refused, Sentence, ShowhandError, at, with_cure

CHECK_FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141

# The summaries are here so that `--help` imports no subcommand, and so no database or web library.
SECTIONS = {
    "Play": {
        "play": "Play against computer players in this terminal.",
        "learn": "Learn the game in a guided practice hand.",
        "challenge": "Play today's five hands, and compare with the expert.",
        "serve": "Serve the web table, the API and the configured chat bots.",
        "chat": "Try the group-chat game in this terminal.",
    },
    "Add to a bot": {"astrbot-plugin": "Write the plugin that AstrBot's dashboard installs."},
    "Look back": {
        "stats": "Show a player's record, with a graph.",
        "history": "List the stored hands.",
        "replay": "Step through a stored or exported hand.",
        "review": "See what you should have done in a hand.",
        "export": "Write the record of a finished hand, or of all.",
        "verify": "Check a record against its seal and the rules.",
    },
    "Study": {
        "rank": "Name and compare hands of cards.",
        "script": "Referee hands from a stacked deck.",
        "simulate": "Pit computer players against each other.",
    },
    "Look after": {
        "init": "Ask a few questions, and write a configuration.",
        "messages": "List the messages that a configuration can reword.",
        "doctor": "Check the configuration, database, address and chat bots.",
        "audit": "Refold every hand and reconcile every chip.",
        "backup": "Copy a live SQLite database.",
        "restore": "Put a SQLite backup in the database's place.",
        "compact": "Pack the hands that are over, and give the space back.",
        "copy": "Copy everything into an empty PostgreSQL database.",
        "forget": "Erase a person's name and their id on the platform.",
        "migrate": "Create the database, or bring it up to this release.",
        "rebuild": "Make wallets, histories and boards again from the events.",
        "void": "Call a hand off, even a damaged one, and return its stakes.",
    },
}


class Showhand(click.Group):
    """Each subcommand is the `command` of the module of its name, imported when it is run."""

    context_class = TranslatingContext

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for section in SECTIONS.values() for name in section]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = import_module(f"{__package__}.{cmd_name.replace('-', '_')}")
        command: click.Command = module.command
        command.name, command.context_class = cmd_name, TranslatingContext
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, section in SECTIONS.items():
            key = f"help.section.{title.lower().replace(' ', '_')}"
            with formatter.section(looked_up(key, title, ctx.obj)):
                formatter.write_dl(
                    [
                        (name.ljust(8), looked_up(f"help.{name}.summary", text, ctx.obj))
                        for name, text in section.items()
                    ]
                )

    def main(self, args: Sequence[str] | None = None, *more: Any, **extra: Any) -> Any:
        prepare_streams()
        language = language_asked_for(sys.argv[1:] if args is None else args)
        make_click_speak(language)
        logging.lastResort = WarningHandler(language)  # until a command sets up a log of its own
        return super().main(args, *more, obj=language, **extra)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _errors_told_in(ctx.obj):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        with _errors_told_in(ctx.obj):
            super().invoke(ctx)
            sys.stdout.flush()


@contextmanager
def _errors_told_in(language: Language) -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        _exit_for(error, language)


def _exit_for(error: BaseException, language: Language) -> NoReturn:
    match error:
        case BaseExceptionGroup(exceptions=[only]):
            _exit_for(only, language)
        case KeyboardInterrupt():
            sys.exit(INTERRUPTED)
        case BrokenPipeError():
            # Python flushes standard output again as it exits, and would complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(PIPE_CLOSED)
        case click.UsageError():
            error.show(shown := io.StringIO())
            # Click ends a missing argument with a full stop of its own.
            chinese = language != "en" and can_show("。")
            sys.stderr.write(shown.getvalue().replace("'.\n", "'。\n" if chinese else "'.\n"))
        case Refused():
            words = explain(Say(language), error.refusal)
            complain(words if can_show(words) else explain(Say(), error.refusal))
        case FlawedRecord():
            complain(str(error))
            sys.exit(CHECK_FAILED)
        case DamagedHand():
            cure = Sentence(
                "if it is unfinished, run `showhand void {hand}`",
                key="void_if_unfinished",
                hand=error.hand,
            )
            complain(translated(with_cure(error, cure), language))
        case OSError(strerror=str(), filename=file) if file:
            complain(translated(at(file, error), language))
        case ShowhandError() | OSError(strerror=str()):
            complain(translated(error, language))
        case _:
            raise error
    sys.exit(BAD_INPUT)


@click.group("showhand", cls=Showhand, context_settings={"help_option_names": ["-h", "--help"]})
@any_lang_option
@click.version_option(__version__, prog_name="showhand", message="%(prog)s %(version)s")
def main() -> None:
    """Show Hand: Hong Kong Five-Card Stud, for play chips. Start with `showhand play`."""
