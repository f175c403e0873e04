"""Wherever people are listed, each name is current and can be told from the others."""

import pytest
from msgspec import json

from showhand import Archive, Move
from tests.chat.group import embedded

pytestmark = pytest.mark.anyio


async def test_a_new_nickname_is_used_at_the_table_and_on_the_board_even_after_mere_chatter(group):
    await group.deal()
    await group.say("Bob", "nice day", name="Robert")
    table = await group.say("Cat", "table")
    assert "Robert · staked" in table and "Bob" not in table
    await group.say("Ann", "fold", name="Annie")
    await group.say("Bob", "check", name="Robert")
    board = await group.say("Cat", "top")
    assert "Annie" in board and "Robert" in board


async def test_names_that_look_alike_get_the_end_of_their_ids(group):
    for user, name, text in [
        ("10001234", "Ann", "open"),
        ("20001234", "ａｎｎ ", "join"),
        ("10001234", "Ann", "start"),
        ("10001234", "Ann", "fold"),
        ("20001234", "ａｎｎ", "check"),
    ]:
        await group.say(user, text, name=name)
    for word in ("table", "top", "tables", "replay"):
        listed = await group.say("Cat", word)
        assert "Ann·10001234" in listed and "ａｎｎ·20001234" in listed


async def test_qqs_colour_codes_are_no_part_of_a_name(group):
    assert await group.say("1", "balance", name="<$ÿĀ>小明<%ĀĀ␇Ö>") == "小明: You have 1000 chips."
    assert await group.say("2", "balance", name="<$5>") == "<$5>: You have 1000 chips."


async def test_names_that_a_picture_cannot_show_are_numbered_and_given_beside_it(db, monkeypatch):
    monkeypatch.setattr("showhand.adapters.chat.render.pictures.renderer.DRAW_SECONDS", 60)
    async with embedded(db, pictures=True) as group:
        await group.deal("🦊🦊", "🐳", "𓀀Bob", "Cat🐱")
        table, seats = group.posts[-1], [seat.name for seat in (await group.view()).seats]
    legend = {line for line in table.text.splitlines() if line.startswith("#")}
    assert table.picture
    assert legend == {f"#{seats.index(name) + 1} = {name}" for name in ("🦊🦊", "🐳", "𓀀Bob")}


@pytest.mark.parametrize("nickname", ["", " \u3164 ", "<$ÿĀ>", "10001234"])
async def test_a_member_with_no_nickname_is_not_named_by_their_id(group, nickname):
    await group.say("10001234", "open", name=nickname)
    await group.say("Bob", "join")
    await group.say("10001234", "start", name=nickname)
    await group.say("Ann", "grant 5", mentions=("20005678",))
    assert {seat.name for seat in (await group.view()).seats} == {"Player", "Bob"}
    assert (await group.player("20005678")).name == "Player"
    await group.say("10001234", "nice day", name="Lin")
    await group.say("10001234", "balance", name=nickname)
    assert (await group.player("10001234")).name == "Lin"


async def test_an_id_that_was_stored_as_a_name_is_in_no_view_notice_or_export(db, clock):
    async with embedded(db, clock=clock) as group:
        engine = group.engine
        await group.say("Ann", "new tournament")
        club = (await group.chat.find_club("g")).id
        blank = await engine.player(club, "10001234", "10001234")
        chosen = await engine.player(club, "20005678", "5201314")
        (tournament,) = await engine.tournaments(club)
        await engine.enter(blank.id, tournament.id)
        opened = await engine.open_table(blank.id, place="")
        await engine.sit(chosen.id, opened.table)
        await engine.leave(blank.id)
        await engine.sit(blank.id, opened.table)
        for one in (blank, chosen):
            await engine.move(one.id, opened.hand, Move("ready", cut="cut"))
        await engine.move((await engine.view(opened.hand)).to_act[0], opened.hand, Move("fold"))
    async with embedded(db, clock=clock) as group:
        engine = group.engine
        public = [await ask(opened.hand) for ask in (engine.view, engine.notices, engine.export)]
        shown = json.encode([*public, await engine.tournament(tournament.id)]).decode()
        assert "10001234" not in shown and "5201314" in shown
    with Archive(db) as archive:
        assert archive.audit().problems == ()
