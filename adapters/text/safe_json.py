"""JSON from a stranger. Pass the result to `core.checks.convert` to give it a type."""

import json
import math
import re
from collections import Counter
from typing import NoReturn, TypeVar

from showhand.core.checks import convert
from showhand.core.errors import InvalidInput, Sentence, quoted, term

T = TypeVar("T")

MAX_DEPTH = 32
NOT_UTF8 = Sentence("this is not UTF-8 text; save it as UTF-8", key="not_utf8")
_MAX_DIGITS = 30
_TOO_DEEP = Sentence(
    "the JSON is nested more than {most} deep", key="json_too_deep", most=MAX_DEPTH
)


def decode_json(text: str | bytes) -> object:
    """Refuses broken JSON, absurd nesting, huge numbers and a key given twice, naming the cause."""
    try:
        value = json.loads(
            text.removeprefix("\ufeff") if isinstance(text, str) else text,
            parse_int=_integer,
            parse_float=_real,
            parse_constant=_constant,
            object_pairs_hook=_object,
        )
    except json.JSONDecodeError as error:
        raise InvalidInput(_syntax(error)) from None
    except UnicodeError:
        raise InvalidInput(NOT_UTF8) from None
    except RecursionError:
        raise InvalidInput(_TOO_DEEP) from None
    _check_depth(value, MAX_DEPTH)
    return value


def decode_as(text: str, kind: type[T]) -> T:
    """The same, and then as `kind`, naming a wrong value or an unknown field."""
    return convert(decode_json(text), kind, "field")


def position(line: object, column: object) -> Sentence:
    place = Sentence("column {column}", key="column", column=column)
    if line is None:
        return place
    return Sentence("line {line}, {column}", key="line_and_column", line=line, column=place)


def parsers_words(language: str, message: str) -> Sentence:
    """The standard parsers give no codes, so a message is its own key."""
    return term(message, f"{language}.{'_'.join(re.findall('[a-z]+', message.lower()))}")


def _syntax(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return Sentence("not valid JSON: it is empty", key="json_empty")
    if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
        return Sentence("not valid JSON: it is cut short", key="json_cut_short")
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if after.startswith(("//", "/*", "#")):
        problem = Sentence("a comment is not allowed", key="json_comment")
    elif re.match(r",\s*[]}]", before[-1:] + after) or re.match(r",\s*[]}]", after):
        problem = Sentence("a trailing comma is not allowed", key="json_trailing_comma")
    elif not after[0].isascii():
        problem = Sentence(
            "the character {after} is not allowed", key="json_stray_character", after=repr(after[0])
        )
    else:
        problem = parsers_words("json", error.msg[0].lower() + error.msg[1:].removesuffix(" at"))
    place = position(error.lineno if "\n" in error.doc else None, error.colno)
    return Sentence(
        "not valid JSON: {problem} at {place}", key="bad_json", problem=problem, place=place
    )


def _integer(text: str) -> int:
    return int(text) if len(text) <= _MAX_DIGITS else _too_large(text)


def _real(text: str) -> float:
    return float(text) if math.isfinite(float(text)) else _too_large(text)


def _too_large(text: str) -> NoReturn:
    raise InvalidInput(
        "the number that begins {text} is too large", key="number_too_large", text=text[:12]
    )


def _constant(text: str) -> NoReturn:
    raise InvalidInput("not valid JSON: {text} is not a number", key="json_not_a_number", text=text)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found = dict(pairs)
    if len(found) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise InvalidInput("the key {name} is given twice", key="json_key_twice", name=quoted(key))
    return found


def _check_depth(value: object, room: int) -> None:
    if isinstance(value, dict | list):
        if not room:
            raise InvalidInput(_TOO_DEEP)
        for item in value.values() if isinstance(value, dict) else value:
            _check_depth(item, room - 1)
