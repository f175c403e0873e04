"""Click's help and usage errors, and our own errors and warnings, in the operator's language."""

import inspect
import logging
from collections.abc import Iterable, Sequence
from copy import copy
from itertools import pairwise

import click

from showhand.adapters.cli.streams import can_show, complain
from showhand.adapters.cli.wrapping import wrapped
from showhand.adapters.text.languages import (
    Language,
    Say,
    language_of,
    system_language,
    translations,
)

_VERBATIM = "\b"  # Click's mark on a paragraph that is not to be wrapped, such as an example
_WIDEST_TERM = 30


def language_asked_for(args: Sequence[str]) -> Language:
    """It is needed for `--help` and for usage errors, which come before Click has read `--lang`."""
    words = [word for arg in args for word in arg.split("=", 1)]
    tags = [tag for option, tag in pairwise(words) if option == "--lang"]
    return (language_of(tags[-1]) if tags else None) or system_language()


def translated(error: object, language: Language) -> str:
    """An error or a sentence. It stays English if the console cannot show the translation."""
    translation = Say(language).tell(error)
    return translation if can_show(translation) else Say().tell(error)


def looked_up(key: str, english: str, language: Language) -> str:
    """The same for text that is no template of ours: help, and Click's own words."""
    translation = (
        translations().get(key, {}).get(language, english) if language != "en" else english
    )
    return translation if can_show(translation) else english


def make_click_speak(language: Language) -> None:
    """Click asks gettext for its words. gettext reads only compiled files, so we answer instead."""

    def one(message: str) -> str:
        return looked_up(f"click.{message}", message, language)

    def some(singular: str, plural: str, count: int) -> str:
        return one(singular if count == 1 else plural)

    for module in (click.core, click.exceptions, click.formatting, click.parser, click.types):
        vars(module).update(_=one, ngettext=some)


class TranslatingContext(click.Context):
    """Its `obj` is the language."""

    def get_help(self) -> str:
        return _in_language(self).get_help(self)

    def make_formatter(self) -> click.HelpFormatter:
        plain = super().make_formatter()
        return plain if self.obj == "en" else _ChineseFormatter(width=plain.width)


def _in_language(ctx: click.Context) -> click.Command:
    """A copy of the command, with the help that `catalogue/sentences/help.toml` has for it."""
    command, key = copy(ctx.command), f"help.{ctx.command.name}"
    if prose := looked_up(key, "", ctx.obj):
        paragraphs = prose.split("\n\n")
        for place, example in enumerate(inspect.cleandoc(command.help or "").split("\n\n")):
            if example.startswith(_VERBATIM):
                paragraphs.insert(place, example)
        command.help = "\n\n".join(paragraphs)
    command.params = [copy(param) for param in command.get_params(ctx)]
    command.add_help_option = False  # it is among them now
    for option in command.params:
        if isinstance(option, click.Option):
            flag = max(option.opts, key=len)
            shared = looked_up(f"help.{flag}", option.help or "", ctx.obj)
            option.help = looked_up(f"{key}.{flag}", shared, ctx.obj)
    return command


class _ChineseFormatter(click.HelpFormatter):
    """It does its own wrapping, since Click's takes every character to be one column wide."""

    def write(self, string: str) -> None:
        super().write(string.replace("： ", "："))  # Click puts a space after "Usage:"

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
        return list(wrapped(" ".join(text.split()), max(self.width - indent, 20)))

    def _write_lines(self, lines: Iterable[str]) -> None:
        self.write("".join(f"{' ' * self.current_indent}{line}\n" for line in lines))


class WarningHandler(logging.Handler):
    """Shows a logged warning as it would an error: on one line, with no traceback."""

    def __init__(self, language: Language) -> None:
        super().__init__(logging.WARNING)
        self._language: Language = language

    def emit(self, record: logging.LogRecord) -> None:
        line = translated(record.getMessage() if record.args else record.msg, self._language)
        if record.exc_info and (error := record.exc_info[1]):
            line += f" ({type(error).__name__})"  # its message could quote a hidden card
        complain(line)
