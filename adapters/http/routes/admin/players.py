"""A player's chips, seat and right to play."""

from typing import Annotated

from litestar import Controller, delete, get, post
from litestar.params import JSONBody
from msgspec import Meta, Struct

from showhand import MAX_CHIPS, Game
from showhand.adapters.http.call import Call
from showhand.adapters.http.routes.admin.acting import ADMIN, log
from showhand.adapters.http.routes.common import PlayerId
from showhand.adapters.http.routes.me import Gift, Me


class Grant(Struct, forbid_unknown_fields=True):
    """Chips to add, or to take if negative; not 0. Each `key` has one effect, ever."""

    chips: Annotated[int, Meta(ge=-MAX_CHIPS, le=MAX_CHIPS)]
    key: Annotated[str, Meta(min_length=1, max_length=256)]


class Forgotten(Struct):
    """`damaged` has the ids of whatever was left as it is, and so may still hold the name."""

    damaged: list[str]


class Players(Controller):
    path = "/players/{player:str}"

    @get()
    async def get_player(self, request: Call, player: PlayerId) -> Me:
        """A player's chips, and where they sit or wait."""
        return Me.of(await request.member(player))

    @delete(status_code=200)
    async def forget(self, request: Call, player: PlayerId) -> Forgotten:
        """Erase a person's name and id on the platform, in all their groups. It lifts any ban."""
        damaged = await request.engine.forget(player, by=ADMIN)
        log("forgot a player", player=player)
        return Forgotten(damaged)

    @post("/grants", status_code=200)
    async def grant(self, request: Call, player: PlayerId, data: JSONBody[Grant]) -> Gift:
        """Give a player chips, or take some."""
        await request.member(player)

        def changes_the_wallet(game: Game) -> bool:
            before = game.get_player(player)
            game.grant(player, data.chips, key=data.key, by=ADMIN)
            return before != game.get_player(player)  # which a repeat does not

        if await request.engine.atomically(request.club, changes_the_wallet):
            log("granted chips", player=player, chips=data.chips)
        return Gift(data.chips)

    @delete("/tokens")
    async def revoke_tokens(self, request: Call, player: PlayerId) -> None:
        """Revoke all of a player's tokens, which locks them out for good."""
        await request.member(player)
        await request.engine.revoke_tokens(player)
        await request.engine.record_act(request.club, ADMIN, "revoke_tokens", player)
        log("revoked a player's tokens", player=player)

    @post("/kick", status_code=204)
    async def kick(self, request: Call, player: PlayerId) -> None:
        """Take a player off their table, as if they had left it."""
        await request.member(player)
        await request.engine.kick(player, by=ADMIN, request=request.once)
        log("took a player off a table", player=player)

    @post("/ban", status_code=204)
    async def ban(self, request: Call, player: PlayerId) -> None:
        """Keep a player from the tables, gifts and boards. They stay signed in."""
        await request.member(player)
        await request.engine.ban(player, by=ADMIN, sign_out=False)
        log("banned a player", player=player)

    @post("/unban", status_code=204)
    async def unban(self, request: Call, player: PlayerId) -> None:
        """Lift a ban."""
        await request.member(player)
        await request.engine.unban(player, by=ADMIN)
        log("lifted a ban", player=player)


ROUTES = [Players]
