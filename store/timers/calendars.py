"""Keeps a club's season, day and week in step with the clock and with its settings."""

from showhand.store.game import seasons
from showhand.store.game.time_zones import Recount
from showhand.store.read.reader import Reader
from showhand.store.read.turns import Turns
from showhand.store.write.jobs import Job
from showhand.store.write.locked_club import LockedClub
from showhand.store.write.queue import Writer


class Calendars:
    def __init__(self, reader: Reader, writer: Writer) -> None:
        self._reader = reader
        self._writer = writer
        self._turns = Turns()

    async def keep_up(self, club: str) -> None:
        async with self._turns.of(club):
            if recount := await self._writer.submit(Job(_keep_up, ("club", club))):
                while await self._reader.slowly(recount.step):
                    pass
                await self._writer.submit(Job(recount.put_in_place, ("club", club)))


def _keep_up(club: LockedClub) -> Recount | None:
    seasons.keep_up(club)
    zone = club.settings.zone
    return None if club.row.zone == zone else Recount(club.id, zone, club.now)
