import asyncio

import pytest

from showhand import Move, notices
from tests.store.game import refused

pytestmark = pytest.mark.anyio


async def test_a_silent_player_folds_once_and_loses_the_seat_though_two_servers_sweep(start, clock):
    game, other = await start(), await start()
    hand = await game.deal("abc")
    await clock.run(30, game.engine, other.engine)
    assert (await game.engine.view(hand.id)).away
    await clock.run(60, other.engine, game.engine)
    away, fold = await game.engine.notices(hand.id, after=hand.version)
    assert (type(away), fold.move, fold.forced) == (notices.WentAway, "fold", "timed_out")
    await game.play(hand.id, "fold")
    assert (await game.engine.get_player(hand.to_act[0])).hand is None


@pytest.mark.parametrize("how", ["times out", "leaves"])
async def test_play_moves_on_without_a_player_who_never_chooses(game, clock, how):
    hand = await game.play((await game.deal("abc")).id, "check", "check", "check", "swap", "swap")
    await (clock.run(90, game.engine) if how == "times out" else game.engine.leave(*hand.to_act))
    seen = await game.engine.view(hand.id)
    assert (seen.swapping, seen.round) == (False, 2)


async def test_nobody_is_folded_for_our_downtime(start, clock):
    game = await start()
    hand = await game.deal()
    await game.engine.close()
    clock.jump(200)
    game = await start()
    back = clock.now
    await clock.run(29, game.engine)
    seen = await game.engine.view(hand.id)
    assert (seen.deadline, seen.away, seen.to_act) == (back + 30, (), hand.to_act)
    await game.engine.move(hand.to_act[0], hand.id, Move("check"), version=hand.version)


async def test_an_outage_writes_nothing_until_a_deadline_or_a_command_reaches_the_hand(game, clock):
    hand = await game.deal()
    clock.jump(10)
    back = clock.now
    await game.engine.tick()
    await clock.run(19, game.engine)
    assert await game.engine.view(hand.id) == hand
    await clock.run(1, game.engine)
    assert (await game.engine.view(hand.id)).deadline == back + 30


@pytest.mark.parametrize("first", ["sweep", "move"])
async def test_a_long_outage_voids_and_refunds(game, clock, first):
    hand = await game.deal()
    clock.jump(301)
    if first == "sweep":
        await game.engine.tick()
    with refused("hand_over"):
        await game.engine.move(hand.to_act[0], hand.id, Move("check"))
    assert (await game.engine.view(hand.id)).void_reason == "outage"
    assert await game.chips(*await game.players("ab")) == [(1000, 0)] * 2
    assert len((await game.engine.table(hand.venue.table)).seats) == 2


async def test_sitting_down_after_a_long_outage_finds_the_tables_next_hand(game, clock):
    hand = await game.deal()
    (c,) = await game.players("c")
    clock.jump(301)
    assert (await game.engine.sit(c, hand.venue.table)).hand != hand.id


async def test_one_server_restarting_is_no_outage(start, clock):
    settings = {"rooms": {"classic": {"void_after_seconds": 0}}}
    game, other = await start(settings), await start(settings)
    hand = await game.deal()
    await game.engine.close()
    await clock.run(20, other.engine)
    assert (await (await start(settings)).play(hand.id, "check")).version == hand.version + 1


async def test_only_a_process_that_can_reach_the_players_runs_their_clocks(start, clock):
    game, elsewhere = await start(), await start(frontend="another")
    hand = await game.deal()
    game.engine.suspend("host")
    await clock.run(120, game.engine, elsewhere.engine)
    assert await game.engine.view(hand.id) == hand
    await game.engine.attend("host")
    await game.engine.tick()
    assert (await game.engine.view(hand.id)).deadline == clock.now + 30


async def test_nobody_times_out_on_a_prompt_that_was_not_delivered(game, clock):
    held, other = await game.deal("ab"), await game.deal("cd")
    game.engine.hold(held.id)
    await clock.run(100, game.engine)
    await game.engine.release(held.id)
    seen = await game.engine.view(held.id)
    assert (seen.deadline, seen.away) == (clock.now + 30, ())
    assert (await game.engine.view(other.id)).over
    game.engine.hold(held.id)
    await clock.run(331, game.engine)
    assert (await game.engine.view(held.id)).void_reason == "outage"


