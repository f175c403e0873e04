import asyncio

import pytest

from showhand import InvalidInput, Move, RequestReused
from tests.store.game import refused

pytestmark = pytest.mark.anyio
DAY = 86_400


async def test_an_all_in_that_everyone_folds_to_wins_the_pot_and_keeps_its_stake(start):
    game = await start({"rooms": {"classic": {"allin_from_card": 2}}})
    hand = await game.deal("abc")
    players = [seat.player for seat in hand.seats]
    assert await game.chips(*players) == [(900, 100)] * 3
    await game.play(hand.id, "allin", "fold", "fold")
    assert sorted(await game.chips(*players)) == [(998, 0), (998, 0), (1004, 0)]
    assert await game.chips(*hand.to_act) == [(1004, 0)]


async def test_a_player_below_the_minimum_is_not_dealt_in_after_a_restart(start):
    game = await start({"starting_chips": 100})
    hand = await game.deal()
    over = await game.finish(hand.id)
    loser = over.seats[1 - over.result.winner].player
    await game.engine.sit(*await game.players("c"), hand.venue.table)
    await game.engine.close()

    game = await start()
    dealt = await game.ready((await game.engine.table(hand.venue.table)).id)
    assert (dealt.status, len(dealt.seats)) == ("playing", 2)
    assert loser not in [seat.player for seat in dealt.seats]
    with refused("too_few_chips"):
        await game.engine.open_table(loser)


async def test_chips_taken_while_gathering_cost_the_seat(game):
    hand = await game.gather("abc")
    (a,) = await game.players("a")
    await game.engine.grant(a, -950, key="fine")
    assert len((await game.ready(hand.id)).seats) == 2
    assert await game.chips(a) == [(50, 0)]


async def test_a_grant_during_a_hand_leaves_the_cap_alone(start):
    game = await start({"starting_chips": 40, "rooms": {"classic": {"min_chips": 20}}})
    hand = await game.deal()
    for player in await game.players("ab"):
        await game.engine.grant(player, 500, key=player)
    assert (await game.finish(hand.id)).result.pot == 80
    assert sorted(await game.chips(*await game.players("ab"))) == [(500, 0), (580, 0)]


async def test_a_grant_has_one_effect_for_ever(game, clock):
    a, b = await game.players("ab")
    await asyncio.gather(*(game.engine.grant(a, 5, key="order 1") for _ in range(3)))
    clock.jump(30 * DAY)
    await game.engine.tick()
    assert (await game.engine.grant(a, 5, key="order 1")).chips == 5
    for player, chips in ((a, 6), (a, -5), (b, 5)):
        with pytest.raises(RequestReused):
            await game.engine.grant(player, chips, key="order 1")
    with refused("too_few_chips"):
        await game.engine.grant(a, -1006, key="order 2")
    with refused("wallet_full"):
        await game.engine.grant(a, 10**15, key="order 2")
    for chips in (0, 1.5, 10**30):
        with pytest.raises(InvalidInput):
            await game.engine.grant(a, chips, key="order 2")
    assert await game.chips(a, b) == [(1005, 0), (1000, 0)]


async def test_a_check_in_comes_once_in_each_of_the_clubs_days(game, clock):
    (a,) = await game.players("a")
    clock.now += DAY - clock.now % DAY + 16 * 3600 - 1  # a second before midnight at UTC+8
    assert (await game.engine.check_in(a)).chips == 200
    with refused("checked_in"):
        await game.engine.check_in(a)
    clock.jump(1)
    await game.engine.check_in(a)
    assert await game.chips(a) == [(1400, 0)]


async def test_relief_tops_up_a_player_who_cannot_sit_three_times_a_day(game, clock):
    (a,) = await game.players("a")
    await game.engine.grant(a, -900, key="down to the minimum")
    with refused("relief_not_needed"):
        await game.engine.relief(a)
    await game.engine.grant(a, -1, key="below it")
    for time in range(3):
        assert (await game.engine.relief(a)).chips == 401
        await game.engine.grant(a, -401, key=str(time))
    with refused("relief_used_up"):
        await game.engine.relief(a)
    clock.jump(DAY)
    await game.engine.relief(a)
    assert await game.chips(a) == [(500, 0)]


async def test_chips_in_escrow_earn_no_relief(start):
    game = await start({"starting_chips": 100})
    with refused("in_play"):
        await game.engine.relief((await game.deal()).to_act[0])


async def test_each_gift_may_be_nothing(start):
    game = await start({"starting_chips": 0, "check_in": 0, "relief": 0})
    (a,) = await game.players("a")
    for gift in (game.engine.check_in(a), game.engine.relief(a)):
        with refused("not_offered"):
            await gift
    assert await game.chips(a) == [(0, 0)]


async def test_a_void_hand_gives_every_stake_back_once(game):
    hand = await game.deal()
    await game.engine.move(hand.to_act[0], hand.id, Move("raise", 5))
    await game.engine.void(hand.id)
    with refused("hand_over"):
        await game.engine.void(hand.id)
    assert await game.chips(*await game.players("ab")) == [(1000, 0)] * 2
    assert (await game.engine.settled(), await game.engine.leaderboard(game.club)) == ([], [])


async def test_histories_leaderboards_and_the_settled_cursor_follow_the_hands(game):
    engine, (a, b, _) = game.engine, await game.players("abc")
    hands = [await game.deal()]
    for _ in range(3):
        if hands[-1].to_act == (a,):
            await engine.move(a, hands[-1].id, Move("check"))
        await engine.move(b, hands[-1].id, Move("fold"))
        hands.append(await game.ready((await engine.table(hands[0].venue.table)).id))
    board = await engine.leaderboard(game.club)
    assert [(p.key, p.hands, p.wins, p.net) for p in board] == [("a", 3, 3, 6), ("b", 3, 0, -6)]
    assert await engine.leaderboard(game.club, offset=1) == board[1:]
    assert [(one.number, one.net) for one in await engine.history(b, limit=2)] == [(3, -2), (2, -2)]
    assert [one.hand for one in await engine.history(b, before=2)] == [hands[0].id]
    (first,) = await engine.settled(limit=1)
    assert (first.hand, first.club, first.net) == (hands[0].id, "club", {"a": 2, "b": -2})
    assert [one.hand for one in await engine.settled(after=first.cursor)] == [
        h.id for h in hands[1:3]
    ]
    with pytest.raises(InvalidInput, match="limit"):
        await engine.history(a, limit=201)
