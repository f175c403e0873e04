"""Telling our words from chatter. Parsing looks at no table, and reads nothing that is stored."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from showhand.adapters.chat.inbound.vocabulary import GAME_NAMES, Vocabulary
from showhand.adapters.chat.inbound.word import Word
from showhand.adapters.chat.messages import Incoming
from showhand.adapters.chat.settings import ChatSettings
from showhand.adapters.text.typed_moves import Typed, could_be_advice, is_unclear, read_move
from showhand.adapters.text.typing_habits import bare, plain

_LONGEST = 400
_TEXTS_KEPT = 1024  # a game is played with the same few
_TAP = re.compile(r"sh:([0-9a-z]{1,32}):([0-9]{1,6}):([a-z0-9 ]{1,32})")
_PASTED_MENTION = re.compile(r"(?<![A-Za-z0-9])[@＠]\S+")
_ASKING = "?啊呀呢啦哇的 "
_GREETING = re.compile(r"|你好|您好|哈[喽罗]|嗨|在[吗嗎么]|hi|hello|hey")
_NUMBER = re.compile(r"([0-9]{1,2})[.。]?")
_NUMBERED = re.compile(r"(.{1,36}?)\s*(\d{1,3})\s*")


@dataclass(frozen=True, repr=False)
class Said:
    """A word, a move, or both: 梭哈 names the game, and is all in during a hand."""

    word: Word | None = None
    argument: str = ""
    move: Typed | None = None
    explicit: bool = False  # surely meant for us, so it deserves an answer even if it is wrong
    spaced: bool = True  # false when the argument runs on from the word, as a sentence does
    unclear: bool = False  # it could be one of several moves, as 不要 could
    advice: bool = False  # a move that may be meant for somebody else, as 弃吧 may
    pasted_mention: bool = False  # it names somebody in plain text, so we cannot tell whom
    hand: str | None = None  # the decision that a button was made for
    version: int | None = None
    group_number: int | None = None  # in private, which of the speaker's groups: 换 2

    @property
    def is_a_number(self) -> bool:
        """Whether it only names a group, as the answer to "Which group do you mean?" does."""
        return self.group_number is not None and not (self.word or self.move or self.unclear)

    @property
    def asks_for_admin(self) -> bool:
        """Whether the platform must be asked if the speaker is one."""
        return self.word is not None and (self.word.admins or self.word.vouches)


class Parser:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._on_buttons = Vocabulary(list(vocabulary.words.values()), ChatSettings())
        prefixes = [vocabulary.prefix] if plain(vocabulary.prefix) else set(GAME_NAMES.values())
        self._prefixes = [plain(prefix) for prefix in prefixes]
        self._remembered = lru_cache(_TEXTS_KEPT)(self._read_whole)

    def parse(self, message: Incoming) -> Said | None:
        """What a message says to us, or None for chatter."""
        if message.tapped:
            return self._tap(message.text)
        if self._is_a_greeting(message):
            return Said(self.vocabulary.words["help"], explicit=True)
        if message.group is None:
            return self._private(message.text)
        said = self.read(message.text)
        # "@Bob fold" is said to Bob. The mention in a quoted reply is only the client's.
        to_somebody = message.mentions and not message.quoting
        if said and to_somebody and not (said.explicit or (said.word and said.word.somebody)):
            return None
        return said

    def could_be_ours(self, text: str) -> bool:
        return any(read(text) for read in (self.read, self._private, self._tap))

    def read(self, text: str) -> Said | None:
        """What the whole of `text` says, apart from any mention that was pasted into it."""
        return None if len(text) > _LONGEST else self._remembered(text)

    def _read_whole(self, text: str) -> Said | None:
        said = self._with_any_prefix(text)
        words, mentions = _PASTED_MENTION.subn(" ", text)
        word = said.word if said else None
        any_text = word and word.argument == "text" and not word.somebody
        if mentions and not any_text:
            said = self._with_any_prefix(words)
            return said and replace(said, pasted_mention=True)
        return said

    def _is_a_greeting(self, message: Incoming) -> bool:
        """A bare mention or a hello. Beside other bots, that is theirs to answer."""
        if self.vocabulary.shared or message.mentions or len(message.text) > _LONGEST:
            return False
        if message.group and (message.quoting or not message.addressed):
            return False
        words = bare(message.text)
        # With no text and no mention, a private message is a picture or a sticker.
        return bool(message.group or words) and bool(_GREETING.fullmatch(words.rstrip(_ASKING)))

    def _tap(self, data: str) -> Said | None:
        found = _TAP.fullmatch(data)
        said = _read(self._on_buttons, found[3], found[3], prefixed=True) if found else None
        if found is None or said is None:
            return None
        return replace(said, explicit=True, hand=found[1], version=int(found[2]))

    def _private(self, text: str) -> Said | None:
        if number := _NUMBER.fullmatch(plain(text[:_LONGEST])):
            return Said(group_number=int(number[1]))
        said = self.read(text)
        if said is None and (numbered := _NUMBERED.fullmatch(text)):
            said = self.read(numbered[1])
            said = said and replace(said, group_number=int(numbered[2]))
        if said and said.move:
            return replace(said, word=None)  # here 梭哈 is only a move, and opens no table
        return said

    def _with_any_prefix(self, text: str) -> Said | None:
        vocabulary, words = self.vocabulary, plain(text)
        slashed = words.startswith("/")
        for prefix in self._prefixes:
            start = words if words.startswith(prefix) else words.removeprefix("/")
            rest = bare(start.removeprefix(prefix)) if start.startswith(prefix) else ""
            # The game's name is also a move, and begins sentences: 梭哈梭哈, 梭哈电脑坏了.
            if rest and (said := _read(vocabulary, text, rest, prefixed=True)):
                if vocabulary.prefix:
                    return replace(said, explicit=True)
                if said.word and not said.move:
                    return replace(said, explicit=said.spaced)
        chosen = bool(vocabulary.prefix) and words.startswith(self._prefixes[0])
        prefixed = chosen or (slashed and vocabulary.slash)
        said = _read(vocabulary, text, bare(words), prefixed=prefixed)
        return said and replace(said, explicit=slashed)


def _read(vocabulary: Vocabulary, text: str, words: str, *, prefixed: bool) -> Said | None:
    """`words` is `text` made plain, less any prefix."""
    move = read_move(words)
    for spelling, word in vocabulary.by_spelling.items():
        if not words.startswith(spelling) or (spelling in vocabulary.prefixed and not prefixed):
            continue
        rest = words.removeprefix(spelling)
        if not (rest.strip(_ASKING) if word.question else rest):
            return Said(word, move=move)
        if word.argument and not move and (rest[0] == " " or not spelling.isascii()):
            argument = _as_typed(text, spelling) if word.argument == "text" else rest.strip()
            return Said(word, argument, spaced=rest[0] == " ")
    if move:
        return Said(move=move, advice=could_be_advice(words))
    return Said(unclear=True) if is_unclear(words) else None


def _as_typed(text: str, word: str) -> str:
    """What follows `word`, with its case and punctuation."""
    end = next(at for at in range(len(text) + 1) if plain(text[:at]).endswith(word))
    return text[end:].strip()
