"""Hidden cards by private message, where there are no buttons. They go nowhere else."""

from collections.abc import Callable
from dataclasses import dataclass, field

import anyio
from anyio.abc import TaskGroup

from showhand import View
from showhand.adapters.chat.messages import Undeliverable
from showhand.adapters.chat.outbound.sender import backoff, report
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.render.table_text import own_cards

# Waiting for ever on somebody who blocks the bot would let them void a hand that they are losing.
_REFUSED_SECONDS = 90.0


@dataclass
class _Errand:
    hand: str
    card: int  # the latest card that came face down
    scope: anyio.CancelScope = field(default_factory=anyio.CancelScope)
    tried: anyio.Event = field(default_factory=anyio.Event)
    done: bool = False


class Courier:
    def __init__(
        self, services: Services, announce: Callable[[str], None], done: Callable[[], None]
    ) -> None:
        self._services = services
        self._announce = announce
        self._done = done
        self._errands: dict[str, _Errand] = {}  # by player

    def follow(self, view: View, tasks: TaskGroup) -> None:
        """Send each player what they have not had, and give up on what no longer matters."""
        playing = view.status == "playing"
        people = [s.player for s in view.seats if playing and not (s.bot or s.folded or s.left)]
        for player, errand in list(self._errands.items()):
            drew_again = view.swapping and errand.card != view.card
            if player not in people or errand.hand != view.id or drew_again:
                self._errands.pop(player).scope.cancel()
        for player in people:
            if player not in self._errands:
                errand = self._errands[player] = _Errand(view.id, view.card * view.swapping)
                tasks.start_soon(self._run, errand, view, player)

    def owes(self, view: View) -> bool:
        """Whether somebody who is awaited has not had their cards."""
        return any(not one.done for player, one in self._errands.items() if player in view.to_act)

    async def first_tries(self) -> None:
        for errand in list(self._errands.values()):
            await errand.tried.wait()

    async def _run(self, errand: _Errand, view: View, player: str) -> None:
        patience = min(_REFUSED_SECONDS, view.rules.void_after_seconds / 2)
        with errand.scope:
            await self._services.sender.online.wait()
            began = anyio.current_time()
            while not errand.done:
                try:
                    await self._deliver(view, player, complain=not errand.tried.is_set())
                    errand.done = True
                except Exception as error:
                    report(error)
                    failing_for = anyio.current_time() - began
                    errand.done = isinstance(error, Undeliverable) and failing_for >= patience
                    errand.tried.set()
                    await anyio.sleep(0 if errand.done else 4 * backoff(failing_for))
                    await self._services.sender.online.wait()
        errand.tried.set()
        self._done()

    async def _deliver(self, public: View, player: str, *, complain: bool) -> None:
        services = self._services
        group = await services.groups.get(public.venue.club)
        user = await services.engine.get_player(player)
        view, say = await services.engine.view(public.id, player), group.say
        if not group.listening or view.over:
            return
        where = say("chat.where", group=group.id, number=view.number)
        text = f"{where}\n{own_cards(say, view)}"
        if view.options.swap:
            text += "\n" + say("chat.own.reply")
        try:
            await services.sender.confide(user.key, text)
        except Undeliverable:
            if complain:
                self._announce(say("chat.unreachable.playing", name=say.escape(user.name)))
            raise
