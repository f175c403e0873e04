"""Wherever people are listed, each name is current and can be told from the others."""

import pytest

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
