"""What a chat group needs: several tables, early moves, seats on the web, and an off switch."""

from contextlib import aclosing

import pytest

from showhand import Move, NotFound, notices
from tests.store.game import refused

pytestmark = pytest.mark.anyio


async def fill(engine, player, hand):
    while (await engine.view(hand)).vacancy:
        await engine.add_bot(player, hand)


async def test_a_place_has_numbered_tables_up_to_the_clubs_limit(start):
    game = await start({"tables": 2})
    engine, (a, b, c, d) = game.engine, await game.players("abcd")
    first = await engine.open_table(a, place="", another=True)
    with refused("table_open"):  # it has a seat for them
        await engine.open_table(b, place="", another=True)
    await fill(engine, a, first.hand)
    second = await engine.open_table(b, place="", another=True)
    with refused("too_many_tables"):
        await engine.open_table(c, place="", another=True)
    assert [one.venue.number for one in await engine.tables(game.club)] == [1, 2]
    assert (await engine.join(c, place="", number=2)).table == second.table
    assert (await engine.join(d, place="")).table == second.table
    with pytest.raises(NotFound):
        await engine.join(d, number=3)
    assert (await engine.table_at(game.club, "")).id == first.hand
    await engine.leave(a)
    assert (await engine.table_at(game.club, "")).id == second.hand
    await fill(engine, b, second.hand)
    again = await engine.open_table(a, place="", another=True)
    assert ((await engine.view(again.hand)).venue.number, again.table != first.table) == (1, True)


async def test_early_moves_survive_a_restart_and_are_made_in_one_go(start):
    game = await start()
    hand = await game.deal("abcd")
    bet = await game.engine.move(*hand.to_act, hand.id, Move("raise", 3))
    at = next(at for at, seat in enumerate(bet.seats) if seat.player == bet.to_act[0])
    awaited, third, fourth = (bet.seats[(at + n) % 4].player for n in range(3))
    public = await game.engine.view(hand.id)
    with refused("not_your_turn"):
        await game.engine.move(third, hand.id, Move("call"))
    for player, kind in ((fourth, "call"), (third, "call"), (fourth, "fold")):
        mine = await game.engine.move(player, hand.id, Move(kind), version=bet.version, early=True)
        assert (mine.held.kind, mine.version) == (kind, bet.version)
    assert await game.engine.view(hand.id) == public
    await game.engine.close()

    game = await start()
    after = await game.engine.move(awaited, hand.id, Move("call"))
    assert [action.move for action in after.actions] == ["raise", "call", "call", "fold"]


async def test_a_held_move_can_be_taken_back(game):
    hand = await game.deal()
    (second,) = {seat.player for seat in hand.seats} - set(hand.to_act)
    await game.engine.move(second, hand.id, Move("fold"), early=True)
    assert (await game.engine.withdraw_move(second, hand.id)).held is None
    assert (await game.play(hand.id, "check")).to_act == (second,)


@pytest.mark.parametrize(("down", "timed_out"), [("host", True), ("web", False)])
async def test_only_the_awaited_players_own_frontend_can_have_an_outage(
    game, clock, down, timed_out
):
    hand = await game.deal()
    await game.engine.attend("web")
    await game.engine.play_via(*hand.to_act, "web")
    game.engine.suspend(down)
    await clock.run(100, game.engine)
    assert (await game.engine.view(hand.id)).over == timed_out


async def test_a_chat_player_is_not_folded_while_only_the_web_is_up(game, clock):
    hand = await game.deal()
    await game.engine.attend("web")
    await game.engine.play_via(*hand.to_act, "web")
    game.engine.suspend("host")
    await clock.run(10, game.engine)
    await game.play(hand.id, "check")
    await clock.run(200, game.engine)
    assert (await game.engine.view(hand.id)).status == "playing"


