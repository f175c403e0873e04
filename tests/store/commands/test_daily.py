from random import Random

import pytest

from showhand import BOTS, OPERATOR, Archive, Move, NotFound, verify
from showhand.core.club import daily
from showhand.core.hand.views import view
from showhand.core.practice import fixed_chance
from tests.store.game import Game, refused

pytestmark = pytest.mark.anyio

DAY = 86_400


async def play(game, player, bot="caller", hands=5):
    """Gives the player's last view of each hand."""
    engine, views = game.engine, []
    for _ in range(hands):
        seen = await engine.play_daily(player)
        while not seen.over:
            if seen.options:
                seen = await engine.move(player, seen.id, await move_of(game, bot, seen))
            else:
                await engine.tick()
                seen = await engine.view(seen.id, player)
        views.append(seen)
    return views


async def move_of(game, bot, seen):
    if bot == "fold":
        return Move("keep" if seen.options.keep else "fold")
    state = (await game.engine._live.reader.hand(seen.id)).state
    return BOTS[bot](view(state, seen.seats[seen.seat].player), fixed_chance(state, seen.seat))


def story(seen):
    return seen.seal, seen.seat, [(seat.hole, seat.up) for seat in seen.seats], seen.actions


@pytest.mark.slow
async def test_two_who_play_alike_get_the_same_on_two_servers_and_through_a_restart(start):
    one, two = await start(rng=Random(1)), await start(rng=Random(2))
    a, b = await one.players("ab")
    first, second = await play(one, a), await play(two, b, hands=2)
    begun = await two.engine.play_daily(b)
    await two.engine.close()
    await two.engine.start()
    assert (await one.engine.play_daily(b)).id == begun.id  # as from another device
    second += await play(two, b, hands=3)
    assert list(map(story, first)) == list(map(story, second))
    today = await one.engine.daily(one.club, a)
    assert today.seals == tuple(seen.seal for seen in first) and len(set(today.seals)) == 5
    assert today.nets == tuple(seen.result.net[seen.seat] for seen in first)
    assert [(line.rank, line.score) for line in today.standings] == [(1, sum(today.nets))] * 2
    assert await one.chips(a, b) == [(1000, 0)] * 2
    with refused("deal_played"):
        await one.engine.play_daily(a)


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
class TestOneDatabase:
    async def test_no_other_club_or_day_has_the_same_deck(self, game, clock):
        other = Game(game.engine, (await game.engine.club("other")).id)
        seals = []
        for _ in range(2):
            for club in (game, other):
                seals.append((await game.engine.play_daily(*await club.players("a"))).seal)
            clock.jump(DAY)
        assert len(set(seals)) == 4

    async def test_until_the_day_ends_only_its_player_sees_a_hand(self, game, clock, database):
        engine, (a, b, c) = game.engine, await game.players("abc")
        hand, *_ = await play(game, a)
        await play(game, c, "fold")
        for viewer in (b, c, None, OPERATOR):
            for look in (engine.view, engine.notices, engine.export):
                with pytest.raises(NotFound):
                    await look(hand.id, viewer)
        with refused("todays_deal"):
            await engine.retry(a, hand.id, 0)
        with refused("deal_unplayed"):
            await engine.experts_daily(b)
        with Archive(database) as archive, refused("todays_deal"):
            archive.view(hand.id, a)
        assert await engine.log() == []
        unplayed, played = await engine.daily(game.club, b), await engine.daily(game.club, c)
        assert [(line.nets, line.hands) for line in unplayed.standings] == [((), ())] * 2
        assert [(len(line.nets), line.hands) for line in played.standings] == [(5, ())] * 2
        assert (unplayed.divided, played.divided in range(1, 6)) == (None, True)

        clock.jump(DAY)
        await engine.tick()
        (entry,) = await engine.log()
        assert (entry.kind, entry.daily) == ("daily", await engine.last_daily(game.club))
        for line in entry.daily.standings:
            records = [await engine.export(id) for id in line.hands]
            assert tuple(record.seal for record in records) == entry.daily.seals
            assert all(verify(record) for record in records)

    async def test_the_experts_result_is_what_a_member_who_plays_as_it_does_gets(self, game):
        (a,) = await game.players("a")
        await play(game, a, "expert")
        assert await game.engine.experts_daily(a) == (await game.engine.daily(game.club, a)).nets

    async def test_a_hand_that_spans_midnight_is_dropped_and_its_player_not_ranked(
        self, game, clock
    ):
        engine, (a,) = game.engine, await game.players("a")
        await play(game, a, "fold", hands=4)
        last = await engine.play_daily(a)
        clock.now = (await engine.daily(game.club)).ends
        with refused("hand_over"):
            await engine.move(a, last.id, Move("fold"))
        fresh = await engine.play_daily(a)
        assert (fresh.venue.practice.day, fresh.venue.practice.deal) == (
            last.venue.practice.day + 1,
            1,
        )
        assert (await engine.view(last.id)).void_reason == "expired"
        assert (await engine.last_daily(game.club)).standings == ()

    async def test_a_change_of_time_zone_neither_ends_a_day_nor_brings_one_back(self, game, clock):
        engine, (a,) = game.engine, await game.players("a")
        await play(game, a, "fold")
        today = await engine.daily(game.club)
        for zone in (14, -12):
            await engine.configure(game.club, {"utc_offset": zone})
            with refused("deal_played"):
                await engine.play_daily(a)
        clock.now = today.ends
        await engine.play_daily(a)
        following = await engine.daily(game.club)
        assert (following.day, following.ends) == (today.day + 1, today.ends + DAY + 20 * 3600)

    async def test_a_ban_stops_a_hand_and_takes_its_player_off_the_boards(self, game, clock):
        engine, (a, b, c) = game.engine, await game.players("abc")
        await play(game, a, "fold"), await play(game, b, "fold")
        begun = await engine.play_daily(c)
        await engine.ban(a), await engine.ban(c)
        with refused("banned"):
            await engine.move(c, begun.id, Move("fold"))
        with refused("banned"):
            await engine.play_daily(c)
        assert [line.player for line in await engine.daily_week(game.club)] == [b]
        clock.jump(DAY)
        await engine.tick()
        await engine.unban(a), await engine.ban(b)
        assert [line.player for line in (await engine.log())[0].daily.standings] == [b]

    async def test_the_week_adds_up_finished_days_since_monday(self, game, clock):
        engine, (a,), scores = game.engine, await game.players("a"), []
        for _ in range(4):  # from a Friday
            await play(game, a, "fold")
            scores.append((await engine.daily(game.club, a)).score)
            weekly = [(line.score, line.nets) for line in await engine.daily_week(game.club)]
            days = scores if len(scores) < 4 else scores[3:]
            assert weekly == [(sum(days), tuple(days))]
            clock.jump(DAY)


def test_equal_scores_share_a_rank_and_the_widest_spread_divides_the_field():
    nets = {"a": (1, 9, 0), "b": (1, -9, 0), "c": (2, 8, 0)}
    lines = daily.ranked(
        daily.DailyStanding(id, id, sum(one), nets=one) for id, one in nets.items()
    )
    assert [(line.player, line.rank) for line in lines] == [("a", 1), ("c", 1), ("b", 3)]
    assert (daily.most_divided(lines), daily.most_divided(lines[:1])) == (2, None)
