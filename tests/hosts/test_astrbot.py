"""The zip, installed by a real AstrBot's plugin manager."""

import fcntl
from functools import partial
from pathlib import Path

import pytest

from tests.chat.scene import Scene
from tests.cli.running import showhand
from tests.hosts.fakes.official import FakeOfficial
from tests.hosts.fakes.onebot import HostedOneBot
from tests.hosts.habits import *  # noqa: F403
from tests.hosts.running import AstrBot, python_of
from tests.http.serving import until

MODEL = "the language model"
pytestmark = pytest.mark.timeout(400)  # the first test waits for pip


@pytest.fixture(scope="module")
def astrbot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("astrbot")
    with (
        HostedOneBot(10002, arrays_only=True) as other,
        HostedOneBot(10001, arrays_only=True) as onebot,
        FakeOfficial() as official,
        AstrBot(folder, {"onebot_2": other, "onebot": onebot, "official": official}) as host,
    ):
        install(host)
        first = Scene(host, "onebot")  # with no settings
        first.deal()
        first.play(first.actor, "fold")
        address = {"port": host.web_port, "public_url": "https://cards.example.org"}
        host.order("configure", {"config": "rooms.toml", **address})
        yield host
        assert host.heard_by("the guard") == []


@pytest.fixture
def stage(astrbot):
    yield from astrbot.checked()


def install(host):
    assert showhand("astrbot-plugin", "upload.zip", cwd=host.folder).status == 0
    with (python_of("astrbot").parent / "installing").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # the test processes share the environment
        host.order("install", str(host.folder / "upload.zip"))


def test_it_runs_the_code_in_the_zip_and_needs_no_uvloop(stage):
    loaded = stage.order("modules", ["showhand.store.engine", "uvloop"])
    home = stage.folder / "data/plugins/astrbot_plugin_showhand"
    assert Path(loaded["showhand.store.engine"]).is_relative_to(home) and not loaded["uvloop"]


def test_an_astrbot_too_old_to_hear_an_official_bot_refuses_the_plugin(stage):
    assert [stage.order("would load in", one) for one in ("4.26.4", "4.26.5")] == [False, True]


def test_a_hand_goes_on_through_a_reload_an_update_and_a_kill(stage):
    scene = Scene(stage, "onebot")
    scene.deal(3)
    scene.expect(scene.actor, "轮到", partial(stage.order, "configure", {}))
    scene.play_steadily(stop=lambda view: view.swapping)
    scene.expect(scene.actor, "暗牌", partial(install, stage))
    scene.play_steadily(stop=lambda view: view.card == 4 and not view.swapping)
    stage.kill()
    scene.expect(scene.actor, "轮到", stage.start)
    scene.play_steadily()
    assert scene.view.result.verdict and stage.archive.audit().problems == ()


def test_words_that_arrive_while_it_recovers_from_a_kill_are_ours_and_chatter_is_not(stage):
    scenes = Scene(stage, "onebot"), Scene(stage, "official")
    for scene in scenes:
        scene.ask(scene.people[0], "balance", hear="1000")
    stage.kill()
    before = len(stage.heard_by(MODEL))
    stage.start()
    for scene in scenes:
        scene.command(scene.people[0], "checkin")
        scene.fake.say(scene.place, scene.people[0], "/天气")
    until(lambda: len(stage.heard_by(MODEL)) >= before + 2)
    assert stage.heard_by(MODEL)[before:] == ["天气"] * 2
    until(lambda: all("1200" in scene.posts[-1].text for scene in scenes))


def test_the_language_model_gets_chatter_and_none_of_our_words(stage):
    scene, before = Scene(stage, "onebot"), len(stage.heard_by(MODEL))
    ann = scene.people[0]
    say = partial(scene.fake.say, scene.place, ann)
    say("/天气")  # a slash wakes AstrBot, as does any private message
    say("/签到")
    scene.fake.say(None, ann, "换")  # ours only during a swap
    until(lambda: sorted(stage.heard_by(MODEL)[before:]) == ["天气", "换", "签到"])

    heard = len(stage.heard_by(MODEL))
    scene.expect(ann, "1200", partial(say, "/梭哈签到"))
    scene.deal()
    scene.play_steadily(stop=lambda view: view.card == 4)  # with swaps in private
    say("/好了")
    until(lambda: stage.heard_by(MODEL)[heard:] == ["好了"])


def test_a_busy_group_is_not_stalled_by_astrbots_thirty_messages_a_minute(stage):
    scene = Scene(stage, "onebot")
    scene.deal(room="quick")
    for number in range(40):
        scene.fake.say(scene.place, scene.people[3], f"闲聊 {number}")
        scene.command(scene.people[0], "grant", "1", at=scene.people[2])
    until(lambda: f"{scene.place.group} was rate-limited" in stage.log)  # for a minute
    scene.play(scene.actor, "fold")
    assert scene.chips(scene.people[2]) == 1040
    assert stage.log.count(f"{scene.place.group} was rate-limited") == 1


def test_a_group_that_astrbot_does_not_list_gets_no_game(stage):
    listed, unlisted = Scene(stage, "onebot"), Scene(stage, "onebot")
    stage.order("access", {"enable_id_white_list": True, "id_whitelist": [listed.place.group]})
    try:
        unlisted.command(unlisted.people[0], "open")
        listed.deal()
        listed.play_steadily(stop=lambda view: view.card == 4)  # with swaps in private
    finally:
        stage.order("access", {"id_whitelist": []})
    assert unlisted.posts == []


def test_a_wrong_setting_is_named_in_the_log_and_can_be_corrected(stage):
    stage.order("configure", {"public_url": "cards.example.org"})
    assert "the game cannot start: server.public_url: write it as" in stage.log
    scene = Scene(stage, "onebot")
    groups = [f"1 {scene.place.group}"]
    stage.order("configure", {"public_url": " https://cards.example.org/ ", "groups": groups})
    assert scene.chips(scene.people[0]) == 1000
    stage.order("configure", {"groups": []})
