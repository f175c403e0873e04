"""One message of ours being dealt with, and what it gets back."""

from dataclasses import dataclass, field
from typing import Literal

from showhand import Engine, Player, Refusal, Refused, Request, View, tidy_name
from showhand.adapters.chat.groups import Group
from showhand.adapters.chat.inbound.clock_skew import SLACK_SECONDS, ClockSkew
from showhand.adapters.chat.inbound.parser import Said
from showhand.adapters.chat.messages import Incoming
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.outbound.table_updater import Board
from showhand.adapters.chat.render.translator import Translator


@dataclass(frozen=True)
class Reply:
    """One for the speaker is whispered where that can be done. A secret never goes to a group."""

    text: str = field(repr=False)
    to: Literal["speaker", "group", "secret"] = "speaker"
    link: str | None = None  # sent by itself, since a link can get a message blocked


class Chatter(Exception):
    """It looked like one of our words, but was not meant for us."""


class Declined(Exception):
    """Chat's own kind of refusal, already in words."""


@dataclass(repr=False)
class Context:
    services: Services
    board: Board
    group: Group
    skew: ClockSkew
    message: Incoming
    said: Said
    request: Request
    sent_at: float  # by our clock
    player: Player | None  # None until they first sit down or ask for chips
    view: View | None  # the latest hand here, as the speaker sees it

    @property
    def engine(self) -> Engine:
        return self.services.engine

    @property
    def say(self) -> Translator:
        return self.group.say

    @property
    def name(self) -> str:
        known = self.player.name if self.player else tidy_name(self.message.user, "?")
        return tidy_name(self.message.name, known)

    async def enrol(self) -> Player:
        self.player = await self.engine.player(self.group.club.id, self.message.user, self.name)
        return self.player

    def unless_chatter(self, text: str) -> Exception:
        """An everyday word that makes no sense here is answered only if it was surely for us."""
        return Declined(text) if self.said.explicit else Chatter()

    def table(self) -> View:
        if self.view is None or self.view.over:
            raise self.unless_chatter(self.say("chat.no_table"))
        return self.view

    def seat(self) -> tuple[Player, View]:
        view = self.table()
        if self.player is None or view.seat is None:
            queued = self.player and self.player.hand == view.id
            raise self.unless_chatter(self.say("chat.queued" if queued else "chat.not_seated"))
        return self.player, view

    def refuse_if_older(self, view: View, moment: float) -> None:
        """An old message or button must not act on a later hand or decision."""
        if self.said.hand not in (None, view.id) or self.sent_at < moment - SLACK_SECONDS:
            raise Refused(Refusal("stale"))

    async def is_admin(self) -> bool:
        admin = self.message.admin
        if self.message.user in self.services.admins:
            return True
        return await admin() if callable(admin) else admin
