"""Standard output and error, whatever their encoding."""

import codecs
import io
import json
import logging
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

# Each is as wide as what it stands for, so that columns stay aligned.
_STAND_INS = dict(zip("♠♥♣♦─━·–—›▸…│┼█", "shcd-=|-->>.|+#", strict=True))


def prepare_streams() -> None:
    """From now on, a character that the console lacks is replaced rather than fatal."""
    codecs.register_error("showhand", _stand_in)
    # A process can be started with either of them closed.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="showhand")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    char = error.object[error.start]
    unknown = "??" if unicodedata.east_asian_width(char) in "WF" else "?"
    return _STAND_INS.get(char, unknown), error.start + 1


def can_show(text: str) -> bool:
    """Whether standard output's encoding has every character of `text`."""
    try:
        text.encode(sys.stdout.encoding or "utf-8")
    except UnicodeError:
        return False
    return True


def printable(text: str) -> str:
    """`text` with escapes for whatever could move the cursor or start another line."""
    return "".join(ascii(char)[1:-1] if _is_control(char) else char for char in text)


def _is_control(char: str) -> bool:
    return (
        unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp") and char not in "\u200c\u200d"
    )


def complain(message: str) -> None:
    """One line on standard error."""
    print(f"showhand: {printable(' '.join(message.split()))}", file=sys.stderr)


@contextmanager
def unlogged() -> Iterator[None]:
    """The store logs the damage that it meets, which would repeat a command's own report."""
    logging.disable()
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


def print_json(value: object) -> None:
    """One line of JSON, at once. It is ASCII, and so reads the same in every encoding."""
    print(json.dumps(msgspec.to_builtins(value)), flush=True)
