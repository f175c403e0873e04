import asyncio

import pytest

from showhand import InvalidInput, NotFound
from tests.store.game import refused

pytestmark = pytest.mark.anyio


async def test_a_table_keeps_its_players_for_the_next_hand(game):
    first = await game.deal("abc")
    await game.finish(first.id)
    second = await game.engine.table(first.venue.table)
    assert (second.status, second.number, second.seal != first.seal) == ("gathering", 2, True)
    assert set(second.to_act) == {seat.player for seat in first.seats}
    assert (await game.engine.get_player(second.to_act[0])).hand == second.id
    assert (await game.engine.numbered(game.club, 1)).id == first.id
    assert await game.engine.unfinished(game.club) == [second]


async def test_five_who_join_at_once_all_sit_and_a_sixth_does_not(game):
    table = (await game.gather("a")).venue.table
    sits = (game.engine.sit(player, table) for player in await game.players("bcdef"))
    *seated, sixth = await asyncio.gather(*sits, return_exceptions=True)
    assert (len((await game.engine.table(table)).seats), sixth.code) == (5, "table_full")
    assert [outcome.table for outcome in seated] == [table] * 4


async def test_sitting_down_leaves_a_gathering_table_but_not_a_hand(game):
    old, new, playing = await game.gather("ab"), await game.gather("c"), await game.deal("de")
    a, b, d = await game.players("abd")
    with refused("table_playing"):
        await game.engine.sit(a, playing.venue.table)
    assert (await game.engine.get_player(a)).hand == old.id
    await game.engine.sit(a, new.venue.table)
    assert (await game.engine.sit(a, new.venue.table)).hand == new.id
    assert (await game.engine.view(old.id)).to_act == (b,)
    assert (await game.engine.get_player(a)).hand == new.id
    for command in (
        game.engine.open_table(d),
        game.engine.join_pool(d),
        game.engine.sit(d, new.venue.table),
    ):
        with refused("in_play"):
            await command


async def test_the_queue_sits_in_the_next_hand(game):
    hand = await game.deal()
    (late,) = await game.players("c")
    await game.engine.sit(late, hand.venue.table, queue=True)
    assert (await game.engine.get_player(late)).queued
    await game.play(hand.id, "fold")
    assert late in (await game.engine.table(hand.venue.table)).to_act
    assert not (await game.engine.get_player(late)).queued


@pytest.mark.slow
async def test_an_abandoned_table_expires_and_two_places_play_apart(game, clock):
    one = await game.gather("a", place="topic 1")
    await clock.run(300, game.engine)
    two = await game.gather("b", place="topic 2")
    a, c = await game.players("ac")
    with refused("table_open"):
        await game.engine.open_table(c, place="topic 1")
    await clock.run(300, game.engine)
    assert (await game.engine.table_at(game.club, "topic 1")).void_reason == "expired"
    assert await game.engine.table_at(game.club, "topic 2") == two
    assert await game.engine.table_at(game.club, "topic 3") is None
    assert (await game.engine.get_player(a)).hand is None
    with refused("table_closed"):
        await game.engine.sit(c, one.venue.table)
    assert (await game.engine.open_table(c, place="topic 1")).table != one.venue.table


async def test_a_pool_fills_then_plays_one_hand(game, clock):
    players = await game.players("abcdefg")
    for player in players[:6]:
        await game.engine.join_pool(player)
    await clock.run(2, game.engine)
    await game.engine.join_pool(players[6])
    assert await game.engine.pools(game.club) == {"classic": 7}
    await clock.run(2, game.engine)
    assert await game.engine.unfinished(game.club) == []
    await clock.run(1, game.engine)
    tables = await game.engine.unfinished(game.club)
    assert sorted(len(table.seats) for table in tables) == [3, 4]
    with refused("table_public"):
        await game.engine.sit(*await game.players("z"), tables[0].venue.table)
    with refused("in_play"):
        await game.engine.open_table(players[0])
    await clock.run(5, game.engine)
    for table in tables:
        await game.finish(table.id)
    assert await game.engine.unfinished(game.club) == []
    assert await game.engine.pools(game.club) == {}
    assert {(await game.engine.get_player(one)).last_hand for one in players} == {
        t.id for t in tables
    }


