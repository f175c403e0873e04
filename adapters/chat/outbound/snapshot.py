"""Reading one table: who is playing it where, and what has happened since any earlier point."""

from collections.abc import Mapping
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from showhand import DamagedHand, HonourKind, NotFound, Notice, Player, Update, View
from showhand import notices as told
from showhand.adapters.chat.groups import Group
from showhand.adapters.chat.notes import Mark
from showhand.adapters.chat.outbound.people import People
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.outbound.voices import Voices
from showhand.adapters.chat.render.names import Names, people
from showhand.adapters.chat.render.news import News


class Snapshot(Struct, frozen=True):
    group: Group
    news: News
    players: Mapping[str, Player]  # the people in the news, by id
    honours: Mapping[str, HonourKind]
    voices: Voices
    private: frozenset[str] = frozenset()  # the ids of those who play in their own chat with us
    apart: bool = False  # the table is played in private, with nobody left to prompt in the group

    @property
    def view(self) -> View:
        return self.news.view

    @property
    def names(self) -> Names:
        return Names(self.group.say, self.players, self.honours)

    @property
    def quiet(self) -> bool:
        return self.group.pace != "full"

    @property
    def decision(self) -> tuple[str, int]:
        """Names what the table is waiting for, and changes when that does."""
        return self.view.id, self.view.asked

    @property
    def seated(self) -> list[Player]:
        return [self.players[one.player] for one in self.view.seats if one.player in self.players]

    @property
    def in_group(self) -> list[Player]:
        """The people in the hand who play in the group. Others play on the web, or in private."""
        return [one for one in self.seated if one.via is None and one.id not in self.private]

    @property
    def still_in_group(self) -> list[Player]:
        out = {seat.player for seat in self.view.seats if seat.folded or seat.left}
        return [one for one in self.in_group if one.id not in out]

    @property
    def awaited(self) -> list[Player]:
        """The people who are awaited, but for those who are asked in private."""
        ids = (id for id in self.view.to_act if id not in self.private)
        return [self.players[id] for id in ids if id in self.players]

    @property
    def awaited_in_group(self) -> list[Player]:
        return [one for one in self.awaited if one.via is None]

    @property
    def computer_is_next(self) -> bool:
        view = self.view
        return view.status == "playing" and self.players.keys().isdisjoint(view.to_act)

    def was_read(self, notice: Notice) -> bool:
        """Whether this is a move that the group knows of, because its player typed it there."""
        if not isinstance(notice, told.Acted) or notice.forced:
            return False
        player = self.players.get(self.view.seats[notice.seat].player)
        typed = self.voices.typed.get(player.key) if player and player.via is None else None
        if typed is None or typed.topic != self.view.venue.place:
            return False
        return not typed.order or notice.move in ("check", "call")


class TableReader:
    """It keeps no queue of updates. Each listener has a mark of how far they have been told.

    So any number of moves during a pause, a fault or a restart come out as one current table.
    """

    def __init__(self, services: Services, view: View, voices: Voices, seated: People) -> None:
        self.view = view  # the latest that we know of
        self._services = services
        self._voices = voices
        self._people = seated
        self._ask_the_store = False
        self._heard = Update((), view)  # the latest hand's notices, as far back as we had them all

    def notice(self, update: Update) -> None:
        # An update with no notices starts again, even from an earlier point: after a failover.
        view, notices, before = update.view, update.notices, self._heard
        if not notices or Mark.of(view) > Mark.of(self.view):
            first = view.version - len(notices)
            follows = notices and (before.view.id, before.view.version) == (view.id, first)
            self._heard = Update(before.notices + notices, view) if follows else update
            if not follows or view.status != self.view.status:  # chips have moved
                self._people.forget()
            self.view = view

    def doubt(self) -> None:
        """Something may have changed that no update tells of, such as where somebody plays."""
        self._ask_the_store = True

    async def read(self) -> Snapshot:
        """The table as it stands, with no news."""
        while True:
            if self._ask_the_store or self.view.over:  # its next hand's update may be on its way
                await self._catch_up()
            view = self.view
            group = await self._services.groups.get(view.venue.club)
            players = await self._people.get(people(view))
            if view is self.view and not self._ask_the_store:
                return Snapshot(group, News(view), players, self._people.honours, self._voices)

    async def since(self, table: Snapshot, mark: Mark) -> Snapshot:
        """The same table, with all that has happened after `mark`."""
        view, players = table.view, table.players
        news = await self._news(mark, view)
        if mark.hand != view.id and mark.number < view.number:
            with suppress(NotFound, DamagedHand):
                earlier = await self._news(mark, await self._services.engine.view(mark.hand))
                if earlier.notices:
                    news = replace(news, earlier=earlier)
                    players = {**await self._people.get(people(earlier.view)), **players}
        return replace(table, news=news, players=players)

    async def _catch_up(self) -> None:
        """A hand that a restore took away ends as void, and its table may be at an earlier one."""
        known, self._ask_the_store = self.view, False
        self._people.forget()
        try:
            stored = await self._services.engine.table(known.venue.table)
        except NotFound:
            if not known.over:
                raise
        else:
            if Mark.of(stored) >= Mark.of(self.view) or (self.view is known and known.over):
                self.view = stored

    async def _news(self, mark: Mark, view: View) -> News:
        after = mark.version if mark.hand == view.id else 0
        if after >= view.version:
            return News(view)
        heard, untold = self._heard, view.version - after
        if Mark.of(heard.view) == Mark.of(view) and len(heard.notices) >= untold:
            return News(view, heard.notices[-untold:])  # as it usually is, which saves a query
        try:
            notices = (await self._services.engine.notices(view.id, after=after))[:untold]
        except NotFound:  # a restore has taken the hand away
            notices = ()
        if view is self.view and len(notices) == untold:
            self._heard = Update(notices, view)
        return News(view, notices)
