"""The day's deal and honours, as a member and their group see them."""

import re

import pytest

from showhand.adapters.chat.inbound.commands import WORDS
from showhand.adapters.chat.outbound import announcer
from showhand.chat import Platform
from tests.chat.group import embedded, eventually
from tests.store.commands.test_daily import play

pytestmark = pytest.mark.anyio

AT_ONCE = {"bot_seconds": 0}
CARD = re.compile(r"[089JQKA][♠♥♣♦]|\b[89TJQKA][shcd]\b")
HOUR = 3600


@pytest.fixture
async def group(db):
    async with embedded(db, rules=AT_ONCE) as group:
        yield group


async def today(group, user):
    player = await group.player(user)
    return await group.engine.daily(player.club, player.id)


async def type_the_deal(group, user, *moves):
    """Only moves are typed, each the first of `moves` that is open."""
    await group.say(user, "challenge")
    while hands := await group.engine.practising((await group.player(user)).id):
        await group.alone(user, next(one for one in moves if getattr(hands[0].options, one)))


async def play_elsewhere(group, **bots):
    for user, bot in bots.items():
        await group.say(user, "checkin")
        await play(group, (await group.player(user)).id, bot)


async def pass_midnight(group, user="Ann"):
    """What the group is told."""
    group.clock.now = (await today(group, user)).ends
    return await group.wait(1)


@pytest.mark.slow
async def test_one_word_plays_all_five_hands_in_private_and_ends_with_the_results(group):
    await play_elsewhere(group, Bob="caller")
    posts = len(group.posts)
    await type_the_deal(group, "Ann", "fold", "keep")
    assert len(group.posts) == posts
    deal, bobs = await today(group, "Ann"), await today(group, "Bob")
    expert = await group.engine.experts_daily((await group.player("Ann")).id)
    *hands, results, share = (one.text for one in group.told("Ann"))
    assert f"Played 5 of 5. Your score: {deal.score:+}." in hands[-1]
    assert f"Your place so far: {deal.rank} of 2." in results and "This week:" in results
    for number, (own, other, its) in enumerate(zip(deal.nets, bobs.nets, expert, strict=True), 1):
        assert (
            f"{number}: you {own:+} · others {other:+} (best {other:+}) · expert {its:+}" in results
        )
    assert re.fullmatch(rf"Show Hand 2027-01-15 [🟩🟥]{{5}} \{deal.score:+}", share)

    assert await group.alone("Ann", "每日挑战") == f"{share}\n{results}"
    public = await group.say("Ann", "challenge")
    assert share in public and "Today (2 finished)" in public and "Hand 1" not in public
    assert (await group.alone("Ann", "challenge 2")).startswith("Hand 2. ")
    assert (await group.alone("Ann", "review")).startswith("Hand 5. ")
    assert "Finished so far: 5" in await group.alone("Ann", "challenge 6")
    assert (await group.say("Ann", "challenge accepted"), group.ours) == ("", False)


@pytest.mark.slow
async def test_no_word_shows_a_card_to_a_member_or_an_admin_who_has_not_played(group):
    await type_the_deal(group, "Cy", "fold", "keep")
    assert any(CARD.search(one.text) for one in group.told("Cy"))
    hand, before = (await today(group, "Cy")).own_hands[0], len(group.sent)
    own_cards_or_examples = {"learn", "start", "join", "keepdealing", "hands", "rules"}
    for word in sorted(WORDS, key=lambda word: not word.reads):
        spelled = word.synonyms("en")[0]
        texts = [spelled] * (word.name != "challenge")
        texts += [f"{spelled} {more}" for more in (0, 1, hand) if word.argument]
        for text in texts * (word.name not in own_cards_or_examples):
            await group.say("Ann", text, mentions=("Cy",) * word.somebody)
            if not word.admins:
                await group.alone("Bob", text)
                await group.say("Bob", text)
    told = "\n".join(one.text for one in group.sent[before:])
    assert "Finished so far: 0" in told and not CARD.search(told)


async def test_a_move_after_midnight_is_told_that_its_hand_was_dropped(group):
    assert "one try at each" in await group.say("Ann", "challenge")
    assert await pass_midnight(group) == ""
    told = await group.alone("Ann", "fold")
    assert "does not count" in told and "A new day has begun" in told
    assert "hand 1 of 5" in await group.alone("Ann", "challenge")


