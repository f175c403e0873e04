import pytest

from showhand import InvalidInput, Move, verify
from tests.store.game import refused

pytestmark = pytest.mark.anyio


def others(hand):
    return [seat.player for seat in hand.seats if seat.player not in hand.to_act]


async def after(game, clock, seconds):
    for _ in range(seconds // 2):
        clock.jump(2)
        await game.engine.tick()


async def test_players_who_all_call_down_reach_a_showdown_for_the_cap(game):
    hand = await game.deal("abc")
    for player in (*others(hand), *hand.to_act):
        last = await game.engine.give_order(player, hand.id, "call_down")
    assert (last.status, last.pot) == ("finished", 300)
    moves = (await game.engine.export(hand.id)).moves
    assert {move.move for move in moves} == {"check", "keep", "raise", "call", "allin"}
    assert not any(move.forced for move in moves)


async def test_calling_down_goes_all_in_where_the_ordinary_bet_would_pass_the_cap(start):
    game = await start({"rooms": {"classic": {"cap": 10}}})
    hand = await game.deal()
    for player in (*others(hand), *hand.to_act):
        last = await game.engine.give_order(player, hand.id, "call_down")
    assert [action.move for action in last.actions[-2:]] == ["allin", "call"]


async def test_auto_checks_while_that_is_free_and_then_folds(game):
    hand = await game.deal(room="quick")
    (opener,), (other,) = hand.to_act, others(hand)
    await game.engine.give_order(other, hand.id, "auto")
    await game.engine.move(opener, hand.id, Move("check"))
    last = await game.engine.move(opener, hand.id, Move("raise", 1))
    seat = [one.player for one in last.seats].index(other)
    moves = [action.move for action in last.actions if action.seat == seat]
    assert (last.status, set(moves[:-1]), moves[-1]) == ("finished", {"check"}, "fold")


async def test_an_order_shows_to_its_player_alone_and_outlives_the_process(start):
    game = await start()
    hand = await game.deal()
    (opener,), (other,) = hand.to_act, others(hand)
    before = [await game.engine.view(hand.id, viewer) for viewer in (None, opener)]
    assert (await game.engine.give_order(other, hand.id, "call_down")).order == "call_down"
    assert [await game.engine.view(hand.id, viewer) for viewer in (None, opener)] == before

    last = await (await start()).engine.move(opener, hand.id, Move("raise", 5))
    assert [action.move for action in last.actions] == ["raise", "call"]


async def test_a_move_of_ones_own_ends_the_order_even_out_of_turn(game):
    hand = await game.deal("abc")
    (opener,) = hand.to_act
    await game.engine.give_order(opener, hand.id, "call_down")
    with refused("not_your_turn"):
        await game.engine.move(opener, hand.id, Move("fold"), early=True)
    assert (await game.engine.view(hand.id, opener)).order is None


async def test_cancelling_takes_back_every_order_or_the_one_named(game):
    hand = await game.deal()
    (other,) = others(hand)
    for order in ("auto", "keep_dealing"):
        await game.engine.give_order(other, hand.id, order)
    left = await game.engine.cancel_orders(other, hand.id, "auto")
    assert (left.order, left.dealing) == (None, (other,))
    assert (await game.engine.cancel_orders(other, hand.id)).dealing == ()


async def test_an_order_needs_a_live_seat_in_a_hand_that_has_begun(game):
    hand, (stranger,) = await game.gather("abc"), await game.players("z")
    with refused("not_started"):
        await game.engine.give_order(hand.seats[0].player, hand.id, "auto")
    with refused("not_seated"):
        await game.engine.give_order(stranger, hand.id, "keep_dealing")
    (opener,) = (await game.ready(hand.id)).to_act
    await game.play(hand.id, "fold")
    with refused("already_folded"):
        await game.engine.give_order(opener, hand.id, "call_down")
    with pytest.raises(InvalidInput, match="call_down, auto, keep_dealing"):
        await game.engine.give_order(opener, hand.id, "bluff")


async def test_those_who_keep_dealing_get_each_next_hand_after_a_pause(game, clock):
    hand = await game.deal()
    for seat in hand.seats:
        await game.engine.give_order(seat.player, hand.id, "keep_dealing")
    for _ in range(2):
        await game.play(hand.id, "fold")
        await after(game, clock, 8)
        assert (await game.engine.table(hand.venue.table)).status == "gathering"
        await after(game, clock, 4)
        hand = await game.engine.table(hand.venue.table)
        assert hand.status == "playing"


async def test_a_cut_counts_only_for_the_seal_that_was_shown_before_it(game, clock):
    hand, (a, b) = await game.deal(), await game.players("ab")
    ahead = (await game.engine.give_order(a, hand.id, "keep_dealing")).next_seal
    await game.engine.give_order(a, hand.id, "keep_dealing", cut="seen", seal=ahead)
    await game.engine.give_order(b, hand.id, "keep_dealing", cut="blind", seal=hand.seal)
    proofs = []
    for _ in range(3):
        await game.play(hand.id, "fold")
        proofs.append(verify(await game.engine.export(hand.id)))
        await after(game, clock, 12)
        hand = await game.engine.table(hand.venue.table)
    assert (proofs[1]["seal"], proofs[1]["cuts"], proofs[2]["cuts"]) == (ahead, {a: "seen"}, {})


async def test_leaving_or_running_out_of_time_ends_keep_dealing(start, clock):
    game = await start({"rooms": {"classic": {"turn_seconds": 2, "grace_seconds": 0}}})
    hand = await game.deal("abc")
    leaver, stayer = others(hand)
    for seat in hand.seats:
        await game.engine.give_order(seat.player, hand.id, "keep_dealing")
    await game.engine.leave(leaver)
    await game.engine.give_order(stayer, hand.id, "call_down")
    await after(game, clock, 4)
    assert (await game.engine.table(hand.venue.table)).dealing == (stayer,)
