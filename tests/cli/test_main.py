import signal
import subprocess

import click
import pytest
from click.testing import CliRunner

from showhand import NotFound, Refusal, Refused, __version__
from showhand.adapters.cli.main import Showhand, main
from tests.cli.running import COMMAND, in_a_process, showhand
from tests.cli.terminal import piped


def test_the_version_is_the_packages():
    assert in_a_process("--version").out == f"showhand {__version__}\n"


@pytest.mark.parametrize("args", [["--help"], ["rank", "As"], ["script", "-"]])
def test_a_command_without_a_database_imports_no_database_or_web_library(args):
    run = showhand(*args, PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip().split(".")[0] for line in run.err.splitlines()}
    assert run.status == 0
    assert "click" in imported
    assert not imported & {"sqlalchemy", "sqlite3", "alembic", "litestar", "uvicorn"}


@pytest.mark.parametrize("name", main.list_commands(None))
def test_every_listed_command_exists_and_has_help(name):
    result = CliRunner().invoke(main, [name, "--help"], prog_name="showhand")
    assert result.exit_code == 0
    assert result.output.startswith(f"Usage: showhand {name}")


def test_an_unknown_command_is_bad_usage():
    run = showhand("options")
    assert (run.status, run.out) == (2, "")
    assert "No such command 'options'" in run.err


@pytest.mark.parametrize(
    ("error", "line"),
    [
        (NotFound("hand", "x"), "there is no hand 'x'"),
        (Refused(Refusal("hand_unfinished")), "That hand is not over yet."),
        (ExceptionGroup("tasks", [NotFound("room", "y")]), "there is no room 'y'"),
        (OSError(28, "No space left", "a\x1b[2J\nb"), r"a\x1b[2J b: No space left"),
    ],
)
def test_an_error_is_one_line_and_exit_status_2(error, line):
    class Failing(Showhand):
        def get_command(self, ctx, cmd_name):
            return click.Command(cmd_name, callback=self.fail)

        def fail(self):
            raise error

    result = CliRunner().invoke(Failing(), ["anything"])
    assert (result.exit_code, result.stdout, result.stderr) == (2, "", f"showhand: {line}\n")


def test_a_line_is_answered_before_the_next_arrives_and_ctrl_c_is_quiet():
    with piped("rank", "--json") as rank:
        rank.send("As Ah\n")
        assert "pair" in rank.read(until="\n")
        rank.process.send_signal(signal.SIGINT)
        assert (rank.read(), rank.process.wait()) == ("", 130)


def test_a_closed_standard_output_is_no_crash():
    closing = ["sh", "-c", 'exec "$@" >&-', "sh", *COMMAND, "rank", "As"]
    run = subprocess.run(closing, capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")
