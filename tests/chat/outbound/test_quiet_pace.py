"""What the bot says, and leaves unsaid, where every update is a new message."""

import pytest

from showhand.chat import Platform
from tests.chat.group import embedded

pytestmark = pytest.mark.anyio


@pytest.fixture
async def group(db):
    async with embedded(db, pace=None) as group:
        await group.deal("Bob", "Cat", "Dan")
        yield group


async def test_four_who_answer_at_once_cost_at_most_ten_messages_from_deal_to_result(group):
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
    assert len(group.posts) - posts == 7


async def test_a_new_round_mentions_everybody_who_owes_an_answer(group):
    first, *others = await group.order()
    deal = group.posts[-1]
    assert deal.notify[0] == first and set(deal.notify[1:]) == set(others)
    assert "need not wait: check / fold" in deal.text


async def test_a_typed_bet_is_not_repeated_and_only_the_silent_are_nudged(group):
    first, second, third, fourth = await group.order()
    assert await group.say(first, "raise 2") + await group.wait(2) == ""
    assert await group.say(fourth, "call") + await group.wait(5) == ""
    nudge = await group.wait(1.5)
    assert f"{second} to act: call 2" in nudge and f"{third} need not wait: call 2 / fold" in nudge
    assert group.posts[-1].notify == (second, third)
    assert await group.wait(15) == ""


async def test_a_move_held_in_private_is_not_given_away_by_the_nudge(group):
    first, *others = await group.order()
    await group.say(first, "raise 2")
    assert await group.say(others[-1], "fold", group=None) == "Noted: “fold” when your turn comes."
    await group.wait(9)
    assert set(group.posts[-1].notify) == set(others)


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
