"""The message catalogue, and which of its languages to speak.

Every TOML file in `catalogue/` is part of it. A message is a table with the three languages side by
side, and its key is the table's dotted path, whatever file it is in:

    [refusal.must_call]
    en = "You owe {owed}, so you cannot check."
    zh-Hans = "..."
    zh-Hant = "..."

A placeholder is a bare `{name}`, so that the web page can fill messages in as well.

An error, or any other `Sentence`, has its English in the code. The files in `catalogue/sentences/`
hold the other two languages in the same way.
"""

import locale
import os
import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from types import MappingProxyType
from typing import Any, Literal, get_args

from showhand.core.errors import sentence_of

Language = Literal["en", "zh-Hans", "zh-Hant"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

reworded: dict[str, Mapping[str, str]] = {}  # by language and key; see `rewording.py`

_CHINESE = {"zh", "chinese", "cmn", "yue"}
_SIMPLIFIED = {"hans", "simplified"}
_TRADITIONAL = {"hant", "traditional", "tw", "hk", "mo", "taiwan", "hong", "macao"}


@dataclass(frozen=True)
class Say:
    """Speaks one language: `say("refusal.must_call", owed=3)`."""

    language: Language = "en"
    symbols: bool = True  # whether the reader's screen has ♠ ♥ ♣ ♦

    def __call__(self, key: str, /, **facts: object) -> str:
        return messages(self.language)[key].format_map(facts)

    def tell(self, error: object) -> str:
        """An error or a `Sentence`. One that we have no translation for stays in English."""
        sentence = sentence_of(error)
        if self.language == "en" or not sentence.key or sentence.key not in translations():
            return str(sentence)
        facts = {name: self.tell(fact) for name, fact in sentence.facts.items()}
        return translations()[sentence.key][self.language].format_map(facts)

    def knows(self, key: str) -> bool:
        return key in messages(self.language)

    def listing(self, items: Iterable[object]) -> str:
        """Items with the language's own comma between them."""
        return self("comma").join(map(str, items))


@cache
def messages(language: Language) -> Mapping[str, str]:
    """The whole catalogue in one language, flat: dotted key to message."""
    ours = {key: entry[language] for key, entry in catalogue().items()}
    return MappingProxyType({**ours, **reworded.get(language, {})})


@cache
def catalogue() -> Mapping[str, Mapping[str, str]]:
    """Every message by its key, and then by language."""
    return _read(files(__package__) / "catalogue")


@cache
def translations() -> Mapping[str, Mapping[str, str]]:
    """The Chinese of every `Sentence` by its key, and then by language."""
    return _read(files(__package__) / "catalogue" / "sentences")


def _read(folder: Traversable) -> Mapping[str, Mapping[str, str]]:
    merged: dict[str, Mapping[str, str]] = {}
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            for key, entry in _entries(tomllib.loads(file.read_text("utf-8"))):
                if merged.setdefault(key, entry) is not entry:
                    raise ValueError(f"{file.name} repeats the message {key}")
    return merged


def _entries(table: dict[str, Any], *path: str) -> Iterator[tuple[str, Mapping[str, str]]]:
    if texts := {name: value for name, value in table.items() if isinstance(value, str)}:
        yield ".".join(path), texts
    for name, value in table.items():
        if name not in texts:
            yield from _entries(value, *path, name)


def language_of(tag: str) -> Language | None:
    """The language for a locale or a language tag (`zh_TW.UTF-8`, `zh-CN`), if we speak it."""
    first, *rest = re.split(r"[^a-z]+", tag.strip().lower())
    if first in _CHINESE:
        traditional = _TRADITIONAL.intersection(rest) and _SIMPLIFIED.isdisjoint(rest)
        return "zh-Hant" if traditional else "zh-Hans"
    return "en" if first in ("en", "english") else None


def system_language() -> Language:
    """The user's language, looked for where gettext looks, and then in Windows' settings."""
    tags = os.environ.get("LANGUAGE", "").split(":")
    names = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    tags.append(next(names, None) or locale.setlocale(locale.LC_CTYPE))
    return next(filter(None, map(language_of, tags)), "en")
