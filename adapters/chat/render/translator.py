"""A group's language, with the words and names as its platform needs them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from showhand import Entrant, Seat, View
from showhand.adapters.chat.vocabulary import Command
from showhand.adapters.text.languages import Say
from showhand.adapters.text.wording import show_level, show_name, show_room


@dataclass(frozen=True)
class Translator(Say):
    """Fills `{w_join}` and its like with what to type for that command here."""

    words: Mapping[Command, str] = field(default_factory=dict, compare=False)
    escape: Callable[[str], str] = str

    def __call__(self, key: str, /, **facts: object) -> str:
        words = {f"w_{command}": word for command, word in self.words.items()}
        return super().__call__(key, **words, **facts)

    def name(self, one: Seat | Entrant, view: View) -> str:
        """A computer is marked with its level, and namesakes are told apart."""
        name = show_name(self, one)
        if one.bot and one.bot != "bot":
            name = self("chat.computer", name=name, level=show_level(self, one.bot))
        elif any(seat.name == name and seat.player != one.player for seat in view.seats):
            name = f"{name}·{one.player[-2:]}"
        return self.escape(name)

    def awaited(self, view: View) -> str:
        return self.listing(self.name(s, view) for s in view.seats if s.player in view.to_act)

    def room(self, room: str) -> str:
        return self.escape(show_room(self, room))
