"""The `showhand` command: finds a subcommand, and turns whatever goes wrong into one line."""

import os
import sys
from importlib import import_module
from typing import Any, NoReturn

import click

from showhand import __version__
from showhand.adapters.cli.streams import complain, prepare_streams
from showhand.adapters.text.languages import Say
from showhand.adapters.text.wording import explain
from showhand.adapters.verification import FlawedRecord
from showhand.core.errors import DamagedHand, Refused, ShowhandError

CHECK_FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141

# The summaries are here so that `--help` imports no subcommand, and so no database or web library.
SECTIONS = {
    "Play": {
        "play": "Play against computer players in this terminal.",
        "serve": "Serve the web table, the API and the configured chat bots.",
        "chat": "Try the group-chat game in this terminal.",
    },
    "Look back": {
        "stats": "Show a player's record, with a graph.",
        "history": "List the stored hands.",
        "replay": "Step through a stored or exported hand.",
        "export": "Write the record of a finished hand.",
        "verify": "Check a record against its seal and the rules.",
    },
    "Study": {
        "rank": "Name and compare hands of cards.",
        "script": "Referee hands from a stacked deck.",
        "simulate": "Pit computer players against each other.",
    },
    "Look after": {
        "doctor": "Check the configuration, database, fonts and chat bots.",
        "audit": "Refold every hand and reconcile every chip.",
        "backup": "Copy a live SQLite database.",
        "migrate": "Create the database, or bring it up to this release.",
        "rebuild": "Make wallets, histories and boards again from the events.",
        "void": "Call a hand off, even a damaged one, and return its stakes.",
    },
}


class Showhand(click.Group):
    """Each subcommand is the `command` of the module of its name, imported when it is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for section in SECTIONS.values() for name in section]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{__package__}.{cmd_name}").command
        command.name = cmd_name
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, section in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(8), text) for name, text in section.items()])

    def main(self, *args: Any, **kwargs: Any) -> Any:
        prepare_streams()
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
            sys.stdout.flush()
        except BaseException as error:
            _exit_for(error)


def _exit_for(error: BaseException) -> NoReturn:
    match error:
        case BaseExceptionGroup(exceptions=[only]):
            _exit_for(only)
        case KeyboardInterrupt():
            sys.exit(INTERRUPTED)
        case BrokenPipeError():
            # Python flushes standard output again as it exits, and would complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(PIPE_CLOSED)
        case Refused():
            complain(explain(Say(), error.refusal))
        case FlawedRecord():
            complain(str(error))
            sys.exit(CHECK_FAILED)
        case DamagedHand():
            complain(f"{error}; if it is unfinished, run `showhand void {error.hand}`")
        case ShowhandError():
            complain(str(error))
        case OSError(strerror=str(cause)):
            complain(f"{error.filename}: {cause}" if error.filename else cause)
        case _:
            raise error
    sys.exit(BAD_INPUT)


@click.group(cls=Showhand, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="showhand", message="%(prog)s %(version)s")
def main() -> None:
    """Show Hand: Hong Kong Five-Card Stud, for play chips. Start with `showhand play`."""
