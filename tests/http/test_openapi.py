import os
import re
import shutil
import subprocess
import sys
from html import unescape
from pathlib import Path
from typing import get_args

import pytest
from jsonschema_rs import validate

from showhand import RefusalCode
from showhand.adapters.http.apidoc.meanings import WORKED_HAND
from tests.http.conftest import ADMIN_TOKEN
from tests.http.serving import Server, deal, play_out
from tests.support.needs import need

DOCS = Path(__file__).parents[2] / "docs"
MANUAL, ROUTES = ((DOCS / page).read_text("utf-8") for page in ("http.md", "reference/routes.md"))

ENDLESS = ("--exclude-path", "/v1/me/updates")
# A schema cannot say "printable", "256 bytes", "not 0", or that a key has been used before.
SETTINGS = """
[parameters]
"path.hand" = "{hand}"
"path.table" = "{id}"
"path.player" = "{player}"
"path.token" = "not-the-one-in-use"

[checks.positive_data_acceptance]
expected-statuses = ["2xx", 401, 403, 404, 409, 422]

[[operations]]
include-operation-id = [
    "sign_up", "rename", "move", "give_order", "retry", "configure", "grant", "open_tournament",
]
checks.positive_data_acceptance.expected-statuses = ["2xx", 400, 401, 403, 404, 409, 422]
"""


@pytest.fixture(scope="module")
def fuzzed(tmp_path_factory):
    database = tmp_path_factory.mktemp("fuzzed") / "games.db"
    with Server(database, SHOWHAND_ADMIN_TOKEN=ADMIN_TOKEN) as server:
        yield server


@pytest.mark.parametrize("who", ["stranger", "player", "admin"])
def test_schemathesis_finds_no_fault(fuzzed, tmp_path, who):
    ann, bo = fuzzed.sign_up(), fuzzed.sign_up()
    table = deal(ann, bo)
    play_out(table["hand"], ann, bo)  # so that its streams end
    (tmp_path / "schemathesis.toml").write_text(SETTINGS.format(**table, player=bo.id))
    options = {
        "stranger": [],
        "player": ["-H", f"Authorization: Bearer {ann.token}", "--exclude-tag", "Admin", *ENDLESS],
        "admin": ["-H", f"Authorization: Bearer {ADMIN_TOKEN}", "--include-tag", "Admin"],
    }[who]
    run = subprocess.run(
        [
            *(sys.executable, "-m", "schemathesis.cli", "run", f"{fuzzed.url}/openapi.json"),
            *("--phases", "coverage,fuzzing", "--max-examples", "4", "--seed", "1", *options),
            *("--generation-database", "none", "--suppress-health-check", "all"),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0 and re.search(r"Tested: [1-9]", run.stdout), run.stdout + run.stderr
    assert '"error"' not in fuzzed.log
    assert who != "player" or ann.get("/v1/me")  # signed in to the end


def test_every_view_event_and_update_of_a_hand_fits_the_document(server, ann, bo):
    document, hand = ann.get("/openapi.json"), deal(ann, bo)["hand"]
    answer = document["paths"]["/v1/hands/{hand}/updates"]["get"]["responses"]["200"]
    data = answer["content"]["text/event-stream"]["schema"]["properties"]["data"]
    with ann.stream(f"/v1/hands/{hand}/updates") as updates:
        play_out(hand, ann, bo)
        seen = [update for _, update in updates]
    assert seen[-1]["view"]["result"]
    for update in seen:
        validate({**data["contentSchema"], "components": document["components"]}, update)


def test_the_viewer_and_the_manual_have_every_route(server):
    viewer = unescape(re.sub(r"<[^>]+>", "", server.http.get("/docs").text))
    for path, methods in server.stranger.get("/openapi.json")["paths"].items():
        for method, operation in methods.items():
            assert operation["summary"]
            assert f"{method.upper()} {path}" in viewer
            assert f"`{method.upper()} {path}`" in ROUTES


def test_the_viewer_explains_every_field_of_a_view_and_every_refusal(server):
    schemas = server.stranger.get("/openapi.json")["components"]["schemas"]
    viewer = unescape(re.sub(r"<[^>]+>", "", server.http.get("/docs").text))
    parts = set(re.findall(r"schemas/(\w+)", str([schemas["View"], schemas["Result"]])))
    for name in {"View", *parts} - {"Rules"}:
        for field, schema in schemas[name]["properties"].items():
            assert schema["description"].replace("`", "") in viewer, field
    assert all(code in viewer for code in (*get_args(RefusalCode), "damaged_hand"))


def test_the_worked_hand_of_the_viewer_and_the_manual_runs(server):
    need(shutil.which("curl") and shutil.which("jq"), "curl or jq")
    assert WORKED_HAND in MANUAL and WORKED_HAND in unescape(server.http.get("/docs").text)
    script = WORKED_HAND.replace("http://127.0.0.1:8000", server.url)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    run = subprocess.run(["bash", "-ec", script], env={"PATH": path}, capture_output=True)
    assert run.returncode == 0 and b"the record holds" in run.stdout, run
