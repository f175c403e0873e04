"""What both hosts must do on QQ. Each host's tests import these, and give them its `stage`."""

import asyncio
import time
from functools import partial

from showhand import Engine
from showhand.core.hand import gathering
from tests.chat.fakes.base import Person
from tests.chat.platforms.test_platforms import (  # noqa: F401
    test_a_qq_joiner_who_was_asked_to_add_the_bot_is_accepted_and_nobody_else,
)
from tests.chat.platforms.test_private_tables import play_in_private
from tests.chat.scene import Scene
from tests.hosts.running import SUPERUSER
from tests.http.serving import until
from tests.store.game import Game


def test_the_hosts_superuser_is_an_admin_and_a_quoted_grant_pays_the_quoted(stage):
    scene = Scene(stage, "onebot")
    owner, bob, cat = Person(SUPERUSER, "主人"), *scene.people[1:3]
    scene.chips(bob)
    grant = partial(scene.fake.say, scene.place, text="发筹码 500", quoting=bob)
    scene.expect(cat, "只有群管理员", partial(grant, cat))
    scene.expect(owner, "小红 +500", partial(grant, owner))
    assert (scene.chips(owner), scene.chips(bob)) == (1000, 1500)


def test_each_account_answers_its_own_groups_and_goes_on_when_the_other_drops(stage):
    ours, theirs = Scene(stage, "onebot"), Scene(stage, "onebot_2")
    for scene in (ours, theirs):
        scene.ask(scene.people[0], "settings", "pace full", hear="已修改")
        scene.deal(room="quick")
        assert scene.actor.id in scene.posts[-1].pinged
    assert theirs.place.group not in {one.group for one in ours.fake.sent}

    theirs.fake.hang_up()
    ours.play(ours.actor, "fold")
    theirs.expect(theirs.actor, "轮到", partial(theirs.fake.dial, stage.onebot_url))
    theirs.play(theirs.actor, "fold")
    assert ours.view.status == theirs.view.status == "finished"


def test_a_hand_is_played_in_private_chats(stage):
    play_in_private(Scene(stage, "onebot"))


def test_nobody_is_timed_out_while_their_account_is_signed_out(stage):
    scene = Scene(stage, "onebot")
    scene.ask(scene.people[0], "settings", "quick turn_seconds 2", hear="已修改")
    scene.ask(scene.people[0], "settings", "quick grace_seconds 0", hear="已修改")
    scene.deal(room="quick")
    scene.fake.set_online(False)
    deadline = scene.view.deadline
    until(lambda: time.time() > deadline + 1)
    assert scene.view.status == "playing"
    scene.expect(scene.actor, "轮到", partial(scene.fake.set_online, True))
    scene.play(scene.actor, "fold")


def test_a_member_signs_a_browser_in_to_the_web_table_that_the_host_serves(stage):
    scene = Scene(stage, "onebot")
    scene.deal(room="quick")
    address = f"https://cards.example.org/table/{scene.view.venue.table}"
    own = scene.ask(scene.actor, "web", hear=f"{address}#link=")
    assert own.user == scene.actor.id
    until(lambda: address in [post.text for post in scene.posts])
    assert stage.http.get(f"/table/{scene.view.venue.table}").status_code == 200
    browser = stage.open_link(own.text)
    scene.expect(scene.actor, "赢得", lambda: browser.move(scene.view.id, "fold"))


def test_a_hand_on_an_official_bot_keeps_to_its_limits_and_its_cards_to_the_web(stage):
    scene = Scene(stage, "official", names=["小明", "<qqbot-at-everyone /> a.com"])
    ann, bob = scene.people
    browsers = official_deal(stage, scene)
    scene.ask(ann, "peek", hear="在网页上看")

    while not (view := scene.view).over:
        actor = scene.actor
        scene.check_secrets()
        assert any(seat.get("hole") for seat in browsers[actor].view(view.id)["seats"])
        if view.swapping:
            browsers[actor].move(view.id, "swap")
        else:
            options = stage.archive.view(view.id, view.to_act[0]).options
            scene.command(actor, *(["check"] if options.check else ["allin"]))
            until(lambda view=view: scene.view.version > view.version)
    until(lambda: any("赢得底池" in post.text for post in scene.posts))
    scene.ask(ann, "grant", "7", at=bob, hear="+7")
    assert any(post.pinged for post in scene.posts) and any(p.picture for p in scene.posts[2:])
    assert scene.view.result.verdict and not any("你的底牌：" in p.text for p in scene.posts)


def official_deal(stage, scene):
    """Two sign their browsers in, sit and start. Gives each one's browser."""
    ann, bob = scene.people[:2]
    offer = scene.ask(ann, "open", hear="网页")
    assert offer.picture  # the address, as a QR code
    until(lambda: any("封印" in post.text for post in scene.posts))
    scene.follow(next(post for post in scene.posts if "封印" in post.text))
    browsers = {person: stage.sign_in(scene, person) for person in (ann, bob)}
    scene.command(bob, "join")
    until(lambda: any(seat.ready for seat in scene.view.seats))
    scene.command(ann, "start")
    until(lambda: scene.view.status == "playing")
    scene.ask(ann, "table", hear="底池")
    return browsers


def test_an_operators_module_pays_for_a_straight_flush_and_lists_the_lucky(stage, monkeypatch):
    scene, deck = (
        Scene(stage, "onebot"),
        ["As", "8h", "Ks", "8d", "Qs", "9h", "Js", "9d", "Ts", "Th"],
    )
    people = scene.people[:2]
    assert [scene.chips(person) for person in people] == [1000, 1000]
    (club,) = (one for one in stage.archive.clubs() if one.key.endswith(f":{scene.place.group}"))
    deal = gathering.deal
    monkeypatch.setattr(
        gathering, "deal", lambda rules, who, _, *rest: deal(rules, who, deck, *rest)
    )

    async def play_on_another_server():
        async with Engine(stage.database, tick_seconds=None) as engine:
            players = [(await engine.find_player(club.id, str(one.id))).id for one in people]
            seat = await engine.open_table(players[0], "quick")
            await engine.sit(players[1], seat.table)
            game = Game(engine, club.id)
            return (await game.finish((await game.ready(seat.hand)).id)).seats[0]

    winner = asyncio.run(play_on_another_server())
    until(lambda: sum(one.chips for one in stage.archive.players(club.id)) == 2500)
    scene.expect(
        people[1], f"🍀 {winner.name}", lambda: scene.fake.say(scene.place, people[1], "幸运榜")
    )
