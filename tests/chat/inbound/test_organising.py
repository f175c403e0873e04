"""What admins type is read as they meant it, and a group's tournaments keep decent hours."""

import anyio
import pytest

from showhand import Rules
from tests.chat.group import embedded

pytestmark = pytest.mark.anyio
DAY = 24 * 3600


async def latest(group):
    return (await group.engine.tournaments((await group.chat.find_club("g")).id))[0]


async def skip_to(group, moment):
    group.clock.now = moment
    return await group.wait(0)


async def test_a_new_tournament_repeats_what_was_understood_or_gives_both_readings(group):
    for text, answers in {
        "办比赛 500，300，100": ["500 300 100 or 500300100"],
        "办比赛 8点": ["08:00 or 20:00"],
        "new tournament 3m 5m": ["For example"],
        "new tournament 20:30 21:30": ["For example"],
        "new tournament 20:30 3m 1000 500": ["every 3 min", ": 1000, 500\n", "20:30 (Fri, UTC+8)"],
        "办比赛 快速，明晚8点半，每级2分钟，奖励1千，500": [
            "quick",
            "2 min",
            "01-16 20:30",
            "1000, 500",
        ],
    }.items():
        said = await group.say("Ann", text)
        assert all(answer in said for answer in answers), said
        assert ("called off" in await group.say("Ann", "取消比赛")) == (len(answers) > 1)


async def test_a_change_of_settings_repeats_what_was_understood_or_gives_both_readings(group):
    for text, answer in {
        "settings hours 7pm-11pm": "Changed: hours 19:00-23:00.",
        "settings hours 7-11": "07:00-11:00 or 19:00-23:00",
        "settings hours 19:30-23": "whole hours",
        "settings time zone Europe/London": "Changed: time zone Europe/London.",
        "settings time zone EST": "such as Europe/London",
        "设置 时区 -5": "Changed: time zone UTC-5.",
        "settings turn seconds 2m": "turn seconds 120 in classic, quick",
        "settings quick suit order ♠♥♦♣": "suit order ♠♥♦♣ in quick",
        "settings round limits 5，20，30": "round limits 5/20/30",
        "settings room deluxe": "classic, quick",
    }.items():
        assert answer in await group.say("Ann", text)
    assert (await group.chat.find_club("g")).settings.hours == (19, 23)


async def test_the_settings_list_every_rule_under_a_name_that_changes_it(db):
    async with embedded(db, language="zh-Hant") as group:
        usual, other, *_ = (await group.say("Bob", "設定")).splitlines()
        rules = usual.partition("：")[2].split("、")
        assert len(rules) == len(Rules.__struct_fields__)
        assert "換牌 無、加賽 關，其餘同" in other
        for rule in rules:
            assert (await group.say("Ann", f"設定 {rule}")).startswith(f"已修改：{rule}")


async def test_with_a_higher_base_the_settings_and_the_top_up_agree_with_the_table(group):
    assert "cap 1000 (base × 100)" in await group.say("Ann", "设置 底分 10")
    assert "cap 1000 (base × 100)" in await group.say("Bob", "settings")
    await group.say("Ann", "grant -183")
    assert "Try “topup”" in await group.say("Ann", "open")
    assert "183" in await group.say("Ann", "topup")
    await group.say("Ann", "settings quick base 1")
    await group.say("Ann", "grant -183")
    assert (await group.say("Ann", "open")).endswith("and you have 817.")
    assert "reaches only 500 chips, and this room takes 1000" in await group.say("Ann", "topup")


async def test_a_group_chooses_its_default_room(group):
    assert await group.say("Ann", "设置 默认 快速") == "Changed: room quick."
    await group.say("Bob", "open")
    assert (await group.view()).venue.room == "quick"
    assert "Tournament 1 · quick" in await group.say("Ann", "new tournament")


