"""Finding a seat at a table, and filling one with computer players."""

from typing import Annotated, Self

from litestar import Controller, Router, delete, get, post
from litestar.params import JSONBody, PathParameter
from msgspec import Struct

from showhand import NotFound, Outcome, View
from showhand.adapters.chat import notes
from showhand.adapters.http.call import Call, signed_in
from showhand.adapters.http.routes.common import (
    PAGE,
    Cursor,
    HandId,
    Limit,
    Page,
    TableId,
    page_of,
)

_SCAN = 200  # the engine's longest page

BotId = Annotated[str, PathParameter(description="The `player` of its seat, such as `bot-1`.")]


class NewTable(Struct, forbid_unknown_fields=True):
    room: str = "classic"


class Table(Struct):
    """A table and its latest hand. If that hand is over, the table has closed."""

    id: str
    hand: str

    @classmethod
    def of(cls, outcome: Outcome) -> Self:
        return cls(outcome.table, outcome.hand)


class Sitting(Struct, forbid_unknown_fields=True):
    """With `queue`, wait for the next seat if the table is full or playing."""

    queue: bool = False


class NewBot(Struct, forbid_unknown_fields=True):
    """One of the `bots` of `/v1/site`."""

    bot: str = "easy"


class Tables(Controller):
    path = "/tables"

    @get()
    async def list_tables(
        self, request: Call, cursor: Cursor = 0, limit: Limit = PAGE
    ) -> Page[View]:
        """The unfinished hands of all but private tables. Even an empty page may have a `next`."""
        scanned = await request.engine.unfinished(request.club, after=cursor, limit=_SCAN)
        wanted = [hand for hand in scanned if hand.venue.kind != "private"]
        if wanted[limit:] or len(scanned) < _SCAN:
            return page_of(wanted, limit, lambda hand: hand.number)
        return Page(wanted, scanned[-1].number)

    @post(before_request=signed_in)
    async def open_table(self, request: Call, data: JSONBody[NewTable]) -> Table:
        """Open a table with the caller seated: a private one, or one more of their group's."""
        engine, place = request.engine, None
        request.site.limiter.tables.spend_between_hands(
            await request.caller(), request.visit.address
        )
        if request.in_group:
            place = (await notes.description(request.club).load(engine)).place
            await request.play_here()
        done = await engine.open_table(
            request.player, data.room, place=place, another=request.in_group, request=request.once
        )
        return Table.of(done)

    @get("/{table:str}")
    async def get_table(self, request: Call, table: TableId) -> Table:
        """A table's latest hand."""
        return Table(table, (await request.engine.table(table, request.viewer)).id)

    @post("/{table:str}/players", before_request=signed_in, status_code=200)
    async def sit(self, request: Call, table: TableId, data: JSONBody[Sitting]) -> Table:
        """Sit down, leaving any other table that is still gathering."""
        await _count_seating(request)
        done = await request.engine.sit(
            request.player, table, queue=data.queue, request=request.once
        )
        return Table.of(done)


@post("/me/leave", before_request=signed_in, status_code=204)
async def leave(request: Call) -> None:
    """Leave a table, a queue or a pool. In a hand, the seat folds when its turn comes."""
    await request.engine.leave(request.player, request=request.once)


@post("/hands/{hand:str}/bots", before_request=signed_in, status_code=200)
async def add_bot(request: Call, hand: HandId, data: JSONBody[NewBot]) -> View:
    """Seat a computer player in the caller's gathering hand."""
    check_bot(request, data.bot)
    await _count_seating(request)
    done = await request.engine.add_bot(request.player, hand, data.bot, request=request.once)
    return request.shown(await request.engine.view(hand, request.player, version=done.version))


@delete("/hands/{hand:str}/bots/{bot:str}", before_request=signed_in, status_code=200)
async def remove_bot(request: Call, hand: HandId, bot: BotId) -> View:
    """Send a computer player away from the caller's gathering hand."""
    done = await request.engine.remove_bot(request.player, hand, bot)
    return request.shown(await request.engine.view(hand, request.player, version=done.version))


def check_bot(request: Call, bot: str) -> None:
    if bot not in request.site.bots:
        raise NotFound("computer player", bot)


async def _count_seating(request: Call) -> None:
    """Only comings are counted, since every going needs one."""
    request.site.limiter.seatings.spend_between_hands(await request.caller(), request.visit.address)
    await request.play_here()


router = Router("/", tags=["Tables"], route_handlers=[Tables, leave, add_bot, remove_bot])
