"""What players and admins would do next, and now and then what they should not."""

from dataclasses import dataclass
from functools import partial
from itertools import count

from showhand import BOTS, Move, Request


@dataclass
class Errand:
    """A command with its request id, which can be sent any number of times."""

    subject: str  # a player, or for an admin's command a club or a tournament
    method: str
    args: tuple
    options: dict
    made: float
    answer: object = None


class Players:
    def __init__(self, rng, clock):
        self._rng, self._clock = rng, clock
        self._ids = count()

    async def plan(self, engine, id):
        luck, errand = self._rng.random(), partial(self._errand, id)
        player = await engine.get_player(id)
        if luck < 0.02:
            return errand("check_in")
        if luck < 0.03:
            chips, key = self._rng.choice([-150, 40]), str(next(self._ids))
            return Errand(id, "grant", (chips,), {"key": key}, self._clock.now)
        if luck < 0.045:
            return errand("leave")
        if luck < 0.09:
            return await self._about_a_tournament(engine, player)
        if player.hand is None:
            return self._find_a_seat(player, luck)
        seen = await engine.view(player.hand, id)
        if seen.status == "gathering":
            if luck < 0.14:
                return errand("add_bot", seen.id, "random")
            return errand("move", seen.id, Move("ready", cut=str(luck)))
        if seen.early and luck < 0.4:
            return errand(
                "move", seen.id, Move("check" if seen.early.check else "call"), early=True
            )
        move = BOTS["random"](seen, self._rng) if seen.options else Move("call")
        return errand("move", seen.id, move, version=self._rng.choice([None, seen.version]))

    def _find_a_seat(self, player, luck):
        room, place = self._rng.choice(["classic", "quick"]), self._rng.choice("xxy")
        errand = partial(self._errand, player.id)
        if player.chips < 20:
            return errand("relief")
        if luck < 0.2:
            return errand("join_pool", room)
        if luck < 0.4:
            return errand("open_table", room, place=place, another=luck < 0.25)
        return errand("join", place=place)

    async def _about_a_tournament(self, engine, player):
        luck, latest = self._rng.random(), await engine.tournaments(player.club, limit=1)
        if not latest or latest[0].status in ("finished", "cancelled"):
            plan = {"room": "quick", "prizes": [70, 30], "level_seconds": 4, "chips": 60}
            return self._errand(
                player.club, "open_tournament", **plan, starts_at=self._clock.now + 60
            )
        id = latest[0].id
        if luck < 0.04:
            return self._errand(id, "cancel_tournament")
        if luck < 0.1:
            return self._errand(player.id, "withdraw")
        if luck < 0.25:
            return self._errand(id, "add_tournament_bots", ["random"])
        if luck < 0.45:
            return self._errand(id, "start_tournament")
        return self._errand(player.id, "enter", id)

    async def start_a_tournament(self, engine, entrants):
        """Errands for the club's unfinished tournament, which is opened first if there is none."""
        club = (await engine.get_player(entrants[0])).club
        found = await engine.tournaments(club, unfinished=True)
        id = (found[0] if found else await engine.open_tournament(club, prizes=[70, 30])).id
        entries = [self._errand(player, "enter", id) for player in entrants]
        return [*entries, self._errand(id, "start_tournament")]

    def _errand(self, subject, method, *args, **options):
        options["request"] = Request(str(next(self._ids)))
        return Errand(subject, method, args, options, self._clock.now)
