"""Statistics, boards and seasons."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import accumulate, takewhile
from random import Random

import pytest

from showhand import BOTS, Archive, InvalidInput, Rules, rebuild
from showhand.core.ranking import ranking

pytestmark = pytest.mark.anyio
HOUR = 3600


async def play_at_random(game, clock, rng, hands):
    """Gives each finished hand's public view, its time and its season."""
    played, engine = [], game.engine
    for _ in range(hands):
        keys = rng.sample("abcde", rng.randint(2, 4))
        hand = await game.gather(keys, "quick")
        if rng.random() < 0.25:
            await engine.add_bot(hand.to_act[0], hand.id, "random")
        await game.ready(hand.id)
        while not (seen := await engine.view(hand.id)).over:
            mine = await engine.view(hand.id, seen.to_act[0])
            move = BOTS[rng.choice(["random", "random", "maniac", "rock"])](mine, rng)
            await engine.move(seen.to_act[0], hand.id, move)
        await engine.void((await engine.table(hand.venue.table)).id)
        played.append((seen, clock.now, (await engine.get_club(game.club)).season))
        if rng.random() < 0.1:
            await engine.new_season(game.club)
        clock.jump(rng.choice([1, 1, 5 * HOUR, 30 * HOUR]))
    return played


def within(period, played, now, zone, season):
    def local(at):
        return datetime.fromtimestamp(at, UTC) + timedelta(hours=zone)

    same = {
        "day": lambda at, _: local(at).date() == local(now).date(),
        "week": lambda at, _: local(at).isocalendar()[:2] == local(now).isocalendar()[:2],
        "season": lambda _, number: number == season,
        "all": lambda *_: True,
    }[period]
    return [hand for hand, at, number in played if same(at, number)]


def recount(player, hands):
    """From the public views alone."""
    mine = [
        (hand, at, s) for hand in hands for at, s in enumerate(hand.seats) if s.player == player
    ]
    nets = [hand.result.net[at] for hand, at, _ in mine]
    won = [(hand, seat) for hand, at, seat in mine if hand.result.winner == at]
    shown = [(seat.hole, *seat.up) for _, _, seat in mine if seat.hole]
    best = max(shown, key=lambda cards: (ranking(Rules()).strength(cards), cards), default=())
    return {
        "hands": len(mine),
        "wins": len(won),
        "net": sum(nets),
        "biggest_pot": max((hand.pot for hand, _ in won), default=0),
        "best_hand": best,
        "best_category": ranking(Rules()).category(best) if best else None,
        "folds": sum(seat.folded for _, _, seat in mine),
        "allins": sum(
            any((a.seat, a.move) == (at, "allin") for a in h.actions) for h, at, _ in mine
        ),
        "showdowns": len(shown),
        "showdown_wins": sum(bool(seat.hole) for _, seat in won),
        "graph": tuple(accumulate(nets)),
    }


def rivalries(player, hands):
    chips = Counter()
    for hand in hands:
        winner = hand.seats[hand.result.winner]
        for seat in hand.seats:
            if seat is not winner and not seat.bot and not winner.bot:
                chips[seat.player] += seat.stake * (winner.player == player)
                chips[winner.player] -= seat.stake * (seat.player == player)
    return chips


