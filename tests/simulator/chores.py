"""What goes on beside the game: a follower that counts and pays, and packing."""

import asyncio
from collections import Counter
from unittest.mock import patch

from showhand.store.game import packing
from showhand.store.log.following import Following

_HANDLED = (
    'SELECT club, count(*) FROM showhand_log WHERE "cursor" <='
    " (SELECT \"cursor\" FROM showhand_followers WHERE id = 'payer') GROUP BY club"
)


class Chores:
    def __init__(self):
        self._payees = {}  # by club: somebody who never plays, and is paid a chip for each entry
        self._welcome = 0

    async def add_club(self, engine, club):
        payee = await engine.player(club, "payee", "Payee")
        self._payees[club], self._welcome = payee.id, payee.chips

    async def follow(self, engines):
        """On every server at once."""
        running = (Following(one._live.log, "payer", self._pay).catch_up() for one in engines)
        for error in await asyncio.gather(*running, return_exceptions=True):
            if error:
                raise error

    async def pack(self, engine):
        with patch.object(packing, "AGE_SECONDS", 0):
            await engine._live.sweeper._pack()

    def owed(self, sql, given):
        """What must be added to `given`, by the follower's place. Its count must agree."""
        handled = Counter(dict(sql(_HANDLED)))
        counts = sql("SELECT key, value FROM showhand_notes WHERE scope = 'counted'")
        counted = Counter({club: int(count) for club, count in counts})
        assert counted == handled, "the follower missed an entry, or handled one twice"
        return {id: self._welcome + handled[club] - given[id] for club, id in self._payees.items()}

    def check_the_end(self, sql, ended):
        logged = dict(sql("SELECT id, kind FROM showhand_log"))
        assert {id for id in logged if logged[id] != "season"} == ended, "the log is not whole"
        assert sum(count for _, count in sql(_HANDLED)) == len(logged), "the follower is behind"

    def _pay(self, game, entry):
        count = int(game.note("counted", entry.club) or 0) + 1
        game.set_note("counted", entry.club, str(count))
        game.grant(self._payees[entry.club], 1, key=f"entry {count}")
