"""One suite for all three transports, through their real client libraries."""

import time
from dataclasses import replace
from functools import partial

import pytest

from showhand.adapters.text.languages import Say
from showhand.adapters.text.wording import show_card
from tests.chat.fakes.base import Person
from tests.chat.scene import Scene
from tests.http.serving import until

TRANSPORTS = ["onebot", "telegram", "discord"]


@pytest.fixture(params=TRANSPORTS)
def frontend(request):
    return request.param


@pytest.fixture
def scene(stage, frontend):
    return Scene(stage, frontend)


def deal_in_private(scene):
    ann, bob = scene.people[:2]
    scene.ask(ann, "settings", "播报 私聊", hear="已修改为私聊")
    for person in (ann, bob):
        scene.ask(person, "checkin", hear="签到成功")
        getattr(scene.fake, "started", set()).add(person.id)
    scene.open()
    scene.expect(bob, "小红 ✓", partial(scene.fake.command, None, bob, "join"))
    scene.expect(ann, "你的底牌", partial(scene.fake.command, None, ann, "start"))
    until(lambda: "你的底牌" in scene.told(bob)[-1].text)
    return len(scene.posts), [len(scene.told(person)) for person in (ann, bob)]


def finish_in_private(scene, posts, told):
    for person, count in zip(scene.people, told, strict=False):
        until(lambda p=person, c=count: any("你的底牌" in one.text for one in scene.told(p)[c:]))
    scene.check_secrets()
    for person in scene.people[:2]:
        scene.fake.say(None, person, "跟到底")
    for person in scene.people[:2]:
        until(lambda p=person: any("赢得底池" in one.text for one in scene.told(p)))
    [result] = until(lambda: scene.posts[posts:])
    assert "赢得底池 200" in result.text


def test_hands_in_the_group_and_in_private_go_on_through_a_kill_and_no_card_leaks(
    stage, monkeypatch
):
    if "discord" in TRANSPORTS:
        monkeypatch.setattr(stage.fakes["discord"], "direct_messages", True)
    scenes = [Scene(stage, frontend) for frontend in TRANSPORTS]
    for scene in scenes:
        scene.deal(5)
        if not scene.fake.has_buttons:  # the client can no longer look this member up
            scene.fake.unknown.add(scene.people[5].id)
            scene.ask(scene.people[5], "join", hear="请加我为好友")
        scene.play(scene.actor, "raise", "1")
        scene.play_steadily(stop=lambda view: view.swapping and len(view.to_act) == 3)
    seated = [scene.view.seats for scene in scenes]
    private = [Scene(stage, frontend) for frontend in TRANSPORTS]
    dealt = [deal_in_private(scene) for scene in private]

    stage.kill()
    before = [len(scene.posts) for scene in scenes]  # a slow swap may have been nudged meanwhile
    stage.start()

    for scene, so_far in zip(private, dealt, strict=True):
        finish_in_private(scene, *so_far)
    for scene, posts, seats in zip(scenes, before, seated, strict=True):
        until(lambda scene=scene, posts=posts: len(scene.posts) > posts, "the table")
        assert scene.view.seats == seats
        for seat in seats:
            seen = scene.peek(scene.person(seat.player))
            assert show_card(Say(), seat.hole) in seen and show_card(Say(), seat.drawn) in seen
        [table] = [one for one in scene.posts[posts:] if "大家在等你" not in one.text]
        assert not table.edit and scene.actor.name in table.text

        scene.play_steadily(stop=lambda view: view.card == 4 and not view.swapping)
        scene.play(scene.actor, "fold")
        scene.play_steadily()
        view = scene.view
        assert any(post.picture for post in scene.posts)
        assert view.result.verdict and all(
            seat.up[1] == old.hole for seat, old in zip(view.seats, seats, strict=True)
        )
        assert f"{view.seats[view.result.winner].name} 赢得底池 {view.pot}" in scene.posts[-1].text
        assert [scene.chips(scene.person(seat.player)) - 1000 for seat in view.seats] == [
            *view.result.net
        ]
    assert stage.archive.audit().problems == ()


