"""Standing orders, as words."""

import pytest

from showhand import verify
from tests.chat.group import embedded

pytestmark = pytest.mark.anyio


@pytest.fixture
async def group(db):
    async with embedded(db, pace="quiet") as group:
        await group.deal()
        yield group


async def cuts(group):
    """Those of the hand in play, which is ended to get them."""
    view = await group.view()
    await group.say("Ann", "void")
    record = await group.engine.export(view.id)
    assert verify(record, seal=view.seal)["holds"]
    return {seat.name: seat.cut for seat in record.seats}


async def test_an_order_gets_no_answer_in_the_group_and_plays_the_hand_out(group):
    first, second = await group.order()
    assert await group.say(first, "跟到底") == "" and group.ours
    assert "won the pot of 200" in await group.say(second, "call down")


async def test_auto_folds_to_a_bet_unless_it_is_cancelled(group):
    first, second = await group.order()
    assert (await group.say(second, "取消"), group.ours) == ("", False)
    assert "fold to a bet" in await group.alone(second, "託管")
    assert await group.say(second, "cancel") == "" and (await group.own(second)).order is None
    await group.say(second, "auto")
    assert f"{second} folded" in await group.say(first, "raise 1")


async def test_the_words_are_chatter_from_somebody_who_is_not_playing(group):
    for text in ("auto", "取消", "连打", "继续", "group"):
        assert (await group.say("Cat", text), group.ours) == ("", False)


async def test_keep_dealing_deals_after_a_pause_with_cuts_made_after_the_seal_was_shown(group):
    first, second = await group.order()
    assert await group.say(first, "连打") + await group.say(second, "keep dealing") == ""
    await group.say(first, "check", id="unseen")
    seal = (await group.view()).next_seal
    assert f"Next seal: {seal[:32]}" in await group.wait(9)
    assert "dealt in a few seconds" in await group.say(second, "fold", id="seen")
    assert await group.wait(9) == "" and "to act" in await group.wait(2)
    assert (await group.view()).seal == seal
    assert await cuts(group) == {first: None, second: f"seen@{int(group.clock.now) - 11}"}


async def test_a_cut_of_ones_own_outlasts_later_words(group):
    first, second = await group.order()
    for name in (first, second):
        await group.say(name, "keep dealing")
    await group.say(first, "table")
    await group.say(first, "cut ahead")
    await group.say(first, "fold")
    await group.say(second, "cut between")
    await group.wait(11)
    assert await cuts(group) == {first: "ahead", second: "between"}


async def test_keep_dealing_before_the_deal_also_gets_ready(group):
    await group.say("Ann", "void")
    await group.say("Ann", "keep dealing", id="now")
    assert "Next seal" in await group.say("Bob", "start")
    assert (await cuts(group))["Ann"].startswith("now@")
