"""Sends that fail, hang or are refused."""

import sqlite3
from contextlib import closing
from itertools import count, pairwise

import anyio
import pytest

from showhand.adapters.chat.outbound import rate_limit, table_updater
from showhand.adapters.chat.outbound.retries import Retries
from showhand.adapters.text.languages import Say
from showhand.adapters.text.wording import show_card
from showhand.chat import Undeliverable
from tests.chat.group import embedded, eventually

pytestmark = pytest.mark.anyio


async def test_a_result_that_was_never_sent_is_told_after_a_restart(db, clock):
    async with embedded(db, clock=clock) as group:
        await group.deal()
        group.chat.pause()
        await group.chat.receive(group.message(await group.actor(), "fold"))
    clock.jump(1)
    async with embedded(db, clock=clock) as group:
        await eventually(lambda: group.sent)
        await group.chat.drain()
        [message] = group.sent
        assert "won the pot of 4" in message.text and "Hand 2" in message.text
    clock.jump(1)
    async with embedded(db, clock=clock) as group:
        assert await group.say("Ann", "balance") == group.sent[0].text


@pytest.mark.parametrize("stuck", ["group", "private"])
@pytest.mark.slow
async def test_nobody_times_out_on_a_prompt_that_was_not_delivered(group, no_backoff, stuck):
    failures = []

    def fault(message):
        if bool(message.user) == (stuck == "private"):
            failures.append(message)
            raise ConnectionError

    await group.deal()
    await group.say(await group.actor(), "check")
    group.fault = fault
    await group.chat.receive(group.message(await group.actor(), "check"))
    await eventually(lambda: failures)
    await group.clock.run(120, group.engine)
    assert (await group.view()).swapping and not (await group.view()).away

    before, group.fault = len(group.sent), lambda message: None
    await eventually(lambda: len(group.sent[before:]) == (2 if stuck == "private" else 1))
    await group.chat.drain()
    assert await group.wait(27) == ""
    assert "went quiet" in await group.wait(6)


async def test_a_prompt_that_stays_undelivered_voids_the_hand(db, no_backoff):
    failures = []
    async with embedded(db, rules={"void_after_seconds": 40}) as group:
        await group.deal()
        hand, group.fault = (await group.view()).id, lambda message: failures.append(1) or 1 / 0
        await group.chat.receive(group.message(await group.actor(), "check"))
        await eventually(lambda: failures)
        await group.clock.run(70, group.engine)
        assert (await group.engine.view(hand)).void_reason == "outage"


async def test_a_table_that_cannot_be_shown_expires_and_is_then_given_up(
    db, no_backoff, monkeypatch
):
    monkeypatch.setattr(table_updater, "GIVE_UP_SECONDS", 0)
    failures = []

    def thrown_out(message):
        if not message.user:
            failures.append(message.text)
            raise Undeliverable("not in the group")

    async with embedded(db, rules={"idle_seconds": 20}) as group:
        group.fault = thrown_out
        await group.chat.receive(group.message("Ann", "open"))
        await eventually(lambda: len(failures) > 3)
        await group.clock.run(45, group.engine)
        assert (await group.view()).void_reason == "expired"
        club = (await group.view()).venue.club
        await eventually(lambda: not group.chat._live.tables.of(club))


@pytest.mark.slow
async def test_a_greeting_that_hangs_does_not_hold_up_the_hand(group):
    greeting, gone = anyio.Event(), anyio.Event()

    async def delay(message):
        if message.user == "Cat":
            greeting.set()
            await gone.wait()

    await group.deal()
    group.delay = delay
    async with anyio.create_task_group() as tasks:
        tasks.start_soon(group.chat.receive, group.message("Cat", "join"))
        await greeting.wait()
        assert "checked" in await group.say(await group.actor(), "check")
        gone.set()
    assert len((await group.view()).queue) == 1


async def test_a_player_who_blocks_the_bot_is_told_the_cure_and_cannot_stall_for_ever(
    db, no_backoff
):
    def fault(message):
        if message.user == "Bob":
            raise Undeliverable("blocked")

    async with embedded(db, rules={"void_after_seconds": 0}) as group:
        await group.deal()
        await group.say(await group.actor(), "check")
        group.fault = fault
        told = await group.say(await group.actor(), "check") + await group.wait(0)
        assert told.count("Bob: I cannot message you in private") == 1
        assert "cannot message you" in await group.say("Bob", "peek")
        assert "went quiet" in await group.wait(31)


@pytest.mark.slow
async def test_whichever_send_fails_nothing_goes_to_another_audience(db, no_backoff):
    async def play(id):
        await group.say("Ann", "open", group=id)
        await group.say("Ann", "open", group=id)
        for user, text in (("Bob", "join"), ("Bob", "join"), ("Ann", "start"), ("Bob", "peek")):
            await group.say(user, text, group=id)
        for _ in range(2):
            await group.say(await group.actor(id), "check", group=id)
        return await group.view(id)

    async with embedded(db) as group:
        for failing in count():
            sends, group.sent = count(), []

            def fault(message, sends=sends, failing=failing):
                if next(sends) == failing:
                    raise Undeliverable("no")

            group.fault = fault
            for seat in (await play(f"g{failing}")).seats:
                secrets = [show_card(Say(), card) for card in (seat.hole, seat.drawn)]
                others = [one for one in group.sent if one.user != seat.name or one.group]
                assert not any(card in one.text for one in others for card in secrets)
            if next(sends) <= failing:
                break
    assert failing > 10


