"""The server as its operator knows it: starting, stopping, being killed and losing its database."""

import json
import logging
import re
import signal
import socket
import sys
from contextlib import suppress

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from showhand.adapters.http.logs import Formatter
from tests.cli.running import showhand
from tests.http.conftest import ADMIN_TOKEN
from tests.http.serving import Client, Server, deal, next_move, play_out, refusal, until
from tests.support.postgres import Postgres

PATIENT = "[rooms.classic]\nturn_seconds = 3600"


def test_a_hand_and_its_stream_go_on_after_a_kill_and_after_a_stop(tmp_path):
    with Server(tmp_path / "games.db", config=PATIENT) as server:
        ann, bo = server.sign_up("Ann"), server.sign_up("Bo")
        hand = deal(ann, bo)["hand"]
        path, key = f"/v1/hands/{hand}/events", {"Idempotency-Key": "once"}
        checked_in = ann.send("POST", "/v1/me/check-in", headers=key).json()
        with suppress(httpx.TransportError), ann.stream(path) as events:
            told = [next(events) for _ in range(3)]
            acknowledged = next_move(hand, ann, bo)
            server.kill()
        server.start()
        assert ann.view(hand)["actions"] == acknowledged["actions"] != []
        assert ann.send("POST", "/v1/me/check-in", headers=key).json() == checked_in

        with ann.stream(path, {"Last-Event-ID": "3"}) as events:
            told.append(next(events))
            assert server.stop() == 0
            told += events  # which ends cleanly, or this would raise
        server.start()
        with ann.stream(path, {"Last-Event-ID": str(told[-1][0])}) as events:
            assert play_out(hand, ann, bo)["status"] == "finished"
            told += events
        assert [event for _, event in told] == ann.get(path)
        assert server.stop(signal.SIGINT) == 0
        assert {json.loads(line)["level"] for line in server.log.splitlines()} == {"info"}


def test_a_request_that_never_ends_cannot_hold_up_a_stop_and_is_told_to_try_again(tmp_path):
    with (
        Server(tmp_path / "games.db") as server,
        socket.create_connection(("127.0.0.1", server.port), 60) as line,
        line.makefile("rb") as answer,
    ):
        line.sendall(b"POST /v1/players HTTP/1.1\r\n")
        line.sendall(b"Content-Length: 9\r\nExpect: 100-continue\r\n\r\n")
        assert answer.readline().startswith(b"HTTP/1.1 100")
        assert server.stop() == 0
        assert answer.read().strip().startswith(b"HTTP/1.1 503")


def test_two_servers_share_a_hand_and_one_finishes_it_when_the_other_is_killed(postgres):
    database = postgres.new_database()
    with Server(database, config=PATIENT) as one, Server(database, config=PATIENT) as two:
        ann, bo = one.sign_up("Ann"), two.sign_up("Bo")
        phone = Client(two, **ann.post("/v1/me/tokens"))
        phone.get("/v1/me")
        phone.on(one).delete("/v1/me/tokens/current")
        until(lambda: phone.send("GET", "/v1/me").status_code == 401)

        hand = deal(ann, bo)["hand"]
        path = f"/v1/hands/{hand}/events"
        with bo.stream(path) as events:
            for here, there in [(one, two), (two, one)] * 3 + [(one, two)]:
                after = next_move(hand, ann.on(here), bo.on(here))
                assert there.stranger.view(hand)["version"] == after["version"]
            one.kill()
            assert play_out(hand, ann.on(two), bo)["status"] == "finished"
            assert [event for _, event in events] == bo.get(path)
        assert ann.on(two).get("/v1/me")["chips"] + bo.get("/v1/me")["chips"] == 2000
    assert showhand("audit", "--db", database).status == 0


@pytest.mark.usefixtures("postgres")  # only to skip where there is none
def test_health_follows_the_database_down_and_up_again():
    with Postgres() as postgres, Server(postgres.new_database()) as server:
        ann, key = server.sign_up(), {"Idempotency-Key": "once"}
        postgres.crash()
        assert refusal(server.http.get("/healthz")) == (503, "try_again")
        answer = ann.send("POST", "/v1/me/check-in", headers=key)
        assert (*refusal(answer), answer.headers["retry-after"]) == (503, "try_again", "1")
        assert server.http.head("/healthz").status_code == 503
        told = answer.text + server.http.get("/healthz").text + ann.send("GET", "/v1/me").text
        assert not re.search(rf"postgres|127\.0\.0\.1|{postgres.port}", told)
        assert server.http.get("/").is_success
        postgres.start()
        until(lambda: server.http.head("/healthz").is_success)
        until(lambda: ann.send("POST", "/v1/me/check-in", headers=key).is_success)
        assert until(lambda: ann.send("GET", "/v1/me").json().get("chips")) == 1200


