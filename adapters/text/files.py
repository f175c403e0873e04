"""Files as people save them: with a BOM or CRLF, in UTF-16, GBK or Big5. `-` is standard input.

Every error is an `InvalidInput` that names the place and the cause.
"""

import codecs
import io
import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import cast

from showhand.adapters.text.encodings import LEGACY, legacy_encoding, wide_encoding
from showhand.core.errors import InvalidInput

logger = logging.getLogger("showhand")

MIB = 1 << 20

_CHUNK = 1 << 16
_SAMPLE_BYTES = 1024  # enough to tell GBK from Big5
_CHINESE_RUN = re.compile(rb"(?:[\x80-\xff].?)+")
_FENCE = re.compile(r"\s*```\w*\s*")  # around text that was copied from a chat or a manual
_NOT_UTF8 = re.compile("[\udc80-\udcff]")


def read_text(path: str | Path) -> str:
    """A whole file of at most 1 MiB, as a clean one would read."""
    with _opened(path) as stream:
        return decode_text(stream.read(MIB + 1), file_name(path))


def decode_text(data: bytes, name: str) -> str:
    """The same for bytes that are already in memory. `name` is for the errors."""
    if len(data) > MIB:
        raise InvalidInput(f"{name}: the file is larger than 1 MiB")
    lines = list(_split(io.BytesIO(data), name, 2 * MIB))
    decoder = _Decoder(name)
    for line in filter(_NOT_UTF8.search, lines):
        decoder.learn_from(line)
    return "\n".join(decoder.decode(line, number) for number, line in enumerate(lines, 1))


def read_lines(
    path: str | Path, *, strict: bool = True, blanks: bool = False
) -> Iterator[tuple[str, str]]:
    """Each line as it arrives, after its place: `("a.jsonl, line 3", text)`.

    A line has at most 1 MiB. Blank ones are left out, unless `blanks` are wanted. Unless `strict`,
    bytes that are not text come as U+FFFD.
    """
    name = file_name(path)
    with _opened(path) as stream:
        decoder = _Decoder(name, strict=strict)
        for number, line in enumerate(_split(stream, name, MIB, strict=strict), 1):
            if (text := decoder.decode(line, number)).strip() or blanks:
                yield f"{name}, line {number}", text


def file_name(path: str | Path) -> str:
    return "standard input" if path == "-" else str(path)


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put `place` before the message of any `InvalidInput` raised inside."""
    try:
        yield
    except InvalidInput as error:
        raise InvalidInput(f"{place}: {error}") from None


@contextmanager
def _opened(path: str | Path) -> Iterator[io.BufferedIOBase]:
    try:
        if path != "-":
            with Path(path).open("rb") as stream:
                yield stream
        else:
            yield cast("io.BufferedIOBase", sys.stdin.buffer) if sys.stdin else io.BytesIO()
    except OSError as error:
        raise InvalidInput(f"{file_name(path)}: {error.strerror or error}") from None


@dataclass
class _Decoder:
    """Tells UTF-8 from GBK and Big5 a line at a time. Unless lenient, it refuses a mixture."""

    name: str
    strict: bool = True
    is_utf8: bool = False
    legacy: str | None = None  # the best guess so far, once a line has not been UTF-8
    sample: bytes = b""  # of such lines
    announced: str | None = None

    def learn_from(self, line: str) -> None:
        """Take account of a line that is not UTF-8."""
        if len(self.sample) < _SAMPLE_BYTES:
            # Only the Chinese is kept, so that long lines of ASCII do not fill the sample.
            runs = _CHINESE_RUN.findall(_raw(line))
            self.sample += b" ".join(runs)[:_SAMPLE_BYTES] + b" "
            self.legacy = legacy_encoding(self.sample)

    def decode(self, line: str, number: int) -> str:
        """A code fence becomes a blank line, so that the others keep their numbers."""
        text = self._text(line, number)
        return "" if _FENCE.fullmatch(text) else text

    def _text(self, line: str, number: int) -> str:
        if line.isascii():
            return line
        if not self.is_utf8 and _NOT_UTF8.search(line):
            self.learn_from(line)
        legacy = self.legacy if self.strict or _NOT_UTF8.search(line) else None
        try:
            text = _raw(line).decode(legacy or "utf-8")
        except UnicodeError:
            if not self.strict:
                return _raw(line).decode(errors="replace")
            raise InvalidInput(
                f"{self.name}, line {number}: "
                "this is not text in UTF-8, UTF-16, GBK or Big5, or it mixes them"
            ) from None
        # Two bytes of GBK can pass for UTF-8, so it takes a longer character to settle on that.
        self.is_utf8 |= self.strict and not legacy and max(text) > "\u07ff"
        if legacy and LEGACY[legacy] != self.announced:
            self.announced = LEGACY[legacy]
            logger.warning("%s is not UTF-8; reading it as %s", self.name, self.announced)
        return text.removeprefix("\ufeff")


def _raw(line: str) -> bytes:
    return line.encode(errors="surrogateescape")


def _split(
    stream: io.BufferedIOBase, name: str, most_bytes: int, *, strict: bool = True
) -> Iterator[str]:
    """Lines as they arrive, with any bytes that are not UTF-8 kept as surrogates."""
    head = stream.read1(_CHUNK)
    if len(head) == 1 and head != b"\n":
        head += stream.read1(_CHUNK)
    wide = wide_encoding(head)
    errors = "surrogateescape" if not wide else "strict" if strict else "replace"
    decoder = codecs.getincrementaldecoder(wide or "utf-8")(errors)
    newlines = io.IncrementalNewlineDecoder(decoder, translate=True)
    number, rest = 1, ""

    def checked(line: str) -> str:
        if len(_raw(line)) > most_bytes:
            raise InvalidInput(f"{name}, line {number}: the line is over {most_bytes / MIB:g} MiB")
        return line

    more = iter(lambda: stream.read1(_CHUNK), b"") if head else ()
    for chunk in chain([head], more, [b""]):
        try:
            *lines, rest = (rest + newlines.decode(chunk, final=not chunk)).split("\n")
        except UnicodeError:
            raise InvalidInput(f"{name}: the {wide} text is damaged or cut short") from None
        for line in lines:
            yield checked(line)
            number += 1
        checked(rest)
    yield rest
