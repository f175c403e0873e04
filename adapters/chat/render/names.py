"""What to call people who are listed together: by their present names, and each one apart."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Self

from msgspec import Struct

from showhand import Entrant, Game, HonourKind, Player, Seat, View, gives_away, tidy_name
from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.text.wording import show_level, show_name

_ID_DIGITS = 4
_NAMES_KEPT = 8192
_COLOUR_CODE = re.compile(r"<[$%&](?=[^<>]*[^ -~])[^<>]{1,32}>")  # QQ's, such as <$ÿĀ>


class Names(Struct, frozen=True):
    say: Translator
    players: Mapping[str, Player]  # everybody in the message, by id
    honours: Mapping[str, HonourKind] = {}  # the best of each

    @classmethod
    def read(cls, game: Game, say: Translator, players: Iterable[str]) -> Self:
        found = game.get_players(list(players))
        return cls(say, found, game.best_honours(found))

    def __call__(self, one: Seat | Entrant) -> str:
        """A seat's name, made inert. A computer is marked with its level."""
        name = self.plain(one)
        if one.bot:
            name = self.say("chat.computer", name=name, level=show_level(self.say, one.bot))
        return self.say.escape(name)

    def plain(self, one: Seat | Entrant) -> str:
        return show_name(self.say, one) if one.bot else self.unique(one.player, one.name)

    def of(self, player: str, otherwise: str = "?") -> str:
        return self.say.escape(self.unique(player, otherwise))

    def badge(self, player: str) -> str:
        """The mark of their best honour, to follow their name in a list."""
        return self.say(f"honour.{self.honours[player]}.mark") if player in self.honours else ""

    def listing(self, view: View, players: Iterable[str]) -> str:
        wanted = set(players)
        return self.say.listing(self(seat) for seat in view.seats if seat.player in wanted)

    def unique(self, id: str, otherwise: str) -> str:
        """Namesakes get the end of their platform ids, as much of it as tells them apart."""
        player = self.players.get(id)
        if player is None:
            return otherwise
        look = _look(player.name)
        others = [p.key for p in self.players.values() if p.id != id and _look(p.name) == look]
        if not others:
            return player.name
        length = _ID_DIGITS
        while any(key[-length:] == player.key[-length:] for key in others):
            length += 1
        return f"{player.name}·{player.key[-length:]}"


@lru_cache(_NAMES_KEPT)
def nickname(given: str, user: str) -> str | None:
    """What a platform calls a member, unless that is blank, or is their id standing in for it."""
    name = tidy_name(_COLOUR_CODE.sub("", given), "")
    return None if not name or gives_away(name, user) else name


def stand_in(say: Translator, user: str) -> str:
    """For a member with no nickname. An id is private, unless it is plainly a name."""
    return (user.isalpha() and nickname(user, user)) or say("chat.nameless")


def people(*views: View) -> list[str]:
    """The ids of everybody at these hands who is not a computer."""
    seated = [seat.player for view in views for seat in view.seats if not seat.bot]
    return seated + [entrant.player for view in views for entrant in view.queue]


@lru_cache(_NAMES_KEPT)
def _look(name: str) -> str:
    """The same for names that a reader would take for one."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in letters if char.isprintable() and not char.isspace())
