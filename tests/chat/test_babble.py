"""A group that says our words at random, while time passes and computers play."""

import logging
from random import Random

import pytest

from showhand import Archive
from showhand.adapters.text.languages import Say
from showhand.adapters.text.wording import show_card
from showhand.chat import Platform
from tests.chat.group import embedded

NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"]
USUAL = ["call", "call", "check", "raise 1", "raise 20", "swap", "keep", "swap", "start", "join"]
USUAL += ["call down", "call down", "fold"]
RARE = ["open", "open quick", "梭哈", "fold", "leave", "peek", "table", "replay", "replay 2", "top"]
RARE += ["cut x", "开", "addbot", "removebot", "void", "topup", "grant -950", "rules", "on", "跟 3"]
RARE += ["不要", "tables", "join 2", "web", "login 1", "stats", "top week", "acts", "kick Eve"]
RARE += ["auto", "keep dealing", "cancel", "resume", "group", "hint", "what now"]


def awaits_a_computer(view):
    return any(seat.bot and seat.player in view.to_act for seat in view.seats)


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("platform", "pace"),
    [
        (Platform(), "quiet"),
        (Platform(), "private"),
        (Platform(buttons=True, edits=True, slash=True), "full"),
    ],
)
@pytest.mark.slow
async def test_whatever_is_said_nothing_fails_and_no_hidden_card_is_told(
    db, caplog, platform, pace
):
    rng = Random(7)
    async with embedded(db, platform=platform, pace=pace, public_url="https://x.org") as group:
        await group.say(
            "Ann", "settings tables 1"
        )  # a second would deal the same cards in the open
        await group.say("Ann", "open")
        for _ in range(110):
            view, before = await group.view(), len(group.sent)
            awaited = [seat.name for seat in view.seats if seat.player in view.to_act]
            user = rng.choice(awaited if awaited and rng.random() < 0.7 else NAMES)
            text = rng.choice(USUAL if rng.random() < 0.7 else RARE)
            where = rng.choice([*"gggg", None])
            if text == "addbot":  # in private it may open a second table
                where = "g"
            await group.chat.receive(group.message(user, text, group=where))
            await group.clock.run(40 if rng.random() < 0.02 else 0, group.engine)
            while awaits_a_computer(view := await group.view()):
                await group.clock.run(1, group.engine)
            await group.chat.drain()

            for one in group.sent[before:]:
                if view.status == "playing" and not text.startswith("replay"):
                    others = [seat for seat in view.seats if seat.name != one.user]
                    hidden = [card for seat in others for card in (seat.hole, seat.drawn) if card]
                    assert not any(show_card(Say(), card) in one.text for card in hidden)
    assert [record for record in caplog.records if record.levelno >= logging.WARNING] == []
    with Archive(db) as archive:
        assert archive.audit().problems == ()
        assert any(view.status == "finished" for view in archive.hands())
