"""How many messages and mentions the game costs a group, counting the members' own.

    python -m bench.chat_messages [--hands N]

Time is simulated: a member takes 2 to 5 seconds to answer. So the figures are the same on any
machine. Each is the worst of N. The exit status is 1 if a target is missed.
"""

import argparse
import asyncio
import sys
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from random import Random
from typing import NamedTuple

from showhand import BOTS, View
from tests.chat.group import Group, embedded
from tests.support.clock import Clock

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus")
FOUR = NAMES[:4]


class Cost(NamedTuple):
    bot: int
    members: int
    mentions: int


class Evening:
    """A group whose members have all checked in, which is not counted."""

    def __init__(self, group: Group, seed: int) -> None:
        self.group, self.rng = group, Random(seed)
        self._typed, self._before = 0, len(group.posts)

    @property
    def cost(self) -> Cost:
        posts = self.group.posts[self._before :]
        return Cost(len(posts), self._typed, sum(len(one.notify) for one in posts))

    async def say(
        self, name: str, text: str, *, private: bool = False, at_once: bool = False
    ) -> None:
        if not at_once:
            await self.group.wait(self.rng.randint(2, 5))
        self._typed += not private
        await self.group.say(name, text, group=None if private else "g")

    async def together(self, names: Sequence[str], text: str, *, private: bool = False) -> None:
        """Several answer the same message, each in their own time."""
        waited = 0
        for name, at in zip(names, sorted(self.rng.randint(2, 5) for _ in names), strict=True):
            await self.group.wait(at - waited)
            await self.say(name, text, private=private, at_once=True)
            waited = at

    async def play(
        self, names: Sequence[str], choose: Callable[[View], str], *, private: bool
    ) -> bool:
        """Each who is awaited moves once. False if none is."""
        moved = False
        for name in names:
            view = await self.group.own(name) if (await self.group.player(name)).hand else None
            if view and view.status == "playing" and view.options:
                await self.say(name, choose(view), private=private or view.swapping)
                moved = True
        return moved

    def at_random(self, view: View) -> str:
        move = BOTS["random"](view, self.rng)
        return f"{move.kind} {move.amount or ''}"


def bets(view: View) -> str:
    """The most that a round allows."""
    options = view.options
    if options.raise_:
        return f"raise {options.raise_[1]}"
    return "keep" if options.keep else f"call {options.call}" if options.call else "all in"


async def three_call_down(evening: Evening) -> None:
    await evening.say("Ann", "open")
    await evening.together(FOUR[1:], "join")
    await evening.say("Ann", "start", at_once=True)
    await evening.together(FOUR[1:], "call down")
    while await evening.play(["Ann"], bets, private=False):
        pass


async def four_in_private(evening: Evening) -> None:
    await evening.say("Ann", "open", private=True)
    await evening.group.wait(21)  # until the group has heard of it
    await evening.together(FOUR[1:], "join", private=True)
    await evening.say("Ann", "start", private=True)
    while await evening.play(FOUR, evening.at_random, private=True):
        pass
    await evening.together(FOUR, "leave", private=True)


async def a_tournament(evening: Evening) -> None:
    await evening.say("Ann", "new tournament")
    for name in NAMES:
        await evening.say(name, "enter")
    await evening.say("Ann", "begin")
    club = await evening.group.chat.find_club("g")
    while (await evening.group.engine.tournaments(club.id))[0].status == "playing":
        if not await evening.play(NAMES, _boldly, private=True):
            await evening.group.wait(6)


def _boldly(view: View) -> str:
    options = view.options
    return "keep" if options.keep else "all in" if options.allin or options.call else "check"


async def against_computers(evening: Evening) -> None:
    for text in ("open", "addbot", "addbot hard"):
        await evening.say("Ann", text, private=True)
    for _ in range(3):
        await evening.say("Ann", "start", private=True)
        while await evening.play(["Ann"], evening.at_random, private=True):
            pass
    await evening.say("Ann", "leave", private=True)


class Case(NamedTuple):
    title: str
    pace: str
    play: Callable[[Evening], Awaitable[None]]
    messages: int  # the targets
    mentions: int | None = None
    once: bool = False  # it takes too long to repeat


CASES = (
    Case("a hand of four: one bets, three call down", "quiet", three_call_down, 24, 8),
    Case("a hand of four, in private", "private", four_in_private, 2),
    Case("a tournament of seven, in private", "private", a_tournament, 20, once=True),
    Case("three hands against computers, in private", "quiet", against_computers, 0),
)


@asynccontextmanager
async def _evening(pace: str, seed: int) -> AsyncIterator[Evening]:
    with tempfile.TemporaryDirectory() as folder:
        rules, clock = {"bot_seconds": 0}, Clock(1_800_000_000.0 + seed)
        async with embedded(f"{folder}/bench.db", pace=pace, rules=rules, clock=clock) as group:
            for name in NAMES:
                await group.say(name, "checkin")
            yield Evening(group, seed)


async def cost(case: Case, seed: int) -> Cost:
    async with _evening(case.pace, seed) as evening:
        await case.play(evening)
        return evening.cost


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=10)
    hands, met = parser.parse_args().hands, []
    print(f"{'':44}{'bot':>5}{'members':>9}{'target':>8}{'mentions':>10}{'target':>8}")
    for case in CASES:
        costs = [asyncio.run(cost(case, seed)) for seed in range(1 if case.once else hands)]
        bot, members, _ = max(costs, key=lambda one: one.bot + one.members)
        mentions = max(one.mentions for one in costs)
        met.append(bot + members <= case.messages and mentions <= (case.mentions or mentions))
        figures = f"{bot:5}{members:9}{case.messages:8}{mentions:10}{case.mentions or '':>8}"
        print(f"{case.title:44}{figures}  {'pass' if met[-1] else 'MISS'}", flush=True)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
