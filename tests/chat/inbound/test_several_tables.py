"""A group with more than one table."""

import pytest

pytestmark = pytest.mark.anyio


async def two_tables(group):
    await group.deal()
    await group.say("Cat", "开桌")
    assert group.posts[-1].text.startswith("[Table 2] ")
    return await group.engine.tables((await group.view()).venue.club)


async def test_another_table_opens_only_when_the_others_are_playing_or_full(group):
    first, second = await two_tables(group)
    assert first.venue.table != second.venue.table
    assert "already open" in await group.say("Dan", "open")
    assert "Cat, Dan ✓" in await group.say("Dan", "join")
    await group.say("Ann", "settings tables 2")
    await group.say("Cat", "start")
    assert "2" in await group.say("Eve", "open")
    assert len(await group.engine.tables(first.venue.club)) == 2


async def test_a_move_goes_to_the_speakers_own_table(group):
    first, second = await two_tables(group)
    await group.say("Dan", "join")
    await group.say("Cat", "start")
    view = await group.engine.view(second.id)
    actor = next(seat.name for seat in view.seats if seat.player in view.to_act)
    assert (await group.say(actor, "fold")).startswith("[Table 2] ")
    assert (await group.engine.view(second.id)).status == "finished"
    assert (await group.engine.view(first.id)).version == first.version


async def test_tables_are_listed_joined_shown_and_voided_by_number(group):
    await two_tables(group)
    listing = (await group.say("Dan", "桌子")).splitlines()
    assert "Table 1 · classic · playing" in listing[0] and listing[1].endswith("gathering: Cat")
    assert "[Table 1] Dan joined the queue" in await group.say("Dan", "加入 1")
    assert "no such table" in await group.say("Eve", "join 7")
    assert await group.say("Eve", "加入我们") == ""
    assert "[Table 2] " in await group.say("Eve", "牌桌 2")
    assert "Which table?" in await group.say("Eve", "void", admin=True)
    assert "[Table 2] An admin called" in await group.say("Ann", "void 2")
    assert (await group.view()).status == "playing"


async def test_a_table_that_is_opened_after_another_closed_has_a_new_id(group):
    await group.say("Ann", "open")
    first = await group.view()
    await group.say("Ann", "leave")
    await group.say("Ann", "open")
    assert (await group.view()).venue.table != first.venue.table
