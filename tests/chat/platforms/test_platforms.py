"""What is peculiar to each platform."""

import json
import re
import time
from dataclasses import replace

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.chat.fakes import discord, onebot
from tests.chat.scene import Scene
from tests.http.serving import until

WITH_BUTTONS = pytest.mark.parametrize("frontend", ["telegram", "discord"])


@WITH_BUTTONS
def test_a_button_tapped_twice_is_one_move_and_an_old_price_is_refused(stage, frontend):
    scene = Scene(stage, frontend)
    scene.deal(3, "quick")
    opener, raise_one = scene.actor, scene.button("加 1")
    scene.fake.tap(scene.place, opener, raise_one)
    scene.expect(opener, "牌局已经变了", lambda: scene.fake.tap(scene.place, opener, raise_one))
    until(lambda: "跟 1" in scene.posts[-1].buttons)
    call_one = scene.button("跟 1")
    scene.play(scene.actor, "raise 2")

    third = scene.actor
    refusal = scene.expect(
        third, "牌局已经变了", lambda: scene.fake.tap(scene.place, third, call_one)
    )
    assert refusal.user == third.id and "跟 3" in refusal.text
    assert [action.paid for action in scene.view.actions] == [1, 3]
    waiting = scene.fake.unanswered
    until(lambda: not {scene.place, scene.place.group} & {tap[0] for tap in [*waiting.values()]})


@WITH_BUTTONS
def test_a_table_is_gathered_by_taps_and_is_one_edited_message_until_it_is_buried(stage, frontend):
    scene = Scene(stage, frontend)
    ann, bob, *_, passer_by = scene.people
    scene.open("quick")
    scene.expect(bob, "小红", lambda: scene.tap(bob, "加入"))
    scene.expect(ann, "轮到", lambda: scene.tap(ann, "开始"))
    scene.expect(passer_by, "你还没入座", lambda: scene.tap(passer_by, "看牌"))
    scene.play(scene.actor, "check")
    assert [post.edit for post in scene.posts] == [False, True, False, True]

    for _ in range(6):
        scene.fake.say(scene.place, passer_by, "哈哈")
    scene.play(scene.actor, "check")
    assert not scene.posts[-1].edit


@WITH_BUTTONS
def test_two_topics_of_one_group_play_apart_with_the_same_chips(stage, frontend):
    first = Scene(stage, frontend)
    second = Scene(stage, frontend, names=["Eve", "Fay"], place=replace(first.place, topic=5))
    first.deal(room="quick")
    second.deal(room="quick")
    second.play(second.actor, "fold")
    assert (first.view.status, second.view.status) == ("playing", "finished")
    second.ask(first.people[0], "join", hear="还有一局没打完")


@pytest.mark.parametrize("frontend", ["onebot", "telegram"])
def test_play_moves_on_when_a_player_is_kicked_during_a_swap(stage, frontend):
    scene = Scene(stage, frontend)
    scene.deal(3)
    scene.play_steadily(stop=lambda view: view.swapping and len(view.to_act) == 1)
    scene.expect(scene.people[0], "视为不换", lambda: scene.fake.kick(scene.place, scene.actor))
    assert not scene.view.swapping


@pytest.mark.parametrize("heard_by", ["a service message", "a refused send"])
def test_table_chips_and_settings_follow_a_group_that_becomes_a_supergroup(stage, heard_by):
    scene = Scene(stage, "telegram")
    fake, ann, old, new = scene.fake, scene.people[0], scene.place, Scene(stage, "telegram").place
    scene.ask(ann, "settings", "锅底 5", hear="已修改")
    scene.ask(ann, "checkin", hear="1200")
    scene.deal(room="quick")
    fake.migrated[old.group] = new.group
    upgrade = {"message": fake.message(old, ann, migrate_to_chat_id=-(10**12) - new.group)}
    fake.deliver(upgrade) if heard_by == "a service message" else scene.command(ann, "table")
    scene.place = new
    until(lambda: scene.posts)

    fake.deliver(upgrade)
    scene.play(scene.actor, "fold")
    assert scene.chips(ann) in (1195, 1205)
    assert "锅底 5" in scene.posts[-2].text


def test_at_telegrams_real_limits_moves_are_merged_and_a_retry_after_is_obeyed(stage):
    scene = Scene(stage, "telegram_unhurried")
    scene.open("quick")
    scene.fake.force_throttle.add(scene.place.group)
    for person in scene.people[1:3]:
        scene.command(person, "join")
    scene.command(scene.people[0], "start")
    until(lambda: scene.view.status == "playing")
    while not (view := scene.view).over:
        scene.command(scene.actor, "check")
        until(lambda view=view: len(scene.view.actions) > len(view.actions))
    until(lambda: "赢得底池" in scene.posts[-1].text)
    assert len(scene.view.actions) == 12 and len(scene.posts) < 12
    assert scene.fake.throttled == 1


