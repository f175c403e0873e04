"""Tells each group of its tournaments, seasons and day's deals. Stored marks say how far."""

from collections.abc import Sequence
from contextlib import suppress

import anyio
from anyio.abc import TaskGroup
from msgspec.structs import replace

from showhand import NotFound, Tournament, TryAgain, UnusableDatabase, why_closed
from showhand import tournament_notices as told
from showhand.adapters.chat import notes
from showhand.adapters.chat.groups import Group
from showhand.adapters.chat.messages import SlowDown
from showhand.adapters.chat.outbound.channel import Post
from showhand.adapters.chat.outbound.retries import Retries
from showhand.adapters.chat.outbound.sender import attempt, report
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.outbound.tables import Tables, follow
from showhand.adapters.chat.render import daily, records, tournaments
from showhand.adapters.chat.render.buttons import Rows, tournament_buttons
from showhand.adapters.chat.render.names import Names

_TOURNAMENTS_FOLLOWED = 10
_SEASON_LINES = 10
_FOR_THE_GROUP = (told.Opened, told.Started, told.Paused, told.Ended)  # in the pace `private`
_RESULTS_FIRST_SECONDS = 120.0  # longer than a group's rate limit can keep a table waiting
_OPENING_SECONDS = 30.0  # between looks at whether a club's hours have begun
_GIVE_UP_SECONDS = 600.0  # after which it waits for the club's next change


