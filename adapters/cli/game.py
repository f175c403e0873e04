"""What `play` asks of the engine. All its state is stored, so a killed run can be resumed."""

from collections.abc import Collection
from contextlib import aclosing, suppress
from itertools import cycle, islice
from typing import NamedTuple, Self
from uuid import uuid4

import msgspec

from showhand import (
    Advice,
    Daily,
    DailyStanding,
    DamagedHand,
    Engine,
    Move,
    NotFound,
    Notice,
    Player,
    Review,
    Rules,
    TryAgain,
    Update,
    View,
)
from showhand.core.rules import ROOMS

FRONTEND = "terminal"
NAMELESS = "Player"
DEFAULT_BOTS = ("easy", "easy")
TOP_UP_SEATS = 5  # a top-up is enough to sit down this many times

_TOLD = "told"  # a note: the last hand whose ending reached the screen


class Wishes(NamedTuple):
    """What the player asked for. Whatever they left out stays as it was in their last hand."""

    rules: Rules | None = None
    opponents: int | None = None
    bots: tuple[str, ...] = ()


class Game:
    def __init__(
        self, engine: Engine, player: Player, wishes: Wishes, bots: Collection[str]
    ) -> None:
        self.player = player
        self._engine = engine
        self._wishes = wishes
        self._known_bots = bots
        self._ended = player.last_hand  # the hand to review, which may be a practice hand

    @classmethod
    async def join(
        cls, engine: Engine, name: str | None, wishes: Wishes, bots: Collection[str]
    ) -> Self:
        club = await engine.club(FRONTEND)
        known = await engine.find_player(club.id, FRONTEND)
        player = await engine.player(club.id, FRONTEND, name or (known.name if known else NAMELESS))
        return cls(engine, player, wishes, bots)

    async def interrupted(self) -> View | None:
        """The hand that the player was dealt into and has not seen the end of."""
        engine, player = self._engine, await self.refresh()
        if player.in_play and player.hand:
            return await engine.view(player.hand, player.id)
        if player.last_hand and player.last_hand != await engine.note(player.club, _TOLD):
            return await self._last_hand()
        return None

    async def practice(self) -> View | None:
        """An unfinished lesson or retry. A hand of the day's deal waits until it is asked for."""
        hands = await self._engine.practising(self.player.id)
        return next(
            (one for one in hands if one.venue.practice and not one.venue.practice.day), None
        )

    async def daily(self) -> Daily:
        return await self._engine.daily(self.player.club, self.player.id)

    async def play_daily(self) -> View:
        return await self._engine.play_daily(self.player.id)

    async def how_the_day_went(self) -> tuple[tuple[int, ...], tuple[DailyStanding, ...]]:
        """The expert's net in each of today's hands, and the week's board."""
        engine, player = self._engine, self.player
        return await engine.experts_daily(player.id), await engine.daily_week(player.club)

    async def in_a_hand(self) -> bool:
        return bool((await self.refresh()).in_play or await self._engine.practising(self.player.id))

    async def refresh(self) -> Player:
        self.player = await self._engine.get_player(self.player.id)
        return self.player

    async def top_up(self) -> int:
        """The chips that the house gave, if the player could not have sat down without them."""
        rules, _ = self.wanted(await self._last_table())
        chips = self.player.chips + self.player.in_play
        if chips >= rules.chips_to_sit:
            return 0
        gift = TOP_UP_SEATS * rules.chips_to_sit - chips
        return (await self._engine.grant(self.player.id, gift, key=f"top-up:{uuid4()}")).chips

    async def deal(self) -> View:
        """Start a hand, from however far an earlier run got in setting the table."""
        engine, me = self._engine, self.player.id
        table = await self._last_table()
        if table and table.status == "playing":  # another terminal has dealt
            return table
        rules, bots = self.wanted(table)
        if table is None or table.over or table.rules != rules:
            table = await self._open_table(rules)
        if _bots_at(table) != bots:
            for seat in table.seats:
                if seat.bot:
                    await engine.remove_bot(me, table.id, seat.player)
            for bot in bots:
                await engine.add_bot(me, table.id, bot)
        return await engine.move(me, table.id, Move("ready"))

    async def news(self, hand: str, after: int) -> Update:
        """All that happens past version `after`, until only the player is awaited or it is over."""
        me = self.player.id
        notices: list[Notice] = []
        async with aclosing(self._engine.watch_hand(hand, me, after=after)) as updates:
            async for update in updates:
                notices += update.notices
                if update.view.over or update.view.to_act == (me,):
                    return Update(tuple(notices), update.view)
        raise TryAgain("the engine has stopped", key="engine_stopped")

    async def move(self, view: View, move: Move) -> None:
        await self._engine.move(self.player.id, view.id, move, version=view.version)

    async def told(self, hand: View) -> None:
        self._ended = hand.id
        if not hand.venue.practice:
            await self._engine.set_note(self.player.club, _TOLD, hand.id)

    async def hint(self, view: View) -> Advice:
        return await self._engine.hint(self.player.id, view.id)

    async def review(self, hand: str | None = None) -> Review | None:
        """By default of the hand that ended last, unless there is none that can still be read."""
        with suppress(DamagedHand, NotFound):
            return await self._engine.review(self.player.id, hand or self._ended or "")
        return None

    async def retry(self, decision: int) -> None:
        await self._engine.retry(self.player.id, self._ended or "", decision)
        self._ended = (await self.refresh()).last_hand

    async def learn(self) -> None:
        await self._engine.learn(self.player.id)
        self._ended = (await self.refresh()).last_hand

    def wanted(self, last: View | None) -> tuple[Rules, tuple[str, ...]]:
        """The rules and the opponents for the hand after `last`."""
        rules, opponents, bots = self._wishes
        before = (_bots_at(last) if last else ()) or DEFAULT_BOTS
        seats = opponents or (len(bots) if len(bots) > 1 else len(before))
        # A database never decides which code is imported, so a bot of one's own is named each time.
        bots = bots or tuple(bot if bot in self._known_bots else DEFAULT_BOTS[0] for bot in before)
        rules = rules or (last.rules if last else Rules())
        return _untimed(rules), tuple(islice(cycle(bots), seats))

    def differs(self, view: View) -> bool:
        """Whether the next hand will have other rules or opponents than this one."""
        return self.wanted(view) != (view.rules, _bots_at(view))

    def missing_bots(self, view: View) -> list[str]:
        """Those at the table whose code was not named this time. They can only check or fold."""
        return sorted(set(_bots_at(view)).difference(self._known_bots))

    async def _last_table(self) -> View | None:
        player = await self.refresh()
        if player.hand:
            return await self._engine.view(player.hand, player.id)
        return await self._last_hand()

    async def _last_hand(self) -> View | None:
        """It is over, so if it is damaged the player can do without it."""
        if self.player.last_hand:
            with suppress(DamagedHand, NotFound):
                return await self._engine.view(self.player.last_hand, self.player.id)
        return None

    async def _open_table(self, rules: Rules) -> View:
        engine, player = self._engine, self.player
        room = next((name for name, known in ROOMS.items() if _untimed(known) == rules), "custom")
        await engine.configure(player.club, {"rooms": {room: msgspec.to_builtins(rules)}})
        return await engine.view((await engine.open_table(player.id, room)).hand, player.id)


def _untimed(rules: Rules) -> Rules:
    """The screen paces the computers, so that a hand plays the same when resumed from a pipe."""
    return rules.changed({"timed": False, "bot_seconds": 0})


def _bots_at(view: View) -> tuple[str, ...]:
    return tuple(seat.bot for seat in sorted(view.seats, key=lambda seat: seat.player) if seat.bot)