def test_a_kill_on_a_turn_folds_nobody_and_old_messages_and_buttons_still_have_one_effect(stage):
    scenes = [Scene(stage, frontend) for frontend in TRANSPORTS]
    hurried = [Scene(stage, frontend) for frontend in TRANSPORTS]
    events = {}
    for scene in scenes:
        scene.tell_every_move()
        scene.deal(room="quick")
        events[scene] = [
            scene.command(scene.people[5], "checkin"),
            scene.command(scene.actor, "raise", "2"),
        ]
        until(lambda scene=scene: scene.view.pot == 6)
        scene.ask(scene.actor, "raise", "1", hear="加 1，共下 3")
        for event in events[scene]:
            scene.fake.deliver(event)
        assert (scene.chips(scene.people[5]), scene.view.pot) == (1200, 9)
    buttons = {scene: scene.button("跟") for scene in scenes if scene.fake.has_buttons}
    for scene in hurried:
        scene.ask(scene.people[0], "settings", "turn_seconds 6", hear="已修改")
        scene.open("hasty")
        scene.ask(scene.people[1], "join", hear="小红")
    for scene in hurried:
        scene.ask(scene.people[0], "start", hear="轮到")

    stage.kill()
    deadline = max(scene.view.deadline for scene in hurried)
    until(lambda: time.time() > deadline)
    stage.start()

    for scene in hurried:
        until(lambda scene=scene: scene.view.over or scene.view.deadline > deadline)
        kinds = [type(one).__name__ for one in stage.archive.notices(scene.view.id)]
        assert kinds[kinds.index("RoundOpened") + 1] == "Resumed"
    for scene in scenes:
        for event in events[scene]:
            scene.fake.deliver(event)
        assert (scene.chips(scene.people[5]), scene.view.pot) == (1200, 9)
    for scene, data in buttons.items():
        scene.fake.tap(scene.place, scene.actor, data)
        until(lambda scene=scene: scene.view.card == 3)


def test_another_hand_takes_one_word_each_and_an_old_allin_does_not_act_on_it(scene):
    scene.ask(scene.people[0], "settings", "allin_from_card 2", hear="已修改")
    scene.deal(room="quick")
    first = scene.actor
    old = [scene.command(first, "allin")]
    until(lambda: scene.view.pot == 102)
    second = scene.actor
    scene.expect(first, "赢得", lambda: old.append(scene.command(second, "allin")))
    scene.follow(scene.posts[-1])

    scene.command(first, "start")
    scene.ask(second, "start", hear="轮到")
    for event in old:
        scene.fake.deliver(event)
    scene.ask(scene.actor, "allin", age=60, hear="牌局已经变了")
    assert (scene.view.number, scene.view.actions) == (2, ())


def test_five_join_at_once_and_a_sixth_queues_for_the_next_seat(scene):
    scene.open("quick")
    for person in scene.people[1:]:
        scene.command(person, "join")
    until(lambda: scene.view.queue)
    assert [seat.name for seat in scene.view.seats] == [one.name for one in scene.people[:5]]
    scene.command(scene.people[1], "leave")
    until(lambda: scene.view.seats[-1].name == "路人")


def test_chatter_gets_no_answer_and_a_move_brings_one_message_naming_who_is_next(scene):
    scene.tell_every_move()
    scene.deal(3, "quick")
    posts = len(scene.posts)
    for text in ("昨天他直接梭哈了", "梭哈 真好玩", "跟你说", "加油", "电脑坏了"):
        scene.fake.say(scene.place, scene.actor, text)
    scene.play(scene.actor, "raise", "1")
    assert scene.chips(scene.actor) == 900
    until(lambda: any("你有" not in one.text for one in scene.posts[posts:]))
    [post] = [one for one in scene.posts[posts:] if "你有" not in one.text]
    assert f"轮到 {scene.actor.name}：跟 1 / 加 1-4 / 弃" in post.text
    assert post.pinged in ((), (scene.actor.id,))


def test_a_nickname_mentions_and_formats_nothing(stage, frontend):
    names = ["[CQ:at,qq=all] @everyone", "**<@&1>** @durov [a](b.com)"]
    scene = Scene(stage, frontend, names=names)
    scene.deal(room="quick")
    scene.play(scene.actor, "fold")
    scene.ask(scene.people[0], "top", hear="排行")
    assert "everyone" in scene.posts[-1].text and "durov" in scene.posts[-1].text
    assert {id for post in scene.posts for id in post.pinged} <= {p.id for p in scene.people}


