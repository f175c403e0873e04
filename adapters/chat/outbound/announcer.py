"""Tells each group of its tournaments and seasons. A stored mark says how far it has been told."""

from typing import NamedTuple

import anyio
from anyio.abc import TaskGroup
from msgspec import Struct, json

from showhand import MAX_SEATS, Tournament, TryAgain
from showhand.adapters.chat import notes
from showhand.adapters.chat.groups import Group
from showhand.adapters.chat.messages import SlowDown
from showhand.adapters.chat.outbound.channel import Post
from showhand.adapters.chat.outbound.retries import Retries
from showhand.adapters.chat.outbound.sender import report
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.outbound.tables import Tables, follow
from showhand.adapters.chat.render import records, tournaments
from showhand.adapters.chat.render.buttons import tournament_buttons
from showhand.adapters.chat.render.names import Names

_NOTE = "announced"
_TOURNAMENTS_FOLLOWED = 10
_SEASON_LINES = 10
_GIVE_UP_SECONDS = 600.0  # after which it waits for the club's next change


class _Stage(NamedTuple):
    """How far a tournament has come."""

    status: str = ""
    level: int = 0
    still_in: int = 0

    @classmethod
    def of(cls, tournament: Tournament) -> "_Stage":
        if tournament.status != "playing":
            return cls(tournament.status)
        return cls("playing", tournament.level, len(tournaments.still_in(tournament)))


class _Told(Struct):
    season: int = 1
    tournaments: dict[str, _Stage] = {}


class Announcer:
    def __init__(self, services: Services, tables: Tables, tasks: TaskGroup) -> None:
        self._services = services
        self._tables = tables
        self._tasks = tasks
        self._changed: set[str] = set()  # clubs, as is the next
        self._working: set[str] = set()

    async def watch(self) -> None:
        services = self._services
        await follow(services, services.engine.watch_clubs, lambda club: self._notice(club.id))

    async def drain(self) -> None:
        for club in self._tables.clubs:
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
        engine, club = self._services.engine, group.club
        told = json.decode(await engine.note(club.id, _NOTE) or "{}", type=_Told)
        latest = await engine.tournaments(club.id, limit=_TOURNAMENTS_FOLLOWED)
        told.tournaments = {one.id: told.tournaments.get(one.id, _Stage()) for one in latest}
        for tournament in reversed(latest):
            before, stage = told.tournaments[tournament.id], _Stage.of(tournament)
            if stage != before:
                names = await self._names(group, [one.player for one in tournament.standings])
                told.tournaments[tournament.id] = stage
                text = "\n".join(_since(before, tournament, names, group))
                buttons = (
                    tournament_buttons(group.say, tournament) * self._services.platform.buttons
                )
                await self._say(group, tournament.place, Post(text, buttons=buttons), told)
        if club.season != told.season:
            text, told.season, newer = "", club.season, club.season > told.season
            if newer:  # after a restore it can be older
                ended = (await engine.seasons(club.id, limit=2))[-1]
                names = await self._names(group, [one.player for one in ended.standings])
                text = records.season_ended(names, ended, _SEASON_LINES)
            await self._say(group, None, Post(text), told)

    async def _names(self, group: Group, players: list[str]) -> Names:
        return Names(group.say, await self._services.engine.get_players(players))

    async def _say(self, group: Group, topic: str | None, post: Post, told: _Told) -> None:
        engine, club = self._services.engine, group.club.id
        if post.text and group.listening:
            topic = (await notes.description(club).load(engine)).place if topic is None else topic
            await self._tables.channel(club, topic).send(post)
        await engine.set_note(club, _NOTE, json.encode(told).decode())


def _since(before: _Stage, tournament: Tournament, names: Names, group: Group) -> list[str]:
    say, left = names.say, tournaments.still_in(tournament)
    if tournament.status != "playing":
        return [tournaments.overview(names, tournament, group.club.settings)]
    lines = []
    if before.status != "playing":
        count = len(tournament.standings)
        lines.append(say("chat.tournament.started", number=tournament.number, count=count))
        before = _Stage("playing", 0, count)
    lines += [
        say("chat.tournament.out", name=tournaments.name(names, one), place=one.place)
        for one in reversed(tournament.standings)
        if one.place is not None and one.place <= before.still_in
    ]
    if len(left) <= MAX_SEATS < before.still_in:
        finalists = say.listing(f"{tournaments.name(names, one)} {one.chips}" for one in left)
        lines.append(say("chat.tournament.final_table", names=finalists))
    if tournament.level > before.level:
        lines.append(tournaments.level(say, tournament))
    return lines
