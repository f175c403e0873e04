"""What varies between two people who type the same thing: width, case, script and numerals."""

import re
from fractions import Fraction

_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
# Only the characters of our own words. NFKC is no use here: it would read "³" as 3.
_SIMPLIFIED = str.maketrans(
    "過棄蓋換開曬讓兩萬貳參陸億個籌碼紅塊鑽磚註準備來離電腦機簽補給濟餘額規則幫設"
    "發廢關閉啟網頁錄戰績週總賽報請辦記囉嘍唄樣靜詳細驗復覆複盤麼該幹這學點鐘時後"
    "禮號裡區間東倫紐約磯國從獎勵級認託連繼續榮譽",
    "过弃盖换开晒让两万贰叁陆亿个筹码红块钻砖注准备来离电脑机签补给济余额规则帮设"
    "发废关闭启网页录战绩周总赛报请办记啰喽呗样静详细验复复复盘么该干这学点钟时后"
    "礼号里区间东伦纽约矶国从奖励级认托连继续荣誉",
)
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"))
_PLAIN = {**_NARROW, **_SIMPLIFIED, **_INVISIBLE}
# No question mark: "梭?" asks, and must not bet.
_CLOSING = " .!~。｡…〜,、;"

_EVERYDAY = str.maketrans("〇两壹贰叁肆伍陆柒捌玖拾佰仟", "零二一二三四五六七八九十百千")
_DIGITS = "零一二三四五六七八九"
_UNITS = {"亿": 10**8, "万": 10**4, "千": 1000, "百": 100, "十": 10}
_SHORT_UNITS = {"k": 1000, "w": 10**4, "m": 10**6, "thousand": 1000, "million": 10**6}
_SCALES = {"百": 100, "千": 1000, "万": 10**4, "十万": 10**5, "百万": 10**6, "千万": 10**7}
_SCALES |= {"亿": 10**8, **_SHORT_UNITS}
_SCALED = re.compile(rf"([0-9]{{1,9}}(?:\.[0-9]{{1,8}})?) ?({'|'.join(_SCALES)})([0-9]?)")
NUMERALS = "0-9〇两壹贰叁肆伍陆柒捌玖拾佰仟廿" + _DIGITS + "".join(_UNITS)
"""Every character that can begin a number, for a regular expression's brackets."""


def plain(text: str) -> str:
    """Half-width, lower-case and in Simplified characters, with single spaces."""
    return " ".join(text.translate(_PLAIN).lower().split())


def bare(text: str) -> str:
    """`plain`, less a command's leading slash and any closing punctuation."""
    return plain(text).removeprefix("/").rstrip(_CLOSING).lstrip()


def read_number(text: str) -> int | None:
    """A whole number in `plain` text: `20`, `1,000`, `2k`, `1.5万`, `一百五`. None otherwise."""
    if re.fullmatch(r"[0-9]{1,15}|[1-9][0-9]{0,2}(,[0-9]{3}){1,4}", text):
        return int(text.replace(",", ""))
    if scaled := _SCALED.fullmatch(text):
        number = (Fraction(scaled[1]) + Fraction(int(scaled[3] or 0), 10)) * _SCALES[scaled[2]]
        return int(number) if number.denominator == 1 else None  # 2千5 is 2500
    numeral = text.translate(_EVERYDAY).replace("廿", "二十")
    if len(numeral) > 2 and numeral[-1] in _DIGITS and numeral[-2] in "万千百":
        numeral += {"万": "千", "千": "百", "百": "十"}[numeral[-2]]  # 一百五 is 150
    return _chinese(numeral, tuple(_UNITS))


def _chinese(numeral: str, units: tuple[str, ...]) -> int | None:
    if not units:
        return _DIGITS.index(numeral) if len(numeral) == 1 and numeral in _DIGITS else None
    unit, smaller = units[0], units[1:]
    head, found, tail = numeral.partition(unit)
    if not found:
        return _chinese(numeral, smaller)
    times = _chinese(head, smaller if unit in "万亿" else ()) if head or unit != "十" else 1
    rest = _chinese(tail.removeprefix("零"), smaller) if tail else 0
    return None if not times or rest is None else times * _UNITS[unit] + rest
