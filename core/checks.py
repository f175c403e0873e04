"""Checks for values that come from outside."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from typing import TypeVar

import msgspec
from msgspec import inspect

from showhand.core.errors import InvalidInput

T = TypeVar("T")

MAX_NAME = 32

# Emoji and several scripts cannot be spelled without the two joiners.
_JOINERS = "\u200c\u200d"
_UNPRINTABLE = frozenset({"Cc", "Cf", "Cs", "Co", "Zl", "Zp"})
# Letters and symbols by their category, yet drawn as nothing.
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"


def convert(data: object, kind: type[T], what: str = "setting") -> T:
    """Turn decoded JSON or TOML into `kind`, naming a wrong value or an unknown `what`."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at `$")
        place, parts = path.strip(".`"), _parts(inspect.type_info(kind))
        if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", problem, re.DOTALL):
            problem = f"unknown {what} {unknown[1][:80]!r}"
            for match in get_close_matches(unknown[1][:80], {name for name, _ in parts} - {""}, 1):
                problem += f" (did you mean {match!r}?)"
        elif problem.startswith("Invalid enum value"):
            for name, part in parts:
                if isinstance(part, inspect.LiteralType) and name == _last_name(place):
                    problem += f"; choose from {', '.join(map(str, part.values))}"
                    break
        raise InvalidInput(f"{place}: {problem}" if place else problem) from None
    except UnicodeError:
        raise InvalidInput("the text is not valid Unicode") from None


def _parts(kind: inspect.Type, name: str = "") -> Iterator[tuple[str, inspect.Type]]:
    """Every type within `kind`, with the name of the field that it is in."""
    yield name, kind
    match kind:
        case inspect.StructType():
            for field in kind.fields:
                yield from _parts(field.type, field.encode_name)
        case inspect.UnionType():
            for member in kind.types:
                yield from _parts(member, name)
        case inspect.DictType():
            yield from _parts(kind.value_type, name)
        case inspect.CollectionType():
            yield from _parts(kind.item_type, name)


def _last_name(path: str) -> str:
    return path.rpartition(".")[2].partition("[")[0]


def check_name(name: str) -> str:
    """A player's name: 1 to 32 printable characters, not blank."""
    if len(name) > MAX_NAME:
        raise InvalidInput(f"a name has at most {MAX_NAME} characters")
    if not all(map(_printable, name)):
        raise InvalidInput("a name has printable characters only")
    if not any(map(_visible, name)):
        raise InvalidInput("a name cannot be blank")
    return name


def tidy_name(nickname: str, fallback: str) -> str:
    """The nearest thing to a platform's nickname that `check_name` accepts."""
    name = "".join(filter(_printable, " ".join(nickname.split())))[:MAX_NAME].strip()
    return name if any(map(_visible, name)) else fallback


def _printable(char: str) -> bool:
    return char in _JOINERS or unicodedata.category(char) not in _UNPRINTABLE


def _visible(char: str) -> bool:
    return char not in _JOINERS + _FILLERS and unicodedata.category(char)[0] not in "ZM"


def check_text(what: str, text: str, most_bytes: int) -> str:
    """Text that every database can hold, of at most `most_bytes` in UTF-8."""
    if not isinstance(text, str):
        raise InvalidInput(f"{what} must be a string, not {type(text).__name__}")
    try:
        size = len(text.encode())
    except UnicodeError:
        raise InvalidInput(f"{what} is not valid Unicode") from None
    if size > most_bytes:
        raise InvalidInput(f"{what} has at most {most_bytes} bytes")
    if "\0" in text:
        raise InvalidInput(f"{what} cannot hold a NUL character")
    return text
