"""What a group's admins can do."""

import sqlite3
from contextlib import closing

import pytest

from showhand.chat import Undeliverable
from tests.chat.group import embedded

pytestmark = pytest.mark.anyio


async def test_each_group_has_its_own_chips_language_and_rules(group):
    await group.say("Ann", "check in")
    await group.say("Ann", "设置 语言 繁体")
    await group.say("Ann", "設定 快速 鍋底 五")
    await group.say("Ann", "settings swap_cards 5")
    await group.say("Ann", "settings 豪客 base 2")
    assert "1200 籌碼" in await group.say("Ann", "balance")
    assert "1000 chips" in await group.say("Ann", "balance", group="h")
    assert "鍋底 5" in await group.say("Ann", "open quick")
    assert "ante 2" in await group.say("Ann", "open quick", group="h")
    assert "豪客：底分 2" in await group.say("Bob", "settings")
    assert (await group.view()).rules.swap_cards == (5,)
    await group.say("Ann", "settings reset")
    assert "豪客" not in await group.say("Bob", "settings")


@pytest.mark.parametrize(
    ("user", "text", "answer"),
    [
        ("Bob", "settings ante 5", "Only the group's admins"),
        ("Bob", "showhand off", "Only the group's admins"),
        ("Ann", "settings anet 5", "did you mean 'ante'"),
        ("Ann", "settings ante 500", "must be above ante"),
        ("Ann", "settings turn_seconds soon", "turn_seconds"),
        ("Ann", "settings language klingon", "Choose from"),
        ("Ann", "grant lots", "mentioning or replying"),
        ("Ann", "grant -5000", "has only 1000"),
        ("Ann", "开桌 豪华", "Choose from: classic, quick"),
        ("Ann", "/addbot os:system", "Choose from: easy, hard"),
        ("Ann", "replay 999999999999999", "no such hand"),
        ("Ann", "join", "No table is open"),
    ],
)
async def test_a_mistake_is_answered_with_its_cause(group, user, text, answer):
    assert answer in await group.say(user, text)


async def test_switching_off_returns_the_stakes_and_then_only_an_admin_is_heard(group):
    await group.deal()
    assert "is off here" in await group.say("Ann", "关闭梭哈")
    for user, text in (("Bob", "open"), ("Ann", "balance"), ("Bob", "showhand on")):
        assert (await group.say(user, text), group.ours) == ("", False)
    await group.say("Ann", "开启梭哈")
    assert await group.say("Bob", "balance") == "Bob: You have 1000 chips."


async def test_an_operator_lists_groups_and_admins_and_a_listed_group_may_change_its_id(db):
    async with embedded(db, groups=("g", 5), admins=("Bob",)) as group:
        assert await group.say("Ann", "help", group="h") == ""
        assert await group.say("Ann", "help", group="5")
        assert "1007" in await group.say("Bob", "grant 7")
        await group.chat.group_moved("g", "h")
        assert "1007" in await group.say("Bob", "balance", group="h")


@pytest.mark.parametrize(
    ("text", "pointing"),
    [
        ("发筹码 @all 500", {}),
        ("发筹码 @Bob 500", {}),
        ("发筹码 500", {"quoting": True}),
        ("发筹码 500", {"quoting": True, "mentions": ("Bob", "Cat")}),
    ],
)
async def test_chips_go_to_the_person_meant_or_nowhere(group, text, pointing):
    assert "mentioning or replying" in await group.say("Ann", text, **pointing)
    assert [await group.player(name) for name in ("Ann", "Bob", "Cat")] == [None] * 3
    twice = {"quoting": True, "mentions": ("Bob", "Bob")}
    assert "Bob +10000" in await group.say("Ann", "发筹码 1万", **twice)
    assert (await group.player("Bob")).chips == 11000


@pytest.mark.parametrize(
    ("text", "setting", "value"),
    [
        ("settings hours 19-23", "hours", (19, 23)),
        ("设置 时段 20:00到2:00", "hours", (20, 2)),
        ("設定 時段 全天", "hours", None),
        ("settings time zone UTC-3:30", "utc_offset", -3.5),
        ("设置时区+9", "utc_offset", 9),
        ("设置 签到 1千", "check_in", 1000),
        ("settings starting chips 2k", "starting_chips", 2000),
        ("设置 补给次数 五", "relief_times", 5),
        ("设置 桌数 2", "tables", 2),
        ("settings monthly seasons on", "monthly_seasons", True),
    ],
)
async def test_a_setting_is_changed_in_any_language(group, text, setting, value):
    assert (await group.say("Ann", text)).startswith("Changed: ")
    assert getattr((await group.chat.find_club("g")).settings, setting) == value


