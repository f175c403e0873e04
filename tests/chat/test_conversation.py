"""What a group sees, with no platform in between."""

import pytest

from showhand.adapters.text.languages import Say
from showhand.adapters.text.wording import show_card
from tests.chat.group import embedded

pytestmark = pytest.mark.anyio


async def test_the_seal_comes_first_and_a_cut_is_the_message_unless_text_replaces_it(group):
    opening = await group.say("Ann", "open")
    view = await group.view()
    assert f"Seal: {view.seal[:32]}" == opening.splitlines()[-1]
    await group.say("Bob", "join", id="m-17")
    await group.say("Cat", "join")
    assert await group.say("Cat", "切牌 好运  Seven!") == "Cat: Your cut is noted."
    assert "You are ready" in await group.say("Cat", "start")
    assert "any short text" in await group.say("Ann", "cut " + "牌" * 100)
    await group.say("Ann", "cut Secret", group=None)
    assert (await group.view()).status == "gathering"
    await group.say("Ann", "start")
    assert "already started" in await group.say("Bob", "cut late")
    await group.say("Ann", "void")

    cuts = {seat.name: seat.cut for seat in (await group.engine.export(view.id)).seats}
    assert cuts == {"Ann": "Secret", "Bob": "m-17@1800000000", "Cat": "好运  Seven!"}


async def test_one_who_joins_during_a_hand_is_seated_for_the_next_and_sees_its_seal_first(group):
    await group.deal()
    assert "joined the queue" in await group.say("Cat", "join")
    assert "in the queue" in await group.say("Cat", "join")
    ending = await group.say(await group.actor(), "fold")
    view = await group.view()
    assert view.seal[:32] in ending and view.seats[-1].name == "Cat" and not view.seats[-1].ready


async def test_leaving_is_told_as_a_fold_to_come_only_if_the_fold_is_not_at_once(group):
    await group.deal("Bob", "Cat")
    actor = await group.actor()
    assert "will fold" in await group.say("Bob" if actor == "Ann" else "Ann", "leave")
    told = await group.say(actor, "leave")
    assert "will fold" not in told and f"{actor} had left, and folded" in told


@pytest.mark.parametrize("how", ["times out", "leaves"])
async def test_play_moves_on_without_a_player_who_goes_during_a_swap(group, how):
    await group.reach_a_swap()
    await group.say("Ann", "keep", group=None)
    if how == "times out":
        assert "Bob went quiet" in await group.wait(31)
    told = await (group.wait(61) if how == "times out" else group.say("Bob", "leave"))
    assert "kept the hole card" in told and not (await group.view()).swapping


async def test_an_abandoned_table_expires_and_another_can_be_opened(db):
    async with embedded(db, rules={"idle_seconds": 20}) as group:
        await group.say("Ann", "open")
        assert "the table closed" in await group.wait(21)
        assert "Hand 2" in await group.say("Bob", "open")


async def test_one_who_is_short_of_chips_is_not_dealt_in_after_a_restart(db, clock):
    async with embedded(db, clock=clock) as group:
        await group.say("Ann", "grant -900", mentions=("Bob",))
        await group.deal()
        if await group.actor() == "Ann":
            await group.say("Ann", "check")
        assert "Bob had too few chips" in await group.say("Bob", "fold")
        await group.say("Cat", "join")
    clock.jump(1)
    async with embedded(db, clock=clock) as group:
        assert "Try “topup”" in await group.say("Bob", "join")
        await group.say("Ann", "start")
        assert {seat.name for seat in (await group.view()).seats} == {"Ann", "Cat"}
        assert "You have 500 chips" in await group.say("Bob", "补给")


async def test_a_replay_tells_of_the_last_hand_or_a_numbered_one_and_hides_folded_cards(group):
    await group.deal()
    first, loser = await group.view(), await group.actor()
    assert "not over yet" in await group.say("Cat", "回放 1")
    await group.say(loser, "fold")
    account = await group.say("Cat", "last hand")
    assert account == await group.say("Cat", "回放 #1")
    assert f"Round 1: {loser} folded." in account and first.id in account
    assert not any(show_card(Say(), seat.hole) in account for seat in first.seats)


async def test_namesakes_are_told_apart_and_computers_come_and_go(group):
    await group.say("Ann", "open")
    await group.say("Ann", "电脑")
    assert "Bot 1 (easy) ✓, Bot 2 (hard) ✓" in await group.say("Ann", "add bot hard")
    await group.say("Ann", "踢电脑")
    seated = await group.say("Bob", "join", name="Ann")
    assert seated.count("Ann·") == 3 and "Bot 2" not in seated.partition("Seated: ")[2]