async def test_somebody_alone_in_a_pool_waits_then_is_sent_home(game, clock):
    a, b = await game.players("ab")
    await game.engine.join_pool(b)
    await game.engine.leave(b)
    await game.engine.join_pool(a)
    await clock.run(30, game.engine)
    assert (await game.engine.get_player(a)).pool == "classic"
    clock.jump(600)
    await game.engine.tick()
    with refused("not_seated"):
        await game.engine.leave(a)


async def test_a_pool_from_before_a_long_outage_is_not_dealt_in(game, clock):
    for player in await game.players("ab"):
        await game.engine.join_pool(player)
    clock.jump(86_400)
    await game.engine.tick()
    assert (await game.engine.unfinished(game.club), await game.engine.pools(game.club)) == ([], {})


async def test_keys_can_change_in_the_middle_of_a_hand(game):
    engine = game.engine
    hand = await game.deal(place="main")
    await engine.set_note(game.club, "message", "42")
    await engine.rekey_club(game.club, "supergroup")
    a = await engine.rekey_player(*await game.players("a"), "new a")
    assert (await engine.club("supergroup")).id == game.club
    assert (await engine.find_club("club"), await engine.find_player(game.club, "a")) == (
        None,
        None,
    )
    assert await engine.player(game.club, "new a", "A") == a
    assert await engine.table_at(game.club, "main") == hand
    assert await engine.notes(game.club) == {"message": "42"}
    with refused("key_taken"):
        await engine.rekey_player(a.id, "b")
    with refused("key_taken"):
        await engine.rekey_club((await engine.club("other")).id, "supergroup")


async def test_clubs_are_apart(game):
    table = (await game.gather("a")).venue.table
    stranger = await game.engine.player((await game.engine.club("other")).id, "a", "A")
    with pytest.raises(NotFound):
        await game.engine.sit(stranger.id, table)
    assert (await game.engine.view((await game.engine.open_table(stranger.id)).hand)).number == 1


async def test_new_settings_apply_from_the_next_hand_and_bad_ones_not_at_all(game):
    hand = await game.deal()
    await game.engine.configure(game.club, {"rooms": {"classic": {"ante": 5}}})
    await game.engine.configure(game.club, {"rooms": {"classic": {"cap": 50}}})
    with pytest.raises(InvalidInput, match="must be above ante"):
        await game.engine.configure(game.club, {"rooms": {"classic": {"cap": 5}}})
    assert (await game.play(hand.id, "fold")).result.pot == 4
    rules = (await game.engine.table(hand.venue.table)).rules
    assert (rules.ante, rules.cap) == (5, 50)
    assert (await game.engine.configure(game.club, None)).settings.room("classic").ante == 2


async def test_notes_are_kept_replaced_and_deleted(game):
    for key, value in [("a", "1"), ("b", "'; --"), ("a", "二"), ("c", "3"), ("c", None)]:
        await game.engine.set_note("bot", key, value)
    assert await game.engine.notes("bot") == {"a": "二", "b": "'; --"}
    assert await game.engine.notes("bot", after="a") == {"b": "'; --"}
    assert await game.engine.note("other", "a") is None
    with pytest.raises(InvalidInput, match="4096"):
        await game.engine.set_note("bot", "a", "x" * 4097)


@pytest.mark.parametrize("id", ["", "a" * 18, "\0", "\ud800", "x" * 10_000], ids=range(5))
async def test_an_unknown_id_is_not_found(game, id):
    engine, (a,) = game.engine, await game.players("a")
    one = engine.view, engine.table, engine.get_player, engine.get_club, engine.leave, engine.void
    one += engine.history, engine.leaderboard, engine.check_in, engine.export, engine.unfinished
    for call in (
        *(f(id) for f in one),
        engine.sit(a, id),
        engine.open_table(a, id),
        engine.numbered(id, 2**70),
    ):
        with pytest.raises(NotFound):
            await call


async def test_a_new_name_shows_from_the_next_hand(game):
    hand = await game.deal()
    await game.engine.player(game.club, "a", "阿强")
    await game.play(hand.id, "fold")
    seats = (await game.engine.table(hand.venue.table)).seats
    assert {seat.name for seat in seats} == {"阿强", "B"}
