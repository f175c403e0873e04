"""Chinese for what an operator reads: help, errors and the doctor's findings.

These are written in English wherever they arise, in the core, the store or a library, and are
translated only as they are shown. So the code stays free of message keys, logs and programs always
get English, and a sentence that the phrasebook lacks is still shown, in English.

The files in `catalogue/phrases/` list each sentence with its translations:

    [[phrase]]
    en = "the card {card} is repeated"
    zh-Hans = "..."
    zh-Hant = "..."

What a placeholder matches is translated too, so "{place}: {cause}" covers any chain of places. Only
`{cause}` can match across a colon or a semicolon. Of two phrases that match, the wordier is used.
"""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from showhand.adapters.text.languages import Language

PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")

_LONGEST = 600  # longer text is not ours, and would be slow to match


def translate(text: str, language: Language) -> str:
    if language == "en" or len(text) > _LONGEST:
        return text
    line = " ".join(text.split())
    for pattern, phrase in _patterns():
        if found := pattern.fullmatch(line):
            facts = {name: translate(fact, language) for name, fact in found.groupdict().items()}
            return _filled_in(phrase[language], facts)
    return text


@cache
def phrases(name: str) -> list[Mapping[str, str]]:
    """Those of one file."""
    file = files(__package__) / "catalogue" / "phrases" / f"{name}.toml"
    return list(tomllib.loads(file.read_text("utf-8"))["phrase"])


@cache
def _patterns() -> list[tuple[re.Pattern[str], Mapping[str, str]]]:
    known = [*phrases("help"), *phrases("errors"), *phrases("libraries")]
    known.sort(key=lambda phrase: -len(PLACEHOLDER.sub("", phrase["en"])))
    return [(_pattern(phrase["en"]), phrase) for phrase in known]


def _pattern(english: str) -> re.Pattern[str]:
    parts = PLACEHOLDER.split(english)
    parts[0::2] = map(re.escape, parts[0::2])
    parts[1::2] = [
        "(?P<cause>.+)" if name == "cause" else f"(?P<{name}>(?:(?![:;] ).)+?)"
        for name in parts[1::2]
    ]
    return re.compile("".join(parts))


def _filled_in(translation: str, facts: Mapping[str, str]) -> str:
    """Unlike `str.format`, it leaves other braces alone, such as those of a JSON example."""
    return PLACEHOLDER.sub(lambda placeholder: facts[placeholder[1]], translation)
