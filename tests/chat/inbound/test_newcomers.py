"""Somebody who has never seen the game asks for help, and a loser asks whether it was fair."""

from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image

from showhand import Move, rank
from showhand.adapters.chat.render.pictures import renderer
from showhand.adapters.chat.render.pictures.fonts import find_typeface
from showhand.adapters.chat.render.ranking import EXAMPLES
from showhand.adapters.text.languages import Say
from showhand.adapters.text.wording import show_card
from showhand.chat import Platform
from showhand.core.proof import record
from showhand.core.ranking import CATEGORIES
from tests.chat.group import embedded
from tests.support.needs import need

pytestmark = pytest.mark.anyio

MENTION, PRIVATE = {"addressed": True}, {"group": None}


async def test_every_way_of_asking_gets_the_four_words_that_start_a_game(group):
    help = await group.say("Ann", "help")
    assert [line.split(":")[0] for line in help.splitlines()[1:-1]] == [
        "open",
        "join",
        "addbot",
        "start",
    ]
    assert "“commands”" in help and "\nreplay: " in await group.say("Ann", "commands")
    for text, how in [
        (" ", MENTION),
        ("怎么玩？", MENTION),
        ("梭哈怎么玩", {}),
        ("梭哈怎麼玩啊?", {}),
        ("How do I play showhand?", {}),
        ("你好！", PRIVATE),
        ("怎么玩", PRIVATE),
    ]:
        assert help in await group.say("Bob", text, **how), text


async def test_chatter_is_left_alone_and_so_are_greetings_beside_other_plugins(db):
    async with embedded(db, prefix_common=True) as group:
        for text, how in [("", MENTION), ("你好", PRIVATE), ("啥意思", MENTION)]:
            assert (await group.say("Bob", text, **how), group.ours) == ("", False)
            assert not group.chat.could_be_ours(text) or text == "啥意思"
        assert "open: " in await group.say("Bob", "怎么玩", **MENTION)
    async with embedded(db) as group:
        for text in ("", "你好", "怎么玩", "啥意思", "提示", "复盘", "验牌一下", "牌型不错"):
            assert (await group.say("Bob", text), group.ours) == ("", False), text
        assert await group.say("Bob", "", quoting=True, **MENTION) == ""
        assert await group.say("Bob", "", **PRIVATE) == ""


async def test_a_lost_player_is_told_what_to_do_on_their_own_turn_and_without_their_cards(group):
    await group.deal()
    first, second = await group.order()
    assert await group.say(second, "啥意思") == ""
    told = await group.say(first, "我该干嘛？")
    assert "“check” stays in" in told and told.endswith("check / raise 1-5 / fold")
    await group.say(first, "raise 3")
    assert f"{first} has bet. “call” pays 3" in (asked := await group.say(second, "怎么玩"))
    await group.say(second, "call")
    assert "if in doubt, keep" in (swap := await group.say(first, "what now?"))
    assert not set(told + asked + swap) & set("♠♥♣♦")


async def test_a_private_card_says_what_the_cards_make(group):
    await group.reach_a_swap()
    for seat in (await group.view()).seats:
        made = rank([seat.hole, seat.drawn, *seat.up])["category"]
        latest = [one.text for one in group.sent if one.user == seat.name][-1]
        assert f"you have: {Say()(f'category.{made}')}." in latest


def test_the_examples_are_the_nine_kinds_in_order():
    made = [rank(" ".join(cards))["category"] for cards in EXAMPLES.values()]
    assert made == list(EXAMPLES) == list(reversed(CATEGORIES))


async def test_the_ranking_is_a_picture_or_else_nine_lines(db, monkeypatch):
    async with embedded(db) as group:
        assert "\nK♠ K♥ K♣ K♦ 9♠  four of a kind\n" in await group.say("Bob", "牌型")
    need(find_typeface(None, "en"), "a font")
    monkeypatch.setattr(renderer, "DRAW_SECONDS", 60)
    async with embedded(db, pictures=True) as group:
        assert (await group.say("Bob", "hands")).startswith("Kickers do not count")
        assert Image.open(BytesIO(group.posts[-1].picture)).width == 800


