"""Our words as people type them, and chatter left alone."""

import pytest

from showhand import InvalidInput
from showhand.adapters.chat.inbound.commands import WORDS
from showhand.adapters.text.typing_habits import plain
from tests.chat.group import embedded

pytestmark = pytest.mark.anyio

CHATTER = [
    "昨天他直接梭哈了",
    "梭哈 真好玩",
    "梭哈吗",
    "开桌吧大家",
    "电脑坏了",
    "设置好了",
    "回放一下",
    "open the door",
    "cut it out",
    "set the table",
    "grant me patience",
    "on my way",
    *("网页打不开", "web design", "加入我们", "排行不错", "top secret", "登录失败", "作废了吧"),
    *("kick ass", "ban this guy", "fill it up", "begin", "办比赛太累", "table tennis", "+1"),
    "过",
    "call",
    "start",
    "leave",
    "看牌",
    "",
    "加" * 10_000,
]


async def test_chatter_is_not_ours_and_gets_no_answer(group):
    for text in CHATTER:
        assert (await group.say("Cat", text), group.ours) == ("", False), text
    await group.deal()
    for text in CHATTER:
        assert (await group.say("Cat", text), group.ours) == ("", False), text
    assert await group.say(await group.actor(), "fold", mentions=("Cat",)) == ""
    assert await group.say("Cat", "fold", group=None) == ""


@pytest.mark.parametrize(
    "text", ["开桌 快速", "開桌快速", "梭哈　快速！", "/open QUICK", " Show Hand quick."]
)
async def test_a_table_is_opened_however_the_words_are_typed(group, text):
    assert "quick" in await group.say("Ann", text)
    assert group.ours


async def test_the_games_bare_name_is_slang_except_as_all_in_during_a_hand(db):
    async with embedded(db, rules={"allin_from_card": 2}) as group:
        assert (await group.say("Ann", "梭哈！"), group.ours) == ("", False)
        await group.deal()
        assert (await group.say("Cat", "梭哈"), group.ours) == ("", False)
        assert "went all in" in await group.say(await group.actor(), "梭哈")


async def test_words_that_another_bot_owns_can_be_prefixed_or_disabled(db):
    words = {"prefix": "梭哈", "prefixed": ("签到",), "disabled": ("排行", "排行榜")}
    async with embedded(db, language="zh-Hans", **words) as group:
        assert await group.say("Ann", "签到") == await group.say("Ann", "/排行") == ""
        assert "签到成功" in await group.say("Ann", "梭哈签到")
        help = await group.say("Ann", "指令")
        assert "梭哈签到：" in help and "top：" in help and "\n排行" not in help
        assert "快速" in await group.say("Ann", "梭哈 快速")


async def test_a_prefix_alone_covers_every_command_but_no_move(db):
    async with embedded(db, prefix="#") as group:
        assert await group.say("Ann", "open") == ""
        assert "“#join”" in await group.say("Ann", "＃open")
        await group.say("Bob", "# join")
        await group.say("Ann", "#start")
        assert "folded" in await group.say(await group.actor(), "fold")


async def test_a_word_that_is_not_ours_cannot_be_disabled(db):
    with pytest.raises(InvalidInput, match="签道"):
        async with embedded(db, disabled=("签道",)):
            pass


async def test_a_word_that_could_be_two_moves_is_asked_about_once_and_only_of_the_awaited(group):
    await group.deal()
    first, second = await group.order()
    assert (await group.say(second, "不要"), group.ours) == ("", False)
    assert (
        await group.say(first, "不要")
        == f"{first}: Which move do you mean? check / raise 1-5 / fold"
    )
    assert await group.say(first, "+1") == "" and (await group.view()).actions == ()
    await group.say(first, "过过过")
    assert "Which move" in await group.say(second, "+1")


async def test_advice_to_another_player_is_no_early_move(group):
    await group.deal()
    first, second = await group.order()
    assert await group.say(second, "弃吧") == await group.say(second, "弃啊") == ""
    assert "Noted" in await group.say(second, "过啊")
    await group.engine.withdraw_move((await group.player(second)).id, (await group.view()).id)
    await group.say(first, "过")
    assert "folded" in await group.say(second, "弃吧")


async def test_a_raise_past_the_limit_is_told_the_limit(db):
    async with embedded(db, language="zh-Hans") as group:
        await group.deal()
        for text in ("加99", "加 2千"):
            answer = await group.say(await group.actor(), text)
            assert "1 到 5" in answer and "带上" not in answer


async def test_a_move_out_of_turn_is_told_whose_turn_it_is(group):
    await group.deal()
    first, second = await group.order()
    assert f"not your turn: {first} is to act" in await group.say(second, "raise 1")


async def test_a_second_check_in_is_told_when_the_next_is_due(group):
    await group.say("Ann", "签到")
    assert "8 h" in await group.say("Ann", "签到")  # it is 16:00 in the club's time zone


@pytest.mark.parametrize("text", ["@Dealer 余额", "余额@Dealer", "＠小明\u2005 balance"])
async def test_a_mention_that_was_pasted_as_text_hides_no_word(group, text):
    assert "1000 chips" in await group.say("Ann", text)


async def test_a_cut_keeps_a_mention_in_its_text(group):
    await group.say("Ann", "open")
    await group.say("Bob", "join")
    await group.say("Ann", "cut for @Bob")
    await group.say("Ann", "start")
    hand = (await group.view()).id
    await group.say("Ann", "void")
    assert "for @Bob" in {seat.cut for seat in (await group.engine.export(hand)).seats}


async def test_a_prefixed_word_needs_its_prefix_in_both_scripts(db):
    async with embedded(db, prefix="#", prefixed=("签到", "餘額")) as group:
        for word in ("签到", "簽到", "余额", "餘額"):
            assert await group.say("Ann", word) == ""
            assert await group.say("Ann", f"#{word}")


def test_every_traditional_word_is_read_as_its_simplified_twin():
    for word in WORDS:
        simplified, traditional = (
            set(map(plain, word.synonyms(tag))) for tag in ("zh-Hans", "zh-Hant")
        )
        assert traditional <= simplified, word.name


async def test_beside_other_bots_a_common_word_is_taken_only_with_its_prefix(db):
    async with embedded(db, prefix_common=True, language="zh-Hans") as group:
        assert "签到成功" in await group.say("Ann", "梭哈签到")
        for word in ("战绩", "登录 123456", "比赛", "kick", "ban"):
            assert not group.chat.could_be_ours(word)
            assert (await group.say("Ann", word), group.ours) == ("", False)
            assert await group.say("Ann", f"梭哈{word}")
        assert "\n梭哈战绩：" in await group.say("Ann", "梭哈指令")


async def test_a_plugin_leaves_every_common_word_to_other_plugins(db):
    async with embedded(db, prefix_common=True) as group:
        for word in ("签到", "余额", "排行榜", "/help", "设置", "规则", "off", "加入"):
            assert (await group.say("Ann", word), group.ours) == ("", False)
        assert "\nshowhand checkin: " in await group.say("Ann", "梭哈指令")
        assert "+200" in await group.say("Ann", "showhand checkin")
        assert "to act" in await group.deal()
        assert all(map(group.chat.could_be_ours, ("跟", "梭哈 签到", "换 2")))
