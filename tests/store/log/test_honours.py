from collections import Counter, defaultdict
from random import Random

import pytest

from showhand import Entrant, Move, Rules, rebuild
from showhand.core import honours
from showhand.core.bots import BOTS
from showhand.core.hand.commands import Play
from showhand.core.hand.decide import decide, stacked
from showhand.core.hand.views import view
from tests.store.commands.test_daily import play

pytestmark = pytest.mark.anyio

DAY = 86_400


def earned(*hands, folds=False, bot=None):
    """Everybody calls to the end, or else the first to act at the last card folds."""
    cards = [hand.split() for hand in hands]
    entrants = [Entrant(str(n), "name", bot, 1000) for n in range(len(cards))]
    _, state = stacked(
        Rules(), entrants, [card for row in zip(*cards, strict=True) for card in row]
    )
    while not state.over:
        player = state.players[state.waiting[0]]
        called = BOTS["caller"](view(state, player), Random())
        _, state = decide(
            state, Play(player, Move("fold") if folds and state.card == 5 else called), 0
        )
    return set(honours.of_hand(view(state)))


def test_what_a_showdown_earns():
    royal, quads, pair = "As Ks Qs Js Ts", "8s 8h 8c 8d 9d", "Ah Ad Kh Qh 9h"
    assert earned(royal, pair) == {("0", "straight_flush")}
    assert earned(royal, quads) == {("0", "straight_flush"), ("0", "comeback"), ("1", "quads")}
    assert earned("Kc Kd Qd Jd Td", pair) == set()
    five = "Kc Kd Qd Jd Td", pair, "8s 8h Qs Js Ts", "8c 8d Qc Jc Tc", "9s 9c Ks Jh Th"
    assert earned(*five) == {("1", "full_table")}


def test_cards_that_the_table_never_saw_and_computers_earn_nothing():
    hands = "As Ks Qs Js Ts", "8s 8h 8c 8d 9d"
    assert earned(*hands, folds=True) == earned(*hands, bot="easy") == set()


def test_a_podium_place_must_leave_somebody_behind():
    assert (
        list(honours.of_season([("a", 1)])) == list(honours.of_season([("a", 1), ("b", 1)])) == []
    )
    assert list(honours.of_season([("a", 1), ("b", 2), ("c", 2), ("d", 4), ("e", 5)])) == [
        ("a", "season_champion"),
        ("b", "season_podium"),
        ("c", "season_podium"),
    ]


def test_a_run_of_days_is_honoured_once_even_if_a_day_is_told_late():
    assert list(honours.of_another_day(range(6), 6)) == ["week_run"]
    assert list(honours.of_another_day(range(7), 7)) == []
    assert list(honours.of_another_day([0, 1, 2, 3, 4, 6], 5)) == ["week_run"]
    assert list(honours.of_another_day(range(5), 6)) == []
    assert list(honours.of_another_day(range(29), 29)) == ["month_run"]


def recount(log):
    times, days = Counter(), defaultdict(set)
    for entry in log:
        if entry.view:
            times.update(honours.of_hand(entry.view))
            for seat in entry.view.seats if entry.view.result else ():
                days[seat.player].add(entry.day)
        elif entry.daily:
            times.update(honours.of_day(entry.daily))
            for line in entry.daily.standings:
                days[line.player].add(entry.day)
        elif entry.season:
            times.update(honours.of_season([(s.player, s.rank) for s in entry.season.standings]))
        else:
            times.update(honours.of_tournament(entry.tournament))
    for player, played in days.items():
        begins = [day for day in played if day - 1 not in played]
        times[player, "week_run"] += sum(played >= set(range(day, day + 7)) for day in begins)
    return +times


@pytest.mark.slow
async def test_the_honours_of_a_week_equal_a_recount_before_and_after_rebuild(
    start, clock, database
):
    game = await start(rng=Random(1))
    engine, players = game.engine, await game.players("abcde")
    a, b, *_ = players

    async def held():
        found = [one for player in players for one in await engine.honours(player)]
        return Counter({(one.player, one.kind): one.times for one in found})

    tournament = await engine.open_tournament(game.club, room="quick", chips=4)
    await engine.enter(a, tournament.id), await engine.enter(b, tournament.id)
    await engine.start_tournament(tournament.id)
    while (await engine.tournament(tournament.id)).status == "playing":
        await clock.run(3, engine)
        for hand in await engine.unfinished(game.club):
            await game.finish((await game.ready(hand.id)).id)
    for day in range(7):
        if day == 3:
            await play(game, a, "fold"), await play(game, b)
        else:
            hand = await game.finish((await game.deal("abcde" if day == 0 else "ab", "quick")).id)
            await engine.void((await engine.table(hand.venue.table)).id)
        clock.jump(DAY)
        await engine.tick()
    await engine.new_season(game.club)

    expected = recount(await engine.log(limit=200))
    assert {kind for _, kind in expected} >= {"champion", "season_champion", "day_best", "week_run"}
    assert await held() == expected
    news = await engine.new_honours(game.club)
    assert {(one.player, one.kind) for one in news} == expected.keys()
    assert await engine.new_honours(game.club, after=news[-1].cursor) == []
    best = {id: found[0].kind for id in players if (found := await engine.honours(id))}
    assert await engine.best_honours(players) == best
    await engine.rewind_follower("showhand honours")
    assert await held() == expected
    await engine.close()
    rebuild(database)
    await engine.start()
    assert await held() == expected
