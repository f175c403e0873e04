"""TOML as people write it by hand, with `${NAME}` filled in from the environment."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from showhand.adapters.text.safe_json import parsers_words, position
from showhand.core.errors import InvalidInput, Sentence, at, with_cure

_VARIABLE = re.compile(r"\$\{([A-Za-z_][A-Za-z0-9_]*)\}")
_SHELL_VARIABLE = re.compile(r"\$(env:)?[A-Za-z_]\w*|%[A-Za-z_]\w*%")
_LOOK_ALIKE = re.compile("[“”‘’【】。！-～]")  # from chat apps and input methods
_QUOTED = re.compile(r""""[^"]*"|'[^']*'""")
_QUOTED_OR_ODD_SPACE = re.compile(r"""("(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?)|[\u00a0\u200b\u3000]""")


def decode_toml(text: str, environment: Mapping[str, str], warn: Callable[[str], None]) -> Any:
    """Broken TOML is refused with its place and, for the usual slips, with the cure."""

    def expanded(value: object, place: str) -> object:
        match value:
            case str():
                return _filled_in(value, place[1:], environment, warn)
            case list():
                return [expanded(item, place) for item in value]
            case dict():
                return {key: expanded(value[key], f"{place}.{key}") for key in value}
        return value

    try:
        return expanded(_loaded(text), "")
    except tomllib.TOMLDecodeError as error:
        cause, _, where = str(error).rpartition(" (at ")
        place, line = Sentence("end of document", key="end_of_document"), text.rpartition("\n")[2]
        if numbers := re.findall(r"\d+", where):
            place, line = position(*numbers), text.split("\n")[int(numbers[0]) - 1]
        problem = Sentence(
            "not valid TOML: {cause} (at {place})",
            key="bad_toml",
            cause=parsers_words("toml", cause),
            place=place,
        )
        cure = next(_cures(line), None)
        raise InvalidInput(with_cure(problem, cure) if cure else problem) from None
    except InvalidInput:
        raise
    except (RecursionError, ValueError):
        raise InvalidInput(
            "not valid TOML: a value is too long or nested too deep", key="toml_too_deep"
        ) from None


def _loaded(text: str) -> dict[str, Any]:
    """Web pages and input methods put in spaces that look plain, but that TOML does not take."""
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(_QUOTED_OR_ODD_SPACE.sub(lambda found: found[1] or " ", text))


def _cures(line: str) -> Iterator[str]:
    """For a line that is not TOML, likeliest first. None quotes a value, which may be a secret."""
    outside_quotes = _QUOTED.sub('""', line).partition("#")[0]
    key, equals, value = outside_quotes.partition("=")
    yield from _look_alikes(outside_quotes)
    if equals or key.lstrip().startswith("["):
        for name in map(str.strip, re.split(r"[.\[\]]", key[:200])):
            if not re.fullmatch('[A-Za-z0-9_"-]*', name):
                yield Sentence(
                    'put the name in quotes, as "{name}"', key="toml_quote_name", name=name[:40]
                )
    if re.search(r'"[^"]*\\', line):
        yield Sentence("put a path with backslashes in single quotes", key="toml_backslashes")
    yield from _look_alikes(line)
    if re.match(r"\s*(True|False|TRUE|FALSE|yes|no|on|off)\s*$", value):
        yield Sentence("write true or false", key="toml_booleans")
    if re.match(r"\s*([^\W\d]|\$|\d+[.:]\d*[.:A-Za-z])", value):
        yield Sentence("put text in quotes", key="toml_quote_text")


def _look_alikes(text: str) -> Iterator[str]:
    if stray := _LOOK_ALIKE.search(text):
        yield Sentence(
            "type a plain character for {stray}", key="toml_plain_character", stray=repr(stray[0])
        )


def _filled_in(
    value: str, place: str, environment: Mapping[str, str], warn: Callable[[str], None]
) -> str:
    def look_up(variable: re.Match[str]) -> str:
        if found := environment.get(variable[1], "").strip():
            return found
        raise InvalidInput(
            "{place}: the environment variable {variable} is not set",
            key="variable_not_set",
            place=place,
            variable=variable[1],
        )

    if _SHELL_VARIABLE.fullmatch(value):
        cure = Sentence(
            "this is taken as it stands; to read a variable, write {variable}, in braces",
            key="variable_without_braces",
            variable="${NAME}",
        )
        warn(at(place, cure))
    return _VARIABLE.sub(look_up, value)
