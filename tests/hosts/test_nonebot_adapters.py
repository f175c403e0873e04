"""Every other adapter that the manual names, in one real NoneBot2."""

import inspect
import re
import time
from dataclasses import replace
from functools import partial

import pytest

from tests.chat.fakes.base import Person
from tests.chat.fakes.telegram import chat_id
from tests.chat.platforms import test_platforms, test_scenarios
from tests.chat.platforms.test_private_tables import play_in_private
from tests.chat.scene import Scene
from tests.hosts.fakes.discord import HostedDiscord
from tests.hosts.fakes.feishu import FakeFeishu
from tests.hosts.fakes.milky import FakeMilky
from tests.hosts.fakes.telegram import HostedTelegram
from tests.hosts.running import ROOT, NoneBot
from tests.http.serving import until

ADAPTERS = ["telegram", "discord", "milky", "feishu"]
SCENARIOS = [
    test_scenarios.test_a_nickname_mentions_and_formats_nothing,
    test_scenarios.test_when_a_picture_cannot_be_uploaded_the_table_is_text,
    test_scenarios.test_an_admin_grants_chips_during_a_hand_and_voids_it_and_nobody_else_can,
    test_scenarios.test_a_record_a_board_and_a_ban_work_everywhere,
    test_platforms.test_play_moves_on_when_a_player_is_kicked_during_a_swap,
    play_in_private,
]
on_each = pytest.mark.parametrize("adapter", ADAPTERS)


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with HostedTelegram() as a, HostedDiscord() as b, FakeMilky() as c, FakeFeishu() as d:
        fakes = dict(zip(ADAPTERS, (a, b, c, d), strict=True))
        settings = {"SHOWHAND_MESSAGES_PER_MINUTE": 60_000}
        with NoneBot(tmp_path_factory.mktemp("nonebot"), fakes, settings=settings) as host:
            yield host


@pytest.fixture
def stage(host):
    yield from host.checked()


def test_the_manual_names_these_adapters_and_no_other():
    text = (ROOT / "docs/plugins.md").read_text("utf-8")
    [named] = re.findall(r"^\| NoneBot2 \| (.*?) \|", text, re.M)
    assert named.lower().split(", ") == ADAPTERS


def test_hands_on_each_go_on_through_one_kill(stage, monkeypatch):
    monkeypatch.setattr(test_scenarios, "TRANSPORTS", ADAPTERS)
    test_scenarios.test_hands_in_the_group_and_in_private_go_on_through_a_kill_and_no_card_leaks(
        stage, monkeypatch
    )


@on_each
@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda one: one.__name__.removeprefix("test_"))
def test_the_plugin_does_as_the_built_in_transports(scenario, stage, adapter):
    given = {"stage": stage, "frontend": adapter, "scene": Scene(stage, adapter)}
    scenario(*(given[name] for name in inspect.signature(scenario).parameters))


@on_each
def test_a_member_of_two_groups_has_each_ones_table_and_rights_there_alone(stage, adapter):
    first, second = Scene(stage, adapter), Scene(stage, adapter)
    ann = first.people[0]
    first.deal(room="quick")
    second.ask(replace(ann, admin=False), "table", hear="现在没有牌桌")
    if adapter != "telegram":  # whose stand-in has the same admins everywhere
        second.ask(replace(ann, admin=False), "grant", "5", hear="只有群管理员")
    first.ask(ann, "table", hear="底池")


@on_each
def test_a_card_that_is_refused_is_told_to_the_group(stage, adapter):
    scene = Scene(stage, adapter)
    bob = scene.people[1]
    scene.deal()
    scene.fake.strangers.add(bob.id)
    scene.play_steadily(stop=lambda view: view.swapping)
    told = until(lambda: [post for post in scene.posts if "小红：私聊发不出去" in post.text])
    assert ("「@机器人 看牌」" in told[0].text) == (adapter in ("discord", "feishu"))
    scene.ask(scene.people[0], "void", hear="所有下注已退回")


@on_each
def test_a_member_who_leaves_unannounced_is_signed_out(stage, adapter):
    scene = Scene(stage, adapter)
    scene.open()
    ann, bob = (
        stage.open_link(scene.ask(one, "web", hear="#link=").text) for one in scene.people[:2]
    )
    scene.fake.slip_away(scene.place, scene.people[1])
    until(lambda: bob.send("GET", "/v1/me").status_code == 401)
    assert ann.send("GET", "/v1/me").is_success


def test_a_temporary_session_on_milky_is_private_and_leaves_the_table_where_it_is(stage):
    scene = Scene(stage, "milky")
    scene.deal()
    scene.play_steadily(stop=lambda view: view.swapping)
    for person in scene.people[:2]:
        scene.fake.say(scene.place, person, "换", temporary=True)
    until(lambda: not scene.view.swapping and "轮到" in scene.posts[-1].text)
    scene.check_secrets()


def test_nobody_is_timed_out_while_a_group_on_milky_is_muted(stage):
    scene = Scene(stage, "milky")
    scene.open("hasty")
    scene.ask(scene.people[1], "join", hear="小红")
    scene.fake.mute_all(scene.place)
    scene.ask(scene.people[0], "start", hear="轮到")  # by an admin, whom the mute spares
    deadline = scene.view.deadline
    until(lambda: time.time() > deadline + 1)
    assert scene.view.status == "playing"
    scene.expect(scene.actor, "超时", partial(scene.fake.mute_all, scene.place, on=False))


def test_a_milky_joiner_who_was_asked_to_add_the_bot_is_accepted(stage):
    test_platforms.check_that_only_an_invited_friend_is_accepted(Scene(stage, "milky"))


def test_on_telegram_table_and_chips_follow_a_group_that_becomes_a_supergroup(stage):
    scene, new = Scene(stage, "telegram"), Scene(stage, "telegram").place
    fake, ann = scene.fake, scene.people[0]
    scene.ask(ann, "checkin", hear="1200")
    scene.deal(room="quick")
    fake.migrated[scene.place.group] = new.group
    fake.deliver({"message": fake.message(scene.place, ann, migrate_to_chat_id=chat_id(new.group))})
    scene.place = new
    until(lambda: scene.posts)
    scene.play(scene.actor, "fold")
    assert scene.chips(ann) in (1198, 1202)


def test_telegrams_anonymous_admins_get_no_wallet(stage):
    scene = Scene(stage, "telegram")
    as_the_group = {"id": chat_id(scene.place.group), "type": "supergroup"}
    say = partial(scene.fake.say, scene.place, Person(1087968824, "Group"))
    say("梭哈签到", sender_chat=as_the_group)
    until(lambda: "梭哈签到" in stage.heard_by("another plugin"))
    assert scene.chips(scene.people[0]) == 1000 and len(scene.posts) == 1
