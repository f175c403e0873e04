"""Pictures, and the text that stands in for them."""

import threading
from io import BytesIO

import pytest
from PIL import Image

from showhand.adapters.chat.render.pictures import renderer, table
from showhand.adapters.chat.render.pictures.fonts import find_typeface
from showhand.chat import Platform
from tests.chat.group import embedded
from tests.support.needs import need

pytestmark = pytest.mark.anyio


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
            for seat in (owner, other):
                await group.say(seat.name, "啥意思")
            await group.say(await group.actor(), "fold")
            for text in ("replay", "verify", "hands", "review"):
                await group.say(other.name, text)
            await group.say(owner.name, "review")
            assert group.sent.pop().user == owner.name
            return owner.hole, group.sent

    monkeypatch.setattr(renderer, "DRAW_SECONDS", 60)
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
    monkeypatch.setattr(renderer, "DRAW_SECONDS", 0.2)
    monkeypatch.setattr(table, "draw_table", draw.get(trouble, table.draw_table))
    font = "missing.ttf" if trouble == "has no font" else None
    sent, events = await play("a.db", pictures=True, font=font)
    stuck.set()
    plain_sent, plain_events = await play("b.db")
    assert events == plain_events
    assert [one for one in sent if not one.user] == [one for one in plain_sent if not one.user]


@pytest.mark.parametrize("name", ["🐱" + "长" * 31, "🐱", "𓀀𓀁"])
async def test_any_name_is_fitted_into_the_picture(db, monkeypatch, name):
    monkeypatch.setattr("showhand.adapters.chat.render.pictures.renderer.DRAW_SECONDS", 60)
    typeface = find_typeface(None, "en")
    need(typeface and typeface.has("长"), "a font with Chinese")
    async with embedded(db, pictures=True) as group:
        await group.deal(name)
        posted = [one for one in group.sent if not one.user][-1]
    assert name in posted.text
    assert Image.open(BytesIO(posted.picture)).size == (800, 424)


async def test_tables_are_text_while_drawing_has_had_more_than_its_share(db, monkeypatch):
    monkeypatch.setattr(renderer, "DRAW_SECONDS", 60)
    monkeypatch.setattr(renderer, "_SHARE", 1e-6)
    monkeypatch.setattr(renderer, "_SAVED_UP_SECONDS", 0)
    async with embedded(db, pictures=True) as group:
        await group.deal()
        assert group.posts[-1].picture
        assert "staked 2" in await group.say("Ann", "table") and not group.posts[-1].picture
