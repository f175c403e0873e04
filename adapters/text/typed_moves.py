"""Moves as people type them, in any of our languages.

It takes two steps. `read_move` needs no view and tells a move from chatter. `resolve` says what
the words mean at this moment of a hand. Whether that is legal is for the core to say.
"""

import re
from typing import Literal, NamedTuple

from showhand import Move, View
from showhand.adapters.text.typing_habits import NUMERALS, bare, read_number

Intent = Literal["fold", "check", "call", "raise", "raise_to", "allin", "show", "keep", "swap"]

# In Simplified characters and without spaces, which is how words are looked up.
_WORDS: dict[Intent, str] = {
    "fold": "fold 弃 弃牌 不跟 不跟注 放弃 盖 盖牌 丢牌",
    "check": "check pass 过 过牌 不加 不加注 让牌",
    "call": "call callyou callit 跟 跟注 跟牌 跟你 跟上 跟一手 跟一把 跟就跟",
    "raise": "raise raiseby raiseyou bet 加 加注 加码 下注 再加 大你",
    "raise_to": "raiseto 加到 加至 加注到 加注至",
    "allin": "allin goallin showhand 梭 梭哈 梭你 全梭 全下 全押 晒冷 梭就梭",
    "show": "show showdown 开 开牌",
    "keep": "keep keepit noswap 不换 不换牌 不用换 保留",
    "swap": "swap swapit 换 换牌 换一张",
}
_INTENTS = {word: intent for intent, words in _WORDS.items() for word in words.split()}
_TAKE_AMOUNTS = ("call", "raise", "raise_to", "allin")
_LONGEST = 200

# What people say around a move. 吗 and 呢 are not here, because they make it a question.
_BEFORE = (
    r"(?:好的?|行|算了|那么?|我|也|就|先|直接|ok|okay|fine|then|i|i['’]?ll|iwill|i['’]?m|just)"
)
_AFTER = r"(?:[了啊呀啦咯啰喽哈哦噢吧嘛呗咧]|then|too|please|lol)"
_ONE_WORD = "|".join(sorted(_INTENTS, key=len, reverse=True))
_CASUAL = re.compile(rf"{_BEFORE}{{0,4}}({_ONE_WORD})(?:{_AFTER}?\1){{0,9}}{_AFTER}{{0,4}}")
_AMOUNT = re.compile(
    rf"([^{NUMERALS}:]+):? ?([{NUMERALS}][{NUMERALS},.]*(?: ?(?:thousand|million|[kwm][0-9]?))?)"
    rf" ?(?:chips?|个?筹码|个)?{_AFTER}?"
)
_SEPARATORS = re.compile(r"[ ,、!~。\-_‐–]")
_EMOJI = re.compile("[\u2600-\u27bf\U0001f300-\U0001faff ]+$")
_URGING = re.compile("[吧嘛呗]|弃牌?[啊呀]")
_UNCLEAR = re.compile(
    r"(?:\+ ?[0-9]{1,6}|我?(?:不要|要|不玩|不来|算|跑|溜|同上|一样)[了啊吧]?"
    r"|我?加了|i bet|same|me too|i['’]?m (?:in|out))"
)


class Typed(NamedTuple):
    """What somebody typed, before it is held against a hand."""

    intent: Intent
    amount: int | None = None


def read_move(text: str) -> Typed | None:
    """The move that the whole of `text` names, or None for anything else ("加油", "跟你说")."""
    if len(text.strip()) > _LONGEST or is_unclear(text):
        return None
    words = bare(_EMOJI.sub("", bare(text)))
    if intent := _intent(words):
        return Typed(intent)
    phrase = _AMOUNT.fullmatch(words)
    intent = _intent(phrase[1]) if phrase and not phrase[1].endswith(tuple("-_‐–")) else None
    amount = read_number(phrase[2]) if phrase else None
    return Typed(intent, amount) if amount is not None and intent in _TAKE_AMOUNTS else None


def is_unclear(text: str) -> bool:
    """Whether `text` is probably a move, but could be one of several: 不要 may fold or check."""
    return _UNCLEAR.fullmatch(bare(text)) is not None


def could_be_advice(text: str) -> bool:
    """Whether a move may be urged on somebody else: 弃吧 is "I fold" only on one's own turn."""
    words = bare(text)
    return "我" not in words and _URGING.search(words) is not None


def _intent(words: str) -> Intent | None:
    found = _CASUAL.fullmatch(_SEPARATORS.sub("", words))
    return _INTENTS[found[1]] if found else None


def resolve(typed: Typed, view: View) -> Move | None:
    """The move to send for the viewer. It may still be refused, and the refusal says why.

    None is for 开 with no stake at the cap to meet. The message `typed.no_showdown` answers it.
    """
    intent, amount = typed
    options = view.options or view.early
    facing_cap = options.call is not None and any(seat.stake == view.cap for seat in view.seats)
    if intent == "show":
        return Move("call") if facing_cap else None
    if intent == "allin" and facing_cap:
        return Move("call", amount)
    if intent == "call" and amount is None and options.call is None:
        return Move("check")
    if intent == "raise_to":
        return Move("raise", amount - view.bet if amount and amount > view.bet else None)
    if intent == "raise" and amount is None and options.raise_:
        least, most = options.raise_
        return Move("raise", least if least == most else None)
    return Move(intent, amount)
