"""The plugin in a real NoneBot2, beside another plugin and on both adapters for QQ."""

from tests.chat.scene import Scene
from tests.hosts.fakes.onebot import HostedOneBot
from tests.hosts.habits import *  # noqa: F403
from tests.hosts.habits import official_deal
from tests.hosts.running import NoneBot, our_faults
from tests.http.serving import until

OTHER = "another plugin"


def test_other_plugins_get_their_own_words_and_chatter_and_none_of_ours(stage):
    scene, before = Scene(stage, "onebot"), len(stage.heard_by(OTHER))
    theirs = ["/help", "签到", "排行榜", "帮助", "今天天气不错", "跟", "开始"]
    for text in theirs:
        scene.fake.say(scene.place, scene.people[0], text)
    until(lambda: len(stage.heard_by(OTHER)) == before + len(theirs))
    assert scene.posts == []

    scene.ask(scene.people[0], "checkin", hear="1200")
    scene.deal(room="quick")
    scene.play(scene.actor, "fold")
    assert sorted(stage.heard_by(OTHER)[before:]) == sorted(theirs)


def test_two_accounts_in_one_group_act_once_and_pass_nothing_on(stage):
    scene, second = Scene(stage, "onebot"), stage.fakes["onebot_2"]
    scene.chips(scene.people[0])
    before = len(stage.heard_by(OTHER))
    second.deliver({**scene.command(scene.people[0], "grant", "5"), "self_id": second.account})
    second.say(scene.place, scene.people[0], "好了")
    until(lambda: stage.heard_by(OTHER)[before:] == ["好了"])
    assert scene.chips(scene.people[0]) == 1005


def test_an_official_bots_buttons_make_moves_keep_a_swap_secret_and_are_all_answered(stage):
    scene = Scene(stage, "official")
    official_deal(stage, scene)
    for _ in range(2):
        scene.ask(scene.actor, "table", hear="底池")
        tap_and_wait(scene, "过")
    until(lambda: "换" in scene.posts[-1].buttons)
    before = len(scene.posts)
    tap_and_wait(scene, "换")
    scene.chips(scene.actor)
    assert all("你有" in post.text for post in scene.posts[before:])
    scene.check_secrets()
    scene.expect(scene.actor, "亮牌", lambda: scene.tap(scene.actor, "不换"))
    scene.expect(scene.actor, "赢得", lambda: scene.tap(scene.actor, "弃"))
    until(lambda: not scene.fake.unanswered)
    assert scene.view.status == "finished"


def tap_and_wait(scene, label):
    version = scene.view.version
    scene.tap(scene.actor, label)
    until(lambda: scene.view.version > version)


def test_with_no_settings_it_plays_and_keeps_its_database_in_localstores_folder(tmp_path):
    with HostedOneBot(1) as qq, NoneBot(tmp_path, {"onebot": qq}, settings=None) as host:
        scene = Scene(host, "onebot")
        scene.deal()
        scene.play(scene.actor, "fold")
        [backup] = until(lambda: [*host.database.parent.glob("backups/showhand-*.db")])
        host.process.terminate()
        host.process.wait(60)
        assert "Application shutdown complete" in host.log and not our_faults(host.log)
        assert sorted(tmp_path.rglob("*.db")) == [backup, host.database]


def test_a_second_nonebot_on_one_database_says_why_it_stays_out_of_the_game(stage, tmp_path):
    shared = {"SHOWHAND_DB": stage.database}
    with HostedOneBot(3) as qq, NoneBot(tmp_path, {"onebot": qq}, settings=shared) as second:
        second.wait(lambda: "'qq' of this database is already running" in second.log)
        theirs = Scene(second, "onebot")
        qq.say(theirs.place, theirs.people[0], "开桌")
        second.wait(lambda: second.heard_by(OTHER) == ["开桌"])
        ours = Scene(stage, "onebot")
        ours.deal()
        ours.play(ours.actor, "fold")
        assert not our_faults(second.log)
        assert [theirs.told(one) for one in ours.people] == [[]] * len(ours.people)
