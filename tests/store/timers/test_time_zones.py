"""A change of time zone gives nobody a second gift, takes none away, and ends no extra season."""

from datetime import datetime

import pytest

from showhand import Refused

pytestmark = pytest.mark.anyio
HOUR = 3600


def at(text):
    return datetime.fromisoformat(text).timestamp()


async def checks_in(game, player):
    try:
        return (await game.engine.check_in(player)).chips == 200
    except Refused as error:
        assert error.code == "checked_in"
        return False


async def test_no_zone_pays_a_second_gift_or_withholds_one_that_is_due(game, clock):
    engine, (a, b) = game.engine, await game.players("ab")
    await engine.configure(game.club, {"relief_times": 1})
    clock.now = at("2027-01-20T22:50+08:00")
    await engine.grant(a, -1000, key="broke")
    await engine.relief(a)
    assert [await checks_in(game, one) for one in (a, b)] == [True, True]
    for now, due in (("2027-01-20T23:10+08:00", (0, 0)), ("2027-01-21T00:10+08:00", (200, 1))):
        clock.now = at(now)
        for offset in (-12, -5, 7, 9, 14):
            await engine.configure(game.club, {"utc_offset": offset})
            gifts = await engine.gifts(a)
            assert (gifts.check_in, gifts.reliefs_left) == due


@pytest.mark.parametrize("zone", ["America/New_York", "Asia/Bangkok", "Pacific/Kiritimati"])
async def test_there_is_one_check_in_for_each_date_across_a_change_of_zone(game, clock, zone):
    hourly, daily = await game.players("ab")
    clock.now, paid = at("2027-01-20T16:00+08:00"), []
    assert [await checks_in(game, one) for one in (hourly, daily)] == [True, True]
    tzinfo = (await game.engine.configure(game.club, {"time_zone": zone})).settings.tzinfo
    for hours in range(4, 73, 4):
        clock.now += 4 * HOUR
        paid += [clock.now] * await checks_in(game, hourly)
        assert hours % 24 or await checks_in(game, daily)
    assert (len(paid), datetime.fromtimestamp(clock.now, tzinfo).day) == (3, 23)


@pytest.mark.parametrize(
    ("changed_at", "offset", "ended_at"),
    [
        ("2027-01-31T22:00+08:00", 14, "2027-01-31T22:00+08:00"),
        ("2027-01-31T22:00+08:00", -5, "2027-02-01T00:00-05:00"),
        ("2027-02-01T02:00+08:00", -5, "2027-02-01T00:00+08:00"),
    ],
)
async def test_each_month_ends_one_season(game, clock, changed_at, offset, ended_at):
    await game.engine.configure(game.club, {"monthly_seasons": True})
    clock.now = at(changed_at)
    await game.engine.configure(game.club, {"utc_offset": offset})
    for _ in range(4):
        clock.now += 12 * HOUR
        seasons = await game.engine.seasons(game.club)
    assert [one.ended_at for one in seasons] == [None, at(ended_at)]
    clock.now = at("2027-03-02T12:00Z")
    assert len(await game.engine.seasons(game.club)) == 3