def test_telegram_ignores_other_bots_commands_anonymous_admins_and_forwards(stage):
    scene = Scene(stage, "telegram")
    fake, place, ann = scene.fake, scene.place, scene.people[0]
    fake.say(place, ann, "/open@another_bot")
    fake.say(place, ann, "/open", sender_chat={"id": -5, "type": "supergroup"})
    fake.say(
        place,
        ann,
        "/open",
        forward_origin={"type": "hidden_user", "date": 1, "sender_user_name": "x"},
    )
    scene.ask(ann, "table", hear="现在没有牌桌")
    assert len(scene.posts) == 1
    assert {"open", "peek", "call"} <= {one["command"] for one in fake.menu}


def test_a_typed_peek_on_telegram_points_to_the_button_and_shows_no_card(stage):
    scene = Scene(stage, "telegram")
    scene.deal()
    scene.ask(scene.actor, "peek", hear="按钮")
    scene.check_secrets()


@pytest.mark.parametrize("rights", [0, discord.MAY_POST - discord.IN_CHANNELS + discord.IN_THREADS])
def test_discord_says_so_when_it_may_not_post_in_the_channel(stage, monkeypatch, rights):
    scene = Scene(stage, "discord")
    monkeypatch.setattr(scene.fake, "app_permissions", rights)
    assert scene.ask(scene.people[0], "open", hear="权限").user == scene.people[0].id


def test_a_qq_joiner_who_takes_no_private_message_is_told_before_any_ante(stage):
    scene = Scene(stage, "onebot")
    ann, bob = scene.people[:2]
    scene.open()
    scene.fake.strangers.add(bob.id)
    scene.ask(bob, "join", hear="请加我为好友")
    scene.ask(ann, "start", hear="至少要两个人")
    assert scene.chips(bob) == 1000

    scene.fake.strangers.clear()
    scene.fake.not_friends.add(bob.id)
    scene.ask(bob, "join", hear="小红 ✓")
    assert scene.told(bob)[0].group == scene.place.group


def test_a_qq_joiner_who_was_asked_to_add_the_bot_is_accepted_and_nobody_else(stage):
    check_that_only_an_invited_friend_is_accepted(Scene(stage, "onebot"))


def check_that_only_an_invited_friend_is_accepted(scene):
    bob, unasked = scene.people[1:3]
    scene.open()
    scene.fake.strangers |= {bob.id, unasked.id}
    scene.ask(bob, "join", hear="请加我为好友")
    for person in (unasked, bob):
        scene.fake.ask_to_be_friends(person)
    until(lambda: bob.id not in scene.fake.strangers)
    scene.ask(bob, "join", hear="小红 ✓")
    assert unasked.id in scene.fake.strangers


def test_no_card_reaches_the_group_when_the_qq_client_cannot_look_a_player_up(stage):
    scene = Scene(stage, "onebot")
    ann, bob, cat = scene.people[:3]
    scene.deal()
    scene.fake.unknown |= {bob.id, cat.id}
    scene.ask(cat, "join", hear="请加我为好友")
    scene.ask(bob, "peek", hear="请加我为好友")
    scene.play_steadily(stop=lambda view: view.swapping)
    scene.ask(ann, "table", hear="暗牌")
    scene.check_secrets()
    assert not scene.view.queue and not any("你的底牌：" in post.text for post in scene.posts)


def _dial(stage, token, account):
    url = stage.server.url.replace("http", "ws") + "/onebot/v11/ws"
    headers = {"X-Self-ID": account, **({"Authorization": f"Bearer {token}"} if token else {})}
    return connect(url, additional_headers=headers, proxy=None)


@pytest.mark.parametrize("token", [None, "wrong"])
def test_a_qq_client_without_the_token_is_turned_away(stage, token):
    with pytest.raises(InvalidStatus, match="403"):
        _dial(stage, token, "5")


def test_odd_frames_are_survived_and_a_second_account_in_the_group_does_not_act_again(own_stage):
    scene = Scene(own_stage, "onebot")
    ann = scene.people[0]
    grant = scene.command(ann, "grant", "5")
    assert scene.chips(ann) == 1005
    with _dial(own_stage, onebot.TOKEN, "20002") as other:
        for frame in ("{", "[]", b"\xff", '{"echo": 1}', '{"post_type": "message", "message": 3}'):
            other.send(frame)
        other.send(json.dumps({**grant, "message_id": 1}))
        bare = {"post_type": "message", "message_type": "group", "group_id": "1", "user_id": "9"}
        other.send(json.dumps({**bare, "raw_message": "[CQ:at,qq=20002] 余额"}))
        call = json.loads(other.recv(60))
        other.send(json.dumps({"status": "ok", "retcode": 0, "echo": call["echo"]}))
    assert call["params"]["message"][0]["data"]["text"] == "群友：你有 1000 筹码。"
    assert scene.chips(ann) == 1005


