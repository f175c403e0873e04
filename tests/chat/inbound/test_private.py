"""What can be said to the bot in private."""

import pytest

from showhand.adapters.chat.inbound.commands import WORDS
from showhand.adapters.text.languages import Say
from showhand.adapters.text.wording import show_card

pytestmark = pytest.mark.anyio


async def test_a_choice_in_private_tells_the_group_nothing_and_one_in_the_group_counts(group):
    await group.reach_a_swap("Bob", "Cat")
    drawn = {seat.name: show_card(Say(), seat.drawn) for seat in (await group.view()).seats}
    assert (
        await group.say("Ann", "换", group=None)
        == f"You swapped. Your hole card is now {drawn['Ann']}."
    )
    assert group.sent[-1].user == "Ann"
    assert await group.say("Bob", "不换") == "Bob: Noted. Waiting for Cat."
    assert "already chosen" in await group.say("Ann", "keep", group=None)


async def test_somebody_choosing_in_two_groups_is_asked_which(group):
    await group.reach_a_swap()
    await group.reach_a_swap(group="h")
    unclear = group.message("Ann", "swap", group=None)
    question = await group.deliver(unclear)
    assert "“swap 1”" in question and "“swap 2”" in question and "Group h" in question

    choice = group.message("Ann", "换 2", group=None)
    await group.deliver(choice)
    assert await group.deliver(choice) == await group.deliver(unclear) == ""
    assert [len((await group.view(id)).to_act) for id in "gh"] == [2, 1]
    await group.say("Ann", "keep", group=None)
    assert await group.actor() == "Bob"


async def test_the_balance_and_the_rules_are_given_in_private(group):
    assert "in the group" in await group.say("Ann", "余额", group=None)
    assert "hole card" in await group.say("Ann", "规则", group=None)
    await group.say("Ann", "checkin")
    assert await group.say("Ann", "余额", group=None, name="Other") == "You have 1200 chips."
    await group.say("Ann", "balance", group="h")
    both = await group.say("Ann", "balance", group=None)
    assert both == "Group g: you have 1200 chips.\nGroup h: you have 1000 chips."
    assert group.sent[-1].user == "Ann" and (await group.player("Ann")).name == "Ann"


async def test_a_bet_in_private_is_confirmed_there_and_told_to_the_group(group):
    await group.deal()
    actor = await group.actor()
    bet = group.message(actor, "加 2", group=None)
    await group.deliver(bet)
    [confirmation] = [one for one in group.sent[-2:] if one.user]
    assert (confirmation.text, confirmation.answers) == ("Done: raise 2.", bet.id)
    assert f"{actor} bet 2." in group.posts[-1].text
    assert await group.deliver(bet) == "" and (await group.view()).pot == 6


async def test_a_bet_that_could_be_for_two_groups_acts_in_neither(group):
    await group.deal()
    await group.deal(group="h")
    assert "more than one group" in await group.say("Ann", "fold", group=None)
    assert [(await group.view(id)).actions for id in "gh"] == [(), ()]


async def test_the_games_name_in_private_opens_no_table(group):
    await group.say("Ann", "open", topic="7")
    before = await group.player("Ann")
    assert "not started" in await group.say("Ann", "梭哈", group=None)
    assert await group.player("Ann") == before and len(await group.engine.tables(before.club)) == 1


@pytest.mark.slow
async def test_every_players_word_is_answered_in_private_and_an_admin_is_sent_to_the_group(group):
    await group.deal()
    await group.say(await group.actor(), "fold")
    posts = len(group.posts)
    for one in WORDS:
        if not (one.question or one.name in ("start", "join", "leave", "addbot", "keepdealing")):
            answer = await group.alone("Ann", f"/{one.name}")
            for_admins = one.admins and not one.alone
            assert answer and ("in the group itself" in answer) == for_admins, one.name
    assert len(group.posts) == posts


async def test_a_member_of_several_groups_is_asked_once_which_they_mean(group):
    await group.say("Ann", "open", group_name="Friends")
    await group.say("Ann", "balance", group="h")
    assert (await group.alone("Ann", "2"), group.ours) == ("", False)
    assert (await group.alone("Ann", "签到")).endswith("\n1. Friends\n2. h")
    assert "+200" in await group.alone("Ann", "2")
    assert "already checked in" in await group.alone("Ann", "签到")
    assert (await group.player("Ann")).chips == 1000
    assert "Bot 1" in await group.alone("Ann", "addbot")  # where they sit
    assert "Which group" in await group.alone("Ann", "换群")
    assert "counts in Friends" in await group.alone("Ann", "1")
    assert "+200" in await group.alone("Ann", "签到")


async def test_a_stranger_is_told_to_begin_in_a_group(group):
    assert "once in a group" in await group.alone("Ann", "开桌")
    assert "open" in await group.alone("Ann", "/start")