async def test_every_answer_about_a_setting_is_in_the_groups_language(db):
    async with embedded(db, language="zh-Hans") as group:
        for text, answer in [
            ("设置 安静 开", "已修改为安静"),
            ("设置 安静 关", "已修改为详细"),
            ("設定 播報 安靜", "已修改为安静"),
            ("设置 撤回 开", "会撤回"),
            ("设置 图片 也许", "可选：开、关"),
            ("设置 图片 开", "主人关掉了图片"),
            ("设置 锅底 500", "比上限和入座筹码小"),
            ("设置 时段 19-99", "0 到 24"),
            ("设置 签到 很多", "要填一个数字"),
            ("设置 音量 大", "没有这一项"),
            ("设置", "播报 安静"),
        ]:
            said = await group.say("Ann", text)
            assert answer in said and not any(map(str.islower, said.removeprefix("Ann"))), said


async def test_no_table_opens_outside_the_hours_of_play(group):
    await group.say("Ann", "settings hours 19-23")
    assert "19" in await group.say("Bob", "open") and await group.view() is None


async def test_an_admin_removes_bans_and_restores_a_player_and_each_act_is_listed(group):
    await group.deal("Bob", "Cat")
    assert "Only the group's admins" in await group.say("Bob", "ban", mentions=("Ann",))
    assert "mentioning or replying" in await group.say("Ann", "请离")
    assert "took Cat off" in await group.say("Ann", "请离", mentions=("Cat",))
    assert "Bob is banned" in await group.say("Ann", "禁赛", mentions=("Bob",), quoting=True)
    while (await group.view()).status == "playing":
        await group.say("Ann", "check")
    refused = await group.say("Bob", "join")
    assert refused == await group.say("Bob", "checkin") and "Bob" not in await group.say(
        "Ann", "总榜"
    )
    assert "Bob may play again" in await group.say("Ann", "unban Bob")
    assert "Bob ✓" in await group.say("Bob", "join")
    assert sum([(await group.player(name)).chips for name in ("Ann", "Bob", "Cat")]) == 3000

    acts = (await group.say("Ann", "管理记录")).splitlines()[1:]
    assert [line.split(maxsplit=2)[2] for line in acts] == [
        "Ann (Ann) unbanned Bob",
        "Ann (Ann) banned Bob",
        "Ann (Ann) kicked Cat",
    ]
    assert "Only the group's admins" in await group.say("Bob", "acts")


@pytest.mark.slow
async def test_suspects_are_listed_to_an_admin_alone(group):
    await group.say("Ann", "settings quick allin_from_card 2")
    await group.say("Bob", "open quick")
    await group.say("Cat", "join")
    for _ in range(12):
        await group.say("Bob", "start")
        await group.say("Cat", "start")
        while (view := await group.view()).status == "playing":
            actor = await group.actor()
            cheat = (
                "fold" if view.card == 4 and view.bet else "raise 5" if not view.bet else "call 5"
            )
            await group.say(actor, cheat if actor == "Bob" or view.card < 4 else "all in")
    assert "Only the group's admins" in await group.say("Bob", "可疑")
    posts = len(group.posts)
    report = await group.say("Ann", "可疑")
    assert "Bob → Cat" in report and "a hint" in report and "replay " in report
    assert group.sent[-1].user == "Ann" and len(group.posts) == posts

    def refuse(message):
        if message.user:
            raise Undeliverable("blocked")

    group.fault = refuse
    told = await group.say("Ann", "可疑")
    assert "only for admins" in told and "Bob" not in told


async def test_a_damaged_hand_is_named_and_an_admin_voids_it(db, clock):
    async with embedded(db, clock=clock) as group:
        await group.deal()
        hand = (await group.view()).id
    with closing(sqlite3.connect(db)) as raw, raw:
        raw.execute("DELETE FROM showhand_events WHERE version = 3")
    async with embedded(db, clock=clock) as group:
        assert f"Hand {hand} is damaged" in await group.say("Bob", "check", id="a")
        assert "+200" in await group.say("Cat", "checkin", id="b")
        assert "every stake went back" in await group.say("Eve", "void", admin=True, id="c")
        assert "You have 1000 chips." in await group.say("Bob", "balance", id="d")
        assert "Seated: Bob" in await group.say("Bob", "open", id="e")


async def test_a_reason_may_follow_the_mention_of_whom_to_ban(group):
    assert await group.say("Bob", "ban  spamming", mentions=("Eve",)) == ""
    assert await group.say("Ann", "kick ass", mentions=("Eve",), quoting=True) == ""
    assert "mentioning or replying" in await group.say("Ann", "ban @Eve spamming")
    assert "Eve is banned" in await group.say("Ann", "ban  spamming", mentions=("Eve",))
    assert (await group.player("Eve")).banned
