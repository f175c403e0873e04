"""A real `showhand serve` process, and people who use it.

with Server(database, config="[rooms.classic]\\nbot_seconds = 0") as server:
    ann = server.sign_up("Ann")
    table = ann.post("/v1/tables", room="quick")
    server.kill()
    server.start()  # on the same port and database
"""

import json
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx

from tests.cli.running import COMMAND, environment

PATIENCE = 60


def until(condition, what="a condition"):
    """Wait for `condition()` to be true, and return its value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


class Server:
    """`config` is TOML text. Keyword arguments in capitals are environment variables."""

    def __init__(self, database, *, config="", rate_limits=False, cwd=None, command=COMMAND, **env):
        self.database = str(database)
        self.port = 0  # any free one, and the same from then on
        self.process = None
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "log")
        self._config = Path(self._folder.name, "showhand.toml")
        self._config.write_text(config, "utf-8")
        self._flags = [] if rate_limits else ["--no-rate-limits"]
        self._command, self._cwd, self._env = command, cwd, env
        self._log.touch()

    def __enter__(self):
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False)
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *error):
        self.kill()
        self.http.close()
        self._folder.cleanup()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """All that the server has written, over every start."""
        return self._log.read_text("utf-8")

    def start(self):
        before = len(self.log)
        options = ["--db", self.database, "--port", str(self.port), "--config", self._config]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self._command, "serve", *options, *self._flags],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=self._cwd,
                env=environment(**self._env),
            )

        def announced():
            assert self.process.poll() is None, self.log
            lines = self.log[before:].splitlines(keepends=True)
            return next((line for line in lines if '"serving"' in line and "\n" in line), None)

        self.port = httpx.URL(json.loads(until(announced, "the server to start"))["url"]).port
        self.http.base_url = self.url
        until(lambda: self.http.get("/healthz").is_success, "the server to be ready")
        return self

    def kill(self):
        """As `kill -9` does."""
        if self.process:
            self.process.kill()
            self.process.wait()

    def stop(self, how=signal.SIGTERM):
        """Ask the server to stop, and return its exit status."""
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def restart(self):
        self.kill()
        return self.start()

    @property
    def stranger(self):
        return Client(self)

    @property
    def metrics(self):
        return Client(self, token=self._env["SHOWHAND_ADMIN_TOKEN"]).send("GET", "/metrics").text

    def sign_up(self, name="Ann"):
        return Client(self, **self.stranger.post("/v1/players", name=name))


class Client:
    """One person. `get`, `post` and `delete` insist on success; `send` gives any response."""

    def __init__(self, server, id=None, token=None):
        self.server, self.id, self.token = server, id, token

    def on(self, server):
        return Client(server, self.id, self.token)

    def _headers(self, more):
        return {**({"Authorization": f"Bearer {self.token}"} if self.token else {}), **(more or {})}

    def send(self, method, path, body=None, *, headers=None, **options):
        headers = self._headers(headers)
        return self.server.http.request(method, path, json=body, headers=headers, **options)

    def get(self, path, **params):
        return _success(self.send("GET", path, params=params or None))

    def post(self, path, **body):
        return _success(self.send("POST", path, body or None))

    def delete(self, path):
        return _success(self.send("DELETE", path))

    def view(self, hand):
        return self.get(f"/v1/hands/{hand}")

    def move(self, hand, move, **more):
        return self.post(f"/v1/hands/{hand}/moves", move=move, **more)

    @contextmanager
    def stream(self, path, headers=None):
        """An iterator over `(id, data)` for each event, until the stream ends."""
        headers = self._headers({"Accept": "text/event-stream", **(headers or {})})
        with self.server.http.stream("GET", path, headers=headers) as response:
            assert response.status_code == 200, response.read()
            yield _events(response)


def _success(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def _events(response):
    id = None
    for line in response.iter_lines():
        if line.startswith("id: "):
            id = int(line.removeprefix("id: "))
        elif line.startswith("data: "):
            yield id, json.loads(line.removeprefix("data: "))


def deal(*players, room="classic"):
    """Seat the players at a new table and start its hand. Returns the table."""
    table = players[0].post("/v1/tables", room=room)
    for player in players[1:]:
        player.post(f"/v1/tables/{table['id']}/players")
    for player in players:
        player.move(table["hand"], "ready", cut=f"cut of {player.id}")
    return table


def pass_chips(giver, taker, hands):
    """They build each pot, and the giver folds on the last card."""
    table = deal(giver, taker, room="quick")
    for _ in range(hands):
        hand = giver.get(f"/v1/tables/{table['id']}")["hand"]
        while (view := taker.view(hand))["status"] != "finished":
            player = giver if giver.id in view["to_act"] else taker
            options = player.view(hand)["options"]
            if "ready" in options:
                player.move(hand, "ready")
            elif player is giver and view["card"] == 5:
                player.move(hand, "fold")
            elif "raise" in options and view["card"] < 5:
                player.move(hand, "raise", amount=options["raise"][1])
            else:
                player.move(hand, **steady_move(options))


def steady_move(options):
    """A move that stays in the hand, and swaps."""
    return {"move": next(m for m in ("swap", "check", "call", "allin", "fold") if m in options)}


def next_move(hand, *players):
    """Whoever is awaited makes a steady move. Returns their view after it, or None at the end."""
    awaited = players[0].view(hand)["to_act"]
    for player in players:
        if player.id in awaited:
            return player.move(hand, **steady_move(player.view(hand)["options"]))
    return None


def play_out(hand, *players):
    while next_move(hand, *players):
        pass
    return players[0].view(hand)


def refusal(response):
    """The status and code of a problem document."""
    assert response.headers["content-type"] == "application/problem+json", response.text
    problem = response.json()
    assert problem["status"] == response.status_code and problem["title"] and problem["detail"]
    return response.status_code, problem["code"]
