import asyncio

import pytest

from showhand import InvalidInput, Move, Request, RequestReused
from tests.store.game import raw, refused

pytestmark = pytest.mark.anyio
DAY = 86_400


async def test_a_button_tapped_twice_is_one_move_with_one_answer(game):
    hand = await game.deal()

    def tap():
        return game.engine.move(*hand.to_act, hand.id, Move("raise", 2), request=Request("tap"))

    first, second = await asyncio.gather(tap(), tap())
    await game.play(hand.id, "call")
    assert first == second == await tap()
    assert first.version == hand.version + 1


async def test_redelivery_before_and_after_a_restart_has_one_effect(start):
    for _ in range(2):
        game = await start()
        (a,) = await game.players("a")
        for _ in range(2):
            assert (await game.engine.check_in(a, request=Request("7", "签到"))).chips == 200
        assert await game.chips(a) == [(1200, 0)]
        await game.engine.close()


async def test_a_refused_request_stays_refused_when_it_would_be_legal(game):
    hand = await game.deal()
    (second,) = {seat.player for seat in hand.seats} - set(hand.to_act)
    for _ in range(2):
        with refused("not_your_turn"):
            await game.engine.move(second, hand.id, Move("fold"), request=Request("1", "弃"))
        if (await game.engine.view(hand.id)) == hand:
            await game.play(hand.id, "check")
    assert (await game.engine.receipt(second, Request("1", "弃"))).refusal.code == "not_your_turn"


async def test_an_old_message_never_acts_on_a_new_hand(game):
    old = await game.deal()
    request = Request("1", "弃")
    first = await game.engine.move(*old.to_act, old.id, Move("fold"), request=request)
    new = await game.ready((await game.engine.table(old.venue.table)).id)
    assert await game.engine.move(*old.to_act, new.id, Move("fold"), request=request) == first
    assert await game.engine.view(new.id) == new


async def test_an_id_belongs_to_one_player_and_one_request(game):
    a, b = await game.players("ab")
    tables = [await game.engine.open_table(player, request=Request("1")) for player in (a, b)]
    assert tables[0].table != tables[1].table
    for call in (
        game.engine.open_table(a, "quick", request=Request("1")),
        game.engine.leave(a, request=Request("1")),
    ):
        with pytest.raises(RequestReused):
            await call
    with pytest.raises(InvalidInput, match="256"):
        await game.engine.leave(a, request=Request("x" * 257))


async def test_receipts_outlive_a_week_and_then_go(game, clock, database):
    (a,) = await game.players("a")
    request = Request("1", "换")
    assert await game.engine.receipt(a, request) is None
    await game.engine.acknowledge(a, request)
    with raw(database) as connection:
        assert "换" not in str(connection.exec_driver_sql("SELECT * FROM showhand_receipts").one())
    for days, kept in ((7.5, True), (1, False)):
        clock.jump(days * DAY)
        await game.engine.tick()
        assert bool(await game.engine.receipt(a, request)) == kept


async def test_a_receipt_can_be_found_by_its_id_alone_and_acknowledged_again(game):
    (a,) = await game.players("a")
    with refused("not_seated"):
        await game.engine.leave(a, request=Request("1", "离开"))
    await game.engine.acknowledge(a, Request("1", "离开"))
    assert (await game.engine.receipt(a, Request("1"))).refusal.code == "not_seated"


async def test_a_platforms_numeric_id_gets_a_clear_error(game):
    (a,) = await game.players("a")
    for call in (game.engine.club(-100123), game.engine.leave(a, request=Request(17))):
        with pytest.raises(InvalidInput, match="string"):
            await call
