"""A club's rooms, and waiting in a public one's pool."""

from litestar import Controller, Router, delete, get, post
from msgspec import Struct

from showhand import Engine, Game, Player, Refusal, Refused, Rules
from showhand.adapters.http.call import Call, signed_in, web_player_only
from showhand.adapters.http.routes.common import Page, RoomName


class Room(Struct):
    name: str
    rules: Rules
    chips_to_sit: int
    waiting: int


class Waiting(Struct):
    """`/v1/me` names the hand once the pool has been seated."""

    room: str


@get("/rooms")
async def list_rooms(request: Call) -> Page[Room]:
    """The rooms, and how many wait in each one's pool. They always fit one page."""
    club = await request.engine.get_club(request.club)
    waiting = await request.engine.pools(club.id)
    rooms = [
        Room(name, rules, rules.chips_to_sit, waiting.get(name, 0))
        for name, rules in club.settings.rooms.items()
    ]
    return Page(rooms, None)


class Pool(Controller):
    path = "/rooms/{name:str}/players"

    @post(before_request=web_player_only, status_code=202)
    async def join_pool(self, request: Call, name: RoomName) -> Waiting:
        """Wait in a room's pool for one hand."""
        await request.engine.join_pool(request.player, name, request=request.once)
        return Waiting(name)

    @delete(before_request=signed_in)
    async def leave_pool(self, request: Call, name: RoomName) -> None:
        """Stop waiting. For one who has just been seated it is too late, and is refused."""
        if (await stop_waiting(request.engine, request.club, request.player)).hand:
            raise Refused(Refusal("in_play"))


async def stop_waiting(engine: Engine, club: str, player: str) -> Player:
    """Take a player out of a pool but never out of a hand, and give them as they were."""

    def work(game: Game) -> Player:
        found = game.get_player(player)
        if found.pool:
            game.leave(player)
        return found

    found = await engine.atomically(club, work)
    assert found is not None  # which only a repeated request gives
    return found


router = Router("/", tags=["Tables"], route_handlers=[list_rooms, Pool])
