"""A private PostgreSQL server, from the installed binaries."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

from tests.support.ports import free_port


def find_binaries():
    """The folder that holds initdb and the server, or None."""
    on_path = [Path(found).resolve()] if (found := shutil.which("initdb")) else []
    for initdb in [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))[::-1], *on_path]:
        if initdb.with_name("postgres").exists():
            return initdb.parent
    return None


class Postgres:
    def __init__(self, *, fsync=True, standby_of=None):
        """Without `fsync` it survives being killed, but not a power cut."""
        self._fsync, self._primary = fsync, standby_of
        self.port = free_port()
        self._binaries = find_binaries()
        self._folder = Path(tempfile.mkdtemp(prefix="showhand-pg-"))
        self._numbers = count()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)

    def __enter__(self):
        if self._primary:
            source = "-h", "127.0.0.1", "-p", str(self._primary.port), "-U", "postgres"
            self._run("pg_basebackup", *source, "-R", "-N", "-c", "fast")
        else:
            self._run("initdb", "-A", "trust", "-U", "postgres", "-E", "UTF8", "--locale=C", "-N")
        self.start()
        return self

    def __exit__(self, *error):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self._folder} -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "-w", "-o", options, "-l", self._folder / "log")

    def crash(self):
        """Stop without a checkpoint, as a power cut would."""
        self._run("pg_ctl", "stop", "-w", "-m", "immediate")

    def promote(self):
        self._run("pg_ctl", "promote", "-w")

    def new_database(self):
        import psycopg

        server = f"postgresql://postgres@127.0.0.1:{self.port}"
        name = f"test{next(self._numbers)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        command = [self._binaries / program, "-D", self._folder / "data", *arguments]
        done = subprocess.run(
            command, user=self._user, cwd=self._folder, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
