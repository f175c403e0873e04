"""A practice hand is told to its player in private, and gives way to a real one."""

import pytest

from showhand.chat import Undeliverable
from tests.chat.group import embedded, eventually

pytestmark = pytest.mark.anyio
AT_ONCE = {"bot_seconds": 0}


@pytest.fixture
async def group(db):
    async with embedded(db, rules=AT_ONCE) as group:
        yield group


async def practice(group):
    return next(iter(await group.engine.practising((await group.player("Ann")).id)), None)


async def test_it_is_played_to_its_end_with_no_word_in_the_group(group):
    assert "Your move" in await group.say("Ann", "learn")
    while view := await practice(group):
        kind = next(k for k in ("keep", "call", "check", "allin") if getattr(view.options, k))
        told = await group.alone("Ann", kind)
        assert "Your move" in told or "Reply “keep”" in told or "won the pot" in told
    assert "won the pot" in told and not group.posts
    assert (await group.alone("Ann", "call"), group.ours) == ("", False)


async def test_it_pauses_for_a_real_hand_and_no_move_lands_in_the_wrong_one(group):
    await group.say("Ann", "learn")
    version = (await practice(group)).version
    assert (await group.deal()).count("practice hand is paused") == 1
    if await group.actor() == "Bob":
        await group.say("Bob", "check")
    await group.alone("Ann", "fold")
    assert (await group.view()).number == 2
    late = await group.alone("Ann", "fold")
    assert "was not made" in late and "Your move" in late
    assert (await practice(group)).version == version
    assert "Ann folded" in await group.alone("Ann", "fold") and await practice(group) is None


async def test_a_move_that_crosses_the_deal_of_a_real_hand_is_not_made(group):
    async def move_meanwhile(message):
        if "paused" in message.text:
            group.delay = None
            await group.chat.receive(group.message("Ann", "fold", group=None))

    await group.say("Ann", "learn")
    group.delay = move_meanwhile
    assert "moved on" in await group.deal()
    assert (await group.own("Ann")).held is None and (await group.view()).status == "playing"
    await group.say("Ann", "void")
    assert "Your move" in await group.alone("Ann", "继续")


async def test_a_step_that_a_restart_kept_back_is_sent_after_it(db, clock):
    async with embedded(db, clock=clock, rules=AT_ONCE) as group:
        await group.say("Ann", "learn")
        group.chat.pause()
        await group.chat.receive(group.message("Ann", "call", group=None))
    async with embedded(db, clock=clock, rules=AT_ONCE) as group:
        await eventually(lambda: group.chat._live.tables.practices.active)
        await group.drain()
        assert "Reply “keep”" in group.told("Ann")[0].text
        assert "put away" in await group.alone("Ann", "leave", id="new")


async def test_somebody_who_cannot_be_reached_is_told_the_cure(group):
    def refuse(message):
        if message.user:
            raise Undeliverable("blocked")

    await group.say("Ann", "learn")
    group.fault = refuse
    for name in ("Ann", "Bob"):
        assert "Add me as a friend" in await group.say(name, "learn")
