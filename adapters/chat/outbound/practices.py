"""Practice hands, each told to its one player in private. A stored note says how far.

Such a hand has no clock, so nothing follows it between one word of its player's and the next.
"""

from contextlib import aclosing, suppress
from functools import partial

import anyio
from anyio.abc import TaskGroup
from msgspec.structs import replace

from showhand import DamagedHand, Game, NotFound, Player, Refused, TryAgain, View
from showhand.adapters.chat import notes
from showhand.adapters.chat.groups import Group
from showhand.adapters.chat.messages import SlowDown
from showhand.adapters.chat.notes import Practising
from showhand.adapters.chat.outbound.channel import Channel, Post
from showhand.adapters.chat.outbound.daily import Scorecard
from showhand.adapters.chat.outbound.private_message import confide_table
from showhand.adapters.chat.outbound.retries import Retries
from showhand.adapters.chat.outbound.sender import attempt, report
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.render import private_text
from showhand.adapters.chat.render.names import Names
from showhand.adapters.chat.render.news import News
from showhand.adapters.chat.render.practice import remarks

_GIVE_UP_SECONDS = 600.0  # after which it waits for the player's next word
_COMPUTERS_SECONDS = 30.0


class Practices:
    def __init__(self, services: Services, tasks: TaskGroup) -> None:
        self.active: set[str] = set()  # the users who have not been told of a pause or an end
        self._services = services
        self._tasks = tasks
        self._due: dict[str, Channel | None] = {}  # by user, with where they asked if in a group
        self._working: set[str] = set()
        self._pausing: set[str] = set()

    async def take_up(self) -> None:
        """Send whatever a restart kept from being sent."""
        services = self._services
        while True:
            with suppress(TryAgain):
                users = await services.engine.read(partial(notes.practisers, services.frontend))
                break
            await anyio.sleep(1)
        for user in users:
            self.tell(user)

    def tell(self, user: str, asked_in: Channel | None = None) -> None:
        """The user's practice hand has begun, moved on or been put away."""
        self._due[user] = asked_in
        if user not in self._working:
            self._working.add(user)
            self._tasks.start_soon(self._run, user)

    def pause(self, user: str, group: Group) -> None:
        """They have been dealt into a real hand."""
        if user in self.active and user not in self._pausing:
            self._pausing.add(user)
            self._tasks.start_soon(self._pause, user, group)

    async def drain(self) -> None:
        while self._working or self._pausing:
            await anyio.sleep(0.002)

    async def _pause(self, user: str, group: Group) -> None:
        services, note = self._services, notes.practice(self._services.frontend, user)

        def pause(game: Game) -> bool:
            if (practising := note.get(game)).hand:
                note.put(game, replace(practising, paused=True))
            return bool(practising.hand)

        with suppress(TryAgain, NotFound):  # the table's next change tries again
            if await services.engine.atomically(group.club.id, pause):
                await attempt(services.sender.confide(user, group.say("chat.practice.paused")))
            self.active.discard(user)
        self._pausing.remove(user)

    async def _run(self, user: str) -> None:
        retries = Retries()
        while user in self._due and not retries.refused and retries.failing_for < _GIVE_UP_SECONDS:
            asked_in = self._due.pop(user)
            try:
                await self._tell(user)
                retries = Retries()
            except SlowDown:
                self._due.setdefault(user, asked_in)
            except Exception as error:
                if not isinstance(error, TryAgain):
                    report(error)
                pause = retries.pause_after(error)
                if not retries.refused:
                    self._due.setdefault(user, asked_in)
                    await anyio.sleep(pause)
                elif asked_in:
                    await self._apologise(user, asked_in)
        self._working.remove(user)

    async def _apologise(self, user: str, channel: Channel) -> None:
        with suppress(TryAgain, NotFound):
            say = (await self._services.groups.get(channel.club)).say
            channel.post(Post(say("chat.practice.unsent"), notify=(user,)))

    async def _tell(self, user: str) -> None:
        services, note = self._services, notes.practice(self._services.frontend, user)
        practising = await note.load(services.engine)
        if practising.paused or not practising.hand:
            self.active.discard(user)
            return
        self.active.add(user)
        view, after = None, None
        with suppress(NotFound, DamagedHand):  # it was dropped, or replaced from the web
            view = await self._send(practising)
            after = None if view.over else replace(practising, told=view.version, again=False)

        def mark(game: Game) -> Practising | None:
            """Gives the hand that follows, if one does."""
            if note.get(game) != practising:  # a later word has changed it
                return None
            following = _deal_the_next(game, practising, view) if view and view.over else None
            note.put(game, following or after)
            return following

        following = None
        if after != practising:
            with suppress(NotFound):
                following = await services.engine.atomically(practising.club, mark)
        if following:
            self._due.setdefault(user, None)
        elif after is None:
            self.active.discard(user)

    async def _send(self, practising: Practising) -> View:
        services, engine = self._services, self._services.engine
        group = await services.groups.get(practising.club)
        with anyio.move_on_after(_COMPUTERS_SECONDS):
            async with aclosing(engine.watch_hand(practising.hand, practising.player)) as updates:
                async for update in updates:
                    if update.view.options:
                        break
        player, news, said = await engine.read(partial(_step, group, practising))
        view, names = news.view, Names(group.say, {player.id: player})
        if group.listening and (news.notices or practising.again):
            await services.sender.wait_for(player.key)
            call = [*said, *private_text.call(names, view, group.club, engine.now())]
            await confide_table(services, group, player, names, news, view, call)
            if view.over and _is_of_today(view, engine.now()):
                await self._send_results(group, player)
        return view

    async def _send_results(self, group: Group, player: Player) -> None:
        """If this fails the hand's end is not told again, as the player can ask for them."""
        engine, confide = self._services.engine, self._services.sender.confide
        with suppress(Refused, TryAgain):  # refused until they have finished
            expert = await engine.experts_daily(player.id)
            card = await engine.read(lambda game: Scorecard.read(game, group.say, player))
            for text in (card.in_full(expert), card.to_share):
                await attempt(confide(player.key, text))


def _is_of_today(view: View, now: float) -> bool:
    practice = view.venue.practice
    return practice is not None and practice.kind == "daily" and now < practice.until


def _deal_the_next(game: Game, practising: Practising, ended: View) -> Practising | None:
    """The day's deal goes on from hand to hand by itself."""
    if _is_of_today(ended, game.now()):
        with suppress(Refused):
            return replace(practising, hand=game.play_daily(practising.player).id, told=0)
    return None


def _step(group: Group, practising: Practising, game: Game) -> tuple[Player, News, list[str]]:
    player, after = game.get_player(practising.player), practising.told
    view = game.view(practising.hand, player.id)
    news = News(view, game.notices(view.id, player.id, after=after)[: max(0, view.version - after)])
    return player, news, remarks(game, Names(group.say, {player.id: player}), news)
