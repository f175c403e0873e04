"""What the bot says, and leaves unsaid, where every update is a new message."""

import pytest

from showhand.chat import Platform, Undeliverable
from tests.chat.group import embedded

pytestmark = pytest.mark.anyio


@pytest.fixture
async def group(db):
    async with embedded(db, pace=None) as group:
        await group.deal("Bob", "Cat", "Dan")
        yield group


async def test_four_who_answer_at_once_cost_four_messages_from_deal_to_result(group):
    posts = len(group.posts) - 1
    for bet in ("加 2", "加 5", "梭"):
        opener, *others = await group.order()
        await group.say(opener, bet)
        await group.wait(1)
        for name in reversed(others):
            await group.say(name, "跟")
        for name in ("Ann", "Bob", "Cat", "Dan") if (await group.view()).swapping else ():
            await group.say(name, "不换", group=None)
    assert "won the pot of 400" in group.posts[-1].text
    assert len(group.posts) - posts == 4


async def test_only_the_awaited_player_is_mentioned_and_advice_is_given_once(group):
    first, *others = await group.order()
    assert group.posts[-1].notify == (first,) and "“call down”" in group.posts[-1].text
    for name in (first, *others):
        await group.say(name, "check")
    for name in (first, *others):
        await group.say(name, "keep", group=None)
    assert "to act" in group.posts[-1].text and "call down" not in group.posts[-1].text


async def test_a_typed_bet_is_not_repeated_and_only_the_silent_are_nudged(group):
    first, second, _, fourth = await group.order()
    assert await group.say(first, "raise 2") + await group.wait(2) == ""
    assert await group.say(fourth, "call") + await group.wait(5) == ""
    assert await group.wait(1.5) == f"Pot 10. {second} to act: call 2 / raise 1-3 / fold"
    assert group.posts[-1].notify == (second,)
    assert await group.wait(15) == ""


async def test_a_swap_is_asked_in_private_and_the_group_hears_only_of_who_is_slow(group):
    names, posts = await group.order(), len(group.posts)
    for name in names:
        await group.say(name, "check")
    assert {one.user for one in group.sent if "Reply “keep”" in one.text} == set(names)
    for name in names[1:]:
        await group.say(name, "swap", group=None)
    await group.wait(14)
    assert len(group.posts) == posts
    assert "in private" in await group.wait(2) and group.posts[-1].notify == (names[0],)


async def test_whoever_has_just_spoken_is_mentioned_only_once_they_are_slow(group):
    first, *others = await group.order()
    for name in others:
        await group.say(name, "call down")
    await group.say(first, "raise 1")
    told = await group.say(first, "keep", group=None)
    assert f"{first} to act" in told and "bet 1" not in told and "called" not in told
    assert group.posts[-1].notify == () and await group.wait(7) == ""
    assert "waiting for you" in await group.wait(2) and group.posts[-1].notify == (first,)


async def test_a_move_held_in_private_is_not_given_away_by_the_nudge(group):
    first, second, _, last = await group.order()
    await group.say(first, "raise 2")
    assert await group.say(last, "fold", group=None) == "Noted: “fold” when your turn comes."
    assert last not in await group.wait(9) and group.posts[-1].notify == (second,)


async def test_those_who_sit_down_together_are_told_in_one_message(db):
    async with embedded(db, pace=None) as group:
        await group.say("Ann", "open")
        for name in ("Bob", "Cat"):
            await group.say(name, "join")
        assert len(group.posts) == 1 and "Ann, Bob ✓, Cat ✓" in await group.wait(4.5)


async def test_a_member_is_greeted_once_and_again_only_after_a_refusal(group):
    def refuse(message):
        if message.user == "Bob":
            raise Undeliverable("blocked")

    await group.say("Ann", "void")
    for word in ("leave", "join"):
        await group.say("Bob", word)
    assert sum("will come here" in one.text for one in group.sent if one.user == "Bob") == 1
    group.fault = refuse
    for name in ("Ann", "Cat", "Dan"):
        await group.say(name, "start")
    await group.say("Ann", "void")
    await group.say("Bob", "leave")
    assert "you have not been seated" in await group.say("Bob", "join")


@pytest.mark.parametrize("move", ["raise 2", "check"])
async def test_a_move_that_the_group_could_not_see_is_told_at_once(group, move):
    first, second, *_ = await group.order()
    assert f"{second} to act" in await group.say(first, move, group=None)


async def test_an_early_call_is_dropped_when_its_price_changes_and_the_player_is_asked(group):
    first, second, third, _ = await group.order()
    await group.say(first, "raise 1")
    await group.say(third, "call 1")
    await group.say(second, "raise 2")
    assert f"{third} to act: call 3" in await group.wait(9)


async def test_an_early_move_survives_a_restart(db, clock):
    async with embedded(db, clock=clock, pace=None) as group:
        await group.deal()
        first, second = await group.order()
        await group.say(second, "fold")
    clock.jump(1)
    async with embedded(db, clock=clock, pace=None) as group:
        assert f"{first} won the pot" in await group.say(first, "check", id="new")


async def test_a_bare_call_that_crosses_a_bet_is_asked_again_once(db):
    async with embedded(db, rules={"allin_from_card": 2}) as group:
        await group.deal("Bob", "Cat")
        first, second, third = await group.order()
        assert "call 1" in await group.say(first, "raise 1")
        group.chat.pause()  # so that the all-in cannot be shown
        for name, text in ((second, "梭"), (third, "跟")):
            await group.chat.receive(group.message(name, text))
        assert (await group.view()).pot == 105
        await group.chat.resume()
        await group.chat.drain()
        assert any("calling now takes 98" in one.text for one in group.posts)
        assert f"{third} called 98" in await group.say(third, "跟")


async def test_getting_ready_again_is_silent_until_somebody_keeps_the_table_waiting(group):
    for name in (await group.order())[:3]:
        await group.say(name, "fold")
    assert await group.say("Ann", "start") + await group.say("Bob", "start") == ""
    assert "within 51 seconds" in await group.wait(9)
    assert set(group.posts[-1].notify) == {"Cat", "Dan"}


async def test_where_tables_are_edited_a_slow_player_gets_one_new_message(db):
    async with embedded(db, platform=Platform(buttons=True, edits=True)) as group:
        await group.deal()
        first, second = await group.order()
        assert await group.wait(10) == ""  # the deal was a new message, and mentioned them
        await group.say(first, "check")
        assert group.posts[-1].replaces and await group.wait(7) == ""
        assert await group.wait(2) == f"{second}: the table is waiting for you."
        assert (group.posts[-1].replaces, group.posts[-1].notify) == (None, (second,))
        assert await group.wait(15) == ""
