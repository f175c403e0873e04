"""A word is declared once, and the parser, the guard, the help and the menu all go by that."""

import inspect

import pytest

from showhand.adapters.chat.inbound.commands import WORDS
from showhand.adapters.chat.inbound.private import InPrivate, any_group
from showhand.adapters.chat.inbound.vocabulary import Vocabulary
from showhand.adapters.chat.inbound.word import word
from showhand.chat import ChatSettings
from tests.chat.group import embedded

pytestmark = pytest.mark.anyio


@word(
    "lucky",
    spelled={"en": "lucky", "zh-Hans": "幸运"},
    does={"en": "list the lucky"},
    argument="words",
    common=True,
    reads=True,
    private=InPrivate(any_group, lambda unplaced: "Nobody is lucky."),
)
def lucky(ctx):
    ctx.announce(f"{ctx.said.argument} is lucky.")


@word("bless", spelled={"en": "bless"}, does={"en": "give a chip"}, admins=True)
def bless(ctx):
    ctx.game.grant(ctx.enrol().id, 1, key=ctx.heard.request.id)


async def test_a_declared_word_is_read_explained_and_offered(db):
    async with embedded(db, words=[lucky, bless], prefix_common=True) as group:
        assert await group.say("Bob", "lucky seven") == ""
        assert await group.say("Bob", "梭哈幸运 seven") == "seven is lucky."
        assert "\nshowhand lucky: list the lucky" in await group.say("Bob", "showhand commands")
        assert await group.say("Bob", "showhand lucky", group=None) == "Nobody is lucky."
    assert Vocabulary([lucky, bless], ChatSettings(disabled=("bless",))).menu() == [lucky]


async def test_an_admins_word_is_guarded_without_its_function_asking(db):
    async with embedded(db, words=[lucky, bless]) as group:
        assert "Only the group's admins" in await group.say("Bob", "bless")
        assert await group.player("Bob") is None
        await group.say("Ann", "bless")
        assert (await group.player("Ann")).chips == 1001
        assert "bless" not in await group.say("Bob", "commands")
        assert "\nbless: give a chip" in await group.say("Bob", "settings")


async def test_no_admins_word_does_anything_for_a_member(group):
    await group.deal()
    await group.say("Ann", "new tournament")
    club = await group.chat.find_club("g")
    before = await group.engine.acts(club.id)
    arguments = {"settings": " ante 3", "grant": " 5"}
    for one in (one for one in WORDS if one.admins):
        text = f"/{one.name}{arguments.get(one.name, '')}"
        assert "Only the group's admins" in await group.say("Bob", text, mentions=("Ann",)), text
    assert await group.engine.acts(club.id) == before


def test_every_word_is_a_plain_function_with_a_name_of_its_own():
    assert len({one.name for one in WORDS}) == len(WORDS)
    assert not any(inspect.iscoroutinefunction(one.run) for one in WORDS)
