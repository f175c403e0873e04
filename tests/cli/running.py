"""Runs the `showhand` command, as a user would."""

import asyncio
import json
import logging
import os
import subprocess
import sys
from dataclasses import dataclass
from unittest.mock import patch

from click.testing import CliRunner

from showhand.adapters.cli.main import main

COMMAND = [sys.executable, "-m", "showhand"]
_PERSONAL = (
    "SHOWHAND_",
    "LC_",
    "LANG",
    "PYTHONIO",
    "PYTHONUTF8",
    "NO_COLOR",
    "FORCE_COLOR",
    "TTY_",
)


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        """The value on each line of a successful run's output."""
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def complaint(self):
        """The one line that bad input gets."""
        assert self.status == 2, self
        [line] = self.err.splitlines()
        return line


def environment(**changes):
    """This process's environment, less the settings of whoever runs the tests."""
    ours = {name: value for name, value in os.environ.items() if not name.startswith(_PERSONAL)}
    return {**ours, "LANG": "C.UTF-8", **changes}


def showhand(*args, stdin="", cwd=None, **env):
    """Keyword arguments in capitals are environment variables.

    It runs in this process, which is far quicker, unless it needs a folder, an interpreter or an
    event loop of its own, or is a server.
    """
    settings = any(name.startswith("PYTHON") for name in env)
    if cwd or settings or asyncio._get_running_loop() or {"serve", "chat"} & set(args[:1]):
        return in_a_process(*args, stdin=stdin, cwd=cwd, **env)
    result = run_here(*args, stdin=stdin, **env)
    return Run(result.exit_code, result.stdout, result.stderr)


def in_a_process(*args, stdin="", cwd=None, **env):
    done = subprocess.run(
        [*COMMAND, *map(str, args)],
        input=stdin if isinstance(stdin, bytes) else stdin.encode(),
        capture_output=True,
        cwd=cwd,
        env=environment(**env),
        timeout=150,
    )
    encoding = env.get("PYTHONIOENCODING", "utf-8")
    return Run(done.returncode, done.stdout.decode(encoding), done.stderr.decode(encoding))


def run_here(*args, stdin="", **env):
    """In this process, with Click's own result. What would be a traceback is raised."""
    env = {**dict.fromkeys(os.environ), **environment(**env)}
    # Without pytest's handlers, a warning reaches standard error as it does for a user.
    with patch.object(logging.root, "handlers", []), patch.object(logging, "lastResort"):
        return CliRunner().invoke(
            main, list(map(str, args)), stdin, env, catch_exceptions=False, prog_name="showhand"
        )
