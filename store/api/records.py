"""Histories, statistics, boards and seasons."""

from showhand.core.club.members import Player
from showhand.core.club.seasons import Period, check_period
from showhand.store.api.base import Base, check_admin
from showhand.store.commands import seasons
from showhand.store.db.rows import CLUBS, PLAYERS, ClubRow
from showhand.store.read import boards, records
from showhand.store.types import Board, Played, Request, Season, Stats


class Records(Base):
    async def history(
        self, player: str, *, before: int | None = None, limit: int = 20, void: bool = False
    ) -> list[Played]:
        """A player's finished hands with numbers below `before`, newest first.

        With `void`, those that were called off after the deal are among them.
        """
        return await self._read(records.history, player, before, limit, void)

    async def stats(self, player: str, period: Period = "all") -> Stats:
        """A player's record. It uses only what the table saw, so anybody may be shown it."""
        if check_period(period) != "all":
            await self._up_to_date((await self._read(PLAYERS.get, player)).club)
        return await self._read(records.stats, player, period, self.now())

    async def leaderboard(self, club: str, *, offset: int = 0, limit: int = 10) -> list[Player]:
        """Those who have finished a hand, by chips won less chips lost, against computers too."""
        return await self._read(boards.leaderboard, club, offset, limit)

    async def board(
        self,
        club: str,
        period: Period = "season",
        *,
        player: str | None = None,
        offset: int = 0,
        limit: int = 10,
    ) -> Board:
        """A page of a board, and the place on it of the `player` who asks."""
        row = await self._up_to_date(club)
        return await self._read(
            boards.board, row, check_period(period), self.now(), player, offset, limit
        )

    async def seasons(self, club: str, *, limit: int = 20) -> list[Season]:
        """The running season, and then those before it."""
        return await self._read(boards.seasons, club, limit, (await self._up_to_date(club)).season)

    async def new_season(
        self, club: str, *, by: str | None = None, request: Request | None = None
    ) -> Season:
        """End the running season, and get it with its final table. No wallet changes."""
        outcome = await self._once(("club", club), request, seasons.new_season, check_admin(by))
        return (await self._read(boards.seasons, club, 1, outcome.season))[0]

    async def _up_to_date(self, club: str) -> ClubRow:
        row = await self._read(CLUBS.get, club)
        if not seasons.is_behind(row, self._defaults.settings(row.overrides), self.now()):
            return row
        await self._write(("club", club), seasons.keep_up)
        return await self._read(CLUBS.get, club)
