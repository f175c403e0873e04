"""Telling which encoding a file was saved in, from its bytes."""

import codecs
import re
from functools import cache

from showhand.adapters.text.languages import catalogue, system_language

# Python's codecs for what Windows saves on the mainland, in Taiwan and in Hong Kong.
LEGACY = {"gb18030": "GBK", "cp950": "Big5", "big5hkscs": "Big5"}

_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32-le",  # before UTF-16's, with which it begins
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
# Each standard puts its everyday characters in one range, and its punctuation in another.
_EVERYDAY = (
    ("gb2312", b"\xb0\xa1", b"\xd7\xf9"),
    ("gb2312", b"\xa1\xa1", b"\xa1\xbf"),
    ("gb2312", b"\xa3\xa1", b"\xa3\xfe"),
    ("big5", b"\xa4\x40", b"\xc6\x7e"),
    ("big5", b"\xa1\x40", b"\xa1\x7e"),
)


def wide_encoding(head: bytes) -> str | None:
    """UTF-16 shows by its BOM, or by the zero byte beside each ASCII character."""
    marked = next((name for bom, name in _BOMS.items() if head.startswith(bom)), None)
    if not marked and b"\0" not in head:
        return None

    def plain_share(encoding: str) -> float:
        plain = "".join(re.findall(r"[\t\r\n -~]", head.decode(encoding, "replace")))
        return len(plain.encode(encoding)) / len(head)

    best = marked or max("utf-16-le", "utf-16-be", key=plain_share)
    if head.endswith(b"\n") and not head.decode(best, "replace").endswith("\n"):
        # It ends as a line of narrow text does, so a stray byte or two must not settle it.
        return best if plain_share(best) > 0.5 else None
    return best if marked or plain_share(best) >= 0.2 else None


def legacy_encoding(sample: bytes) -> str:
    """GBK or Big5. Most bytes are valid in both, but the wrong one reads them as rare characters.

    If both readings are everyday Chinese, one that is all in the game's own words wins. After that
    the locale decides.
    """

    def merit(encoding: str) -> tuple[int, int, bool, bool]:
        chars = [char for char in sample.decode(encoding, "replace") if not char.isascii()]
        return (
            -chars.count("\ufffd"),
            sum(map(_is_everyday, chars)),
            _game_characters().issuperset(chars),
            (LEGACY[encoding] == "Big5") == (system_language() == "zh-Hant"),
        )

    return max(LEGACY, key=merit)


@cache
def _is_everyday(char: str) -> bool:
    return any(low <= char.encode(name, "ignore") <= high for name, low, high in _EVERYDAY)


@cache
def _game_characters() -> frozenset[str]:
    return frozenset("".join(text for entry in catalogue().values() for text in entry.values()))