async def test_a_prompt_delivered_in_time_costs_nothing(game, clock):
    hand = await game.deal()
    game.engine.hold(hand.id)
    await clock.run(2, game.engine)
    await game.engine.release(hand.id)
    assert await game.engine.view(hand.id) == hand


async def test_a_hand_without_clocks_outlasts_any_outage(start, clock):
    game = await start({"rooms": {"classic": {"timed": False}}})
    hand = await game.deal()
    clock.jump(10**8)
    await game.engine.tick()
    assert (await game.play(hand.id, "check")).version == hand.version + 1


async def test_a_hold_made_during_a_release_stands(game, clock):
    hand = await game.deal()
    game.engine.hold(hand.id)
    await clock.run(5, game.engine)
    releasing = asyncio.ensure_future(game.engine.release(hand.id))
    await asyncio.sleep(0)
    game.engine.hold(hand.id)
    await releasing
    await clock.run(100, game.engine)
    assert (await game.engine.view(hand.id)).to_act == hand.to_act


async def test_a_table_that_cannot_be_told_anything_closes_in_the_end(start, clock):
    game = await start({"rooms": {"classic": {"idle_seconds": 20, "void_after_seconds": 10}}})
    hand = await game.gather()
    game.engine.hold(hand.id)
    await clock.run(45, game.engine)
    assert (await game.engine.table(hand.venue.table)).void_reason == "expired"


async def test_a_clock_that_jumped_ahead_and_was_put_right_leaves_no_outage(game, clock):
    for seconds in (3600, -3600):
        clock.jump(seconds)
        await game.engine.tick()
    assert (await game.play((await game.deal()).id, "check")).status == "playing"


async def test_refused_commands_do_not_cut_a_long_outage_into_short_ones(game, clock):
    hand = await game.deal()
    for code in ("nothing_to_call", "hand_over"):
        clock.jump(200)
        with refused(code):
            await game.play(hand.id, "call")


@pytest.mark.parametrize("seconds", [3600, 30 * 86_400], ids=["an hour back", "a jump corrected"])
async def test_computers_deadlines_and_pools_go_on_when_the_clock_is_set_back(game, clock, seconds):
    engine, (a, c, d) = game.engine, await game.players("acd")
    if seconds > 3600:
        clock.jump(seconds)
        await engine.tick()
    silent, gathering = await game.deal("xy"), await game.gather("a")
    await engine.add_bot(a, gathering.id, "caller")
    if (await game.ready(gathering.id)).to_act == (a,):
        await game.play(gathering.id, "check")
    await engine.join_pool(c), await engine.join_pool(d)
    clock.jump(-seconds)
    await engine.tick()
    assert (await engine.view(silent.id)).deadline == clock.now + 30
    await clock.run(30, engine)
    assert (await engine.view(silent.id)).away
    seen = await engine.view(gathering.id)
    assert any(seen.seats[action.seat].bot for action in seen.actions)
    assert (await engine.get_player(c)).hand


@pytest.mark.slow
async def test_a_resting_server_restarts_a_deadline_when_the_clock_is_set_back(start, clock):
    game = await start(tick_seconds=0.01)
    hand = await game.deal("xy")
    await asyncio.sleep(1.2)  # it finds every clock right, and nothing is written after that
    clock.jump(-3600)
    async with asyncio.timeout(30):
        async for update in game.engine.watch_hand(hand.id, after=hand.version):
            assert update.view.deadline == clock.now + 30
            break


async def test_a_wait_for_a_busy_club_is_no_outage_once_the_clock_is_set_back_before_it(
    game, clock
):
    hand = await game.deal("ab")
    game.engine._live._committer._locks.stalls[game.club] = clock.now - 10, clock.now
    clock.jump(-3600)
    await game.engine.tick()
    moved = await game.play(hand.id, "check")
    assert moved.status == "playing" and moved.deadline == clock.now + 30
    await clock.run(30, game.engine)
    assert (await game.engine.view(hand.id)).away
