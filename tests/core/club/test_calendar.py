from datetime import datetime

import pytest

from showhand import InvalidInput, Settings
from showhand.core.club import calendar
from tests.core.club.people import NOON

LONDON = "Europe/London"


def at(text):
    return datetime.fromisoformat(text).timestamp()


def test_weeks_begin_on_monday_and_months_on_the_first_by_the_clubs_clock():
    monday = NOON + 3.5 * 86_400
    assert (calendar.week(monday - 1, "UTC+8"), calendar.week(monday, "UTC+8")) == (0, 1)
    assert calendar.week_began(monday + 5, "UTC+8") == monday
    assert calendar.next_month_begins(NOON, "UTC+8") == 31 * 86_400 - 8 * 3600
    assert calendar.next_month_begins(364 * 86_400, "UTC+0") == 365 * 86_400


def test_a_named_zone_has_its_summer_time():
    assert calendar.next_day_begins(at("2027-03-27T12:00Z"), LONDON) == at("2027-03-28T00:00Z")
    assert calendar.next_day_begins(at("2027-03-28T12:00Z"), LONDON) == at("2027-03-28T23:00Z")
    assert calendar.next_month_begins(at("2027-03-02T12:00Z"), LONDON) == at("2027-03-31T23:00Z")
    assert calendar.within((19, 23), at("2027-07-01T18:30Z"), LONDON)
    assert not calendar.within((19, 23), at("2027-01-01T18:30Z"), LONDON)


def test_a_day_whose_midnight_is_skipped_begins_when_the_clocks_jump():
    begins = calendar.next_day_begins(at("2024-09-07T12:00Z"), "America/Santiago")
    days = [calendar.day(now, "America/Santiago") for now in (begins - 1, begins)]
    assert (begins, days[1] - days[0]) == (at("2024-09-08T04:00Z"), 1)


def test_the_zone_that_was_set_last_counts():
    london = Settings().changed({"time_zone": "europe/london"})
    assert (Settings().zone, london.zone, london.changed({"tables": 2}).zone) == (
        "UTC+8",
        LONDON,
        LONDON,
    )
    assert london.changed({"utc_offset": -3.5}).zone == "UTC-3:30"


@pytest.mark.parametrize("name", ["", "Europe", "Mars/Olympus", "../UTC", "localtime", "8"])
def test_an_unknown_zone_is_refused(name):
    with pytest.raises(InvalidInput, match="no IANA name"):
        Settings().changed({"time_zone": name})
