"""An operator's own wording of our messages."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from showhand.adapters.text.languages import LANGUAGES, catalogue, language_of, messages, reworded
from showhand.core.errors import InvalidInput, at, quoted

_PLACEHOLDER = re.compile(r"\{(\w+)\}|[{}]")
_LONGEST_MESSAGE = 2000


def reword(changes: Mapping[str, Mapping[str, Any]]) -> None:
    """Use these messages, by language and key, in the whole process. Call it before all else."""
    checked = checked_rewording(changes)
    reworded.clear()
    reworded.update(checked)
    messages.cache_clear()


def checked_rewording(changes: Mapping[str, Mapping[str, Any]]) -> dict[str, dict[str, str]]:
    """A key may be written with its dots, or as tables within tables."""
    checked: dict[str, dict[str, str]] = {}
    for tag, table in changes.items():
        if (language := language_of(tag)) is None:
            raise InvalidInput(
                "messages: the language {tag} is none of {languages}",
                key="no_such_language",
                tag=quoted(tag),
                languages=", ".join(LANGUAGES),
            )
        for key, text in _flat(table):
            try:
                checked.setdefault(language, {})[key] = _checked_message(key, text)
            except InvalidInput as error:
                raise InvalidInput(at(f"messages.{language}: {quoted(key)}", error)) from None
    return checked


def _flat(table: Mapping[str, Any], *path: str) -> Iterator[tuple[str, object]]:
    for name, value in table.items():
        if isinstance(value, Mapping):
            yield from _flat(value, *path, name)
        else:
            yield ".".join((*path, name)), value


def _checked_message(key: str, text: object) -> str:
    if key not in catalogue():
        raise InvalidInput(
            "there is no such message; the nearest is {nearest}, and `showhand messages` lists all",
            key="no_such_message",
            nearest=get_close_matches(key[:80], catalogue(), 1, 0)[0],
        )
    if not isinstance(text, str) or not text.strip() or len(text) > _LONGEST_MESSAGE:
        raise InvalidInput(
            "a message is text of 1 to {most} characters", key="bad_message", most=_LONGEST_MESSAGE
        )
    known = {
        found[0] for ours in catalogue()[key].values() for found in _PLACEHOLDER.finditer(ours)
    }
    for found in _PLACEHOLDER.finditer(text):
        if found[0] not in known:
            raise InvalidInput(
                "{wrong} is not among its placeholders, which are: {known}",
                key="no_such_placeholder",
                wrong=found[0],
                known=" ".join(sorted(known)) or "-",
            )
    return text