async def test_a_hand_is_checked_and_the_answer_claims_only_what_was_proved(group, monkeypatch):
    assert "no such hand" in await group.say("Bob", "验牌")
    await group.deal()
    first, (loser, winner) = await group.view(), await group.order()
    assert "not over yet" in await group.say("Bob", "验牌 1")
    await group.say(loser, "fold")
    second = await group.view()
    for seat in second.seats:  # as a program may, with no cut
        await group.engine.move(seat.player, second.id, Move("ready"))
    await group.say(await group.actor(), "fold")
    cut, uncut = await group.say("Cat", "验牌 1"), await group.say("Cat", "verify")
    assert first.seal[:32] in cut and f"{winner} won by the rules. The cuts of " in cut
    assert uncut.startswith("Hand 2 checks out") and "the shuffle itself is not proved" in uncut

    honest = record.export
    monkeypatch.setattr(record, "export", lambda *of: replace(honest(*of), seal="0" * 64))
    assert "does not hold" in await group.say("Cat", "verify")


async def test_a_showdown_tells_who_led_and_its_replay_tells_every_bet(group):
    await group.deal("Bob", "Cat", room="quick")
    first, second, third = await group.order()
    for name, move in ((first, "raise 2"), (second, "raise 3"), (third, "call"), (first, "call")):
        await group.say(name, move)
    while (await group.view()).number == 1:
        result = await group.say(await group.actor(), "check")
    [lead] = (line for line in result.splitlines() if " led " in line)
    account = await group.say("Dan", "回放")
    bets = f"{first} bet 2. {second} raised by 3, putting in 5. {third} called 5. {first} called 3."
    assert f"\nRound 1: {bets}\n" in account and account.count("checked.") == 9
    assert lead in account


async def test_the_longest_hand_is_replayed_in_messages_that_a_platform_takes(db):
    rules = {"round_limits": [150, 150, 150], "cap": 150, "min_chips": 150}
    async with embedded(db, rules=rules) as group:
        await group.deal()
        for _ in range(70):
            await group.say(await group.actor(), "raise 1")
        await group.say(await group.actor(), "fold")
        before, account = len(group.sent), await group.say("Ann", "replay")
    assert account.count("raised by 1") == 69
    assert max(len(one.text) for one in group.sent[before:]) <= 2000


async def test_a_review_goes_to_its_player_alone(group):
    await group.deal()
    loser, _ = await group.order()
    assert "not over yet" in await group.say(loser, "review 1")
    assert "only for a hand against computers" in await group.say(loser, "hint")
    hidden = [show_card(Say(), seat.hole) for seat in (await group.view()).seats]
    await group.say(loser, "fold")
    posts, told = len(group.posts), await group.say(loser, "復盤")
    assert told.startswith("Hand 1. ") and "Card 2, fold: " in told
    assert (group.sent[-1].user, len(group.posts)) == (loser, posts)
    assert not any(card in told for card in hidden)
    await group.say("Cat", "checkin")
    assert "You did not play in that hand" in await group.say("Cat", "review 1")


async def test_the_lesson_and_its_hints_are_in_private_and_the_group_hears_nothing(group):
    group.computers = True
    assert "Only you can see K♣" in await group.say("Bob", "教程")
    assert "The expert's move: raise" in await group.alone("Bob", "提示")
    assert "“check” stays in" in await group.alone("Bob", "啥意思")
    for move, told in [
        ("raise 5", "“keep” shows A♦"),
        ("keep", "you have: pair"),
        ("check", "you have: two pair"),
        ("swap", "“all in” puts in 93"),
        ("all in", "That is the whole game!\nThat was only practice."),
    ]:
        assert told in await group.alone("Bob", move)
    assert group.posts == [] and (await group.player("Bob")).chips == 1000


async def test_a_hint_that_is_asked_for_in_the_group_is_not_given_there(db):
    async with embedded(db, rules={"bot_seconds": 0}) as group:
        for text in ("open", "addbot", "start"):
            await group.say("Ann", text)
        await group.wait(1)
        posts = len(group.posts)
        assert "The expert's move: " in await group.say("Ann", "hint")
        assert (group.sent[-1].user, len(group.posts)) == ("Ann", posts)


async def test_with_no_private_messages_the_lesson_is_on_the_web_and_a_review_is_withheld(db):
    platform = Platform(private_messages=False, buttons=True)
    async with embedded(db, platform=platform, public_url="https://x.org") as group:
        assert "send “web”" in await group.say("Bob", "learn")
        await group.deal()
        await group.say(loser := await group.actor(), "fold")
        assert (await group.say(loser, "review")).endswith("I cannot message you in private.")
