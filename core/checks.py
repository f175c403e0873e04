"""Checks for values that come from outside."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from typing import TypeVar

import msgspec
from msgspec import inspect

from showhand.core.errors import InvalidInput, Sentence, at, noun, quoted, sentence_of, term

T = TypeVar("T")

MAX_NAME = 32
NOT_UNICODE = Sentence("the text is not valid Unicode", key="not_unicode")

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
        raise invalid(error, kind, what) from None
    except UnicodeError:
        raise InvalidInput(NOT_UNICODE) from None


def invalid(error: msgspec.ValidationError, kind: type, what: str) -> InvalidInput:
    """msgspec gives its facts only inside its message, so they are read back from there."""
    text, _, path = str(error).partition(" - at `$")
    place, parts = path.strip(".`"), list(_parts(inspect.type_info(kind)))
    problem = sentence_of(error.__cause__ or text)
    if found := re.fullmatch(r"Object contains unknown field `(.*)`", text, re.DOTALL):
        problem = Sentence(
            "unknown {what} {name}",
            key="unknown_field",
            what=noun(what),
            name=quoted(found[1]),
        )
        for other in get_close_matches(found[1][:80], {name for name, _ in parts} - {""}, 1):
            problem = Sentence(
                "{problem} (did you mean {other}?)",
                key="did_you_mean",
                problem=problem,
                other=quoted(other),
            )
    elif found := re.fullmatch(r"Object missing required field (.*)", text):
        problem = Sentence(
            "Object missing required field {name}", key="missing_field", name=found[1]
        )
    elif found := re.fullmatch(r"Expected (`.*`), got (`.*`)", text):
        problem = Sentence(
            "Expected {wanted}, got {got}",
            key="wrong_type",
            wanted=_type(found[1]),
            got=_type(found[2]),
        )
    elif found := re.fullmatch(r"Expected (`.*`) ([<>].*)", text):
        problem = Sentence(
            "Expected {kind} {bound}", key="out_of_range", kind=_type(found[1]), bound=found[2]
        )
    elif found := re.fullmatch(r"Expected (`.*`) of length ([^,]*).*", text):
        problem = Sentence(
            "Expected {kind} of length {length}",
            key="wrong_length",
            kind=_type(found[1]),
            length=found[2],
        )
    elif found := re.fullmatch(r"Expected `str` matching regex (.*)", text):
        problem = Sentence(
            "Expected `str` matching regex {regex}", key="wrong_form", regex=found[1]
        )
    elif found := re.fullmatch(r"Invalid enum value (.*)", text, re.DOTALL):
        literals = {name: part for name, part in parts if isinstance(part, inspect.LiteralType)}
        if literal := literals.get(_last_name(place)):
            problem = Sentence(
                "Invalid enum value {value}; choose from {choices}",
                key="not_a_choice",
                value=found[1],
                choices=", ".join(map(str, literal.values)),
            )
    return InvalidInput(at(place, problem) if place else problem)


def _type(name: str) -> Sentence:
    return term(name, f"type.{name.strip('`').removesuffix(' | null')}")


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
        raise InvalidInput(
            "a name has at most {most} characters", key="name_too_long", most=MAX_NAME
        )
    if not all(map(_printable, name)):
        raise InvalidInput("a name has printable characters only", key="name_unprintable")
    if not any(map(_visible, name)):
        raise InvalidInput("a name cannot be blank", key="name_blank")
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
        raise InvalidInput(
            "{what} must be a string, not {kind}",
            key="text_wanted",
            what=noun(what),
            kind=type(text).__name__,
        )
    try:
        size = len(text.encode())
    except UnicodeError:
        raise InvalidInput(
            "{what} is not valid Unicode", key="text_not_unicode", what=noun(what)
        ) from None
    if size > most_bytes:
        raise InvalidInput(
            "{what} has at most {most_bytes} bytes",
            key="text_too_long",
            what=noun(what),
            most_bytes=most_bytes,
        )
    if "\0" in text:
        raise InvalidInput(
            "{what} cannot hold a NUL character", key="text_with_nul", what=noun(what)
        )
    return text
