"""The oldest dependencies that we declare, and the newest Python, play every way that we offer."""

import json
import subprocess
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from tests.chat.fakes.discord import FakeDiscord
from tests.chat.fakes.onebot import FakeOneBot
from tests.chat.fakes.telegram import FakeTelegram
from tests.chat.scene import ROOMS, Scene, Stage
from tests.hosts.fakes.onebot import HostedOneBot
from tests.hosts.fakes.telegram import HostedTelegram
from tests.hosts.running import CACHING, ROOT, NoneBot, python_of
from tests.http import serving
from tests.http.serving import until

VERSIONS = """
import json, sys
from importlib.metadata import version
print(json.dumps({name: version(name) for name in sys.argv[1:]}))
"""
TRAINING = """
from showhand import training
table = training.env()
table.reset(seed=1)
table.step(0)  # a fold
print(*sorted(round(reward) for reward in table.rewards.values()))
"""


@pytest.fixture(params=["lowest", "newest"])
def python(request, monkeypatch):
    for name, value in CACHING.items():
        monkeypatch.setenv(name, value)
    return python_of(request.param)


def test_the_lowest_environment_holds_exactly_the_bounds_that_we_declare():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lists = [project["dependencies"], *project["optional-dependencies"].values()]
    declared = {
        (needed.name, Version(bound.version))
        for needed in (Requirement(line) for lines in lists for line in lines)
        for bound in needed.specifier
        if bound.operator == ">="
    }
    output = subprocess.check_output([python_of("lowest"), "-c", VERSIONS, *dict(declared)])
    assert {(name, Version(found)) for name, found in json.loads(output).items()} == declared


def test_the_terminal_plays_a_hand(python, tmp_path):
    def run(*words, **more):
        command = [python, "-m", "showhand", *words, "--db", tmp_path / "games.db"]
        return subprocess.check_output(command, text=True, **more)

    run("play", input="fold\n")
    assert json.loads(run("history", "--json").splitlines()[0])["status"] == "finished"


def test_the_training_environment_plays_a_hand(python):
    assert subprocess.check_output([python, "-c", TRAINING], text=True).split() == ["-2", "2"]


def test_the_server_plays_on_postgresql_over_http_and_every_chat(python, postgres, monkeypatch):
    monkeypatch.setattr(serving, "COMMAND", [python, "-m", "showhand"])
    with FakeOneBot() as qq, FakeTelegram(speed=100) as telegram, FakeDiscord(speed=100) as discord:
        fakes = {"onebot": qq, "telegram": telegram, "discord": discord}
        with Stage(postgres.new_database(), fakes, ROOMS) as stage:
            players = [stage.server.sign_up(name) for name in ("Ann", "Bob")]
            assert serving.play_out(serving.deal(*players)["hand"], *players)["result"]
            for frontend in fakes:
                fold_a_hand(Scene(stage, frontend))
            assert stage.archive.audit().problems == () and "Traceback" not in stage.server.log


def test_the_nonebot_plugin_plays_a_hand(python, tmp_path):
    with HostedOneBot(1) as qq, HostedTelegram() as telegram:
        fakes, settings = (
            {"onebot": qq, "telegram": telegram},
            {"SHOWHAND_MESSAGES_PER_MINUTE": 6000},
        )
        with NoneBot(tmp_path, fakes, python=python, settings=settings) as host:
            for frontend in fakes:
                fold_a_hand(Scene(host, frontend))
            assert host.http.get("/").status_code == 200


def fold_a_hand(scene):
    scene.deal()
    # On a busy machine the first picture can take too long, and text goes in its place.
    until(lambda: scene.posts[-1].picture or scene.ask(scene.actor, "table", hear="轮到").picture)
    scene.play(scene.actor, "fold")
    assert scene.view.status == "finished"
