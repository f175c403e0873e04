"""A table in the pace `private`, through each platform's real client library."""

import pytest

from tests.chat.scene import Scene
from tests.http.serving import until


@pytest.mark.parametrize("frontend", ["onebot", "telegram", "discord"])
def test_a_hand_is_played_in_private_chats(stage, frontend, monkeypatch):
    scene = Scene(stage, frontend)
    if frontend == "telegram":
        scene.fake.started |= {one.id for one in scene.people}
    if frontend == "discord":
        monkeypatch.setattr(scene.fake, "direct_messages", True)
    play_in_private(scene)


def play_in_private(scene):
    """One player types, and the other taps if there are buttons. The group hears the result."""
    fake, (ann, bob) = scene.fake, scene.people[:2]
    scene.ask(ann, "settings", "播报 私聊", hear="私聊")
    scene.open("quick")
    scene.ask(bob, "join", hear="小红")
    scene.command(ann, "start")
    until(lambda: scene.view.status == "playing")
    posts, first = len(scene.posts), scene.actor
    second = bob if first == ann else ann
    until(lambda: any("轮到你" in one.text for one in scene.told(first)))
    prompt = scene.expect(second, "轮到你", lambda: fake.say(None, first, "加 1"))
    assert prompt.user == second.id and prompt.group is None
    scene.check_secrets()
    if fake.has_buttons:
        fake.tap(None, second, next(data for data in prompt.buttons.values() if "fold" in data))
    else:
        fake.command(None, second, "fold")
    until(lambda: "赢得" in scene.posts[-1].text)
    assert len(scene.posts) == posts + 1
    balance = scene.expect(first, "你有", lambda: fake.command(None, first, "balance"))
    assert balance.user == first.id and "1002" in balance.text


def test_discord_plays_in_the_channel_with_somebody_who_takes_no_direct_message(stage):
    scene = Scene(stage, "discord")
    scene.ask(scene.people[0], "settings", "播报 私聊", hear="私聊")
    scene.deal(room="quick")
    until(lambda: "轮到" in scene.posts[-1].text)
    scene.play(scene.actor, "fold")
    assert scene.view.status == "finished"
