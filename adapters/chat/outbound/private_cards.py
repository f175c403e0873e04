"""Hidden cards by private message, on platforms that cannot whisper. They go nowhere else."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

import anyio
from anyio.abc import TaskGroup

from showhand import Player, View
from showhand.adapters.chat.messages import Undeliverable
from showhand.adapters.chat.outbound.channel import Channel, Post
from showhand.adapters.chat.outbound.retries import Retries
from showhand.adapters.chat.outbound.sender import REFUSALS, report
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.outbound.snapshot import Snapshot
from showhand.adapters.chat.render.table_text import own_cards
from showhand.adapters.chat.render.translator import Translator

# Waiting for ever on somebody who blocks the bot would let them void a hand that they are losing.
_REFUSED_SECONDS = 90.0


@dataclass
class _Delivery:
    hand: str
    card: int  # the latest card that came face down
    scope: anyio.CancelScope = field(default_factory=anyio.CancelScope)
    tried: asyncio.Event = field(default_factory=asyncio.Event)
    done: bool = False


class PrivateCards:
    def __init__(self, services: Services, channel: Channel, on_done: Callable[[], None]) -> None:
        self._services = services
        self._channel = channel
        self._on_done = on_done
        self._deliveries: dict[str, _Delivery] = {}  # by player

    def follow(self, table: Snapshot, tasks: TaskGroup) -> None:
        """Send each player in chat what they have not had, and drop what no longer matters."""
        view = table.view
        wanted = view.status == "playing" and self._services.cards_by == "private"
        players = {player.id: player for player in table.still_in_group if wanted}
        for id, delivery in list(self._deliveries.items()):
            drew_again = view.swapping and delivery.card != view.card and id in view.to_act
            went_elsewhere = id not in players and not delivery.done
            if delivery.hand != view.id or drew_again or went_elsewhere:
                self._deliveries.pop(id).scope.cancel()
        for id, player in players.items():
            if id not in self._deliveries:
                delivery = self._deliveries[id] = _Delivery(view.id, view.card * view.swapping)
                tasks.start_soon(self._run, delivery, view, player)

    def forget(self) -> None:
        """The hand has gone back to an earlier point, so the cards that we sent may be wrong."""
        while self._deliveries:
            self._deliveries.popitem()[1].scope.cancel()

    def owes(self, view: View) -> bool:
        """Whether somebody who is awaited has not had their cards."""
        return any(not one.done for id, one in self._deliveries.items() if id in view.to_act)

    @property
    def untried(self) -> bool:
        return not all(one.tried.is_set() for one in self._deliveries.values())

    async def first_tries(self) -> None:
        for delivery in list(self._deliveries.values()):
            await delivery.tried.wait()

    async def _run(self, delivery: _Delivery, view: View, player: Player) -> None:
        patience, retries = min(_REFUSED_SECONDS, view.rules.void_after_seconds / 2), Retries()
        complained = False
        with delivery.scope:
            while True:
                await self._services.sender.online.wait()
                try:
                    await self._deliver(view, player, first=not complained)
                    break
                except Exception as error:
                    report(error)
                    delivery.tried.set()
                    pause, refused = retries.pause_after(error), isinstance(error, REFUSALS)
                    complained |= refused
                    left = patience - retries.failing_for
                    await anyio.sleep(max(0, min(pause, left)) if refused else pause)
                    if refused and left <= pause:
                        break
        delivery.done = True
        delivery.tried.set()
        self._on_done()

    async def _deliver(self, public: View, player: Player, *, first: bool) -> None:
        services = self._services
        group = await services.groups.get(public.venue.club)
        version = public.version if first else None  # with a version, it needs no query
        view, say = await services.engine.view(public.id, player.id, version=version), group.say
        if not group.listening or view.over:
            return
        lines = [say("chat.where", group=group.id, number=view.number), own_cards(say, view)]
        lines += [say("chat.own.reply")] * view.options.swap
        sender, text = services.sender, "\n".join(lines)
        try:
            try:
                await sender.confide(player.key, text)
            except Undeliverable:  # on QQ, the session that a greeting opened may have lapsed
                if not (first and await sender.knock(player.key, group.id, say("chat.knock"))):
                    raise
                await sender.confide(player.key, text)
        except REFUSALS:
            if first:
                await services.sender.reached.lose(player.key)
                self._channel.post(Post(unreachable(services, say, player.name)))
            raise


def unreachable(services: Services, say: Translator, name: str) -> str:
    """How a player who is in a hand can still get to see their cards."""
    cure = say("chat.unreachable.playing", name=say.escape(name))
    return say("chat.unreachable.or_web", cure=cure) if services.public_url else cure
