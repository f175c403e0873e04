"""Tables that each player gets in their own chat with the bot."""

import anyio
import pytest

from showhand import OPERATOR
from showhand.adapters.text.languages import Say
from showhand.adapters.text.wording import show_card
from showhand.chat import Platform, Undeliverable
from tests.chat.group import embedded, eventually

pytestmark = pytest.mark.anyio
AT_ONCE = {"bot_seconds": 0}


@pytest.fixture
async def group(db):
    async with embedded(db, pace="private", rules=AT_ONCE) as group:
        yield group


def steady(view):
    return next(kind for kind in ("swap", "check", "call", "allin") if getattr(view.options, kind))


async def play_out(group, *names):
    """Everybody answers in private, and nobody is ever sent a card that is hidden from them."""
    hand, checked = (await group.own(names[0])).id, len(group.sent)
    while not (whole := await group.engine.view(hand, OPERATOR)).over:
        for one in group.sent[checked:]:
            others = [seat for seat in whole.seats if seat.name != one.user]
            hidden = [card for seat in others for card in (seat.hole, seat.drawn) if card]
            assert not any(show_card(Say(), card) in one.text for card in hidden)
            assert not (one.user and one.group)
        checked = len(group.sent)
        name = next(seat.name for seat in whole.seats if seat.player in whole.to_act)
        assert "Your move" in group.told(name)[-1].text or whole.swapping
        await group.alone(name, steady(await group.own(name)))


async def test_the_group_hears_only_that_a_table_is_open_and_the_result(group):
    await group.deal("Bob", "Cat")
    assert all("Your hole card" in group.told(name)[-1].text for name in ("Ann", "Bob", "Cat"))
    await play_out(group, "Ann")
    for name in ("Ann", "Bob", "Cat"):
        assert sum("won the pot" in one.text for one in group.told(name)) == 1
        assert "left the table" in await group.alone(name, "leave")
    opening, result = group.posts
    assert "played in private" in opening.text and "Seal" in opening.text
    assert "won the pot of 300" in result.text and opening.notify == result.notify == ()
    await eventually(lambda: not group.chat._has_tables("g"))
    club = await group.chat.find_club("g")
    assert not any(key.startswith("shown") for key in await group.engine.notes(club.id))


@pytest.mark.parametrize("pace", ["quiet", "private"])
@pytest.mark.slow
async def test_one_person_against_computers_costs_the_group_nothing(db, pace):
    async with embedded(db, pace=pace, rules=AT_ONCE) as group:
        await group.say("Ann", "签到")
        assert "“addbot”" in await group.alone("Ann", "开桌")
        assert "Bot 1 (hard) ✓" in await group.alone("Ann", "加电脑 困难")
        for _ in range(2):
            await group.alone("Ann", "开始")
            if (await group.own("Ann")).status == "playing":
                await play_out(group, "Ann")
            assert "won the pot" in group.told("Ann")[-1].text
        await group.wait(25)
        assert "table closed" in await group.alone("Ann", "离开")
        assert len(group.posts) == 1


async def test_a_table_that_waits_in_private_is_offered_to_the_group_and_goes_on_there(db):
    async with embedded(db, pace="quiet") as group:
        await group.say("Ann", "checkin")
        await group.alone("Ann", "open")
        assert await group.wait(19) == "" and "Seal" in await group.wait(2)
        await group.say("Bob", "join")
        assert group.told("Ann")[-1].text == "This table now goes on in the group."
        assert "played in the group" in await group.alone("Ann", "start")
        assert "to act" in group.posts[-1].text


async def test_a_table_of_ones_own_is_in_nobodys_way(group):
    await group.say("Ann", "open")
    await group.say("Bob", "balance")
    assert "“addbot” to play a computer by yourself" in await group.alone("Bob", "open")
    assert "Bob, Bot 1 (easy) ✓" in await group.alone("Bob", "addbot")
    await group.alone("Bob", "start")
    await play_out(group, "Bob")
    assert len(group.posts) == 2 and len((await group.view()).seats) == 1


async def test_when_the_last_person_leaves_the_group_is_told_that_the_table_closed(db):
    async with embedded(db, pace="quiet") as group:
        for word in ("open", "addbot", "leave"):
            await group.say("Ann", word)
        assert len(group.posts) == 2 and "table closed" in group.posts[-1].text


async def test_somebody_who_cannot_be_reached_plays_in_the_group_until_they_can(db):
    def refuse(message):
        if message.user == "Bob":
            raise Undeliverable("has not started the bot")

    async with embedded(db, pace="private", platform=Platform(buttons=True, edits=True)) as group:
        group.fault = refuse
        await group.deal()
        assert "to act" in group.posts[-1].text and group.posts[-1].buttons
        assert "Your hole card" in group.told("Ann")[-1].text
        group.fault = lambda message: None
        await group.alone("Bob", "balance")
        await group.say(await group.actor(), "check")
        posts = len(group.posts)
        await play_out(group, "Ann")
        assert len(group.posts) == posts + 1


async def test_a_button_in_private_moves_and_an_old_one_does_not(db):
    async with embedded(db, pace="private", platform=Platform(buttons=True)) as group:
        await group.deal()
        first, second = await group.order()
        data = {label: data for row in group.told(first)[-1].buttons for label, data in row}
        await group.alone(first, data["Raise 1"], tapped=True)
        assert "Your move: call 1" in group.told(second)[-1].text
        await group.alone(second, "raise 1")
        assert "moved on" in await group.alone(first, data["Raise 1"], tapped=True)


async def test_no_clock_runs_until_a_private_prompt_arrives(group, no_backoff):
    await group.deal()
    first, second = await group.order()
    failures = []
    group.fault = lambda message: message.user == second and (failures.append(1) or 1 / 0)
    await group.chat.receive(group.message(first, "check", group=None))
    await eventually(lambda: failures)
    await group.clock.run(120, group.engine)
    assert not (await group.view()).away
    group.fault = lambda message: None
    await eventually(lambda: "Your move" in group.told(second)[-1].text)
    await group.chat.drain()
    assert await group.wait(27) == "" and "went quiet" in await group.wait(6)
    assert group.sent[-1].user == second and len(group.posts) == 1


async def test_a_restart_sends_each_player_their_table_or_the_result_that_they_missed(db, clock):
    async with embedded(db, clock=clock, pace="private") as group:
        await group.deal()
    clock.jump(1)
    async with embedded(db, clock=clock, pace="private") as group:
        await eventually(lambda: len(group.sent) == 2)
        await group.chat.drain()
        assert {one.user for one in group.sent if "hole card" in one.text} == {"Ann", "Bob"}
        assert not group.posts
        group.chat.pause()
        await group.chat.receive(group.message(await group.actor(), "fold", id="new"))
    clock.jump(1)
    async with embedded(db, clock=clock, pace="private") as group:
        await eventually(lambda: len(group.sent) == 3)
        assert {one.user for one in group.sent if "won the" in one.text} == {"Ann", "Bob", None}


async def test_private_messages_keep_to_twice_a_groups_rate(db):
    async with embedded(db, messages_per_minute=105) as group:
        await group.say("Ann", "balance")
        began = anyio.current_time()
        for _ in range(3):
            await group.alone("Ann", "balance")
        assert anyio.current_time() - began >= 0.2


async def test_when_the_hours_end_a_table_the_group_is_told_why(db):
    async with embedded(db) as group:
        await group.deal()
        assert "hanged" in await group.say("Ann", "settings hours 19-23")
        told = await group.say(await group.actor(), "fold")
        assert "from 19:00 to 23:00" in told and "“open”" not in told
