"""Cards as people type them: `10s`, `AS`, `A♠`, `♠A`, `黑桃A`."""

import re
from collections.abc import Iterable

from showhand.adapters.text.typing_habits import plain
from showhand.core.cards import HAND_SIZE, Card, check_cards
from showhand.core.errors import InvalidInput

_SUIT_WORDS = {
    "s": "s ♠ ♤ 黑桃 葵扇",
    "h": "h ♥ ♡ ❤ 红桃 红心",
    "c": "c ♣ ♧ 梅花 草花",
    "d": "d ♦ ♢ 方块 方片 方砖 红砖 阶砖 階砖 钻石",
}
_SUITS = {word: suit for suit, words in _SUIT_WORDS.items() for word in words.split()}
_RANK = "10|[2-9tjqka]"
_SUIT = "|".join(_SUITS)
_GAP = " ,、;"
_CARD = re.compile(rf"(?:({_RANK}) ?({_SUIT})|({_SUIT}) ?({_RANK}))[{_GAP}]*")


def read_cards(typed: str) -> list[Card]:
    """The cards in a line, with commas, spaces or nothing between them.

    `core.cards.check_cards` says whether they can all have come from one deck.
    """
    text = plain(typed).lstrip(_GAP)
    cards: list[Card] = []
    at = 0
    while at < len(text):
        found = _CARD.match(text, at)
        if found is None:
            word = _word_at(typed, text, at)
            raise InvalidInput(
                "{word} is not a card (cards look like As, 10h or Kd)",
                key="not_a_card",
                word=repr(word),
            )
        rank, suit = found[1] or found[4], found[2] or found[3]
        cards.append(rank.replace("10", "t").upper() + _SUITS[suit])
        at = found.end()
    return cards


def read_hand(typed: str | Iterable[str], deck_size: int) -> list[Card]:
    """One to five cards that can all have come from one deck, in a line or in a list."""
    if not isinstance(typed, Iterable):
        raise InvalidInput(
            "cards are given as text or as a list, not as {kind}",
            key="cards_not_text",
            kind=type(typed).__name__,
        )
    cards = read_cards(typed if isinstance(typed, str) else ", ".join(map(str, typed)))
    if not 1 <= len(cards) <= HAND_SIZE:
        raise InvalidInput(
            "a hand has 1 to {most} cards, not {count}",
            key="bad_hand_size",
            most=HAND_SIZE,
            count=len(cards),
        )
    check_cards(cards, deck_size)
    return cards


def _word_at(typed: str, text: str, at: int) -> str:
    """The word around `at` in `text`, in the capitals in which it was typed."""
    start = max(text.rfind(gap, 0, at) for gap in _GAP) + 1
    word = re.split(f"[{_GAP}]", text[start : start + 20])[0]
    found = re.search(re.escape(word), typed, re.IGNORECASE)
    return found[0] if found else word