async def test_a_move_in_a_hand_that_another_device_finished_is_not_made_in_the_next(group):
    await group.say("Ann", "challenge")
    await play(group, (await group.player("Ann")).id, "fold", hands=1)
    told = await group.alone("Ann", "fold")
    assert "Played 1 of 5" in told and "hand 2 of 5" in told
    assert (await today(group, "Ann")).played == 1


async def test_with_no_private_messages_it_points_to_the_web(db):
    platform = Platform(private_messages=False)
    async with embedded(db, platform=platform, public_url="https://cards.example.org") as group:
        assert "is on the web" in await group.say("Ann", "challenge")
        assert (await today(group, "Ann")).seals == ()


@pytest.mark.slow
async def test_the_group_hears_of_a_day_once_and_within_its_hours(db, clock, monkeypatch):
    monkeypatch.setattr(announcer, "_OPENING_SECONDS", 0.01)
    async with embedded(db, clock=clock) as group:
        await play_elsewhere(group, Ann="fold", Bob="caller")
        deal = await today(group, "Ann")
        await group.engine.configure(deal.club, {"hours": [9, 22]})
        assert await pass_midnight(group) == ""
    async with embedded(db, clock=clock) as group:
        await eventually(lambda: group.chat._live.announcer._shut)
        clock.jump(9 * HOUR)
        await eventually(lambda: group.posts)
        await group.drain()
        (post,), (best, last) = group.posts, deal.standings
        assert f"1. {best.name}⭐ {best.score:+}\n2. {last.name} {last.score:+}" in post.text
        assert f"Hand {deal.divided} split the field most" in post.text
    async with embedded(db, clock=clock) as group:
        await group.say("Ann", "help", id="new")
        assert await pass_midnight(group) == "" and len(group.posts) == 1


@pytest.mark.slow
async def test_a_week_costs_the_group_a_message_a_day_with_its_honours_inside(group):
    days = []
    for _ in range(7):
        await play_elsewhere(group, Ann="fold")
        before = len(group.posts)
        days.append(await pass_midnight(group))
        assert len(group.posts) == before + 1
    assert [text.count("New honour") for text in days] == [0] * 6 + [1]
    assert days[-1].endswith("New honour 🌱Seven days running: Ann")
    assert "played on 7 days in a row" in await group.say("Bob", "荣誉", mentions=("Ann",))
    assert "No honours yet" in await group.say("Bob", "honours")
    assert "Ann🌱" in await group.say("Ann", "open")


@pytest.mark.slow
async def test_earlier_play_earns_honours_with_no_announcement(db, clock):
    async with embedded(db, clock=clock) as group:
        await play_elsewhere(group, Ann="fold", Bob="caller")
        await group.chat.close()
        clock.now = (deal := await today(group, "Ann")).ends
        await group.engine.tick()
    clock.jump(1)
    async with embedded(db, clock=clock) as group:
        await eventually(lambda: group.posts)
        assert "New honour" not in group.posts[0].text
        assert "Best of the day" in await group.say(deal.standings[0].name, "stats", id="new")


@pytest.mark.slow
async def test_a_tournaments_winner_has_the_trophy_at_once(group):
    await group.say("Ann", "new tournament quick")
    for user in ("Ann", "Bob"):
        await group.say(user, "enter")
    await group.say("Ann", "begin")
    told = ""
    while (player := await group.player("Ann")).tournament:
        view = player.hand and await group.engine.view(player.hand)
        if not view or view.status != "playing":
            told += await group.wait(3)
            continue
        actor = next(seat.name for seat in view.seats if seat.player == view.to_act[0])
        options = (await group.own(actor)).options
        told += await group.say(
            actor, next(m for m in ("allin", "keep", "call", "check") if getattr(options, m))
        )
    (winner,) = re.findall(r"New honour 🏆Champion: (\w+)", told)
    assert f"1. {winner}🏆" in group.posts[-1].text and "New honour" in group.posts[-1].text
    assert "🏆Champion" in await group.say(winner, "stats")
