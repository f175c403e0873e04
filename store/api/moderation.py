"""What admins do to players and clubs. A command that says `by` whom is kept in the club's acts."""

from showhand.core.checks import check_text
from showhand.store.api.base import Base, check_admin, check_key
from showhand.store.commands import acts, moderation
from showhand.store.read import directory
from showhand.store.types import Act, Outcome, Request

_MAX_DETAIL_BYTES = 4096


class Moderation(Base):
    async def kick(
        self, player: str, *, by: str | None = None, request: Request | None = None
    ) -> Outcome:
        """Take a player off their table, as if they had left."""
        return await self._once(("player", player), request, moderation.kick, check_admin(by))

    async def ban(self, player: str, *, by: str | None = None, sign_out: bool = True) -> None:
        """They leave their table and tournament, and cannot play, take gifts or be on a board.

        `sign_out` revokes their tokens. Leave it off where a token is a player's only identity.
        """
        await self._write(("player", player), moderation.ban, player, check_admin(by), sign_out)

    async def unban(self, player: str, *, by: str | None = None) -> None:
        await self._write(("player", player), moderation.unban, player, check_admin(by))

    async def remove_member(self, player: str) -> None:
        """They have left the group, and so leave its tables, its boards and their browsers."""
        await self._write(("player", player), moderation.remove_member, player)

    async def close_club(self, club: str, *, by: str | None = None) -> None:
        """Void every hand and cancel every tournament. Nobody plays or takes gifts meanwhile."""
        await self._write(("club", club), moderation.close_club, check_admin(by))

    async def reopen_club(self, club: str, *, by: str | None = None) -> None:
        await self._write(("club", club), moderation.reopen_club, check_admin(by))

    async def record_act(self, club: str, by: str, kind: str, detail: str = "") -> None:
        """Keep an act that is a frontend's own, such as a change to how it speaks."""
        check_text("an act's detail", detail, _MAX_DETAIL_BYTES)
        kind = check_key("an act's kind", kind)
        await self._write(("club", club), acts.record_act, check_admin(by), kind, "", detail)

    async def acts(self, club: str, *, before: int | None = None, limit: int = 20) -> list[Act]:
        """The admins' acts with numbers below `before`, newest first."""
        return await self._read(directory.acts, club, before, limit)