class Announcer:
    def __init__(self, services: Services, tables: Tables, tasks: TaskGroup) -> None:
        self._services = services
        self._tables = tables
        self._tasks = tasks
        self._changed: set[str] = set()  # clubs, as are the next two
        self._working: set[str] = set()
        self._shut: set[str] = set()  # with a day to be told of once their hours begin

    async def watch(self) -> None:
        services = self._services
        await follow(services, services.engine.watch_clubs, lambda club: self._notice(club.id))

    async def wait_for_opening_hours(self) -> None:
        while True:
            await anyio.sleep(_OPENING_SECONDS)
            for club in list(self._shut):
                with suppress(TryAgain, NotFound):
                    found = (await self._services.groups.get(club)).club
                    if not why_closed(found, self._services.engine.now()):
                        self._notice(club)

    async def drain(self) -> None:
        for club in self._tables.clubs | self._shut:
            self._notice(club)
        while self._working:
            await anyio.sleep(0.002)

    def _notice(self, club: str) -> None:
        self._changed.add(club)
        if club not in self._working:
            self._working.add(club)
            self._tasks.start_soon(self._run, club)

    async def _run(self, club: str) -> None:
        retries = Retries()
        while club in self._changed and retries.failing_for < _GIVE_UP_SECONDS:
            self._changed.remove(club)
            try:
                await self._announce(await self._services.groups.load(club))
            except SlowDown:
                self._changed.add(club)
            except Exception as error:
                if not isinstance(error, TryAgain):
                    report(error)
                self._changed.add(club)
                await anyio.sleep(retries.pause_after(error))
        self._working.remove(club)

    async def _announce(self, group: Group) -> None:
        engine, note = self._services.engine, notes.announced(group.club.id)
        mark = await note.load(engine)
        latest = await engine.tournaments(group.club.id, limit=_TOURNAMENTS_FOLLOWED)
        following = {one.follows: one for one in latest if one.follows}
        followed = {one.id: one for one in latest}
        for id in mark.tournaments.keys() - followed.keys():  # one that recurs may wait for long
            with suppress(NotFound, UnusableDatabase):
                followed[id] = await engine.tournament(id)
        positions = {id: mark.tournaments.get(id, 0) for id in followed}
        for one in sorted(followed.values(), key=lambda one: one.number):
            before = positions[one.id]
            positions[one.id] = await self._tell_of_tournament(
                group, one, before, following.get(one.id)
            )
            if one.ending and one not in latest:
                del positions[one.id]
            if positions.get(one.id) != before:
                await note.save(engine, mark := replace(mark, tournaments=positions))
        if group.club.season != mark.season:
            if group.club.season > mark.season:  # after a restore it can be older
                await self._tell_of_season(group)
            await note.save(engine, replace(mark, season=group.club.season))
        await self._tell_of_day(group)

    async def _tell_of_tournament(
        self,
        group: Group,
        tournament: Tournament,
        position: int | notes.Stage,
        following: Tournament | None,
    ) -> int:
        """Tell all that is past `position` in one message, and give the new position."""
        services = self._services
        if isinstance(position, notes.Stage):
            position = _version_at(
                position, await services.engine.tournament_notices(tournament.id)
            )
        if position >= tournament.version:  # a restore may have taken events away
            return tournament.version
        notices = await services.engine.tournament_notices(tournament.id, after=position)
        news = [one for one in notices if one.version <= tournament.version]
        if tournament.follows:  # the end of the one before it told of its opening
            news = [one for one in news if not isinstance(one, told.Opened)]
        if not news:
            return position
        if any(isinstance(one, told.Placed | told.Paused) for one in news):
            await self._let_the_tables_speak(tournament)
        names = await self._names(group, [one.player for one in tournament.standings])
        if group.pace == "private":
            await self._tell_places(group, names, tournament, news)
            news = [one for one in news if isinstance(one, _FOR_THE_GROUP)]
        text = tournaments.news(names, tournament, news, group.club.settings) if news else ""
        if tournament.ending and tournament.repeat:
            text += "\n" + tournaments.sequel(group.say, tournament, following, group.club.settings)
        buttons = tournament_buttons(group.say, following or tournament) * services.platform.buttons
        if text:  # a pause may be over before it is told
            await self._say(group, tournament.place, text, buttons)
        return tournament.version

    async def _tell_places(
        self, group: Group, names: Names, tournament: Tournament, news: Sequence[told.Notice]
    ) -> None:
        """Where a tournament is played in private, whoever goes out is told so there."""
        reachable = group.listening and self._services.platform.private_messages
        for notice in (one for one in news if isinstance(one, told.Placed)):
            player = names.players.get(notice.player)
            if reachable and player and player.via is None:
                text = group.say("chat.private.place", number=tournament.number, place=notice.place)
                await attempt(self._services.sender.confide(player.key, text))

    async def _let_the_tables_speak(self, tournament: Tournament) -> None:
        """The cards that decided a place are told before the place."""
        playing = {one.table for one in tournament.standings}
        with anyio.move_on_after(_RESULTS_FIRST_SECONDS):
            for table, updater in list(self._tables.of(tournament.club).items()):
                if updater.reader.view.venue.tournament == tournament.id and table not in playing:
                    await updater.drain()

    async def _tell_of_season(self, group: Group) -> None:
        ended = (await self._services.engine.seasons(group.club.id, limit=2))[-1]
        names = await self._names(group, [one.player for one in ended.standings])
        await self._say(group, None, records.season_ended(names, ended, _SEASON_LINES))

    async def _tell_of_day(self, group: Group) -> None:
        engine, club = self._services.engine, group.club
        note, deal = notes.day_told(club.id), await engine.last_daily(club.id)
        self._shut.discard(club.id)
        if not (deal and deal.standings) or deal.day <= await note.load(engine):
            return
        if why_closed(club, engine.now()):
            self._shut.add(club.id)
            return
        names = await self._names(group, [one.player for one in daily.leaders(deal.standings)])
        await self._say(group, None, "\n".join(daily.day_ended(names, deal)))
        await note.save(engine, deal.day)

    async def _names(self, group: Group, players: list[str]) -> Names:
        engine = self._services.engine
        found = await engine.get_players(players)
        return Names(group.say, found, await engine.best_honours(found))

    async def _say(self, group: Group, topic: str | None, text: str, buttons: Rows = ()) -> None:
        if topic is None:
            topic = (await notes.description(group.club.id).load(self._services.engine)).place
        if group.listening:
            async with self._services.herald.news(group) as honours:
                post = Post("\n".join([text, *honours]), buttons=buttons)
                await self._tables.channel(group.club.id, topic).send(post)


def _version_at(stage: notes.Stage, notices: Sequence[told.Notice]) -> int:
    """The position that a stored stage stands for."""

    def was_told(notice: told.Notice) -> bool:
        match notice:
            case _ if stage.status in ("finished", "cancelled"):
                return True
            case told.Opened():
                return bool(stage.status)
            case told.LevelBegan():
                return notice.level <= stage.level
            case told.Placed():
                return stage.status == "playing" and notice.place > stage.still_in
        return False

    return max((notice.version for notice in notices if was_told(notice)), default=0)
