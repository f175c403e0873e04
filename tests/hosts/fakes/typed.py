"""What the platforms behind NoneBot's other adapters share: typed words, and private chats."""

from collections import defaultdict

from tests.chat.fakes.base import Fake
from tests.chat.fakes.onebot import WORDS

OURS_ALONE = {"open", "join", "start", "leave", "addbot", "cut", "peek", "grant", "void", "replay"}
MOVES = {"check", "call", "raise", "allin", "fold", "keep", "swap"}


def typed(name, argument):
    """In a plugin, the words that other plugins may own are typed with the game's name."""
    prefix = "" if name in OURS_ALONE | MOVES else "梭哈"
    return f"{prefix}{WORDS[name]} {argument}".strip()


class Typed(Fake):
    has_buttons = False

    def __init__(self, *given, **named):
        super().__init__(*given, **named)
        self.strangers = self.unknown = set()  # users who take no private messages
        self.members = defaultdict(dict)  # people by id, by group

    def command(self, place, person, name, argument="", **more):
        return self.say(place, person, typed(name, argument), **more)

    def meet(self, place, *people):
        if place:
            self.members[place.group] |= {one.id: one for one in people if one}

    def slip_away(self, place, person):
        """They leave the group, and the bot is not told."""
        del self.members[place.group][person.id]