PLUG_IN = """
import anyio
from litestar import get
from showhand.adapters.serving.frontends import Frontend

class Echo(Frontend):
    def __init__(self, name, settings):
        super().__init__(name, settings)
        self.word, self.club = settings["word"], None

    def routes(self):
        @get(f"/{self.word}")
        async def club() -> list[str | None]:
            return [self.club]
        return [club]

    async def run(self, host):
        if self.name == "dead":
            raise RuntimeError("a secret")
        self.club = (await host.engine.club(self.name)).key
        await anyio.sleep_forever()

def timid(view, rng):
    raise NotImplementedError
"""


@pytest.fixture
def installed(tmp_path):
    """The environment of a process that has a package with a frontend and a computer player."""
    (tmp_path / "plug_in.py").write_text(PLUG_IN)
    about = tmp_path / "plug_in-1.0.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Name: plug-in\nVersion: 1.0\n")
    (about / "entry_points.txt").write_text(
        "[showhand.frontends]\necho = plug_in:Echo\nneedy = not_installed:Needy [more]\n"
    )
    return {"PYTHONPATH": str(tmp_path)}


def test_a_packages_frontend_is_started_and_a_dead_one_stops_nothing(tmp_path, installed):
    config = """
        bots.timid = "plug_in:timid"
        chat.dead = { use = "echo", word = "dead" }
        chat.echo = { word = "${WORD}" }
    """
    with Server(tmp_path / "games.db", config=config, WORD="hello", **installed) as server:
        until(lambda: server.http.get("/hello").json() == ["echo"])
        until(lambda: "chat.dead" in server.log)
        ann = server.sign_up()
        assert ann.get("/v1/site")["bots"] == ["easy", "hard", "expert", "timid"]
        view = ann.post(f"/v1/hands/{ann.post('/v1/tables')['hand']}/bots", bot="timid")
        assert view["seats"][1]["bot"] == "timid"
        assert server.stop() == 0
        assert "a secret" not in server.log


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ("[rooms.classic]\nturn_secnds = 3", "did you mean 'turn_seconds'"),
        ("[chat.web]", "the web table has this name"),
        ("[chat.needy]", r'pip install "\.\[more\]"'),
        ('[chat.echo]\nword = "healthz"', "route cannot be served"),
        ("", r"cannot listen on 127\.0\.0\.1 port \d+: .*use"),
    ],
    ids=["setting", "name", "extra", "route", "port"],
)
def test_what_cannot_start_is_one_line_and_stores_nothing(tmp_path, installed, config, cause):
    (tmp_path / "showhand.toml").write_text(config)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        options = "--db", "games.db", "--config", "showhand.toml", "--port", taken.getsockname()[1]
        run = showhand("serve", *options, cwd=tmp_path, **installed)
    assert re.search(cause, run.complaint)
    assert not list(tmp_path.glob("games.db*"))


def test_metrics_count_requests_by_route(server, ann):
    def moves():
        families = text_string_to_metric_families(server.metrics)
        labels = {"method": "POST", "route": "/v1/hands/{hand}/moves", "status": "200"}
        samples = [sample for family in families for sample in family.samples]
        return sum(s.value for s in samples if s.name.endswith("_count") and s.labels == labels)

    before = moves()
    ann.move(ann.post("/v1/tables")["hand"], "ready")
    assert moves() == before + 1


def test_metrics_are_for_the_admin_and_tell_of_the_writer(tmp_path):
    config = f'[server]\nadmin_token = "{ADMIN_TOKEN}"'
    with Server(tmp_path / "games.db", config=config) as server:
        for path in ("/metrics", "/metrics/", f"{server.url}//metrics"):
            assert refusal(server.stranger.send("GET", path)) == (401, "token_needed")
        assert refusal(server.sign_up().send("GET", "/metrics")) == (403, "not_admin")
        text = Client(server, token=ADMIN_TOKEN).send("GET", "/metrics").text
    values = {s.name: s.value for f in text_string_to_metric_families(text) for s in f.samples}
    assert values["showhand_commit_seconds_count"] > 0 < values["showhand_commit_seconds_sum"]
    assert values["showhand_outages_total"] == 0 <= values["showhand_writer_queue"]
    assert "showhand_chat_sends" in text


def test_a_repeated_grant_is_logged_once_and_taking_too_much_is_put_plainly(server, ann, admin):
    path = f"/v1/admin/players/{ann.id}/grants"
    for _ in range(2):
        admin.post(path, chips=5, key=f"twice for {ann.id}")
    assert sum("granted" in line and ann.id in line for line in server.log.splitlines()) == 1
    answer = admin.send("POST", path, {"chips": -999999, "key": f"too much of {ann.id}"})
    assert refusal(answer) == (409, "too_few_chips")
    assert "999999" in answer.json()["detail"] and "sit down" not in answer.json()["detail"]


@pytest.mark.parametrize("as_json", [True, False])
def test_a_log_entry_is_one_line_and_quotes_no_strangers_error(as_json):
    try:
        raise KeyError("As")
    except KeyError:
        record = logging.makeLogRecord({"msg": "two\nlines\x1b", "levelname": "ERROR"})
        record.exc_info = sys.exc_info()
    line = Formatter(as_json).format(record)
    assert line.isprintable() and "KeyError" in line and "test_serve.py" in line
    assert "As" not in line
