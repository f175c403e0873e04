"""A group's language, with our words spelled as they must be typed there."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Self

from showhand.adapters.text.languages import Language, Say, messages
from showhand.adapters.text.wording import show_room


@dataclass(frozen=True)
class Translator(Say):
    """Fills `{w_join}` and its like with what to type for that word."""

    placeholders: Mapping[str, str] = field(default_factory=dict, compare=False)
    escape: Callable[[str], str] = str

    @classmethod
    def of(cls, language: Language, words: Mapping[str, str], escape: Callable[[str], str]) -> Self:
        placeholders = {f"w_{name}": word for name, word in words.items()}
        return cls(language, placeholders=placeholders, escape=escape)

    def __call__(self, key: str, /, **facts: object) -> str:
        text = messages(self.language)[key]
        return text.format_map({**self.placeholders, **facts} if "{w_" in text else facts)

    def word(self, name: str) -> str:
        """Empty if the operator has disabled the word."""
        return self.placeholders[f"w_{name}"]

    def room(self, room: str) -> str:
        return self.escape(show_room(self, room))