def test_when_a_picture_cannot_be_uploaded_the_table_is_text(scene):
    scene.fake.no_pictures.add(scene.place.group)
    scene.deal()
    post = scene.posts[-1]
    assert post.picture is None
    assert all(f"{show_card(Say(), s.up[0])}  {s.name}" in post.text for s in scene.view.seats)


def test_a_hanging_group_delays_no_other_times_nobody_out_and_gets_one_current_table(stage):
    scenes = [Scene(stage, frontend) for frontend in TRANSPORTS]
    for scene in scenes:
        scene.open("hasty")
        scene.ask(scene.people[1], "join", hear="小红")
        scene.fake.hanging.add(scene.place.group)
        scene.command(scene.people[0], "start")
        until(lambda scene=scene: scene.place.group in scene.fake.hung)
        scene.command(scene.actor, "raise", "2")
        until(lambda scene=scene: scene.view.pot == 6)
    deadline = max(scene.view.deadline for scene in scenes)
    for frontend in TRANSPORTS:
        other = Scene(stage, frontend)
        other.deal(room="quick")
        other.play(other.actor, "fold")
    until(lambda: time.time() > deadline + 1)

    for scene in scenes:
        assert scene.view.status == "playing"
        posts, actor = len(scene.posts), scene.actor
        scene.expect(actor, "轮到", lambda s=scene: s.fake.hanging.remove(s.place.group))
        assert f"轮到 {actor.name}：跟 2" in scene.posts[posts].text
    for scene in scenes:  # and now that the prompt has arrived, the clock runs
        until(lambda scene=scene: "超时" in scene.posts[-1].text)
        assert sum("轮到" in post.text for post in scene.posts) == 1


def test_an_admin_grants_chips_during_a_hand_and_voids_it_and_nobody_else_can(scene):
    admin, other = scene.people[:2]
    scene.deal()
    scene.ask(other, "grant", "500", at=other, hear="只有群管理员")
    scene.ask(other, "void", hear="只有群管理员")
    scene.ask(admin, "grant", "500", at=other, hear="小红 +500")
    assert (scene.view.status, scene.view.cap) == ("playing", 100)
    scene.ask(admin, "void", hear="所有下注已退回")
    assert (scene.chips(admin), scene.chips(other)) == (1000, 1500)
    assert scene.stage.archive.audit().problems == ()


def test_a_computer_of_the_chosen_level_plays_and_the_replay_link_comes_by_itself(scene):
    ann = scene.people[0]
    scene.open("quick")
    scene.ask(ann, "addbot", "困难", hear="电脑1（困难）")
    scene.ask(ann, "cut", "Lucky 7!", hear="已记下")
    scene.ask(ann, "start", hear="开局")
    until(lambda: scene.view.status == "playing")
    scene.ask(ann, "leave", hear="散了")
    assert {seat.cut for seat in scene.stage.archive.export(scene.view.id).seats} == {
        "Lucky 7!",
        None,
    }
    link = scene.ask(ann, "replay", hear="https:")
    assert link.text == f"https://cards.example.org/replay/{scene.view.id}"
    assert "赢得底池" in scene.posts[-2].text and scene.view.seal[:32] in scene.posts[-2].text


def test_help_rules_and_settings_fit_in_every_language(scene):
    ann = scene.people[0]
    for language, changed, rules in (("en", "English", "hole card"), ("繁體", "繁體", "底牌")):
        scene.ask(ann, "settings", f"language {language}", hear=changed)
        scene.ask(ann, "rules", hear=rules)
        scene.ask(ann, "commands", hear="3")
        scene.ask(ann, "settings", hear="1000")


def test_a_bare_mention_of_the_bot_gets_the_help(stage):
    qq, telegram = Scene(stage, "onebot"), Scene(stage, "telegram")
    ann, bot = qq.people[0], Person(qq.fake.account, "bot")
    qq.expect(ann, "开桌：", partial(qq.fake.say, qq.place, ann, " ", at=bot))
    ann = telegram.people[0]
    telegram.expect(ann, "/open：", partial(telegram.fake.say, telegram.place, ann, "@dealer_bot"))


