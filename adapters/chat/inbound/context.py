"""What a command is given, and what it has to say.

A command may be run more than once, on the store's thread. So it only uses `game`, and leaves its
answers here to be sent after the commit.
"""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NoReturn

from showhand import (
    Game,
    NotFound,
    Player,
    Refusal,
    Refused,
    Request,
    View,
    choose_table,
)
from showhand.adapters.chat import notes
from showhand.adapters.chat.groups import Group
from showhand.adapters.chat.inbound.clock_skew import SLACK_SECONDS
from showhand.adapters.chat.inbound.parser import Said
from showhand.adapters.chat.inbound.vocabulary import Vocabulary
from showhand.adapters.chat.messages import Button, Incoming
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.render.names import Names, nickname
from showhand.adapters.chat.render.pictures.renderer import Picture
from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.text.typing_habits import read_number


@dataclass(frozen=True)
class Reply:
    """One for the speaker is whispered where that can be done.

    A secret is whispered or sent in private, never to a group. "private" rules out a whisper.
    """

    text: str = field(repr=False)
    to: Literal["speaker", "group", "secret", "private"] = "speaker"
    draw: Callable[[], Awaitable[Picture | None]] | None = None
    caption: str | None = None  # stands in for `text` beside the picture
    link: str | None = None  # sent by itself, since a link can get a message blocked
    qr_code: bool = False  # whether the link is worth a picture too
    sign_in: Button | None = None
    otherwise: str | None = None  # what the group is told if a secret cannot be delivered


class Chatter(Exception):
    """It looked like one of our words, but was not meant for us."""


class Declined(Exception):
    """Chat's own kind of refusal, already in words."""


class GreetFirst(Exception):
    """The command must know whether a private message reaches the speaker. Nothing is kept."""

    def __init__(self, about: Literal["cards", "link", "code"]) -> None:
        self.about = about  # what depends on it


@dataclass(frozen=True, repr=False)
class Heard:
    """A message for us, with all that was found out before its command."""

    message: Incoming
    said: Said
    vocabulary: Vocabulary
    club: str
    request: Request  # the same for a redelivery, and for no other message
    arrived: float  # by our clock, as is the next
    sent_at: float
    admin: bool  # asked only for the words that need it
    shown: Mapping[str, int]  # the version of each hand that the group has seen
    skew: notes.Skew | None  # of the platform's clock, if that is to be stored
    reachable: bool | None = None  # None until the speaker has been greeted in private


