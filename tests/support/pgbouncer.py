"""A private pgbouncer in transaction mode, in front of a private PostgreSQL."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from tests.support.ports import free_port

SETTINGS = """
[databases]
* = host=127.0.0.1 port={server} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_idle_timeout = 1
server_round_robin = 1
"""


def find_pgbouncer():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


class Pgbouncer:
    def __init__(self, program, postgres):
        self._program, self._postgres, self.port = program, postgres, free_port()

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="showhand-pgbouncer-"))
        self._folder.chmod(0o755)
        settings = self._folder / "pgbouncer.ini"
        settings.write_text(SETTINGS.format(server=self._postgres.port, port=self.port))
        user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        self._process = subprocess.Popen([self._program, "-q", settings], user=user)
        while self._process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return self
            time.sleep(0.02)
        raise RuntimeError("pgbouncer did not start")

    def __exit__(self, *error):
        self._process.kill()
        self._process.wait()
        shutil.rmtree(self._folder)

    def new_database(self):
        return self._postgres.new_database().replace(f":{self._postgres.port}/", f":{self.port}/")
