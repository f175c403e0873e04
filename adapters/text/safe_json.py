"""JSON from a stranger. Pass the result to `core.checks.convert` to give it a type."""

import json
import math
import re
from collections import Counter
from typing import NoReturn, TypeVar

from showhand.core.checks import convert
from showhand.core.errors import InvalidInput

T = TypeVar("T")

MAX_DEPTH = 32
_MAX_DIGITS = 30
_TOO_DEEP = f"the JSON is nested more than {MAX_DEPTH} deep"


def decode_json(text: str) -> object:
    """Refuses broken JSON, absurd nesting, huge numbers and a key given twice, naming the cause."""
    try:
        value = json.loads(
            text,
            parse_int=_integer,
            parse_float=_real,
            parse_constant=_constant,
            object_pairs_hook=_object,
        )
    except json.JSONDecodeError as error:
        raise InvalidInput(_syntax(error)) from None
    except RecursionError:
        raise InvalidInput(_TOO_DEEP) from None
    _check_depth(value, MAX_DEPTH)
    return value


def decode_as(text: str, kind: type[T]) -> T:
    """The same, and then as `kind`, naming a wrong value or an unknown field."""
    return convert(decode_json(text), kind, "field")


def _syntax(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return "not valid JSON: it is empty"
    if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
        return "not valid JSON: it is cut short"
    line = f"line {error.lineno}, " if "\n" in error.doc else ""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if after.startswith(("//", "/*", "#")):
        problem = "a comment is not allowed"
    elif re.match(r",\s*[]}]", before[-1:] + after) or re.match(r",\s*[]}]", after):
        problem = "a trailing comma is not allowed"
    elif not after[0].isascii():
        problem = f"the character {after[0]!r} is not allowed"
    else:
        problem = error.msg.removesuffix(" at")
    return f"not valid JSON: {problem[0].lower()}{problem[1:]} at {line}column {error.colno}"


def _integer(text: str) -> int:
    return int(text) if len(text) <= _MAX_DIGITS else _too_large(text)


def _real(text: str) -> float:
    return float(text) if math.isfinite(float(text)) else _too_large(text)


def _too_large(text: str) -> NoReturn:
    raise InvalidInput(f"the number that begins {text[:12]} is too large")


def _constant(text: str) -> NoReturn:
    raise InvalidInput(f"not valid JSON: {text} is not a number")


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found = dict(pairs)
    if len(found) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise InvalidInput(f"the key {key[:80]!r} is given twice")
    return found


def _check_depth(value: object, room: int) -> None:
    if isinstance(value, dict | list):
        if not room:
            raise InvalidInput(_TOO_DEEP)
        for item in value.values() if isinstance(value, dict) else value:
            _check_depth(item, room - 1)