async def test_no_minute_holds_more_messages_than_the_limit(monkeypatch, clock):
    async def sleep(seconds):
        clock.jump(seconds + 1e-6)

    with monkeypatch.context() as patch:
        patch.setattr(rate_limit, "monotonic", clock)
        patch.setattr(rate_limit, "anyio", type("Time", (), {"sleep": sleep}))
        limit, times = rate_limit.RateLimit(20), []
        for at in range(200):
            clock.jump(90 if at % 50 == 0 else 0)
            await limit.take()
            times.append(clock.now)
    assert all(later - earlier >= 1 for earlier, later in pairwise(times))
    assert all(later - earlier > 60 for earlier, later in zip(times, times[20:], strict=False))
    assert times[49] - times[0] < 170


@pytest.mark.slow
async def test_a_prompt_whose_sends_time_out_is_repeated_once_and_folds_nobody(group, no_backoff):
    def time_out(message):
        tries.append(message)
        raise TimeoutError

    await group.deal()
    tries, group.fault = [], time_out
    await group.chat.receive(group.message(await group.actor(), "check"))
    await eventually(lambda: len(tries) == 2)
    await group.clock.run(100, group.engine)
    await anyio.sleep(0.3)
    assert len(tries) == 2 and not (await group.view()).away
    group.fault = lambda message: None
    assert "to act" in await group.say("Cat", "table")


async def test_a_private_message_that_only_times_out_counts_as_refused(db, no_backoff, monkeypatch):
    async def hang(message):
        if message.user == "Bob":
            await anyio.sleep_forever()

    async with embedded(db, rules={"void_after_seconds": 0}) as group:
        await group.deal()
        await group.say(await group.actor(), "check")
        monkeypatch.setattr("showhand.adapters.chat.outbound.sender.SEND_SECONDS", 0.2)
        group.delay = hang
        told = await group.say(await group.actor(), "check") + await group.wait(0)
        assert told.count("Bob: I cannot message you in private") == 1
        assert "went quiet" in await group.wait(31)


async def test_a_group_that_refuses_every_send_is_tried_less_and_less():
    retries = Retries()
    pauses = [retries.pause_after(Undeliverable("muted")) for _ in range(7)]
    assert pauses == [0.25, 1, 4, 16, 60, 60, 60]


@pytest.mark.parametrize("who", ["bot", "members"])
@pytest.mark.slow
async def test_a_mute_holds_the_clock_and_its_end_brings_the_table(group, who):
    await group.deal()
    group.chat.set_muted("g", **{who: True})
    assert await group.wait(1) + await group.wait(120) == ""
    group.chat.set_muted("g")
    assert "to act" in await group.wait(0)
    assert await group.wait(27) == "" and "went quiet" in await group.wait(6)


async def test_chat_starts_again_from_what_is_stored_after_a_restore(db):
    async with embedded(db) as group:
        await group.deal()
        first, second = await group.order()
        with closing(sqlite3.connect(":memory:")) as backup, closing(sqlite3.connect(db)) as live:
            live.backup(backup)
            await group.say(first, "raise 3")
            await group.say(second, "call 3")
            backup.backup(live)
        posts = len(group.posts)
        await group.clock.run(1, group.engine)
        await eventually(lambda: len(group.posts) > posts)
        await group.chat.drain()
        assert f"Pot 4. {first} to act" in group.posts[-1].text
        assert f"{first} bet 1." in await group.say(first, "raise 1")


async def test_outdated_tables_are_recalled_but_never_a_seal_or_a_result(group):
    await group.say("Ann", "settings recall on")
    await group.reach_a_swap()
    await group.say("Ann", "void")
    await group.say("Bob", "start")
    recalled = {int(id) for one in group.sent for id in one.recalls}
    kept = [one.text for id, one in enumerate(group.sent, 1) if id not in recalled and not one.user]
    assert recalled and not any("to act" in text for text in kept)
    assert sum("Seal" in text for text in kept) == 2


async def test_a_message_names_the_one_that_it_answers(group):
    opening = group.message("Ann", "open")
    await group.deliver(opening)
    await group.say("Cat", "nice day")
    await group.deliver(balance := group.message("Bob", "balance"))
    assert [one.answers for one in group.posts] == [opening.id, balance.id]


@pytest.mark.parametrize("back_to", ["the hand before", "before the table"])
async def test_a_restore_that_takes_a_whole_hand_away_is_told_and_play_goes_on(db, back_to):
    async with embedded(db) as group:
        await (group.deal() if back_to == "the hand before" else group.say("Ann", "balance"))
        with closing(sqlite3.connect(":memory:")) as backup, closing(sqlite3.connect(db)) as live:
            live.backup(backup)
            await (group.say("Ann", "void") if back_to == "the hand before" else group.deal())
            backup.backup(live)
        posts = len(group.posts)
        await group.clock.run(1, group.engine)
        await eventually(lambda: len(group.posts) > posts)
        await group.chat.drain()
        if back_to == "before the table":
            assert "void after an outage" in group.posts[-1].text
            await group.deal()
        assert "checked" in await group.say(await group.actor(), "check")
