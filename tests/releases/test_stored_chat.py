"""A chat group that 0.1.0 left in the middle of a hand."""

import json
from pathlib import Path

import pytest

from showhand import Archive
from showhand.chat import Incoming
from tests.chat.group import embedded
from tests.releases.restoring import restore
from tests.support.clock import Clock

pytestmark = pytest.mark.anyio
FOLDER = Path(__file__).parent / "0.1.0" / "chat"


@pytest.fixture
def facts(database):
    both = json.loads((FOLDER / "chat.json").read_text("utf-8"))
    return both["postgres" if "://" in database else "sqlite"]


@pytest.fixture
async def group(database, facts):
    restore(FOLDER, database)
    async with embedded(database, clock=Clock(facts["time"] + 1)) as group:
        yield group
    with Archive(database) as archive:
        assert archive.audit().problems == ()


async def test_the_hand_the_wallets_and_the_groups_choices_are_as_they_were(group, facts):
    view = await group.view()
    assert (view.id, view.version) == (facts["hand"], facts["version"])
    assert {seat.name: seat.hole for seat in view.seats} == facts["holes"]
    for key, wallet in facts["wallets"].items():
        player = await group.engine.find_player(view.venue.club, key)
        assert [player.chips, player.in_play] == wallet
    assert "筹码" in await group.say("Cat", "balance")
    await group.say("Ann", "open", group="silenced")
    assert (await group.view("silenced")).over


async def test_the_last_message_is_not_acted_on_again_and_the_hand_plays_on(group, facts):
    (old,) = facts["settled"]
    assert "还没轮到" not in await group.deliver(Incoming(**facts["last_message"]))
    assert (await group.view()).version == facts["version"]
    for _ in range(2):
        await group.say(await group.actor(), "弃")
    first, second = await group.engine.settled()
    assert (first.cursor, first.hand, first.net) == (old["cursor"], old["hand"], old["net"])
    assert (second.hand, second.net) == (facts["hand"], {"Ann": -2, "Bob": -2, "Cat": 4})
    assert await group.engine.settled(after=old["cursor"]) == [second]