def test_casual_moves_quoted_replies_and_amounts_with_units_are_understood(stage):
    for frontend in ("onebot", "telegram"):  # Discord shows us no text but slash commands
        scene = Scene(stage, frontend)
        fake, place, (ann, bob) = scene.fake, scene.place, scene.people[:2]
        scene.tell_every_move()
        scene.deal(3, "quick")
        for text, told in (("加两个吧", "下注 2"), ("跟了跟了", "跟 2"), ("跟", "跟 2")):
            actor = scene.actor
            quoting = next(one for one in scene.people if one != actor) if text == "跟" else None
            scene.expect(
                actor,
                f"{actor.name} {told}",
                partial(fake.say, place, actor, text, quoting=quoting),
            )
            scene.chips(ann)  # by which time the group has been shown the price
        scene.expect(ann, "小红 +10000", partial(fake.say, place, ann, "发筹码 1万", quoting=bob))
        scene.expect(ann, "@某人", partial(fake.say, place, ann, "/grant @bobby 500"))
        scene.expect(ann, "你有 900", partial(fake.say, place, ann, "/balance @dealer_bot"))


def test_a_new_nickname_is_shown_at_the_table(scene):
    scene.deal(room="quick")
    renamed = replace(scene.people[1], name="红姐")
    scene.fake.say(scene.place, renamed, "哈哈")
    until(lambda: scene.ask(scene.people[0], "tables", hear="1号桌").text.count("红姐"))


def test_a_muted_bot_soon_stops_trying_and_folds_nobody(stage):
    scenes = [Scene(stage, frontend) for frontend in TRANSPORTS]
    for scene in scenes:
        scene.open("hasty")
        scene.ask(scene.people[1], "join", hear="小红")
        if hasattr(scene.fake, "mute_bot"):
            scene.fake.mute_bot(scene.place)
        else:  # Discord does not say so
            scene.fake.muted.add(scene.place.group)
        scene.fake.attempts.clear()
        scene.command(scene.people[0], "start")
        until(lambda scene=scene: scene.view.status == "playing")
    deadline = max(scene.view.deadline for scene in scenes)
    until(lambda: time.time() > deadline + 1)
    tries = [scene.fake.attempts.count(scene.place.group) for scene in scenes]
    assert tries[:2] == [0, 0] and 0 < tries[2] <= 5
    for scene in scenes:
        assert scene.view.status == "playing"
        scene.fake.muted.clear()
        if hasattr(scene.fake, "mute_bot"):
            scene.expect(scene.actor, "轮到", partial(scene.fake.mute_bot, scene.place, 0))


def test_a_slow_player_is_really_notified(stage):
    scenes = [Scene(stage, frontend) for frontend in TRANSPORTS]
    for scene in scenes:
        scene.ask(scene.people[0], "settings", "quick turn_seconds 4", hear="已修改")
        scene.deal(room="quick")
        until(lambda s=scene: s.actor.id in s.posts[-1].pinged, "a mention")
        scene.play(scene.actor, "raise", "1")
    for scene in scenes:
        until(lambda s=scene: any(p.pinged == (s.actor.id,) for p in s.posts[-2:]), "a mention")


def test_outdated_tables_are_recalled_if_the_group_asks(scene):
    scene.ask(scene.people[0], "settings", "撤回 开", hear="会撤回")
    scene.deal(room="quick")
    old = scene.posts[-1]
    scene.ask(scene.people[0], "table", hear="轮到")
    until(lambda: old.recalled)
    assert not any(post.recalled for post in scene.posts if "封印" in post.text)


def test_a_record_a_board_and_a_ban_work_everywhere(scene):
    ann, bob = scene.people[:2]
    scene.deal(room="quick")
    scene.play(scene.actor, "fold")
    assert "净胜" in scene.ask(ann, "stats", at=bob, hear="小红 · ").text
    scene.ask(ann, "ban", at=bob, hear="小红 已被禁赛")
    assert "小红" not in scene.ask(ann, "top", "周", hear="本周排行").text
    getattr(scene.fake, "started", set()).add(ann.id)
    assert scene.ask(ann, "suspects", hear="没有发现").user == ann.id
    scene.ask(ann, "newtournament", "1000 500", hear="第 1 届比赛")
    enter = partial(scene.tap, ann, "报名") if scene.fake.has_buttons else None
    scene.expect(ann, "报名成功", enter or partial(scene.command, ann, "enter"))
    scene.ask(ann, "canceltournament", hear="已取消")
