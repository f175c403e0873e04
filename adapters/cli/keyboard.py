"""Lines from the player, at a terminal or through a pipe."""

import io
import re
import sys
from contextlib import suppress
from importlib import import_module
from typing import Literal, NamedTuple

from showhand.adapters.cli.streams import printable
from showhand.adapters.text.files import read_lines
from showhand.adapters.text.typed_moves import Typed, read_move
from showhand.adapters.text.typing_habits import bare, read_number

Aside = Literal["help", "table", "chips", "next", "quit", "hint", "review", "learn", "challenge"]

_PROMPT = "> "
_ECHOED = 60
_ASIDE_WORDS: dict[Aside, str] = {
    "help": "help h ? rules 帮助 幫助 规则 規則 说明 說明",
    "table": "table t look 牌桌 桌面 看牌",
    "chips": "chips balance 筹码 余额 餘額",
    "next": "next deal again yes y ready 下一局 再来 再來 继续 繼續 开始 准备 準備",
    "quit": "quit q exit leave 退出 离开 離开",
    "hint": "hint advice 提示",
    "review": "review 复盘",
    "learn": "learn lesson tutorial 教程 教学",
    "challenge": "challenge 每日挑战 挑战",
}
_ASIDES = {word: aside for aside, words in _ASIDE_WORDS.items() for word in words.split()}
# Only here: in a group chat, a lone letter is chatter.
_INITIALS = {"c": "call", "r": "raise", "f": "fold", "a": "allin", "k": "keep", "s": "swap"}
_RETRY = re.compile(r"(?:retry|try again|try|重打|重来)\s*#?(.*)")


class Retry(NamedTuple):
    number: int | None  # of a decision in the review, from 1


class Keyboard:
    def __init__(self) -> None:
        self.interactive = bool(sys.stdin and sys.stdin.isatty())
        self._piped = read_lines("-", strict=False)
        if self.interactive and isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
            # Once imported, it gives `input` a history and erases wide characters whole.
            with suppress(ImportError):
                import_module("readline")

    def read(self) -> Typed | Aside | Retry | None:
        """What the next line asks for, or None if it is not understood. EOFError ends the input."""
        words = bare(input(_PROMPT) if self.interactive else self._from_pipe())
        if aside := _ASIDES.get(words or "next"):
            return aside
        if retry := _RETRY.fullmatch(words):
            number = read_number(retry[1])
            return Retry(number) if number is not None or not retry[1] else None
        return read_move(re.sub(r"^[crfaks](?![a-z])", lambda first: _INITIALS[first[0]], words))

    def _from_pipe(self) -> str:
        """The line is echoed, so that the output reads as a terminal's would."""
        print(_PROMPT, end="", flush=True)
        for _, line in self._piped:
            print(printable(line.strip()[:_ECHOED]))
            return line
        raise EOFError
