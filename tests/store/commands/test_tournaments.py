from contextlib import aclosing

import pytest

from showhand import InvalidInput, Move, notices
from showhand.core.proof.verify import verify
from tests.store.game import refused

pytestmark = pytest.mark.anyio


async def begun(game, keys="ab", bots=(), **plan):
    id = (await game.engine.open_tournament(game.club, **plan)).id
    for player in await game.players(keys):
        await game.engine.enter(player, id)
    await game.engine.add_tournament_bots(id, bots)
    return await game.engine.start_tournament(id)


async def played_out(game, clock, id):
    while (seen := await game.engine.tournament(id)).status == "playing":
        await clock.run(3, game.engine)
    return seen


async def test_a_tournament_pays_its_prizes_and_touches_no_history(game, clock):
    engine, players = game.engine, await game.players("abc")
    id = (await begun(game, "abc", prizes=[500, 200], chips=100)).id
    while (seen := await engine.tournament(id)).status == "playing":
        for hand in await engine.unfinished(game.club):
            assert await game.chips(*players) == [(1000, 0)] * 3
            await game.finish((await game.ready(hand.id)).id)
        await clock.run(3, engine)
    assert [one.place for one in seen.standings] == [1, 2, 3]
    assert await game.chips(*(one.player for one in seen.standings)) == [
        (1500, 0),
        (1200, 0),
        (1000, 0),
    ]
    assert (await engine.settled(), await engine.history(players[0])) == ([], [])
    assert (await engine.board(game.club)).size == 0
    (hand,) = await engine.tournament_hands(id)
    assert verify(await engine.export(hand.id))


async def test_after_one_time_out_a_player_is_folded_at_once_until_they_come_back(game, clock):
    engine, id = game.engine, (await begun(game)).id
    await clock.run(5, engine)
    (first,) = await engine.unfinished(game.club)
    (silent,) = first.to_act
    await clock.run(90 + 3, engine)
    assert {one.player for one in (await engine.tournament(id)).standings if one.silent} == {silent}
    (second,) = await engine.unfinished(game.club)
    if not (await game.ready(second.id)).over:
        await game.play(second.id, "check")
    acted = [one for one in await engine.notices(second.id) if isinstance(one, notices.Acted)]
    assert (acted[-1].move, acted[-1].forced) == ("fold", "timed_out")
    with refused("hand_over"):
        await engine.move(silent, second.id, Move("check"))
    assert not any(one.silent for one in (await engine.tournament(id)).standings)


async def test_an_entrant_finishes_their_other_hand_first_and_cannot_sit_elsewhere(game, clock):
    hand, gathering = await game.deal("az"), await game.gather("by")
    tournament, (a, b) = await begun(game, "abc"), await game.players("ab")
    assert (await game.engine.get_player(a)).hand == hand.id
    assert len((await game.engine.view(gathering.id)).seats) == 1
    await game.play(hand.id, "fold")
    with refused("in_tournament"):
        await game.engine.sit(a, hand.venue.table)
    await game.play((await game.ready((await game.engine.get_player(b)).hand)).id, "fold")
    await clock.run(3, game.engine)
    theirs = await game.engine.view((await game.engine.get_player(a)).hand)
    assert (theirs.venue.tournament, theirs.venue.kind, len(theirs.seats)) == (
        tournament.id,
        "tournament",
        3,
    )


async def test_one_set_for_a_time_starts_by_itself_and_its_levels_skip_an_outage(game, clock):
    engine = game.engine
    id = (await engine.open_tournament(game.club, starts_at=clock.now + 9, level_seconds=60)).id
    await engine.add_tournament_bots(id, ["caller"])
    await engine.enter(*await game.players("a"), id)
    await clock.run(9, engine)
    ends = (await engine.tournament(id)).level_ends
    clock.jump(100)
    await engine.tick()
    seen = await engine.tournament(id)
    assert (seen.status, seen.level, seen.level_ends) == ("playing", 1, ends + 100)


async def test_a_cancelled_tournament_frees_its_players_and_pays_nothing(game):
    tournament = await begun(game, prizes=[500])
    assert (await game.engine.cancel_tournament(tournament.id)).status == "cancelled"
    players = (await game.engine.get_players(await game.players("ab"))).values()
    assert [(one.chips, one.hand, one.tournament) for one in players] == [(1000, None, None)] * 2


async def test_a_banned_entrant_goes_out_with_no_prize(game, clock):
    tournament, (a, b) = await begun(game, prizes=[500, 200]), await game.players("ab")
    await game.engine.ban(a)
    await game.finish((await game.ready((await game.engine.get_player(b)).hand)).id)
    assert (await played_out(game, clock, tournament.id)).standings[0].player == b
    assert await game.chips(a, b) == [(1000, 0), (1500, 0)]


@pytest.mark.parametrize(
    "plan",
    [
        {"prizes": [10**9 + 1]},
        {"prizes": [-1]},
        {"prizes": [1] * 201},
        {"level_seconds": 0.5},
        {"chips": 2},
        {"starts_at": 5},
    ],
    ids=lambda plan: str(plan)[:25],
)
async def test_a_plan_past_the_limits_is_refused_by_name(game, plan):
    with pytest.raises(InvalidInput, match=next(iter(plan))):
        await game.engine.open_tournament(game.club, **plan)


