"""Finding a seat, and finding tables."""

from collections.abc import Callable

from showhand.core.errors import InvalidInput, NotFound
from showhand.core.hand.views import View, Viewer, view
from showhand.store.api.base import Base, check_place
from showhand.store.commands import seats
from showhand.store.db.event_log import Hand
from showhand.store.read import tables
from showhand.store.types import Outcome, Request


class Seats(Base):
    async def open_table(
        self,
        player: str,
        room: str = "classic",
        *,
        place: str | None = None,
        another: bool = False,
        request: Request | None = None,
    ) -> Outcome:
        """Open a private table and seat its maker.

        A `place` in a club has one table at a time. With `another` it may have more, up to the
        club's limit. A table that has a place also has a short number.
        """
        where = (check_place(place), True) if another else (check_place(place),)
        return await self._once(("player", player), request, seats.open_table, room, *where)

    async def sit(
        self, player: str, table: str, *, queue: bool = False, request: Request | None = None
    ) -> Outcome:
        """Sit down, leaving any table that still gathers. `queue` waits if no seat is free."""
        return await self._once(("player", player), request, seats.sit, table, queue)

    async def join(
        self,
        player: str,
        *,
        place: str | None = None,
        number: int | None = None,
        queue: bool = True,
        request: Request | None = None,
    ) -> Outcome:
        """Sit at the club's table with this number, or else the one that `choose_table` picks."""
        if number is not None and type(number) is not int:
            raise InvalidInput("a table's number is a whole number")
        wanted = check_place(place), number, queue
        return await self._once(("player", player), request, seats.join, *wanted)

    async def join_pool(
        self, player: str, room: str = "classic", *, request: Request | None = None
    ) -> Outcome:
        """Wait in a public room for one hand. `Player.hand` names it once there is a table."""
        return await self._once(("player", player), request, seats.join_pool, room)

    async def leave(self, player: str, *, request: Request | None = None) -> Outcome:
        """Leave a table, a queue or a pool. In a hand, the seat keeps and folds by itself."""
        return await self._once(("player", player), request, seats.leave)

    async def add_bot(
        self, player: str, hand: str, bot: str = "easy", *, request: Request | None = None
    ) -> Outcome:
        """Seat a computer in a gathering hand where `player` sits."""
        self._check_bot(bot)
        return await self._once(("player", player), request, seats.add_bot, hand, bot)

    async def remove_bot(
        self, player: str, hand: str, bot_id: str, *, request: Request | None = None
    ) -> Outcome:
        return await self._once(("player", player), request, seats.remove_bot, hand, bot_id)

    async def table(self, table: str, viewer: Viewer = None) -> View:
        """A table's latest hand. If that is over, the table is closed."""
        if hand := await self._latest(tables.latest_hand, table):
            return view(hand.state, viewer, hand.early)
        raise NotFound("table", table)

    async def table_at(self, club: str, place: str, viewer: Viewer = None) -> View | None:
        """The hand at a place's first open table, or else the last one played there, if any."""
        hand = await self._latest(tables.first_hand_at, club, check_place(place))
        return view(hand.state, viewer, hand.early) if hand else None

    async def tables(
        self, club: str, viewer: Viewer = None, *, place: str | None = None
    ) -> list[View]:
        """The hands at the club's open tables that have a place, or this one, by table number."""
        check_place(place)
        while True:
            ids = await self._read(tables.open_hands_at, club, place)
            found = (await self._hands(ids)).values()
            ended = any(hand.state.over for hand in found)
            if not ended or ids == await self._read(tables.open_hands_at, club, place):
                return [view(one.state, viewer, one.early) for one in found if not one.state.over]

    async def unfinished(self, club: str, *, after: int = 0, limit: int = 50) -> list[View]:
        """Public views of the club's unfinished hands with numbers above `after`, in order."""
        ids = await self._read(tables.unfinished_page, club, after, limit)
        return [view(hand.state) for hand in (await self._hands(ids)).values()]

    async def pools(self, club: str) -> dict[str, int]:
        """How many wait in each public room that is not empty."""
        return await self._read(tables.pool_sizes, club)

    async def _latest(self, find: Callable[..., str | None], *args: object) -> Hand | None:
        """A hand may end between being found and being read, and the next one begin."""
        while id := await self._read(find, *args):
            hand = await self._hand(id)
            if not hand.state.over or id == await self._read(find, *args):
                return hand
        return None
