"""Reading a file of UTF-8, with or without a BOM. `-` is standard input.

Every error is an `InvalidInput` that names the place and the cause.
"""

import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from showhand.adapters.text.safe_json import NOT_UTF8, decode_json
from showhand.core.errors import InvalidInput, Sentence, at, sentence_of

MIB = 1 << 20

# Around text that was copied from a chat or a manual. The other lines keep their numbers.
_FENCE = re.compile(rb"^(?:\xef\xbb\xbf)?[ \t]*```\w*(?=\s*$)", re.MULTILINE)


def read_text(path: str | Path) -> str:
    """A whole file of at most 1 MiB."""
    with located(file_name(path)):
        return re.sub("\r\n?", "\n", _decoded(_whole(path)))


def read_json(path: str | Path) -> object:
    """The same as JSON, which may also be in the UTF-16 that PowerShell writes."""
    with located(file_name(path)):
        return decode_json(_whole(path))


def read_lines(
    path: str | Path, *, strict: bool = True, blanks: bool = False
) -> Iterator[tuple[str, str]]:
    """Each line as it arrives, after its place: `("a.jsonl, line 3", text)`.

    A line has at most 1 MiB. Blank ones are left out, unless `blanks` are wanted. Unless `strict`,
    bytes that are not text come as U+FFFD.
    """
    for number, line in enumerate(_lines(path), 1):
        place = Sentence("{file}, line {number}", key="line", file=file_name(path), number=number)
        with located(place):
            if len(line) > MIB:
                raise InvalidInput("the line is over 1 MiB", key="line_too_long")
            text = _decoded(_FENCE.sub(b"", line), strict=strict)
        if blanks or text.strip():
            yield place, text


def file_name(path: str | Path) -> str:
    return Sentence("standard input", key="standard_input") if path == "-" else str(path)


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put `place` before the message of any `InvalidInput` raised inside."""
    try:
        yield
    except InvalidInput as error:
        raise InvalidInput(at(place, error)) from None


def _decoded(data: bytes, *, strict: bool = True) -> str:
    try:
        return data.decode("utf-8-sig", "strict" if strict else "replace")
    except UnicodeError:
        raise InvalidInput(NOT_UTF8) from None


def _whole(path: str | Path) -> bytes:
    with _opened(path) as stream:
        data = stream.read(MIB + 1)
    if len(data) > MIB:
        raise InvalidInput("the file is larger than 1 MiB", key="file_too_large")
    return _FENCE.sub(b"", data)


def _lines(path: str | Path) -> Iterator[bytes]:
    with located(file_name(path)), _opened(path) as stream:
        while chunk := stream.readline(MIB + len(b"\r\n")):
            yield from chunk.splitlines()


@contextmanager
def _opened(path: str | Path) -> Iterator[BinaryIO]:
    try:
        if path != "-":
            with Path(path).open("rb") as stream:
                yield stream
        else:
            yield sys.stdin.buffer if sys.stdin else io.BytesIO()
    except OSError as error:
        raise InvalidInput(sentence_of(error)) from None
