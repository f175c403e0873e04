"""Two clubs, two servers on one database, and a run of bad luck, all drawn from one seed."""

import asyncio
import tempfile
from collections import Counter
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from random import Random

from anyio.lowlevel import checkpoint
from msgspec.structs import replace

from showhand import (
    Archive,
    DamagedHand,
    Engine,
    InvalidInput,
    NotFound,
    Outcome,
    Refused,
    Settings,
    Tournament,
    TryAgain,
    View,
    rebuild,
)
from tests.simulator.backdoor import Backdoor
from tests.simulator.chores import Chores
from tests.simulator.faults import POINTS, Saboteur
from tests.simulator.oracle import Oracle, digest, index_of
from tests.simulator.players import Players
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
CLUBS = {"one": "abcdef", "two": "abc"}
DAY = 86_400
REDELIVERY = 7 * DAY  # how long a repeat is promised its first answer
FAULTS = (
    *(f"crash {point}" for point in POINTS),
    *(f"error {point}" for point in POINTS * 4),
    *["lost answer", "repeated command", "late command"] * 8,
    *["clock jump"] * 3,
    *["clock set back", "lost commits", "damaged row", "silent field", "long outage"],
)
DAMAGE = (
    "DELETE FROM showhand_events WHERE hand = ? AND version = ?",
    "UPDATE showhand_events SET data = data || ' ' WHERE hand = ? AND version = ?",
)


