"""Chips from the house."""

from showhand.core.club import gifts as rules
from showhand.core.errors import InvalidInput
from showhand.core.rules import MAX_CHIPS
from showhand.store.api.base import Base, check_admin, check_key
from showhand.store.commands import gifts
from showhand.store.db.rows import CLUBS, PLAYERS
from showhand.store.read.gifts import given_today
from showhand.store.types import Outcome, Request


class Chips(Base):
    async def check_in(self, player: str, *, request: Request | None = None) -> Outcome:
        return await self._once(("player", player), request, gifts.check_in)

    async def relief(
        self, player: str, room: str | None = None, *, request: Request | None = None
    ) -> Outcome:
        """Top up a player who cannot sit down in `room`, or in any room if none is named."""
        return await self._once(("player", player), request, gifts.relief, room)

    async def grant(self, player: str, chips: int, *, key: str, by: str | None = None) -> Outcome:
        """Add free chips, or take some if negative. Each `key` has one effect in a club, ever."""
        if type(chips) is not int or not 0 < abs(chips) <= MAX_CHIPS:
            raise InvalidInput(f"a grant is a whole number of chips, not 0 and at most {MAX_CHIPS}")
        key, by = check_key("a key", key), check_admin(by)
        return await self._write(("player", player), gifts.grant, player, chips, key, by)

    async def gifts(self, player: str, room: str | None = None) -> rules.Gifts:
        """What a check-in, and relief for `room`, would give the player now."""
        found, now = await self._read(PLAYERS.get, player), self.now()
        club = self._defaults.club(await self._read(CLUBS.get, found.club))
        today = await self._read(given_today, club.settings, player, now)
        return rules.on_offer(club, found, today, room, now)
