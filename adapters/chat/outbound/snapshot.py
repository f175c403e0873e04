"""Reading one table: what its group has not been told, and who is playing it where."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from showhand import DamagedHand, NotFound, Player, Seat, Update, View
from showhand.adapters.chat import notes
from showhand.adapters.chat.groups import Group
from showhand.adapters.chat.notes import Mark
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.render.names import Names, people
from showhand.adapters.chat.render.news import News


@dataclass(frozen=True)
class Snapshot:
    group: Group
    news: News
    players: Mapping[str, Player]  # the people in the news, by id

    @property
    def view(self) -> View:
        return self.news.view

    @property
    def names(self) -> Names:
        return Names(self.group.say, self.players)

    @property
    def decision(self) -> tuple[str, int]:
        """Names what the table is waiting for, and changes when that does."""
        return self.view.id, self.view.asked

    @property
    def in_chat(self) -> list[Player]:
        """The people in the hand who play by chat. The others play on the web."""
        return [one for one in self._people(self.view.seats) if one.via is None]

    @property
    def still_in_chat(self) -> list[Player]:
        seats = tuple(seat for seat in self.view.seats if not (seat.folded or seat.left))
        return [one for one in self._people(seats) if one.via is None]

    @property
    def awaited(self) -> list[Player]:
        return [self.players[id] for id in self.view.to_act if id in self.players]

    @property
    def awaited_in_chat(self) -> list[Player]:
        return [one for one in self.awaited if one.via is None]

    def _people(self, seats: tuple[Seat, ...]) -> list[Player]:
        return [self.players[seat.player] for seat in seats if seat.player in self.players]


class TableReader:
    """It keeps no queue of updates, only a stored mark of how far the group has been told.

    So any number of moves during a pause, a fault or a restart come out as one current table.
    """

    def __init__(self, services: Services, view: View) -> None:
        self.view = view  # the latest that we know of
        self.told: Mark | None = None
        self._services = services
        self._note = notes.shown(view)
        self._snapshot: Snapshot | None = None
        self._ask_the_store = False
        self._heard = Update((), view)  # the latest hand's notices, as far back as we had them all

    def notice(self, update: Update) -> None:
        # An update with no notices starts again, even from an earlier point: after a failover.
        view, notices, before = update.view, update.notices, self._heard
        if not notices or Mark.of(view) > Mark.of(self.view):
            follows = (before.view.id, before.view.version) == (
                view.id,
                view.version - len(notices),
            )
            self._heard = Update(before.notices + notices, view) if notices and follows else update
            self.view, self._snapshot = view, None

    def doubt(self) -> None:
        """Something may have changed that no update tells of, such as where somebody plays."""
        self._snapshot, self._ask_the_store = None, True

    async def read(self) -> Snapshot:
        while self._snapshot is None or self._snapshot.view is not self.view:
            self._snapshot = await self._read()
        return replace(self._snapshot, group=await self._services.groups.get(self.view.venue.club))

    async def mark_told(self, news: News) -> None:
        """The mark is not stored for a mere bet. After a restart, the round's bets are retold."""
        view, snapshot = news.view, self._snapshot
        self.told, current = Mark.of(view), snapshot and snapshot.view is view
        self._snapshot = replace(snapshot, news=News(view)) if snapshot and current else None
        if view.status != "playing" or news.has_cards:
            await self._note.save(self._services.engine, None if view.over else self.told)

    async def _read(self) -> Snapshot:
        engine, view = self._services.engine, self.view
        if self.told is None:
            self.told = await self._note.load(engine)
        if self._ask_the_store or view.over:  # the update for its next hand may be on its way
            view = await self._as_stored()
        told = self.told = min(self.told, Mark.of(view))
        news = await self._since(told, view)
        if told.hand != view.id and told.number < view.number:
            with suppress(NotFound, DamagedHand):
                earlier = await self._since(told, await engine.view(told.hand))
                news = replace(news, earlier=earlier if earlier.notices else None)
        everybody = people(view, *([news.earlier.view] if news.earlier else []))
        group = await self._services.groups.get(view.venue.club)
        snapshot = Snapshot(group, news, await engine.get_players(everybody))
        return snapshot if told == self.told and not self._ask_the_store else await self._read()

    async def _as_stored(self) -> View:
        """A hand that a restore took away ends as void, and its table may be at an earlier one."""
        known, self._ask_the_store = self.view, False
        try:
            stored = await self._services.engine.table(known.venue.table)
        except NotFound:
            if not known.over:
                raise
        else:
            if Mark.of(stored) > Mark.of(self.view) or (self.view is known and known.over):
                self.view = stored
        return self.view

    async def _since(self, told: Mark, view: View) -> News:
        after = told.version if told.hand == view.id else 0
        if after >= view.version:
            return News(view)
        heard, untold = self._heard, view.version - after
        if heard.view is view and len(heard.notices) >= untold:
            return News(view, heard.notices[-untold:])  # as it usually is, which saves a query
        try:
            notices = await self._services.engine.notices(view.id, after=after)
        except NotFound:  # a restore has taken the hand away
            notices = ()
        return News(view, notices[:untold])
