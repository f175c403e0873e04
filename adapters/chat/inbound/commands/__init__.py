"""What each word does. It leaves its answers in the context, or lets the table speak."""

import re
from collections.abc import Sequence

from showhand import InvalidInput
from showhand.adapters.chat.inbound.commands import (
    admin,
    chips,
    coaching,
    daily,
    looking,
    orders,
    organising,
    oversight,
    own_chat,
    past_hands,
    records,
    reference,
    seats,
    settings,
    tournaments,
    web,
)
from showhand.adapters.chat.inbound.word import Word, words_in
from showhand.adapters.text.languages import LANGUAGES
from showhand.adapters.text.typed_moves import read_move
from showhand.adapters.text.typing_habits import plain

_FOR_PLAYERS = words_in(
    seats,
    orders,
    own_chat,
    looking,
    web,
    chips,
    daily,
    records,
    tournaments,
    past_hands,
    coaching,
    reference,
)
WORDS = _FOR_PLAYERS + words_in(settings, admin, organising, oversight)


def with_ours(own: Sequence[Word]) -> tuple[Word, ...]:
    """Our words, and then a host's. One that could never be heard or listed is refused."""
    words = WORDS
    for word in own:
        if not (re.fullmatch("[a-z][a-z0-9_]{0,31}", word.name) and word.spelled and word.does):
            raise InvalidInput(
                "the word {word} needs `spelled`, `does`, and a name of lower-case ASCII letters",
                key="word_incomplete",
                word=repr(word.name),
            )
        taken = {spelling for other in words for spelling in _spellings(other)}
        for spelling in _spellings(word):
            if not spelling or spelling in taken or read_move(spelling):
                raise InvalidInput(
                    "the word {word} cannot be spelled {spelling}, which is blank or taken",
                    key="spelling_taken",
                    word=repr(word.name),
                    spelling=repr(spelling),
                )
        words += (word,)
    return words


def _spellings(word: Word) -> list[str]:
    return [word.name, *(plain(one) for language in LANGUAGES for one in word.synonyms(language))]
