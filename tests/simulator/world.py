"""Players, two servers on one database, and a run of bad luck, all drawn from one seed."""

import asyncio
import tempfile
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

from showhand import Archive, Engine, Move, Refused, Request, Settings, TryAgain, View
from showhand.core.bots import BOTS
from tests.simulator.faults import POINTS, Saboteur
from tests.simulator.oracle import Oracle
from tests.support.clock import Clock

CLOCKS = {
    "turn_seconds": 8,
    "grace_seconds": 8,
    "ready_seconds": 6,
    "idle_seconds": 30,
    "void_after_seconds": 40,
    "bot_seconds": 0,
}
SETTINGS = Settings().changed(
    {"starting_chips": 260, "rooms": {"classic": CLOCKS, "quick": CLOCKS | {"min_chips": 20}}}
)
REDELIVERY = 7 * 86_400  # how long a repeat is promised its first answer
FAULTS = (
    *(f"crash {point}" for point in POINTS),
    *(f"error {point}" for point in POINTS),
    *["lost answer", "repeated command", "late command"] * 2,
    "clock jump",
)


@dataclass
class Errand:
    """A command with its request id, which can be sent any number of times."""

    player: str
    method: str
    args: tuple
    options: dict
    made: float
    answer: object = None


class World:
    def __init__(self, seed, path):
        self.rng, self.path, self.clock = Random(seed), path, Clock()
        self.saboteur = Saboteur()
        self.faults = Counter()
        self.engines, self.players, self.answered, self.delayed = [], [], [], []
        self.ids = count()

    async def run(self, faults):
        self.engines = [await self.boot(), await self.boot()]
        self.oracle = Oracle(self.path, CLOCKS["turn_seconds"], CLOCKS["idle_seconds"] + 1)
        with closing(self.oracle.db):
            club = await self.engines[0].club("club")
            for key in "abcdefg":
                player = await self.engines[0].player(club.id, key, key)
                self.players.append(player.id)
                self.oracle.given[player.id] = SETTINGS.starting_chips
            while self.faults.total() < faults:
                await self.step(self.rng.choice(FAULTS))
                self.oracle.check(self.clock.now)
            await self.everybody_goes_home()
            return self.oracle.digest()

    async def boot(self):
        rng = Random(self.rng.random())
        engine = Engine(self.path, settings=SETTINGS, clock=self.clock, rng=rng, tick_seconds=None)
        await engine.start()
        return engine

    async def step(self, fault):
        server = int(self.rng.random() < 0.2)
        engine = self.engines[server]
        errands = [await self.plan(engine, one) for one in self.rng.sample(self.players, 3)]
        if fault == "lost answer":
            await self.send(engine, errands[0])
        elif fault == "repeated command":
            recent = [one for one in self.answered if self.clock.now - one.made < REDELIVERY]
            errands.append(self.rng.choice(recent + errands))
        elif fault == "late command":
            self.delayed.append(errands.pop())
            if len(self.delayed) > 4:
                errands.append(self.delayed.pop(self.rng.randrange(5)))
        elif fault == "clock jump":
            await self.jump()
        else:
            await self.fail(server, errands, *fault.split(" ", 1))
        self.faults[fault] += 1
        await self.deliver(self.rng.choice(self.engines), errands)
        assert all(errand.answer for errand in errands), "the engine did not recover"
        if self.rng.random() < 0.3:
            await self.clock.run(self.rng.choice([0.1, 1, 2]), self.engines[server])

    async def fail(self, server, errands, kind, point):
        engine = self.engines[server]
        self.saboteur.arm(point, self.rng.randrange(10))
        if self.rng.random() < 0.2:
            with suppress(TryAgain):
                await engine.tick()
        await self.deliver(engine, errands)
        assert self.saboteur.struck
        if kind == "crash":
            await engine.close()  # it is idle, so closing saves nothing that a kill would lose
            self.engines[server] = await self.boot()
        errands[:] = [errand for errand in errands if errand.answer is None]

    async def jump(self):
        seconds = self.rng.choice([-2, 4, 4, 9, 9, 20, 20, 41, 86_400])
        await self.engines[0].tick()
        self.clock.jump(seconds)
        if seconds > 0:
            self.oracle.outage_ended = self.clock.now
        await self.clock.run(max(0, -seconds), self.engines[0])

    async def plan(self, engine, id):
        """What a player would do next, and now and then what they should not."""
        luck, errand = self.rng.random(), partial(self.errand, id)
        player = await engine.get_player(id)
        if luck < 0.02:
            return errand("check_in")
        if luck < 0.03:
            key = str(next(self.ids))
            return Errand(id, "grant", (self.rng.choice([-150, 40]),), {"key": key}, self.clock.now)
        if luck < 0.045:
            return errand("leave")
        if player.hand is None:
            room = self.rng.choice(["classic", "quick"])
            if player.chips < 20:
                return errand("relief")
            if luck < 0.2:
                return errand("join_pool", room)
            place = self.rng.choice("xxy")
            there = await engine.table_at(player.club, place)
            if there and not there.over:
                return errand("sit", there.venue.table, queue=True)
            return errand("open_table", room, place=place)
        seen = await engine.view(player.hand, id)
        if seen.status == "gathering":
            if luck < 0.1:
                return errand("add_bot", seen.id, "random")
            return errand("move", seen.id, Move("ready", cut=str(luck)))
        move = BOTS["random"](seen, self.rng) if seen.options else Move("call")
        return errand("move", seen.id, move, version=self.rng.choice([None, seen.version]))

    def errand(self, player, method, *args, **options):
        options["request"] = Request(str(next(self.ids)))
        return Errand(player, method, args, options, self.clock.now)

    async def send(self, engine, errand):
        try:
            return await getattr(engine, errand.method)(
                errand.player, *errand.args, **errand.options
            )
        except Refused as refusal:
            return refusal.code
        except TryAgain:
            return None

    async def deliver(self, engine, errands):
        """Send the commands together, so that they share a batch."""
        answers = await asyncio.gather(*(self.send(engine, errand) for errand in errands))
        for errand, answer in zip(errands, answers, strict=True):
            # A refused grant keeps no receipt: a host may try it again once there are chips.
            if errand.answer is None or (
                errand.method == "grant" and isinstance(errand.answer, str)
            ):
                self.acknowledge(errand, answer)
            elif answer is not None:
                assert answer == errand.answer, f"a repeat got another answer: {errand}, {answer}"

    def acknowledge(self, errand, answer):
        errand.answer = answer
        if answer is not None:
            self.answered.append(errand)
        if isinstance(answer, View):
            if (kind := errand.args[1].kind) != "ready":
                self.oracle.acknowledged[answer.id][errand.player, kind] += 1
        elif answer is not None and not isinstance(answer, str):
            self.oracle.given[errand.player] += answer.chips

    async def everybody_goes_home(self):
        """With nobody moving, the clocks alone must end every hand and close every table."""
        for _ in range(100):
            await self.clock.run(9, self.engines[0])
            self.oracle.check(self.clock.now)
            if not self.oracle.unfinished():
                break
        assert not self.oracle.unfinished(), "a hand is stuck"
        with Archive(self.path) as archive:
            assert archive.audit().problems == ()


def simulate(seed, faults):
    """Gives the faults by kind and a digest of the final database, or fails naming the seed."""

    async def run(path):
        world = World(seed, path)
        try:
            with world.saboteur.installed():
                return world.faults, await world.run(faults)
        finally:
            for engine in world.engines:
                await engine.close()

    with tempfile.TemporaryDirectory() as folder:
        try:
            return asyncio.run(run(Path(folder, "games.db")))
        except Exception as error:
            error.add_note(f"Replay with: make soak ARGS='--seed {seed} --faults {faults}'")
            raise
