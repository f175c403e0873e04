"""Records, boards, seasons and tournaments, as a group meets them."""

from io import BytesIO

import pytest
from PIL import Image

from showhand import Archive
from showhand.chat import Undeliverable
from tests.chat.group import embedded

pytestmark = pytest.mark.anyio


async def play(group, winner, loser):
    """One hand, in which `loser` gives up the ante."""
    for name, text in ((winner, "open"), (loser, "join"), (winner, "start"), (loser, "fold")):
        await group.say(name, text)
    await group.say(winner, "check")
    for name in (winner, loser):
        await group.say(name, "leave")


async def test_a_record_is_ones_own_or_that_of_the_member_mentioned(group):
    assert "no record yet" in await group.say("Ann", "战绩")
    await play(group, "Ann", "Bob")
    await play(group, "Ann", "Bob")
    own = await group.say("Ann", "战绩")
    assert own.splitlines() == [
        "Ann · No. 1, all time · net +4",
        "Hands 2 · Wins 2 · Biggest pot 4 · Wins in a row 2",
        "Folds 0% · All in 0% · Showdowns 0 · Showdowns won –",
        "Won most from Bob: 4",
    ]
    assert "Folds 100%" in await group.say("Cat", "stats week", mentions=("Bob",))
    assert await group.say("Cat", "战绩不错") == ""


async def test_a_record_is_a_picture_and_text_if_that_is_refused(db, monkeypatch):
    def no_pictures(message):
        if message.picture:
            raise Undeliverable("no pictures")

    monkeypatch.setattr("showhand.adapters.chat.render.pictures.renderer.DRAW_SECONDS", 60)
    async with embedded(db, pictures=True) as group:
        await play(group, "Ann", "Bob")
        assert "Hands" not in await group.say("Ann", "stats")
        assert Image.open(BytesIO(group.sent[-1].picture)).width == 800
        group.fault = no_pictures
        assert "Hands 1" in await group.say("Ann", "stats")


@pytest.mark.slow
async def test_a_board_is_paged_and_always_has_the_askers_own_place(group):
    for number in range(11):
        await play(group, f"W{number}", "Bob")
    first = (await group.say("Bob", "排行")).splitlines()
    assert first[0].startswith("Season 1") and len(first) == 14
    assert first[-2:] == ["12. Bob -22 (won 0 of 11)", "Page 1 of 2. Send “top 2” for the next."]
    assert (await group.say("Cat", "top 2")).endswith("of 11)\nCat is not on it yet.")
    assert "“top week 2”" in await group.say("Bob", "周榜")
    assert "last page is 2" in await group.say("Bob", "top day 3")
    group.clock.jump(86400)
    assert "Nobody is on the board for today" in await group.say("Bob", "日榜")
    assert "12. Bob" in await group.say("Bob", "排行 总 2")


async def test_a_new_season_is_announced_once_with_the_last_ones_table(db, clock):
    async with embedded(db, clock=clock) as group:
        await play(group, "Ann", "Bob")
        assert "Only the group's admins" in await group.say("Bob", "新赛季")
        told = await group.say("Ann", "新赛季")
        assert "Season 1 is over" in told and "1. Ann👑 +2" in told and "Season 2 has begun" in told
        assert "no finished hand this season" in await group.say("Ann", "stats season")
    async with embedded(db, clock=clock) as group:
        assert await group.say("Ann", "balance", id="new") == "Ann: You have 1002 chips."
        assert "Nobody is on the board" in await group.say("Ann", "top", id="newer")


@pytest.mark.slow
async def test_a_tournament_is_entered_played_and_announced_to_its_end(db):
    names = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"]
    async with embedded(db, pace=None, rules={"allin_from_card": 2}) as group:
        assert "No tournament is on" in await group.say("Bob", "报名")
        assert "Only the group's admins" in await group.say("Bob", "办比赛")
        assert "first place: 1000, 500" in await group.say("Ann", "办比赛 1分钟 奖励 1千 500")
        assert "not over yet" in await group.say("Ann", "new tournament")
        assert "You are entered" in await group.say("Ann", "报名")
        twice, alone = await group.say("Ann", "报名"), await group.say("Ann", "开赛")
        assert twice and alone and "Entered (1 of 25): Ann" in await group.say("Bob", "比赛")
        for name in names[1:]:
            await group.say(name, "enter")
        assert "started, with 6 players" in await group.say("Ann", "begin")
        late = await group.say("Gus", "报名")
        assert late.startswith("Gus: ") and "entered" not in late

        club = (await group.chat.find_club("g")).id
        while (await group.engine.tournaments(club))[0].status == "playing":
            await group.wait(12)
            for view in await group.engine.tables(club):
                while view.status == "playing":
                    actor = next(seat for seat in view.seats if seat.player == view.to_act[0])
                    await group.say(actor.name, "all in")
                    view = await group.engine.view(view.id)
        await group.wait(0)
        heard = "\n".join(one.text for one in group.posts)
        assert heard.count("is out, in place 6") == heard.count("has won tournament 1!") == 1
        assert "The final table: " in heard and "Level 2: ante 4, cap 200." in heard
        assert "who gets 1000 chips" in heard and "open another" not in heard
        chips = sorted([(await group.player(name)).chips for name in names])
        assert chips == [1000] * 4 + [1500, 2000]
    with Archive(db) as archive:
        assert archive.audit().problems == ()


async def test_a_silent_entrant_is_told_how_to_come_back_and_any_word_does_it(db):
    async with embedded(db, rules={"grace_seconds": 0}) as group:
        for user, text in (("Ann", "办比赛"), ("Ann", "报名"), ("Bob", "报名"), ("Ann", "开赛")):
            await group.say(user, text)
        await group.wait(6)
        silent = await group.actor()
        assert "until they send a word" in await group.wait(31)
        assert f"{silent} 998 (away)" in await group.say("Cat", "比赛")
        await group.say(silent, "余额")
        assert "(away)" not in await group.say("Cat", "比赛")


async def test_a_tournament_is_set_for_a_time_filled_left_and_cancelled(group):
    assert "For example" in await group.say("Ann", "new tournament soon")
    assert await group.say("Ann", "new tournament 999999999999999")
    assert await group.engine.tournaments((await group.chat.find_club("g")).id) == []
    assert "quick" in (opened := await group.say("Ann", "new tournament quick at 20:30"))
    assert "It starts at 01-15 20:30" in opened
    await group.say("Bob", "enter")
    assert "which makes 4 players" in await group.say("Ann", "比赛加电脑 3 困难")
    assert "You have left" in await group.say("Bob", "退赛")
    assert "was called off" in await group.say("Ann", "取消比赛")
    assert await group.say("Ann", "begin") == ""
