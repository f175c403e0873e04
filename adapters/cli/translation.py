"""Click's help and usage errors, and our own errors and warnings, in the operator's language."""

import logging
import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

import click

from showhand.adapters.cli.streams import can_show, complain
from showhand.adapters.cli.wrapping import wrapped
from showhand.adapters.text.languages import Language, language_of, system_language
from showhand.adapters.text.phrasebook import translate

_VERBATIM = "\b"  # Click's mark on a paragraph that is not to be wrapped, such as an example
_WIDEST_TERM = 30


def language_asked_for(args: Sequence[str]) -> Language:
    """It is needed for `--help` and for usage errors, which come before Click has read `--lang`."""
    words = [word for arg in args for word in arg.split("=", 1)]
    tags = [tag for option, tag in pairwise(words) if option == "--lang"]
    return (language_of(tags[-1]) if tags else None) or system_language()


def translated(text: str, language: Language) -> str:
    """English stays English if the console cannot show the translation."""
    translation = translate(text, language)
    return translation if can_show(translation) else text


class TranslatingContext(click.Context):
    """Its `obj` is the language."""

    def make_formatter(self) -> click.HelpFormatter:
        plain = super().make_formatter()
        return plain if self.obj in (None, "en") else _ChineseFormatter(self.obj, plain.width)


class _ChineseFormatter(click.HelpFormatter):
    """It does its own wrapping, since Click's takes every character to be one column wide."""

    def __init__(self, language: Language, width: int) -> None:
        super().__init__(width=width)
        self._language: Language = language

    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        self.write(translated(f"Usage: {prog} {args}", self._language) + "\n")

    def write_heading(self, heading: str) -> None:
        super().write_heading(translated(heading, self._language))

    def write_text(self, text: str) -> None:
        for number, paragraph in enumerate(text.split("\n\n")):
            self.write("\n" if number else "")
            if paragraph.startswith(_VERBATIM):
                self._write_lines(paragraph.splitlines()[1:])
            else:
                self._write_lines(self._lines(paragraph, self.current_indent))

    def write_dl(
        self, rows: Iterable[tuple[str, str]], col_max: int = _WIDEST_TERM, col_spacing: int = 2
    ) -> None:
        rows = list(rows)
        margin = min(max(len(term) for term, _ in rows), col_max) + col_spacing
        for term, meaning in rows:
            first, *rest = self._lines(meaning, self.current_indent + margin)
            head = (
                [term.ljust(margin) + first] if len(term) < margin else [term, " " * margin + first]
            )
            self._write_lines([*head, *(" " * margin + line for line in rest)])

    def _lines(self, text: str, indent: int) -> list[str]:
        # Click ends an option's help with such facts as "  [default: 0; 1<=x<=4]".
        parts = re.split(r"  (?=\[)", text)
        words = " ".join(translated(" ".join(part.split()), self._language) for part in parts)
        return list(wrapped(words, max(self.width - indent, 20)))

    def _write_lines(self, lines: Iterable[str]) -> None:
        self.write("".join(f"{' ' * self.current_indent}{line}\n" for line in lines))


class WarningHandler(logging.Handler):
    """Shows a logged warning as it would an error: on one line, with no traceback."""

    def __init__(self, language: Language) -> None:
        super().__init__(logging.WARNING)
        self._language: Language = language

    def emit(self, record: logging.LogRecord) -> None:
        line = translated(record.getMessage(), self._language)
        if record.exc_info and (error := record.exc_info[1]):
            line += f" ({type(error).__name__})"  # its message could quote a hidden card
        complain(line)
