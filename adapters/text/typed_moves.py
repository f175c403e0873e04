"""Moves as people type them, in any of our languages.

It takes two steps. `read_move` needs no view and tells a move from chatter. `resolve` says what
the words mean at this moment of a hand. Whether that is legal is for the core to say.
"""

import re
from typing import Literal, NamedTuple

from showhand.adapters.text.typing_habits import NUMERALS, bare, read_number
from showhand.core.hand.views import View
from showhand.core.moves import Move

Intent = Literal["fold", "check", "call", "raise", "raise_to", "allin", "show", "keep", "swap"]

# In Simplified characters and without spaces, which is how words are looked up.
_WORDS: dict[Intent, str] = {
    "fold": "fold 弃 弃牌 弃了 我弃 我弃牌 不跟 不跟了 我不跟 放弃 盖 盖牌",
    "check": "check pass 过 过牌 我过 不加 不加注 让牌",
    "call": "call 跟 跟注 跟牌 跟了 我跟 我跟了",
    "raise": "raise raiseby bet 加 加注 加码 下注 我加",
    "raise_to": "raiseto 加到 加至 加注到 加注至 我加到",
    "allin": "allin showhand 梭 梭哈 梭了 我梭 我梭了 全下 全押 晒冷",
    "show": "show showdown 开 开牌",
    "keep": "keep noswap 不换 不换牌 不换了 我不换 保留",
    "swap": "swap 换 换牌 我换",
}
_INTENTS = {word: intent for intent, words in _WORDS.items() for word in words.split()}
_TAKE_AMOUNTS = ("call", "raise", "raise_to", "allin")
_LONGEST = 200
_PHRASE = re.compile(rf"([^{NUMERALS}:]+)(?::? ?([{NUMERALS},]+) ?(?:chips?|个?筹码|个)?)?")


class Typed(NamedTuple):
    """What somebody typed, before it is held against a hand."""

    intent: Intent
    amount: int | None = None


def read_move(text: str) -> Typed | None:
    """The move that the whole of `text` names, or None for anything else ("加油", "跟你说")."""
    if len(text.strip()) > _LONGEST:
        return None
    phrase = _PHRASE.fullmatch(re.sub(r"^all[-_‐–]in", "allin", bare(text)))
    intent = _INTENTS.get(phrase[1].replace(" ", "")) if phrase else None
    if phrase is None or intent is None:
        return None
    if phrase[2] is None:
        return Typed(intent)
    amount = read_number(phrase[2])
    return Typed(intent, amount) if amount is not None and intent in _TAKE_AMOUNTS else None


def resolve(typed: Typed, view: View) -> Move | None:
    """The move to send for the viewer. It may still be refused, and the refusal says why.

    None is for 开 with no stake at the cap to meet. The message `typed.no_showdown` answers it.
    """
    intent, amount = typed
    options = view.options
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