async def test_the_webs_server_does_not_time_out_a_chat_player_whose_prompt_is_held(start, clock):
    chat, web = await start(), await start(frontend="web")
    hand = await chat.deal()
    (other,) = {seat.player for seat in hand.seats} - set(hand.to_act)
    await web.engine.play_via(other, "web")
    chat.engine.hold(hand.id)
    await clock.run(100, web.engine, chat.engine)
    seen = await web.engine.view(hand.id)
    assert (seen.to_act, seen.away) == (hand.to_act, ())


async def test_closing_a_club_gives_every_stake_back_and_refuses_play_until_it_reopens(game):
    engine, (e,) = game.engine, await game.players("e")
    await game.deal(place=""), await game.gather("cd"), await engine.join_pool(e)
    tournament = await engine.open_tournament(game.club)
    await engine.close_club(game.club, by="Ann")
    assert (await engine.unfinished(game.club), await engine.pools(game.club)) == ([], {})
    assert (await engine.tournament(tournament.id)).status == "cancelled"
    assert await game.chips(*await game.players("ab")) == [(1000, 0)] * 2
    for call in (engine.open_table(e), engine.check_in(e)):
        with refused("club_closed"):
            await call
    await engine.reopen_club(game.club, by="Bob")
    await engine.open_table(e)
    acts = [(act.by, act.kind) for act in await engine.acts(game.club)]
    assert acts == [("Bob", "reopen_club"), ("Ann", "close_club")]


async def test_a_table_whose_room_has_gone_from_the_configuration_closes_after_its_hand(start):
    game = await start({"rooms": {"high": {"base": 2}}})
    hand = await game.deal(room="high")
    await game.engine.close()
    game = await start()
    async with aclosing(game.engine.watch_table(hand.venue.table)) as updates:
        await anext(updates)
        await game.play(hand.id, "fold")
        assert [update.view.status async for update in updates] == ["finished"]
    assert await game.engine.unfinished(game.club) == []


async def test_a_table_is_told_who_was_removed_by_an_admin_and_who_just_left(game):
    hand = await game.gather("abcde")
    kicked, banned, leaver, *_ = hand.to_act
    await game.engine.kick(kicked)
    await game.ready(hand.id)
    await game.engine.ban(banned)
    await game.engine.leave(leaver)
    told = await game.engine.notices(hand.id)
    assert [one.reason for one in told if isinstance(one, notices.Left)] == ["removed"]
    assert [one.removed for one in told if isinstance(one, notices.WalkedOut)] == [True, False]


async def test_a_ban_in_mid_hand_loses_no_chips_and_takes_the_player_off_the_boards(game):
    engine = game.engine
    first = await game.finish((await game.deal("abc")).id)
    hand = await game.ready((await engine.table(first.venue.table)).id)
    (cheat,) = hand.to_act
    token = await engine.sign_in(cheat)
    await engine.ban(cheat, by="Ann")
    await game.finish(hand.id)
    assert sum(map(sum, await game.chips(*await game.players("abc")))) == 3000
    assert ((await engine.board(game.club)).size, await engine.find_token(token)) == (2, None)
    assert cheat not in [one.id for one in await engine.leaderboard(game.club)]
    for call in (
        engine.sit(cheat, hand.venue.table),
        engine.check_in(cheat),
        engine.sign_in(cheat),
    ):
        with refused("banned"):
            await call
    await engine.unban(cheat, by="Ann")
    assert (await engine.board(game.club)).size == 3


async def test_a_member_who_left_is_back_on_the_boards_when_they_return(game):
    await game.finish((await game.deal()).id)
    await game.engine.remove_member(*await game.players("a"))
    assert [one.name for one in (await game.engine.board(game.club)).standings] == ["B"]
    await game.players("a")
    assert (await game.engine.board(game.club)).size == 2


async def test_a_players_watcher_hears_of_another_servers_grant(start):
    game, other = await start(), await start()
    (a,) = await game.players("a")
    async with aclosing(game.engine.watch_player(a)) as changes:
        assert (await anext(changes)).chips == 1000
        await other.engine.grant(a, 5, key="1")
        await game.engine.tick()
        assert (await anext(changes)).chips == 1005
