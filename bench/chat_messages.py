"""How many messages and minutes a classic hand costs a group, for four `random` players.

    python -m bench.chat_messages [--hands N]

Time is simulated: a player takes 2 to 5 seconds to answer. So the figures are the same on any
machine. The exit status is 1 if a target is missed.
"""

import argparse
import asyncio
import sys
import tempfile
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from showhand import BOTS, Move, View
from tests.chat.group import Group, embedded

NAMES = ("Ann", "Bob", "Cat", "Dan")
# The most messages in the pace `quiet`, as a share of those in `full`.
TARGETS = {"answer unasked": 1 / 2, "wait to be asked": 2 / 3}


@dataclass(frozen=True)
class Cost:
    messages: float  # to the group, from the deal to the result
    minutes: float


class Member:
    """Decides once at each price, and types it as soon as the game would take it."""

    def __init__(self, group: Group, name: str, *, unasked: bool, early: bool) -> None:
        self._group, self._name, self._unasked, self._early = group, name, unasked, early
        self._decided: tuple[object, Move] | None = None
        self._answers_at: float | None = None
        self._read = 0  # how many of the bot's messages they have dealt with

    async def live_a_second(self, seed: str) -> None:
        group, player = self._group, await self._group.player(self._name)
        view = await group.engine.view(player.hand, player.id)
        move = await self._move(view, seed)
        if move is None:
            self._answers_at, self._read = None, len(group.sent)
        elif self._answers_at is None and (self._unasked or self._was_asked()):
            self._answers_at = group.clock.now + Random(f"{seed} {view.version}").randint(2, 5)
        elif self._answers_at is not None and group.clock.now >= self._answers_at:
            self._answers_at, self._read = None, len(group.sent)
            where = None if view.swapping else "g"
            await group.say(self._name, f"{move.kind} {move.amount or ''}", group=where)

    def _was_asked(self) -> bool:
        unread = self._group.sent[self._read :]
        return any(self._name in one.notify or one.user == self._name for one in unread)

    async def _move(self, view: View, seed: str) -> Move | None:
        """What they could type now, if anything."""
        if view.status != "playing" or not (view.options or (self._early and view.early)):
            return None
        price = view.id, view.asked if view.swapping else view.priced
        if self._decided is None or self._decided[0] != price:
            # Those who come later in the round may raise by as much as the awaited player.
            theirs = (await self._group.engine.view(view.id, view.to_act[0])).options
            allin = theirs.allin and view.cap - view.seats[view.seat].stake
            options = view.options or replace(view.early, raise_=theirs.raise_, allin=allin)
            rng = Random(f"{seed} {self._name} {view.card} {len(view.actions)}")
            self._decided = price, BOTS["random"](replace(view, options=options), rng)
            self._answers_at = None
        move = self._decided[1]
        must_wait = not view.options and (
            move.kind in ("raise", "allin")
            or view.held == replace(move, amount=view.early.call if move.kind == "call" else None)
        )
        return None if must_wait else move


async def cost(pace: str, *, unasked: bool, hands: int) -> Cost:
    """In the pace `full`, each player is told when their turn comes, and waits for that."""
    messages = seconds = 0
    with tempfile.TemporaryDirectory() as folder:
        async with embedded(f"{folder}/bench.db", pace=pace) as group:
            await group.say("Ann", "settings starting_chips 1000000")
            members = [
                Member(group, name, unasked=unasked, early=pace == "quiet") for name in NAMES
            ]
            await group.say("Ann", "open")
            for hand in range(hands):
                for name in NAMES[1:]:
                    await group.say(name, "join")
                posts = len(group.posts)
                await group.say("Ann", "start")
                while (await group.view()).status == "playing":
                    for member in members:
                        await member.live_a_second(str(hand))
                    await group.wait(1)
                    seconds += 1
                messages += len(group.posts) - posts
    return Cost(messages / hands, seconds / hands / 60)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100)
    hands, met = parser.parse_args().hands, []
    full = asyncio.run(cost("full", unasked=False, hands=hands))
    print(f"{'a hand of four':36}{'messages':>9}{'minutes':>9}{'of full':>9}{'target':>8}")
    print(f"{'full':36}{full.messages:9.1f}{full.minutes:9.2f}", flush=True)
    for habit, target in TARGETS.items():
        quiet = asyncio.run(cost("quiet", unasked=habit == "answer unasked", hands=hands))
        share = quiet.messages / full.messages
        met.append(share <= target)
        figures = f"{quiet.messages:9.1f}{quiet.minutes:9.2f}{share:9.2f}{target:8.2f}"
        print(
            f"{f'quiet, when they {habit}':36}{figures}  {'pass' if met[-1] else 'MISS'}",
            flush=True,
        )
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
