"""Redelivery, old messages, failing sends and failing pictures."""

import threading
from dataclasses import replace
from itertools import count, pairwise

import anyio
import pytest

from showhand import TryAgain
from showhand.adapters.chat.outbound import rate_limit as pace
from showhand.adapters.chat.outbound import table_updater as board
from showhand.adapters.chat.render.pictures import renderer as painter
from showhand.adapters.chat.render.pictures import table as picture
from showhand.adapters.text.languages import Say
from showhand.adapters.text.wording import show_card
from showhand.chat import Platform, Undeliverable
from tests.chat.group import embedded

pytestmark = pytest.mark.anyio


@pytest.fixture
def no_backoff(monkeypatch):
    for module in ("outbound.table_updater", "outbound.private_cards"):
        monkeypatch.setattr(f"showhand.adapters.chat.{module}.backoff", lambda seconds: 0.002)


async def eventually(condition):
    with anyio.fail_after(60):
        while not condition():
            await anyio.sleep(0.005)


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
    early.append(group.message(waiting, "fold"))
    assert "not your turn" in await group.deliver(early[-1])
    await group.say(await group.actor(), "check")
    assert [await group.deliver(message) for message in early] == ["", "", ""]


async def test_a_repeated_void_spares_the_next_hand(group):
    await group.deal()
    void = group.message("Ann", "void")
    await group.deliver(void)
    await group.deliver(void)
    assert (await group.view()).status == "gathering"


async def test_a_join_that_is_cut_short_between_its_steps_is_finished_by_a_retry(
    group, monkeypatch
):
    async def fail_once(*args, **kwargs):
        monkeypatch.undo()
        raise TryAgain

    await group.say("Ann", "open")
    monkeypatch.setattr(group.engine, "move", fail_once)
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
    monkeypatch.setattr(board, "_GIVE_UP_SECONDS", 0)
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
        boards, _ = group.chat._live
        await eventually(lambda: not boards._boards)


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


async def test_two_hands_that_differ_in_hidden_cards_look_the_same_to_others(tmp_path, monkeypatch):
    async def play(first, last):
        order = [first, *range(1, 27), last]  # seat 0's hole card, and a card that is never dealt
        monkeypatch.setattr("showhand.core.hand.gathering.slot_order", lambda digest, size: order)
        platform = Platform(buttons=True, edits=True)
        async with embedded(tmp_path / f"{first}.db", pictures=True, platform=platform) as group:
            await group.reach_a_swap()
            owner, other = (await group.view()).seats
            for name, text in ((owner.name, "keep"), (other.name, "fold"), (other.name, "swap")):
                await group.say(name, text)
            await group.say(other.name, "raise 99")
            await group.say(await group.actor(), "fold")
            await group.say(other.name, "replay")
            return owner.hole, group.sent

    monkeypatch.setattr(painter, "DRAW_SECONDS", 60)
    (card, seen), (another_card, seen_again) = await play(0, 27), await play(27, 0)
    assert card != another_card and seen == seen_again
    assert any(one.picture and one.buttons for one in seen)


@pytest.mark.parametrize("trouble", ["fails", "hangs", "has no font"])
async def test_when_drawing_goes_wrong_text_goes_out_and_the_events_are_the_same(
    tmp_path, monkeypatch, trouble
):
    async def play(name, **settings):
        async with embedded(tmp_path / name, **settings) as group:
            await group.reach_a_swap()
            return group.sent, await group.engine.notices((await group.view()).id)

    stuck = threading.Event()
    draw = {"fails": lambda *args: 1 / 0, "hangs": lambda *args: stuck.wait()}
    monkeypatch.setattr(painter, "DRAW_SECONDS", 0.2)
    monkeypatch.setattr(picture, "draw_table", draw.get(trouble, picture.draw_table))
    font = "missing.ttf" if trouble == "has no font" else None
    sent, events = await play("a.db", pictures=True, font=font)
    stuck.set()
    plain_sent, plain_events = await play("b.db")
    assert events == plain_events
    assert [one for one in sent if not one.user] == [one for one in plain_sent if not one.user]


async def test_no_minute_holds_more_messages_than_the_limit(monkeypatch, clock):
    async def sleep(seconds):
        clock.jump(seconds + 1e-6)

    with monkeypatch.context() as patch:
        patch.setattr(pace, "anyio", type("Time", (), {"current_time": clock, "sleep": sleep}))
        limit, times = pace.RateLimit(20), []
        for at in range(200):
            clock.jump(90 if at % 50 == 0 else 0)
            await limit.take()
            times.append(clock.now)
    assert all(later - earlier >= 1 for earlier, later in pairwise(times))
    assert all(later - earlier > 60 for earlier, later in zip(times, times[20:], strict=False))
    assert times[49] - times[0] < 170
