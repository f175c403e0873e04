"""A message has one effect, and an old one has none."""

from dataclasses import replace

import pytest

from showhand import Game, TryAgain
from tests.chat.group import embedded

pytestmark = pytest.mark.anyio


async def test_one_id_from_two_chats_two_users_or_two_times_runs_as_typed(database):
    async with embedded(database) as group:
        first = group.message("Ann", "grant 5")
        for changes in ({}, {"group": "h"}, {"user": "Bob"}, {"time": first.time + 86400}):
            assert "+5" in await group.deliver(replace(first, **changes))
        assert await group.deliver(first) == "" and group.ours
        assert "1010" in await group.say("Ann", "balance")
        assert "to act" in await group.deal()  # the stamp from tomorrow has made nothing stale


async def test_a_move_that_was_refused_or_out_of_place_does_not_act_when_it_comes_again(group):
    early = [group.message(name, "fold") for name in ("Ann", "Bob")]
    for message in early:
        await group.deliver(message)
    await group.deal()
    waiting = "Bob" if await group.actor() == "Ann" else "Ann"
    early.append(group.message(waiting, "raise 1"))
    assert "not your turn" in await group.deliver(early[-1])
    await group.say(await group.actor(), "check")
    assert [await group.deliver(message) for message in early] == ["", "", ""]


async def test_a_repeated_void_spares_the_next_hand(group):
    await group.deal()
    void = group.message("Ann", "void")
    await group.deliver(void)
    await group.deliver(void)
    assert (await group.view()).status == "gathering"


async def test_a_join_that_is_cut_short_between_its_steps_is_done_whole_by_a_retry(
    group, monkeypatch
):
    def fail_once(*args, **kwargs):
        monkeypatch.undo()
        raise TryAgain

    await group.say("Ann", "open")
    monkeypatch.setattr(Game, "move", fail_once)
    assert "Bob ✓" in await group.say("Bob", "join")


@pytest.mark.parametrize("skew", [0, -8 * 3600, 8 * 3600])
async def test_a_move_older_than_its_prompt_is_stale_by_any_clock_even_after_a_restart(
    db, clock, skew
):
    async with embedded(db, clock=clock) as group:
        for user, text in (("Ann", "open"), ("Bob", "join"), ("Ann", "start")):
            await group.say(user, text, time=clock.now + skew)
    clock.jump(1)
    async with embedded(db, clock=clock) as group:
        actor = await group.actor()
        for _ in range(10):
            assert "moved on" in await group.say(actor, "fold", time=clock.now + skew - 5)
        assert "checked" in await group.say(actor, "check", time=clock.now + skew - 1)


async def test_a_platform_clock_that_is_set_back_is_soon_followed(group):
    await group.deal()
    for _ in range(4):
        await group.wait(3)
        await group.say("Cat", "balance", time=group.clock.now - 600)
    assert "checked" in await group.say(await group.actor(), "check", time=group.clock.now - 600)


async def test_a_platform_clock_that_has_stopped_makes_nothing_stale_even_after_a_restart(
    db, clock
):
    async with embedded(db, clock=clock) as group:
        for user, text in (("Ann", "open"), ("Bob", "join"), ("Ann", "start")):
            await group.wait(5)
            await group.say(user, text, time=1)
        assert "checked" in await group.say(await group.actor(), "check", time=1)
    clock.jump(1)
    async with embedded(db, clock=clock) as group:
        assert "won the pot" in await group.say(await group.actor(), "fold", time=1, id="new")


async def test_a_busy_second_is_not_taken_for_a_stopped_clock_once_it_has_passed(db, clock):
    async with embedded(db, clock=clock) as group:
        busy = int(clock.now)
        await group.deal()
        await group.wait(5)
        await group.say(await group.actor(), "check")
        assert "moved on" in await group.say(await group.actor(), "fold", time=busy)
    async with embedded(db, clock=clock) as group:
        assert "moved on" in await group.say(await group.actor(), "fold", time=busy, id="new")


async def test_a_new_table_goes_by_the_clock_of_the_message_that_opened_it(group):
    await group.deal()
    for text in ("void", "void"):
        await group.say("Ann", text)
    await group.wait(30)
    for user, text in (("Ann", "open"), ("Bob", "join"), ("Ann", "start")):
        told = await group.say(user, text, time=group.clock.now - 20)
    assert "to act" in told


async def test_a_message_older_than_any_receipt_is_ignored(group):
    await group.say("Ann", "balance")
    assert await group.say("Ann", "grant 5", time=group.clock.now - 9 * 86400) == ""


@pytest.mark.parametrize("text", ["showhand off", "void", "fold", "join", "grant 5", "checkin"])
@pytest.mark.slow
async def test_a_message_is_one_commit_and_is_answered_although_its_outcome_was_lost(
    group, monkeypatch, text
):
    async def commit_and_fail(*args, **kwargs):
        commits.append(await atomically(*args, **kwargs))
        if len(commits) == 1:
            raise TryAgain

    await group.deal()
    atomically, commits = group.engine.atomically, []
    user = {"fold": await group.actor(), "join": "Cat"}.get(text, "Ann")
    monkeypatch.setattr(group.engine, "atomically", commit_and_fail)
    assert await group.say(user, text)
    assert commits[0] is not None and commits[1:] == [None]


@pytest.mark.slow
async def test_an_interrupted_switching_off_changes_nothing_and_is_not_lost_in_silence(
    group, monkeypatch
):
    def interrupt(game, *args, **kwargs):
        close_club(game, *args, **kwargs)
        raise TryAgain

    await group.deal()
    close_club, off = Game.close_club, group.message("Ann", "showhand off")
    with monkeypatch.context() as patch, pytest.raises(TryAgain):
        patch.setattr(Game, "close_club", interrupt)
        await group.chat.receive(off)
    await group.chat.drain()
    assert "try again" in group.sent[-1].text and (await group.view()).status == "playing"
    assert "is off here" in await group.deliver(off) and (await group.view()).over


@pytest.mark.parametrize("word", ["hint", "review", "suspects"])
async def test_an_answer_that_fails_after_the_commit_asks_for_the_word_again(
    group, monkeypatch, word
):
    async def away(*args):
        raise TryAgain

    await group.deal()
    await group.say(await group.actor(), "fold")
    monkeypatch.setattr(group.engine, word, away)
    assert "try again" in await group.say("Ann", word)
