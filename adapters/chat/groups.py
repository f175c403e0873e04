"""Each group is a club. What chat alone needs to remember of it is kept in the club's notes."""

from dataclasses import dataclass

from msgspec import Struct, json
from msgspec.structs import replace

from showhand import Club, Engine, Player
from showhand.adapters.chat.messages import Platform
from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.chat.settings import ChatSettings
from showhand.adapters.chat.vocabulary import Vocabulary
from showhand.adapters.text.languages import Language

_MOST_GROUPS = 200  # of one user


class Choices(Struct, frozen=True):
    language: Language | None = None
    off: bool = False
    first_id: str | None = None  # the id that the operator may have listed, if it has changed


@dataclass(frozen=True)
class Group:
    id: str  # the platform's
    club: Club
    choices: Choices
    say: Translator
    served: bool

    @property
    def listening(self) -> bool:
        return self.served and not self.choices.off


class Groups:
    def __init__(
        self, engine: Engine, frontend: str, settings: ChatSettings, platform: Platform
    ) -> None:
        self.words = Vocabulary(settings, platform.slash)
        self._engine = engine
        self._frontend = frontend
        self._language = settings.language
        self._listed = set(map(str, settings.groups))
        self._escape = platform.escape

    def voice(self, language: Language | None = None) -> Translator:
        language = language or self._language
        return Translator(language, words=self.words.spellings[language], escape=self._escape)

    async def club(self, id: str) -> Club | None:
        club = await self._engine.find_club(self._key(id))
        if club is None and (moved := await self._engine.note(self._key(id), "moved")):
            return await self._engine.get_club(moved)
        return club

    async def find(self, id: str) -> Group | None:
        """The group, made if it is new, or None if the operator does not serve it."""
        club = await self.club(id)
        if club is None and self._serves(id):
            club = await self._engine.club(self._key(id), frontend=self._frontend)
        group = await self._group(club) if club else None
        return group if group and group.served else None

    async def get(self, club: str) -> Group:
        return await self._group(await self._engine.get_club(club))

    async def choose(self, group: Group, **changes: object) -> Group:
        choices = json.encode(replace(group.choices, **changes)).decode()
        await self._engine.set_note(group.club.id, "choices", choices)
        return await self.get(group.club.id)

    async def move(self, old: str, new: str) -> str | None:
        """Follow a group to its new id, and give its club's. A crash midway is safe to repeat."""
        engine = self._engine
        club = await engine.find_club(self._key(old))
        if club is None or old == new:
            return None
        group = await self._group(club)
        await self.choose(group, first_id=group.choices.first_id or old)
        await engine.set_note(self._key(old), "moved", club.id)
        if early := await engine.find_club(self._key(new)):  # somebody spoke before we heard
            await engine.rekey_club(early.id, f"superseded:{early.id}")
        return (await engine.rekey_club(club.id, self._key(new))).id

    async def remember(self, player: Player) -> None:
        """Note where a user plays, since a private message does not say."""
        clubs = await self._engine.notes(self._user(player.key), limit=_MOST_GROUPS)
        if player.club not in clubs:
            await self._engine.set_note(self._user(player.key), player.club, str(len(clubs) + 1))

    async def players(self, user: str) -> dict[int, Player]:
        """A user in each of their groups, by a small number that never changes."""
        clubs = await self._engine.notes(self._user(user), limit=_MOST_GROUPS)
        found = {int(n): await self._engine.find_player(club, user) for club, n in clubs.items()}
        return {number: player for number, player in found.items() if player}

    async def _group(self, club: Club) -> Group:
        choices = json.decode(await self._engine.note(club.id, "choices") or "{}", type=Choices)
        id = club.key.removeprefix(self._key(""))
        served = club.key == self._key(id) and (self._serves(id) or self._serves(choices.first_id))
        return Group(id, club, choices, self.voice(choices.language), served)

    def _serves(self, id: str | None) -> bool:
        return not self._listed or id in self._listed

    def _key(self, id: str) -> str:
        return f"{self._frontend}:{id}"

    def _user(self, id: str) -> str:
        return f"{self._frontend}/{id}"
