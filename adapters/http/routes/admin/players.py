"""A player's chips, seat and right to play."""

from typing import Annotated, Self

from litestar import Controller, delete, get, post
from litestar.params import JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Meta, Struct
from msgspec.structs import asdict

from showhand import MAX_CHIPS, Game, Player
from showhand.adapters.http.call import Call
from showhand.adapters.http.routes.admin.acting import ADMIN, log
from showhand.adapters.http.routes.common import PAGE, ClubId, Cursor, Limit, Page, PlayerId, Sought
from showhand.adapters.http.routes.me import Gift, Me


class Member(Me):
    """`key` is their id on the chat platform, and null on the web. `gone` have left the group."""

    key: str | None
    gone: bool
    forgotten: bool

    @classmethod
    def seen(cls, request: Call, player: Player) -> Self:
        key = None if player.club == request.site.club or player.forgotten else player.key
        return cls(**asdict(Me.of(player)), key=key, gone=player.gone, forgotten=player.forgotten)


class Grant(Struct, forbid_unknown_fields=True):
    """Chips to add, or to take if negative; not 0. Each `key` has one effect, ever."""

    chips: Annotated[int, Meta(ge=-MAX_CHIPS, le=MAX_CHIPS)]
    key: Annotated[str, Meta(min_length=1, max_length=256)]


class Forgotten(Struct):
    """`damaged` has the ids of whatever was left as it is, and so may still hold the name."""

    damaged: list[str]


@get("/clubs/{club:str}/players")
async def list_players(
    request: Call, club: ClubId, name: Sought = "", cursor: Cursor = 0, limit: Limit = PAGE
) -> Page[Member]:
    """A club's players, in order of name."""
    found = await request.engine.players(club, name=name, offset=cursor, limit=limit + 1)
    members = [Member.seen(request, one) for one in found[:limit]]
    return Page(members, cursor + limit if found[limit:] else None)


class Players(Controller):
    path = "/players/{player:str}"

    @get()
    async def get_player(self, request: Call, player: PlayerId) -> Me:
        """A player's chips, and where they sit or wait."""
        return Me.of(await request.engine.get_player(player))

    @get("/memberships")
    async def memberships(self, request: Call, player: PlayerId) -> Page[Member]:
        """The same person in each club of their platform, all of whom forgetting would erase."""
        found = await request.engine.same_person(player)
        return Page([Member.seen(request, one) for one in found], None)

    @delete(status_code=200)
    async def forget(self, request: Call, player: PlayerId) -> Forgotten:
        """Erase a person's name and id on the platform, in all their groups. It lifts any ban."""
        damaged = await request.engine.forget(player, by=ADMIN)
        log("forgot a player", player=player)
        return Forgotten(damaged)

    @post("/grants", status_code=200)
    async def grant(self, request: Call, player: PlayerId, data: JSONBody[Grant]) -> Gift:
        """Give a player chips, or take some."""
        club = (await request.engine.get_player(player)).club

        def changes_the_wallet(game: Game) -> bool:
            before = game.get_player(player)
            game.grant(player, data.chips, key=data.key, by=ADMIN)
            return before != game.get_player(player)  # which a repeat does not

        if await request.engine.atomically(club, changes_the_wallet):
            log("granted chips", player=player, chips=data.chips)
        return Gift(data.chips)

    @delete("/tokens")
    async def revoke_tokens(self, request: Call, player: PlayerId) -> None:
        """Revoke all of a player's tokens, which locks a web player out for good."""
        club = (await request.engine.get_player(player)).club

        def work(game: Game) -> None:
            game.revoke_tokens(player)
            game.record_act(club, ADMIN, "revoke_tokens", player)

        await request.engine.atomically(club, work)
        log("revoked a player's tokens", player=player)

    @post("/kick", status_code=204)
    async def kick(self, request: Call, player: PlayerId) -> None:
        """Take a player off their table, as if they had left it."""
        await request.engine.kick(player, by=ADMIN, request=request.once)
        log("took a player off a table", player=player)

    @post("/ban", status_code=204)
    async def ban(self, request: Call, player: PlayerId) -> None:
        """Keep a player from the tables, gifts and boards. Only a web player stays signed in."""
        in_group = (await request.engine.get_player(player)).club != request.site.club
        await request.engine.ban(player, by=ADMIN, sign_out=in_group)
        log("banned a player", player=player)

    @post("/unban", status_code=204)
    async def unban(self, request: Call, player: PlayerId) -> None:
        """Lift a ban."""
        await request.engine.unban(player, by=ADMIN)
        log("lifted a ban", player=player)


ROUTES: list[ControllerRouterHandler] = [list_players, Players]
