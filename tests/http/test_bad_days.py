"""A damaged hand, a database that goes back, an engine that dies, and a stop that hangs."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.http.conftest import ADMIN_TOKEN
from tests.http.serving import Client, Server, deal, next_move, refusal

PATIENT = "[rooms.classic]\nturn_seconds = 3600"


def test_a_damaged_hand_is_named_and_an_admin_frees_its_players(tmp_path):
    with Server(tmp_path / "games.db", config=PATIENT, SHOWHAND_ADMIN_TOKEN=ADMIN_TOKEN) as server:
        ann, bo, admin = server.sign_up(), server.sign_up(), Client(server, token=ADMIN_TOKEN)
        table = deal(ann, bo)
        hand = f"/v1/hands/{table['hand']}"
        server.kill()
        with closing(sqlite3.connect(server.database)) as database, database:
            database.execute("UPDATE showhand_events SET data = 'garbled' WHERE version = 3")
        server.start()
        for method, path, body in [
            ("GET", hand, None),
            ("GET", f"{hand}/updates", None),
            ("GET", f"/v1/tables/{table['id']}", None),
            ("POST", f"{hand}/moves", {"move": "fold"}),
            ("POST", "/v1/me/leave", None),
        ]:
            assert refusal(ann.send(method, path, body)) == (409, "damaged_hand")
        assert admin.send("GET", "/v1/admin/hands").is_success

        voided = admin.post(f"/v1/admin/hands/{table['hand']}/void")
        assert voided == {"id": table["hand"], "status": "void"}
        assert [one.get("/v1/me")["chips"] for one in (ann, bo)] == [1000, 1000]
        assert deal(ann, bo)
        assert "a request failed" not in server.log


def test_a_stream_starts_again_from_what_a_restored_database_holds(tmp_path):
    with (
        Server(tmp_path / "games.db", config=PATIENT) as server,
        closing(sqlite3.connect(server.database)) as live,
        closing(sqlite3.connect(":memory:")) as backup,
    ):
        ann, bo = server.sign_up(), server.sign_up()
        hand = deal(ann, bo)["hand"]
        live.backup(backup)
        stored = ann.view(hand)["version"]
        lost = next_move(hand, ann, bo)["version"]
        server.kill()
        backup.backup(live)
        server.start()
        with ann.stream(f"/v1/hands/{hand}/events?after={lost + 5}") as events:
            id, reset = next(events)
            assert reset == {"type": "reset", "version": id} and stored <= id < lost + 5
            next_move(hand, ann, bo)
            assert next(events)[0] == id + 1


FAULTS = """
import asyncio
import os
import time
import anyio
from showhand.adapters.serving.frontends import Frontend

class Saboteur(Frontend):
    async def run(self, host):
        if self.name == "hangs":
            try:
                await anyio.sleep_forever()
            finally:
                time.sleep(3600)
        while not os.path.exists(os.environ["CUE"]):
            await anyio.sleep(0.02)
        [engine] = [task for task in asyncio.all_tasks() if task.get_name() == "showhand"]
        engine.cancel()
"""


@pytest.fixture
def faulty(tmp_path):
    (tmp_path / "faults.py").write_text(FAULTS)
    about = tmp_path / "faults-1.0.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Name: faults\nVersion: 1.0\n")
    (about / "entry_points.txt").write_text("[showhand.frontends]\nsaboteur = faults:Saboteur\n")

    def serve(fault):
        config = f'chat.{fault}.use = "saboteur"'
        env = {"PYTHONPATH": str(tmp_path), "CUE": str(tmp_path / "cue")}
        return Server(tmp_path / "games.db", config=config, **env)

    return serve


def test_sigterm_ends_a_server_that_hangs_as_it_stops(faulty):
    with faulty("hangs") as server:
        assert server.stop() == 1
        assert "ending at once" in json.loads(server.log.splitlines()[-1])["message"]


def test_a_server_whose_engine_dies_says_why_and_ends(faulty, tmp_path):
    with faulty("kills") as server:
        (tmp_path / "cue").touch()
        assert server.process.wait(60) == 1
        [entry] = [json.loads(line) for line in server.log.splitlines() if "has died" in line]
        assert entry["error"] == "CancelledError"
