"""Every club on the server, and its settings."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, Self

from litestar import Controller, delete, get, post, put
from litestar.params import JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Struct, json
from msgspec.structs import asdict, replace

import showhand
from showhand import Game, Refusal, Refused, Settings
from showhand.adapters.chat import notes
from showhand.adapters.chat.settings import Pace
from showhand.adapters.http.call import Call
from showhand.adapters.http.routes.admin.acting import ADMIN, log
from showhand.adapters.http.routes.common import PAGE, ClubId, Cursor, Limit, Page, Sought
from showhand.adapters.http.site import FRONTEND
from showhand.adapters.text.languages import Language

NOT_CHAT = (FRONTEND, "terminal")  # frontends


class ListedClub(Struct):
    """`title` is a chat group's name, if its platform has told us. A `closed` club is off."""

    id: str
    key: str
    frontend: str
    title: str
    closed: bool
    season: int

    @classmethod
    def of(cls, game: Game, club: showhand.Club) -> Self:
        title = notes.description(club.id).get(game).title
        return cls(club.id, club.key, club.frontend, title, club.closed, club.season)


class ChatChoices(Struct, forbid_unknown_fields=True):
    """How the bot speaks in a group. Null leaves it to the bot's own settings."""

    language: Language | None = None
    pace: Pace | None = None
    pictures: bool = True
    recall: bool = False


class WholeClub(ListedClub):
    """`chat` is null unless the club is a chat group's."""

    settings: Settings
    chat: ChatChoices | None


class Changes(Struct, forbid_unknown_fields=True):
    """Some of a club's `settings`, as in `{"check_in": 50, "rooms": {"quick": {"ante": 5}}}`."""

    changes: dict[str, Any]


@get("/clubs")
async def list_clubs(
    request: Call, name: Sought = "", cursor: Cursor = 0, limit: Limit = PAGE
) -> Page[ListedClub]:
    """Every club on the server, oldest first."""

    def page(game: Game) -> Page[ListedClub]:
        found = [*islice(_clubs_named(game, name.casefold()), cursor, cursor + limit + 1)]
        return Page(found[:limit], cursor + limit if found[limit:] else None)

    return await request.engine.read(page)


def _clubs_named(game: Game, name: str) -> Iterator[ListedClub]:
    offset = 0
    while clubs := game.clubs(offset=offset):
        offset += len(clubs)
        for club in (ListedClub.of(game, one) for one in clubs):
            if name == club.id or name in f"{club.title}\n{club.key}".casefold():
                yield club


class OneClub(Controller):
    path = "/clubs/{club:str}"

    @get()
    async def get_club(self, request: Call, club: ClubId) -> WholeClub:
        """A club with its settings."""
        return await _whole(request, club)

    @post("/settings", status_code=200)
    async def configure(self, request: Call, club: ClubId, data: JSONBody[Changes]) -> WholeClub:
        """Change some settings. A hand that is already sealed keeps its rules."""
        return await _configure(request, club, data.changes)

    @delete("/settings", status_code=200)
    async def reset(self, request: Call, club: ClubId) -> WholeClub:
        """Go back to the server's own settings."""
        return await _configure(request, club, None)

    @put("/chat")
    async def choose(self, request: Call, club: ClubId, data: JSONBody[ChatChoices]) -> WholeClub:
        """Set how the bot speaks in a group. It takes up to half a minute to follow."""

        def work(game: Game) -> None:
            if game.get_club(club).frontend in NOT_CHAT:
                raise Refused(Refusal("not_offered"))
            note = notes.choices(club)
            note.put(game, replace(note.get(game), **asdict(data)))
            game.record_act(club, ADMIN, "configure", json.encode(data).decode())

        await request.engine.atomically(club, work)
        log("changed how a bot speaks", club=club)
        return await _whole(request, club)

    @post("/close", status_code=200)
    async def close_club(self, request: Call, club: ClubId) -> WholeClub:
        """Switch the game off, which calls off every hand and tournament."""
        await request.engine.close_club(club, by=ADMIN)
        log("switched a club off", club=club)
        return await _whole(request, club)

    @post("/reopen", status_code=200)
    async def reopen_club(self, request: Call, club: ClubId) -> WholeClub:
        """Switch the game on again."""
        await request.engine.reopen_club(club, by=ADMIN)
        log("switched a club on", club=club)
        return await _whole(request, club)


async def _configure(request: Call, club: str, changes: dict[str, Any] | None) -> WholeClub:
    def work(game: Game) -> None:
        before, after = game.get_club(club), game.configure(club, changes, by=ADMIN)
        room = after.settings.default_room
        if room != before.settings.default_room and after.frontend not in NOT_CHAT:
            note = notes.description(club)  # the group's web table opens the same room
            note.put(game, replace(note.get(game), room=room))

    await request.engine.atomically(club, work, request=request.once)
    log("changed a club's settings", club=club)
    return await _whole(request, club)


async def _whole(request: Call, id: str) -> WholeClub:
    def read(game: Game) -> WholeClub:
        club, chosen = game.get_club(id), None
        if club.frontend not in NOT_CHAT:
            stored = notes.choices(id).get(game)
            chosen = ChatChoices(stored.language, stored.pace, stored.pictures, stored.recall)
        return WholeClub(**asdict(ListedClub.of(game, club)), settings=club.settings, chat=chosen)

    return await request.engine.read(read)


ROUTES: list[ControllerRouterHandler] = [list_clubs, OneClub]
