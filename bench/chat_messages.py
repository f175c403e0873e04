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
from math import inf
from random import Random

from msgspec.structs import replace

from showhand import BOTS, Move, Options, Player, View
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

    def __init__(self, group: Group, player: Player, *, unasked: bool, early: bool) -> None:
        self.answers_at = inf
        self._group, self._player, self._unasked, self._early = group, player, unasked, early
        self._price: object = None
        self._move = Move("fold")
        self._in_private = False
        self._read = 0  # how many of the bot's messages they have dealt with

    async def look(self, hand: View, awaited: Options, seed: int) -> None:
        """Work out whether there is something to type, and when."""
        group, name = self._group, self._player.name
        view = await group.engine.view(hand.id, self._player.id)
        price = view.id, view.asked if view.swapping else view.priced
        owes = view.options or (self._early and view.early)
        rng = Random(f"{seed} {name} {view.card} {len(view.actions)}")
        if owes and price != self._price and not view.held:
            # Those who come later in the round may raise by as much as the awaited player.
            allin = awaited.allin and view.cap - view.seats[view.seat].stake
            options = view.options or replace(view.early, raise_=awaited.raise_, allin=allin)
            self._move = BOTS["random"](replace(view, options=options), rng)
            self._price, self._in_private, self.answers_at = price, view.swapping, inf
        if not owes or view.held or (view.early and self._move.kind in ("raise", "allin")):
            self.catch_up()
        elif self.answers_at == inf:
            asked = any(name in (one.user, *one.notify) for one in group.sent[self._read :])
            if asked or self._unasked:
                self.answers_at = group.clock.now + rng.randint(2, 5)

    def catch_up(self) -> None:
        """They have read all that the bot has said, and have nothing to type."""
        self.answers_at, self._read = inf, len(self._group.sent)

    async def answer(self) -> None:
        group, move = self._group, self._move
        self.catch_up()
        where = None if self._in_private else "g"
        await group.say(self._player.name, f"{move.kind} {move.amount or ''}", group=where)


async def play(group: Group, members: list[Member], seed: int) -> None:
    """One hand. Time skips to the next answer, or to when the bot may next have a nudge."""
    hand = await group.view()
    while (hand := await group.engine.view(hand.id)).status == "playing":
        awaited = (await group.engine.view(hand.id, hand.to_act[0])).options
        for member in members:
            await member.look(hand, awaited, seed)
        first, now = min(members, key=lambda member: member.answers_at), group.clock.now
        nudges = [at + 8 for at in (hand.priced_at, hand.asked_at) if at + 8 > now]
        if first.answers_at < min(nudges, default=inf):
            await group.clock.run(first.answers_at - now, group.engine)
            await first.answer()
        else:
            await group.wait(min(nudges, default=now + 1) - now)


async def cost(pace: str, *, unasked: bool, hands: int) -> Cost:
    """In the pace `full`, each player is told when their turn comes, and waits for that."""
    messages = seconds = 0.0
    with tempfile.TemporaryDirectory() as folder:
        async with embedded(f"{folder}/bench.db", pace=pace) as group:
            await group.say("Ann", "settings starting_chips 1000000")
            await group.say("Ann", "open")
            members = []
            for name in NAMES:
                await group.say(name, "balance")
                player = await group.player(name)
                members.append(Member(group, player, unasked=unasked, early=pace == "quiet"))
            for hand in range(hands):
                for name in NAMES[1:]:
                    await group.say(name, "join")
                for member in members:
                    member.catch_up()
                posts, began = len(group.posts), group.clock.now
                await group.say("Ann", "start")
                await play(group, members, hand)
                messages += len(group.posts) - posts
                seconds += group.clock.now - began
    return Cost(messages / hands, seconds / hands / 60)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=20)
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
