"""What a command is given, and what it has to say.

A command may be run more than once, on the store's thread. So it only uses `game`, and leaves its
answers here to be sent after the commit.
"""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, NoReturn

from showhand import (
    DamagedHand,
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
from showhand.adapters.chat.outbound.privacy import played_in_private
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.outbound.tables import Shown
from showhand.adapters.chat.render.names import Names, nickname, stand_in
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
    shown: Shown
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
    practised: bool = False  # whether their practice hand has something to tell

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

    @property
    def in_private(self) -> bool:
        return self.message.group is None

    @property
    def default_cut(self) -> str:
        """The id and the time of the message, which come from the platform and not from us."""
        stamp = self.heard.sent_at if self.message.time is None else self.message.time
        return f"{self.message.id[-48:]}@{stamp:.0f}"

    # Answers

    def tell(self, key: str, /, **facts: object) -> None:
        """Answer the speaker."""
        self.replies.append(Reply(self.say(key, **facts)))

    def reply(self, text: str) -> None:
        """Answer the speaker in a host's own words. No name in them can become markup."""
        self.replies.append(Reply(self.say.escape(text)))

    def announce(self, text: str) -> None:
        self.replies.append(Reply(text, "group"))

    def confide(self, text: str, otherwise: str | None = None) -> None:
        self.replies.append(Reply(text, "secret", otherwise=otherwise))

    def unless_chatter(self, text: str) -> Exception:
        """An everyday word that makes no sense here is answered only if it was surely for us."""
        return Declined(text) if self.said.explicit or self._has_us_alone else Chatter()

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
        return given or known or stand_in(self.say, message.user)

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

    def play_here(self) -> None:
        """They have moved in chat, so they play here from now on, if their cards can follow."""
        by_private = self.services.cards_by == "private"
        if self.player and self.player.via and (not by_private or self._is_reached):
            self.play_via(None)

    def can_be_reached(self) -> bool:
        """Whether a private message gets to the speaker. They are greeted once to find out."""
        if not self.services.platform.private_messages or self._is_reached:
            return self.services.platform.private_messages
        if self.heard.reachable is None:
            raise GreetFirst("cards")
        return False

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
        return Names.read(self.game, self.say, players)

    # Tables. Each is its latest hand, as the speaker sees it.

    def tables(self) -> list[View]:
        """Those that are open where the message was written."""
        return self.game.tables(self.club, self._viewer, place=self.message.topic)

    def own_table(self) -> View | None:
        """Where the speaker sits or queues, unless that is in another topic of the group."""
        if self.player is None or self.player.hand is None:
            return None
        view = self.game.view(self.player.hand, self.player.id)
        return view if self.in_private or view.venue.place in (None, self.message.topic) else None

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

    def hand_in_play(self) -> View | None:
        """As `own_table`, but in private and outside a real hand it is any practice hand."""
        practice = self.practice() if self.in_private and not self._is_dealt_in else None
        return practice or self.own_table()

    def seat_in_play(self) -> tuple[Player, View]:
        view = self.hand_in_play() if self.in_private else None
        if self.player and view and view.venue.practice and self.said.hand in (None, view.id):
            return self.player, view
        return self.seat()

    def seat_to_move(self) -> tuple[Player, View]:
        """As `seat_in_play`, unless a move could have been meant for the other hand."""
        player, view = self.seat_in_play()
        if view.venue.practice:
            self.practised = True
            if self._practising.get(self.game).paused:
                self.practise(view)
                raise Declined(self.say("chat.practice.resumed"))
        elif self.in_private and view.status == "playing" and self.heard.shown.practising:
            self.refresh = True  # which pauses the practice hand
            raise Refused(Refusal("stale"))
        return player, view

    def is_soon_told(self, after: View) -> bool:
        """Whether a private move needs no answer, since their next turn or the result follows."""
        others = (seat for at, seat in enumerate(after.seats) if at != after.seat)
        waiting = after.held or any(not (seat.bot or seat.folded) for seat in others)
        soon = after.over or bool(after.options) or not waiting
        return self.in_private and played_in_private(self.group, after) and soon

    def refuse_if_older(self, view: View, moment: float) -> None:
        """An old message or button must not act on a later hand or decision."""
        if self.said.hand not in (None, view.id) or self.heard.sent_at < moment - SLACK_SECONDS:
            raise Refused(Refusal("stale"))

    # Practice hands

    def practice(self) -> View | None:
        """The unfinished one that they have been playing in private, if it is in this group."""
        practising = self._practising.get(self.game)
        if practising.club == self.club:
            with suppress(NotFound, DamagedHand):
                view = self.game.view(practising.hand, practising.player)
                return None if view.over else view
        return None

    def practise(self, view: View) -> None:
        """Play this practice hand of the speaker's in private, in place of any other."""
        assert self.player is not None
        if not self.can_be_reached():
            raise Declined(self.say("chat.practice.unsent"))
        before, paused = self._practising.get(self.game), self._is_dealt_in
        told = before.told if before.hand == view.id else 0
        after = notes.Practising(self.club, self.player.id, view.id, told, True, paused)
        self._practising.put(self.game, after)
        self.practised = True
        if paused:
            self.tell("chat.practice.paused")
        elif self.message.whisper and not self.in_private:
            self.tell("chat.practice.sent")

    def tell_of_unseen_ending(self) -> bool:
        """Whether their practice hand has ended without them, at midnight or on the web."""
        self.practised = self._practising.get(self.game).club == self.club
        return self.practised

    def stop_practising(self) -> None:
        self._practising.put(self.game, None)
        self.practised = True

    @property
    def _practising(self) -> notes.Note[notes.Practising]:
        return notes.practice(self.services.frontend, self.message.user)

    @property
    def _is_dealt_in(self) -> bool:
        player = self.player
        if player is None or player.hand is None or player.queued:
            return False
        return self.game.view(player.hand).status == "playing"

    @property
    def _is_reached(self) -> bool:
        greeted = notes.greeted(self.services.frontend, self.message.user)
        return self.in_private or greeted.get(self.game)

    @property
    def _has_us_alone(self) -> bool:
        """In private a whole word is for us, unless other plugins listen there too."""
        said = self.said
        whole = said.word is not None and not said.argument
        return self.in_private and whole and not self.services.settings.prefix_common

    @property
    def _viewer(self) -> str | None:
        return self.player.id if self.player else None

    def _table_of(self, hand: str) -> View | None:
        try:
            venue = self.game.view(hand).venue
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