async def test_a_frontend_is_woken_for_tournaments_and_seasons_but_not_for_hands(game):
    await game.engine.open_tournament(game.club)
    async with aclosing(game.engine.watch_clubs("host")) as clubs:
        assert (await anext(clubs)).season == 1
        await game.deal()
        await game.engine.new_season(game.club)
        assert (await anext(clubs)).season == 2


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.slow
async def test_a_field_of_two_hundred_is_played_until_its_last_person_is_out(start, clock):
    game = await start({"rooms": {"quick": {"bot_seconds": 0}}})
    tournament = await begun(game, "a", ["maniac"] * 199, room="quick", chips=100, level_seconds=3)
    (a,) = await game.players("a")
    while (seen := await game.engine.tournament(tournament.id)).status == "playing":
        if hand := (await game.engine.get_player(a)).hand:
            while (mine := await game.engine.view(hand, a)).to_act == (a,):
                await game.engine.move(a, hand, Move("fold" if mine.card else "ready"))
        await clock.run(3, game.engine)
    assert seen.ending == "computers" and await game.engine.unfinished(game.club) == []
    assert [one.place for one in seen.standings] == list(range(1, 201))
    assert sum(one.chips for one in seen.standings) == 200 * 100


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.slow
async def test_the_levels_stand_still_while_the_players_cannot_be_told_anything(game, clock):
    id = (await begun(game, "abc", level_seconds=10)).id
    for _ in range(130):
        for hand in await game.engine.unfinished(game.club):
            game.engine.hold(hand.id)
        await clock.run(3, game.engine)
    seen = await game.engine.tournament(id)
    assert (seen.status, seen.level <= 2, seen.hands) == ("playing", True, 0)


async def test_one_can_withdraw_and_cancel_during_a_long_outage(game, clock):
    tournament, (a,) = await begun(game, "abcdef"), await game.players("a")
    clock.jump(400)
    await game.engine.withdraw(a)
    assert (await game.engine.cancel_tournament(tournament.id)).status == "cancelled"


async def test_entrants_who_leave_a_table_for_the_start_deal_nobody_in_there(game):
    hand = await game.gather("abc")
    for player in await game.players("bc"):
        await game.engine.move(player, hand.id, Move("ready"))
    assert all(one.table for one in (await begun(game, "abc")).standings)


async def test_a_player_who_is_banned_after_going_out_gets_no_prize(game, clock):
    hand = await game.deal("xy")
    id = (await begun(game, "abx", prizes=[30, 20, 10], chips=3, level_seconds=600)).id
    (playing,) = await game.engine.tournament_hands(id)
    over = await game.finish((await game.ready(playing.id)).id)
    loser = over.seats[1 - over.result.winner].player
    await game.engine.ban(loser)
    await game.play(hand.id, "fold")
    await game.engine.withdraw(*await game.players("x"))
    standings = (await game.engine.tournament(id)).standings
    assert ([one.prize for one in standings], standings[-1].player) == ([30, 0, 0], loser)


@pytest.mark.parametrize(("late", "status"), [(900, "playing"), (901, "cancelled")])
async def test_a_start_that_is_missed_by_over_fifteen_minutes_is_cancelled(
    game, clock, late, status
):
    id = (await game.engine.open_tournament(game.club, starts_at=clock.now + 60)).id
    for player in await game.players("ab"):
        await game.engine.enter(player, id)
    clock.jump(60 + late)
    await game.engine.tick()
    assert (await game.engine.tournament(id)).status == status


async def test_after_an_outage_of_over_an_hour_it_ends_by_chips_and_deals_nothing(game, clock):
    id = (await begun(game, prizes=[500])).id
    over = await game.finish((await game.ready((await game.engine.unfinished(game.club))[0].id)).id)
    await clock.run(3, game.engine)
    clock.jump(3601)
    await game.engine.tick()
    seen, winner = await game.engine.tournament(id), over.seats[over.result.winner].player
    assert (seen.ending, seen.winner, await game.chips(winner)) == ("outage", winner, [(1500, 0)])
    assert await game.engine.unfinished(game.club) == []


async def test_the_levels_stand_still_while_the_entrants_own_frontend_is_down(game, start, clock):
    web = (await start()).engine
    await web.attend("web")
    for player in await game.players("ab"):
        await game.engine.play_via(player, "web")
    id = (await begun(game, level_seconds=20)).id
    await clock.run(6, game.engine, web)
    await clock.run(60, game.engine)
    assert (await game.engine.tournament(id)).level == 1
    await clock.run(18, game.engine, web)
    assert (await game.engine.tournament(id)).level == 2


async def test_one_that_recurs_gives_way_to_another_in_play_and_comes_round_again(game, clock):
    engine, starts_at = game.engine, clock.now + 60
    with pytest.raises(InvalidInput, match="repeat needs starts_at"):
        await engine.open_tournament(game.club, repeat="daily")
    first = await engine.open_tournament(game.club, place="", starts_at=starts_at, repeat="daily")
    for player in await game.players("cd"):
        await engine.enter(player, first.id)
    await begun(game, place="")
    with refused("too_many_tournaments"):
        await engine.start_tournament(first.id)
    clock.jump(60)
    await engine.tick()
    following, _ = await engine.tournaments(game.club, unfinished=True)
    assert (await engine.tournament(first.id)).ending == "clash"
    assert (following.follows, following.starts_at) == (first.id, starts_at + 24 * 3600)