@dataclass(repr=False)
class Context:
    services: Services
    game: Game
    group: Group
    heard: Heard
    player: Player | None  # None until they first sit down or ask for chips
    ours: bool = True
    replies: list[Reply] = field(default_factory=list)
    slow_reply: Callable[[], Awaitable[Reply]] | None = None  # worked out after the commit
    show: View | None = None  # a table to post again
    refresh: bool = False  # whether tables changed in a way that no update tells of
    opened_first_table: bool = False

    @property
    def message(self) -> Incoming:
        return self.heard.message

    @property
    def said(self) -> Said:
        return self.heard.said

    @property
    def say(self) -> Translator:
        return self.group.say

    @property
    def club(self) -> str:
        return self.group.club.id

    # Answers

    def tell(self, key: str, /, **facts: object) -> None:
        """Answer the speaker."""
        self.replies.append(Reply(self.say(key, **facts)))

    def announce(self, text: str) -> None:
        self.replies.append(Reply(text, "group"))

    def confide(self, text: str, otherwise: str | None = None) -> None:
        self.replies.append(Reply(text, "secret", otherwise=otherwise))

    def unless_chatter(self, text: str) -> Exception:
        """An everyday word that makes no sense here is answered only if it was surely for us."""
        return Declined(text) if self.said.explicit else Chatter()

    def reword(self, error: Refused, code: str, key: str, /, **facts: object) -> NoReturn:
        """Pass a refusal on, in words of chat's own if it has this code."""
        if error.code == code:
            raise Declined(self.say(key, **facts)) from None
        raise error

    def misread(self, how: str) -> Exception:
        """For an admins' word with a wrong argument. An admin who set it apart surely meant us."""
        return Declined(how) if self.said.spaced and self.heard.admin else self.unless_chatter(how)

    def first_time(self, about: str) -> bool:
        """Whether we have not yet asked the speaker about this. We ask only once."""
        assert self.player is not None
        asked = notes.asked(self.player)
        if asked.get(self.game) == about:
            return False
        asked.put(self.game, about)
        return True

    # People

    @property
    def name(self) -> str:
        """The speaker's name in the group. A private message carries another, which we ignore."""
        message, known = self.message, self.player.name if self.player else None
        given = nickname(message.name, message.user) if message.group else None
        return given or known or self.say("chat.nameless")

    @property
    def by(self) -> str:
        """The speaker, as the list of admins' acts shows them."""
        return f"{self.name} ({self.message.user[:64]})"

    def enrol(self) -> Player:
        self.player = self.game.player(self.club, self.message.user, self.name)
        notes.add_club(self.game, self.services.frontend, self.player)
        return self.player

    def play_via(self, frontend: str | None) -> None:
        """Say where the speaker plays: "web", or None for here."""
        if self.player and self.player.via != frontend:
            self.game.play_via(self.player.id, frontend)
            self.player, self.refresh = self.game.get_player(self.player.id), True

    def pointed_at(self, how: str) -> str | None:
        """The one member whom the message means, or None if it points at nobody.

        If it points at somebody whom we cannot tell for sure, the answer is `how`.
        """
        users = set(self.message.mentions)
        unsure = self.said.pasted_mention or (self.message.quoting and not users)
        if unsure or len(users) > 1:
            raise Declined(how)
        return users.pop() if users else None

    def names(self, players: Iterable[str]) -> Names:
        return Names(self.say, self.game.get_players(list(players)))

    # Tables. Each is its latest hand, as the speaker sees it.

    def tables(self) -> list[View]:
        """Those that are open where the message was written."""
        return self.game.tables(self.club, self._viewer, place=self.message.topic)

    def own_table(self) -> View | None:
        """Where the speaker sits or queues, unless that is in another topic of the group."""
        if self.player is None or self.player.hand is None:
            return None
        view = self.game.view(self.player.hand, self.player.id)
        return (
            view if self.message.group is None or view.venue.place == self.message.topic else None
        )

    def find_table(self, number: str = "") -> View | None:
        """The table of a button, or by its number, or the speaker's own, or the best to join."""
        if self.said.hand:
            return self._table_of(self.said.hand)
        if number:
            return self._numbered(number)
        if own := self.own_table():
            return own
        if tables := self.tables():
            return choose_table(tables, self._viewer) or tables[0]
        self.game.table_at(self.club, self.message.topic)  # raises for one that is damaged
        return None

    def table(self, number: str = "") -> View:
        if view := self.find_table(number):
            return view
        raise self.unless_chatter(self.say("chat.no_table"))

    def seat(self) -> tuple[Player, View]:
        view = self.table()
        if self.player is None or view.seat is None:
            queued = self.player and self.player.hand == view.id
            raise self.unless_chatter(self.say("chat.queued" if queued else "chat.not_seated"))
        return self.player, view

    def refuse_if_older(self, view: View, moment: float) -> None:
        """An old message or button must not act on a later hand or decision."""
        if self.said.hand not in (None, view.id) or self.heard.sent_at < moment - SLACK_SECONDS:
            raise Refused(Refusal("stale"))

    @property
    def _viewer(self) -> str | None:
        return self.player.id if self.player else None

    def _table_of(self, hand: str) -> View | None:
        try:
            venue = (self.game.view(hand)).venue
            view = self.game.table(venue.table, self._viewer)
        except NotFound:
            return None
        return view if venue.club == self.club and not view.over else None

    def _numbered(self, text: str) -> View:
        number = read_number(text.strip("#第号號桌 "))
        if number is None:
            raise self.unless_chatter(self.say("chat.no_such_table"))
        for view in self.tables():
            if view.venue.number == number:
                return view
        raise Declined(self.say("chat.no_such_table"))