async def check_against_a_recount(game, played, now, zone):
    engine, players = game.engine, await game.players("abcde")
    season, everything = (await engine.get_club(game.club)).season, [hand for hand, *_ in played]
    for period in ("day", "week", "season", "all"):
        hands = within(period, played, now, zone, season)
        people_only = [hand for hand in hands if not any(seat.bot for seat in hand.seats)]
        lines = [
            (one["net"], id, one["hands"], one["wins"])
            for id in players
            if (one := recount(id, people_only))["hands"]
        ]
        board = await engine.board(game.club, period)
        assert [(s.net, s.player, s.hands, s.wins) for s in board.standings] == sorted(
            lines, reverse=True
        )
        ahead = [sum(line[0] > one.net for line in lines) for one in board.standings]
        assert [one.rank - 1 for one in board.standings] == ahead
        for offset in range(6):
            some = await engine.board(game.club, period, offset=offset, limit=2, player=players[0])
            assert (some.standings, some.size) == (board.standings[offset : offset + 2], len(lines))
        for player in players:
            stats, expected = await engine.stats(player, period), recount(player, hands)
            assert {name: getattr(stats, name) for name in expected} == expected
            own = next((one for one in board.standings if one.player == player), None)
            assert (await engine.board(game.club, period, player=player, limit=1)).own == own
            assert stats.rank == (own and own.rank)

    for player in players:
        stats, chips = await engine.stats(player), rivalries(player, everything)
        assert (stats.won_from.chips if stats.won_from else 0) == max(0, *chips.values())
        assert (stats.lost_to.chips if stats.lost_to else 0) == -min(0, *chips.values())
        wins = [one.net > 0 for one in await engine.history(player, limit=200)]
        run = len(list(takewhile(wins[0].__eq__, wins)))
        assert stats.streak == (run if wins[0] else -run)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
async def test_every_statistic_equals_a_plain_recount(start, clock, database, seed):
    game = await start({"starting_chips": 10**5}, rng=Random(seed))
    played = await play_at_random(game, clock, Random(seed), 25)
    clock.now = played[-1][1]
    await check_against_a_recount(game, played, clock.now, 8)
    rebuild(database)
    await check_against_a_recount(game, played, clock.now, 8)
    await game.engine.configure(game.club, {"utc_offset": -9.5})
    await check_against_a_recount(game, played, clock.now, -9.5)


async def test_a_season_keeps_its_final_table_and_leaves_the_wallets_alone(game, clock):
    await game.finish((await game.deal()).id)
    final, chips = (
        (await game.engine.board(game.club)).standings,
        await game.chips(*await game.players("ab")),
    )
    ended = await game.engine.new_season(game.club, by="Ann")
    assert (ended.number, ended.ended_at, ended.standings) == (1, clock.now, final)
    assert await game.chips(*await game.players("ab")) == chips
    running, first = await game.engine.seasons(game.club)
    assert (running.started_at, running.ended_at, first) == (clock.now, None, ended)
    await game.engine.ban(final[0].player)
    (left,) = (await game.engine.seasons(game.club))[1].standings
    assert (left.rank, left.player) == (1, final[1].player)
    assert [(await game.engine.board(game.club, one)).size for one in ("season", "all")] == [0, 1]


async def test_a_monthly_season_ends_at_the_clubs_midnight(game, clock):
    await game.engine.configure(game.club, {"monthly_seasons": True})
    february = datetime(2027, 2, 1, tzinfo=UTC).timestamp() - 8 * HOUR
    for now, season in ((february - 1, 1), (february + 60, 2), (february + 120, 2)):
        clock.now = now
        await game.engine.tick()
        assert (await game.engine.get_club(game.club)).season == season
    assert (await game.engine.seasons(game.club))[1].ended_at == february


async def test_a_void_hand_is_in_a_history_only_when_asked_for(game, clock, database):
    hand = await game.deal()
    await game.engine.void(hand.id)
    (player,) = hand.to_act
    assert await game.engine.history(player) == []
    assert [(one.hand, one.void) for one in await game.engine.history(player, void=True)] == [
        (hand.id, True)
    ]
    with Archive(database) as archive:
        assert (archive.stats(player).hands, archive.stats(player).streak) == (0, 0)
    with pytest.raises(InvalidInput, match="day, week, season, all"):
        await game.engine.stats(player, "year")


async def test_equal_scores_share_a_rank_on_every_page_of_every_board(game):
    engine, ranks = game.engine, [1, 1, 1, 4, 4, 4]
    for pair in ("ab", "cd", "ef"):
        await game.play((await game.deal(pair)).id, "fold")
    for offset in range(6):
        paged = (await engine.board(game.club, offset=offset, limit=3)).standings
        assert paged == await engine.ranked_leaderboard(game.club, offset=offset, limit=3)
        assert [one.rank for one in paged] == ranks[offset : offset + 3]
    assert sorted([(await engine.stats(one)).rank for one in await game.players("abcdef")]) == ranks
    assert [one.rank for one in (await engine.new_season(game.club)).standings] == ranks