def test_a_qq_client_that_reconnects_gets_the_table_since_a_move_may_have_been_lost(stage):
    scene = Scene(stage, "onebot")
    scene.deal(room="quick")
    scene.expect(scene.actor, "轮到", lambda: scene.fake.do(scene.fake.socket.close()))
    scene.play(scene.actor, "fold")


def test_a_refusal_that_shows_only_as_a_time_out_is_told_as_any_other(stage):
    scene = Scene(stage, "onebot")
    scene.deal()
    scene.fake.slow_to_refuse.add(scene.people[1].id)
    scene.play_steadily(stop=lambda view: view.swapping)
    until(lambda: any("小红：私聊发不出去" in post.text for post in scene.posts))


def test_one_telegram_groups_slow_look_up_delays_no_other_and_keeps_its_own_order(stage):
    slow, other = Scene(stage, "telegram"), Scene(stage, "telegram")
    slow.fake.slow_look_ups.add(slow.place.group)
    for _ in range(30):  # each of which would take two seconds
        slow.command(slow.people[0], "grant", "5")
    slow.command(slow.people[0], "open")
    assert other.chips(other.people[0]) == 1000
    assert not any("封印" in post.text for post in slow.posts)
    slow.fake.slow_look_ups.clear()
    until(lambda: any("封印" in post.text for post in slow.posts))
    until(lambda: not slow.fake.updates, "every update to be acknowledged")


def test_telegram_signs_a_member_in_with_one_tap_and_an_outsider_never(stage):
    scene = Scene(stage, "telegram")
    fake, (ann, bob, outsider) = scene.fake, scene.people[:3]
    scene.open()
    scene.expect(bob, "/table/", lambda: scene.tap(bob, "网页"))
    button = scene.posts[-2].login_url.replace("https://cards.example.org", stage.server.url)
    fake.outsiders.add(outsider.id)
    signed, refused = (
        httpx.get(fake.signed(button, person), trust_env=False).headers["location"]
        for person in (bob, outsider)
    )
    assert "#key=" not in refused
    assert _signed_in_as(stage, signed) == "小红"

    fake.has_domain = False
    scene.ask(ann, "web", hear="/table/")
    fake.has_domain = True
    assert scene.posts[-2].login_url is None and "你自己的链接" in scene.posts[-2].text


def test_discord_whispers_a_link_that_signs_its_owner_in(stage):
    scene = Scene(stage, "discord")
    bob = scene.people[1]
    scene.open()
    link = scene.expect(bob, "#link=", lambda: scene.tap(bob, "网页"))
    key = {"link": re.search(r"#link=([\w.-]+)", link.text)[1]}
    opened = httpx.post(f"{stage.server.url}/v1/logins", json=key, trust_env=False).json()
    assert link.user == bob.id and _signed_in_as(stage, f"#key={opened['token']}") == "小红"
    scene.ask(bob, "web", hear="观战")
    assert not any("#link=" in post.text for post in scene.posts)


def _signed_in_as(stage, link):
    headers = {"Authorization": "Bearer " + re.search(r"#key=([\w-]+)", link)[1]}
    return httpx.get(f"{stage.server.url}/v1/me", headers=headers, trust_env=False).json()["name"]


def test_nobody_on_qq_is_folded_while_they_cannot_type_or_we_cannot_tell_what_they_saw(stage):
    muted, removed, unconfirmed = scenes = [Scene(stage, "onebot") for _ in range(3)]
    fake = muted.fake
    for scene in scenes:
        scene.open("hasty")
        scene.ask(scene.people[1], "join", hear="小红")
    fake.admins.add(fake.account)
    fake.mute_all(muted.place)
    fake.unconfirmed.add(unconfirmed.place.group)
    fake.muted.add(removed.place.group)
    for scene in scenes:
        scene.command(scene.people[0], "start")  # by an admin, whom a mute of all spares
        until(lambda scene=scene: scene.view.status == "playing")
    fake.remove_bot(removed.place)
    deadline = max(scene.view.deadline for scene in scenes)
    until(lambda: time.time() > deadline + 1)
    fake.admins.remove(fake.account)
    assert [scene.view.status for scene in scenes] == ["playing"] * 3
    assert 1 <= sum("轮到" in post.text for post in unconfirmed.posts) <= 2
    muted.expect(muted.actor, "超时", lambda: fake.mute_all(muted.place, on=False))