async def test_beside_other_plugins_a_bare_enter_is_ours_while_we_take_entries(db):
    async with embedded(db, prefix_common=True) as group:
        assert (await group.say("Bob", "报名"), group.ours) == ("", False)
        assert "No tournament is on" in await group.say("Bob", "梭哈报名")
        assert "Send “enter”" in await group.say("Ann", "办比赛")
        assert "You are entered" in await group.say("Bob", "报名")
        await group.say("Ann", "报名")
        await group.say("Ann", "开赛")
        assert (await group.say("Cat", "报名"), group.ours) == ("", False)


async def test_entries_are_taken_before_the_hours_of_play(group):
    for user, text in (("Ann", "settings hours 20-23"), ("Ann", "办比赛 20:00"), ("Ann", "报名")):
        await group.say(user, text)
    assert "Entrants so far: 2" in await group.say("Bob", "报名")
    assert "has started" in await skip_to(group, (await latest(group)).starts_at)


@pytest.mark.slow
async def test_entrants_who_have_gone_to_bed_cost_few_messages_and_are_not_paid(db):
    async with embedded(db, pace="quiet", rules={"turn_seconds": 3, "grace_seconds": 0}) as group:
        await group.say("Ann", "办比赛 500")
        for name in ("Ann", "Bob", "Cat", "Dan"):
            await group.say(name, "报名")
        told = await group.say("Ann", "开赛")
        while not (await latest(group)).paused_until:
            told += await group.wait(3)
        assert "so the tournament waits" in told
        await group.wait(3)
        assert await group.wait(590) == ""
        assert "with no champion.\nNobody came back" in await group.wait(10)
        assert len(group.posts) < 30
        assert [one.prize for one in (await latest(group)).standings] == [0] * 4


async def test_the_cards_that_decided_it_are_told_before_the_champion(db):
    async def slow_results(message):
        await anyio.sleep(0.1 * ("won the pot" in message.text))

    async with embedded(db, rules={"allin_from_card": 2}) as group:
        await group.say("Ann", "balance")
        club = (await group.chat.find_club("g")).id
        await group.engine.open_tournament(club, place="", chips=100)
        for user, text in (("Ann", "报名"), ("Bob", "报名"), ("Ann", "开赛")):
            await group.say(user, text)
        await group.wait(6)
        await group.say(await group.actor(), "all in")
        group.delay = slow_results
        told = await group.say(await group.actor(), "call")
        assert told.index("won the pot") < told.index("has won tournament 1!"), told


async def test_one_that_recurs_is_reminded_of_once_and_stops_after_three_that_nobody_entered(group):
    assert "every week" in await group.say("Ann", "办比赛 每周五 20:30 500")
    for week, entrants in enumerate([[], ["Bob"], [], [], []]):
        coming = await latest(group)
        assert (coming.prizes, coming.starts_at) == ((500,), 1_800_016_200 + week * 7 * DAY)
        for name in entrants:
            await group.say(name, "报名")
        assert await skip_to(group, coming.starts_at - 1801) == ""
        assert (await group.wait(9)).count("A reminder") == 1
        assert await skip_to(group, coming.starts_at - 1) == ""
        before, ended = len(group.posts), await group.wait(1)
        assert len(group.posts) == before + 1 and ("The next is at" in ended) == (week < 4)
    assert "Nobody entered three in a row" in ended and (await latest(group)).status == "cancelled"


async def test_a_group_plays_another_beside_one_that_recurs_and_can_see_and_stop_both(group):
    await group.say("Ann", "new tournament daily 20:30")
    assert "1 is not over" in await group.say("Ann", "new tournament every friday 21:00")
    await group.say("Ann", "new tournament")
    assert "tournament 2" in await group.say("Bob", "enter")
    shown = await group.say("Bob", "tournament")
    assert "Tournament 1" in shown and "Tournament 2" in shown and "every day" in shown
    assert "cancel tournament 2, cancel tournament 1" in await group.say("Ann", "cancel tournament")
    assert "will not come round again" in await group.say("Ann", "cancel tournament 1")
    assert "2 was called off" in await group.say("Ann", "cancel tournament")
    assert "No tournament is on" in await group.say("Bob", "报名")
