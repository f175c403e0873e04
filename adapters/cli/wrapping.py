"""Wrapping text that may be Chinese. Rich and Click break lines only at spaces."""

import re
from collections.abc import Iterator

from rich.cells import cell_len

# A line breaks after a space or Chinese punctuation, and inside a clause only if it is long.
_UNBREAKABLE = re.compile(r"(?:[!-~]+|[^\s，。、：；]){1,16}[，。、：；]* *|.")


def wrapped(words: str, width: int) -> Iterator[str]:
    line = ""
    for piece in _UNBREAKABLE.findall(words):
        if line and cell_len(line + piece.rstrip()) > width:
            yield line.rstrip()
            line = ""
        line += piece
    yield line
