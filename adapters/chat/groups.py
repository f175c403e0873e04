"""Each group is a club. What chat alone needs to remember of it is kept in the club's notes."""

from collections.abc import Mapping
from dataclasses import dataclass
from time import monotonic

from msgspec.structs import replace

from showhand import Club, Engine, Game, TryAgain
from showhand.adapters.chat import notes
from showhand.adapters.chat.messages import Platform
from showhand.adapters.chat.notes import Choices
from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.chat.settings import ChatSettings, Pace
from showhand.adapters.text.languages import LANGUAGES, Language

_FRESH_SECONDS = 30.0  # how long we may miss a change that was made on the web


@dataclass(frozen=True)
class Group:
    id: str  # the platform's
    club: Club
    choices: Choices
    say: Translator
    pace: Pace
    pictures: bool
    served: bool
    read_at: float  # when its choices were

    @property
    def fresh(self) -> bool:
        return monotonic() < self.read_at + _FRESH_SECONDS

    @property
    def listening(self) -> bool:
        return self.served and not self.club.closed


class Groups:
    def __init__(
        self,
        engine: Engine,
        frontend: str,
        settings: ChatSettings,
        platform: Platform,
        spellings: Mapping[Language, Mapping[str, str]],
    ) -> None:
        self._engine = engine
        self._frontend = frontend
        self._settings = settings
        self._pace: Pace = settings.pace or ("full" if platform.edits else "quiet")
        self._listed = set(map(str, settings.groups))
        self._translators = {
            tag: Translator.of(tag, spellings[tag], platform.escape) for tag in LANGUAGES
        }
        self._kept: dict[str, Group] = {}  # by club
        self._clubs: dict[str, str] = {}  # by group

    def translator(self, language: Language | None = None) -> Translator:
        return self._translators[language or self._settings.language]

    # Finding a group

    async def club(self, id: str) -> Club | None:
        club = await self._engine.find_club(self._key(id))
        if club is None and (moved := await notes.moved(self._key(id)).load(self._engine)):
            return await self._engine.get_club(moved)
        return club

    async def find(self, id: str) -> Group | None:
        """The group, made if it is new, or None if the operator does not serve it."""
        if id in self._clubs:
            group = await self.get(self._clubs[id])
            return group if group.served else None
        club = await self.club(id)
        if club is None and self._serves(id):
            club = await self._engine.club(self._key(id), frontend=self._frontend)
        found = await self.get(club.id) if club else None
        return found if found and found.served else None

    def known(self, id: str) -> Group | None:
        """The group as it was last read, if it has been. This reads nothing."""
        return self._kept[self._clubs[id]] if id in self._clubs else None

    async def get(self, club: str) -> Group:
        """The group as it was a short while ago, or as last read if the database is away."""
        kept = self._kept.get(club)
        if kept is None or not kept.fresh:
            try:
                self.keep(await self.load(club))
            except TryAgain:
                if kept is None:
                    raise
        return self._kept[club]

    async def load(self, club: str) -> Group:
        return await self._engine.read(lambda game: self.read(game, club))

    def read(self, game: Game, id: str) -> Group:
        """The group of the club with this id, as it is stored."""
        club, choices = game.get_club(id), notes.choices(id).get(game)
        group = club.key.removeprefix(self._key(""))
        listed = self._serves(group) or self._serves(choices.first_id)
        return Group(
            group,
            club,
            choices,
            self.translator(choices.language),
            pace=choices.pace or self._pace,
            pictures=self._settings.pictures and choices.pictures,
            served=listed and club.key == self._key(group),
            read_at=monotonic(),
        )

    def recall(self, game: Game, id: str) -> Group:
        """As `read`, but its choices may be those that we read a short while ago."""
        kept = self._kept.get(id)
        return (
            kept if kept and kept.fresh and kept.club == game.get_club(id) else self.read(game, id)
        )

    async def clubs_of(self, user: str) -> dict[int, str]:
        return await self._engine.read(lambda game: notes.clubs_of(game, self._frontend, user))

    def keep(self, group: Group) -> None:
        self._kept[group.club.id] = group
        self._clubs[group.id] = group.club.id

    def forget(self, id: str) -> None:
        """Look the group's club up again next time."""
        self._clubs.pop(id, None)

    # Changing one

    def choose(self, game: Game, group: Group, **changes: object) -> Group:
        notes.choices(group.club.id).put(game, replace(group.choices, **changes))
        return self.read(game, group.club.id)

    async def move(self, old: str, new: str) -> str | None:
        """Follow a group to its new id, and give its club's. A crash midway is safe to repeat."""
        engine = self._engine
        club = await engine.find_club(self._key(old))
        if club is None or old == new:
            return None
        choices = await notes.choices(club.id).load(engine)
        await notes.choices(club.id).save(
            engine, replace(choices, first_id=choices.first_id or old)
        )
        await notes.moved(self._key(old)).save(engine, club.id)
        if early := await engine.find_club(self._key(new)):  # somebody spoke before we heard
            await engine.rekey_club(early.id, f"superseded:{early.id}")
            self.keep(await self.load(early.id))
        await engine.rekey_club(club.id, self._key(new))
        self.keep(await self.load(club.id))
        return club.id

    def _serves(self, id: str | None) -> bool:
        return not self._listed or id in self._listed

    def _key(self, id: str) -> str:
        return f"{self._frontend}:{id}"
