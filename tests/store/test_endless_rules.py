"""Release 0.2.0 took settings under which a hand never ends, and they may still be stored."""

import pytest

from showhand import InvalidInput, verify
from showhand.core import rules

pytestmark = pytest.mark.anyio

ENDLESS = {"check_in": 7, "rooms": {"classic": {"cap": 10**9, "final_bet": 1, "ante": 3}}}


async def test_a_club_cannot_ask_for_endless_hands(game):
    with pytest.raises(InvalidInput, match="too long"):
        await game.engine.configure(game.club, ENDLESS)


async def test_a_club_that_has_them_stored_keeps_its_other_settings_and_its_hand(
    start, monkeypatch
):
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(rules, "MAX_EVENTS", 10**20)
        old = await start()
        await old.engine.configure(old.club, ENDLESS)
        hand = await old.deal()
        await old.engine.close()

    game = await start()
    while (seen := await game.engine.view(hand.id)).card < 5:
        await game.play(hand.id, "keep" if seen.swapping else "check")
    over = await game.play(hand.id, "allin", "call")
    assert (over.status, over.rules.cap) == ("finished", 10**9)
    assert verify(await game.engine.export(hand.id))["holds"]

    kept = (await game.engine.configure(game.club, {"relief": 9})).settings
    assert (kept.check_in, kept.relief) == (7, 9)
    assert kept.rooms["classic"] == rules.Rules(cap=158, final_bet=1, ante=3)
