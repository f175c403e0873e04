"""Times and amounts as admins type them."""

from datetime import datetime
from zoneinfo import ZoneInfo

from showhand.adapters.text import typed_terms
from showhand.adapters.text.typing_habits import plain

LONDON = ZoneInfo("Europe/London")
NOW = datetime(2027, 3, 25, 15, tzinfo=LONDON)  # a Thursday, three days before summer time


def start(text):
    found = typed_terms.find_start(text, NOW)
    assert not found or not found.rest.strip()
    return (
        found
        and f"{datetime.fromtimestamp(found.at, LONDON):%d %H:%M} {found.repeat or ''}".strip()
    )


def check(read, table):
    """Each key is several texts, parted by bars, that must be read alike."""

    def outcome(text):
        try:
            return read(plain(text))
        except typed_terms.TwoReadings as unclear:
            return f"{unclear.facts['one']} or {unclear.facts['other']}"

    expected = {text: value for texts, value in table.items() for text in texts.split("|")}
    assert {text: outcome(text) for text in expected} == expected


def test_a_start_is_the_time_meant_or_a_question():
    check(
        start,
        {
            "晚上8点|8pm|8 P.M.|20:00|20点|今晚八點|tonight 8:00|今天8点|下午8点整": "25 20:00",
            "20点半|晚上八点三十分|8:30pm|２０：３０|晚8点半": "25 20:30",
            "晚上九点零五分|21点05": "25 21:05",
            "明天八点|明早8点|08:00|8am|tomorrow 8am|早上8点": "26 08:00",
            "明晚8点|明天晚上8点|周五20:00|friday 8pm|8pm on fri": "26 20:00",
            "星期五晚上八点|3月26日 20:00": "26 20:00",
            "晚上12点|midnight|24:00|0点|今晚12点|12am": "26 00:00",
            "中午12点|noon|12pm|12:00": "26 12:00",
            "今晚1点|凌晨1点": "26 01:00",
            "周日 20:00|禮拜天20點": "28 20:00",
            "周四 14:00|下周四 14:00": "01 14:00",
            "10分钟后|in 10 min": "25 15:10",
            "半小时后": "25 15:30",
            "每周五 20:30|每週五晚上8點半|every friday 20:30|fridays 8:30pm": "26 20:30 weekly",
            "每天 20:30|每晚8点半|daily 20:30|every day 8:30pm": "25 20:30 daily",
            "8点|8:00|8 o'clock|每周五8点": "08:00 or 20:00",
            "明天3点": "03:00 or 15:00",
            "25:00|20:61|120:30|今天14:00|上午20点|2月30日 20:00|friday|1000": None,
        },
    )


def test_hours_of_play_are_the_hours_meant_or_a_question():
    check(
        typed_terms.read_hours,
        {
            "7pm-11pm|7-11pm|晚上7点到11点|19-23|19 23|from 19:00 to 23:00|晚上七點至十一點": (
                19,
                23,
            ),
            "20:00到2:00|晚上8点到2点|8pm-2am|20-2|晚上8点到凌晨2点": (20, 2),
            "9-17|9-5pm|9am-5|早上9点到下午5点": (9, 17),
            "8-23": (8, 23),
            "07:00-11:00|7am-11am": (7, 11),
            "晚上7点到12点|7pm to midnight|19-24|19-0": (19, 24),
            "0-24": (0, 24),
            "7-11|7点到11点": "07:00-11:00 or 19:00-23:00",
            "8点到晚上11点": "08:00-23:00 or 20:00-23:00",
            "19:30-23:00|19-99|19|19-20-21|19-19|evenings": None,
        },
    )


def test_a_comma_parts_amounts_or_groups_digits_and_is_never_guessed():
    check(
        typed_terms.read_amounts,
        {
            "1000,500|1,000, 500|1千、五百|1k/500|1000，500|1,000 500": [1000, 500],
            "5,10,20|[5, 10, 20]": [5, 10, 20],
            "1,500": [1500],
            "1,000,000": [10**6],
            "500，300，100|500,300,100": "500 300 100 or 500300100",
            "1,000,500": "1000 500 or 1000500",
            "lots|1.5|-5|" + "100," * 90 + "x": None,
        },
    )


def test_a_length_of_time_has_its_unit():
    check(
        typed_terms.read_seconds,
        {"3m|3 min|3分鐘|三分钟|180s": 180, "半小时|0.5h": 1800, "3|3k": None},
    )


def test_a_zone_is_a_name_a_city_or_an_offset():
    check(
        typed_terms.read_zone,
        {
            "Europe/London|london|倫敦": "Europe/London",
            "New York|纽约": "America/New_York",
            "北京时间": "Asia/Shanghai",
            "8|+8|UTC+8|GMT+08:00|+0800|東八區": 8,
            "-3:30|utc-3.5|-330": -3.5,
            "UTC": 0,
            "EST|CST|Europe|../utc": None,
        },
    )