class World:
    def __init__(self, seed, database):
        self.rng, self.database, self.clock = Random(seed), database, Clock()
        self.saboteur = Saboteur()
        self.oracle = Oracle(CLOCKS["turn_seconds"], CLOCKS["idle_seconds"] + 1)
        self.people = Players(self.rng, self.clock)
        self.chores, self.faults = Chores(), Counter()
        self.engines, self.players, self.answered, self.delayed = [], [], [], []

    async def run(self, faults):
        self.engines = [await self.boot(), await self.boot()]
        with closing(Backdoor(self.database)) as self.sql:
            for name, keys in CLUBS.items():
                club = await self.engines[0].club(name)
                await self.chores.add_club(self.engines[0], club.id)
                for key in keys:
                    player = await self.engines[0].player(club.id, key, key)
                    self.players.append(player.id)
                    self.oracle.given[player.id] = SETTINGS.starting_chips
            while self.faults.total() < faults:
                unmet = sorted(set(FAULTS) - set(self.faults))  # so that a run meets every kind
                last_chance = len(unmet) >= faults - self.faults.total()
                await self.step(self.rng.choice(unmet if last_chance else FAULTS))
                self.check()
            self.check_the_index()
            await self.everybody_goes_home()
            return digest(self.sql)

    async def boot(self):
        options = {"clock": self.clock, "rng": Random(self.rng.random()), "tick_seconds": None}
        engine = Engine(self.database, settings=SETTINGS, **options)
        await engine.start()
        return engine

    async def restart(self, server):
        await self.engines[
            server
        ].close()  # it is idle, so this saves nothing that a kill would lose
        self.engines[server] = await self.boot()

    def check(self):
        self.oracle.given.update(self.chores.owed(self.sql, self.oracle.given))
        self.oracle.check(self.sql, self.clock.now)
        self.oracle.check_packs(self.sql)

    async def plan(self, engine):
        return [await self.people.plan(engine, one) for one in self.rng.sample(self.players, 3)]

    async def step(self, fault):
        server = int(self.rng.random() < 0.2)
        engine = self.engines[server]
        if fault == "lost commits":
            await self.lose_commits(engine)
        errands = await self.plan(engine)
        if fault == "lost answer":
            await self.send(engine, errands[0])
        elif fault == "repeated command":
            errands.append(self.rng.choice(self.answered + errands))
        elif fault == "late command":
            self.delayed.append(errands.pop())
            if len(self.delayed) > 4:
                errands.append(self.delayed.pop(self.rng.randrange(5)))
        elif fault == "clock jump":
            await self.jump(self.rng.choice([-2, 4, 4, 9, 9, 20, 20, 41, DAY]))
        elif fault == "silent field":
            await self.fall_silent(engine)
        elif fault == "long outage":
            await self.jump(self.rng.choice([1000, 3700]))
        elif fault == "clock set back":
            await self.set_the_clock_back()
        elif fault == "damaged row":
            await self.damage(errands)
        elif fault != "lost commits":
            await self.fail(server, errands, *fault.split(" ", 1))
        self.faults[fault] += 1
        await self.deliver(self.rng.choice(self.engines), errands)
        assert all(errand.answer for errand in errands), "the engine did not recover"
        if self.rng.random() < 0.3:
            await self.clock.run(self.rng.choice([0.1, 1, 2]), self.engines[server])
        if self.rng.random() < 0.1:  # with no fault armed, or the race would decide whom it strikes
            await self.chores.follow(self.engines)

    # Faults

    async def fail(self, server, errands, kind, point):
        engine = self.engines[server]
        self.saboteur.arm(point, self.rng.randrange(10))
        chores = [engine.tick] * 2 + [partial(self.chores.follow, [engine])] * 2
        with suppress(TryAgain):
            await self.rng.choice([*chores, partial(self.chores.pack, engine), *[checkpoint] * 5])()
        await self.deliver(engine, errands)
        assert self.saboteur.struck
        if kind == "crash":
            await self.restart(server)
        errands[:] = [errand for errand in errands if errand.answer is None]

    async def jump(self, seconds):
        await self.engines[0].tick()
        self.check()
        self.clock.jump(seconds)
        if seconds > 0:
            self.oracle.outage_ended = self.clock.now
            self.answered = [one for one in self.answered if self.clock.now - one.made < REDELIVERY]
        await self.clock.run(max(0, -seconds), self.engines[0])

    async def fall_silent(self, engine):
        """Some enter a tournament, and nobody says another word until it has paused."""
        for errand in await self.people.start_a_tournament(engine, self.players[:2]):
            await self.deliver(engine, [errand])
        pauses = self.oracle.pauses
        for _ in range(12):
            await self.clock.run(6, self.engines[0])
            self.check()
            if self.oracle.pauses > pauses:
                break

    async def set_the_clock_back(self):
        """By an hour, or to correct a jump of a month."""
        seconds = self.rng.choice([3600, 30 * DAY])
        await (self.jump(seconds) if seconds > DAY else self.engines[0].tick())
        self.check()
        self.clock.jump(-seconds)
        self.oracle.outage_ended = self.clock.now
        await self.engines[0].tick()

    async def lose_commits(self, engine):
        """A failover to a standby that is behind, or a restore, under servers that keep running."""
        self.sql.back_up()
        before = self.oracle.copy(), list(self.answered)
        for _ in range(self.rng.randint(1, 3)):
            await self.deliver(engine, await self.plan(engine))
        await self.chores.follow([engine])
        self.sql.restore()
        self.oracle, self.answered = before
        for hand in self.oracle.unfinished():
            with suppress(NotFound):  # it is a tournament
                seen = await engine.view(hand)
                assert seen.version == self.oracle.version(hand), "a lost commit is still shown"

    async def damage(self, errands):
        """The hand must be refused while all else goes on, until an admin voids it."""
        hands = self.sql("SELECT id, version FROM showhand_hands WHERE due IS NOT NULL ORDER BY id")
        if not hands:
            return
        hand, version = self.rng.choice(hands)
        self.sql(
            self.rng.choice(DAMAGE), hand, self.rng.choice([version, self.rng.randint(1, version)])
        )
        for server in range(len(self.engines)):
            await self.restart(server)
        with suppress(DamagedHand):
            await self.engines[0].view(hand)
            raise AssertionError(f"the damaged hand {hand} was played over")
        await self.deliver(self.engines[0], errands)
        with suppress(Refused):  # its tournament may just have been cancelled
            await self.engines[1].void(hand)
        assert self.sql("SELECT written_off FROM showhand_hands WHERE id = ?", hand)[0][0]
        self.oracle.written_off(hand)
        errands[:] = [errand for errand in errands if errand.answer is None]

    # Sending commands

    async def send(self, engine, errand):
        try:
            answer = await getattr(engine, errand.method)(
                errand.subject, *errand.args, **errand.options
            )
        except Refused as refusal:
            return refusal.code
        except (DamagedHand, NotFound, InvalidInput) as error:
            return error
        except TryAgain:
            return None
        # These say how things stand now, which a repeat need not find the same.
        if isinstance(answer, Tournament):
            return Outcome(tournament=answer.id)
        return replace(answer, held=None) if isinstance(answer, View) else answer

    async def deliver(self, engine, errands):
        """Send the commands together, so that they share a batch."""
        answers = await asyncio.gather(*(self.send(engine, errand) for errand in errands))
        for errand, answer in zip(errands, answers, strict=True):
            # An error keeps no receipt, nor does a refused grant: it may be tried again later.
            retried = errand.method == "grant" and isinstance(errand.answer, str)
            if errand.answer is None or isinstance(errand.answer, Exception) or retried:
                self.acknowledge(errand, answer)
            elif answer is not None and not isinstance(answer, DamagedHand):
                assert answer == errand.answer, f"a repeat got another answer: {errand}, {answer}"

    def acknowledge(self, errand, answer):
        errand.answer = answer
        if answer is not None:
            self.answered.append(errand)
        if isinstance(answer, View):
            moves = (
                self.oracle.given_early if "early" in errand.options else self.oracle.acknowledged
            )
            if (kind := errand.args[1].kind) != "ready":
                moves[answer.id][errand.subject, kind] += 1
        elif isinstance(answer, Outcome):
            self.oracle.given[errand.subject] += answer.chips

    # The end

    def check_the_index(self):
        """`rebuild` must agree with the commits, and the audit must find only what we damaged."""
        kept = index_of(self.sql)
        rebuild(self.database)
        assert index_of(self.sql) == kept, "rebuild gave another index"
        with Archive(self.database) as archive:
            named = {problem.split()[1].strip(":") for problem in archive.audit().problems}
        assert named == self.oracle.damaged

    async def everybody_goes_home(self):
        """With nobody moving, the clocks alone must end every hand, table and tournament."""
        for _ in range(100):
            await self.clock.run(9, self.engines[0])
            self.check()
            for id in self.oracle.unfinished():
                with suppress(NotFound):  # one that was opened before the clock was set back
                    if (await self.engines[0].tournament(id)).status == "open":
                        await self.engines[0].cancel_tournament(id)
            if not self.oracle.unfinished():
                break
        assert not self.oracle.unfinished(), "a hand is stuck"
        await self.chores.follow(self.engines)
        self.check()
        self.chores.check_the_end(self.sql, self.oracle.ended())
        self.check_the_index()


def simulate(seed, faults, database=None):
    """Gives the faults by kind, a digest of the final database and what became of tournaments.

    It fails with a note of its seed.
    """

    async def run(database):
        world = World(seed, database)
        try:
            with world.saboteur.installed():
                final = await world.run(faults)
            return world.faults, final, world.oracle.endings + Counter(paused=world.oracle.pauses)
        finally:
            for engine in world.engines:
                await engine.close()

    with tempfile.TemporaryDirectory() as folder:
        try:
            return asyncio.run(run(database or str(Path(folder, "games.db"))))
        except Exception as error:
            where = " --postgres" if database else " --sqlite"
            error.add_note(f"Replay with: make soak ARGS='--seed {seed} --faults {faults}{where}'")
            raise
