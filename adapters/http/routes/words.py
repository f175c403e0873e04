"""What a page needs in order to describe this site in its reader's language."""

from functools import cache

from litestar import Router, get
from litestar.params import FromPath, FromQuery
from litestar.response.base import ASGIResponse
from msgspec import Struct, json

from showhand import __version__
from showhand.adapters.http.assets import Asset
from showhand.adapters.http.call import Call
from showhand.adapters.http.openapi import JSON
from showhand.adapters.http.routes.tables import RoomName
from showhand.adapters.text.languages import LANGUAGES, Language, Say, messages
from showhand.adapters.text.lesson import lesson


class About(Struct):
    """`bots` are the computer players on offer. The other numbers are chips."""

    version: str
    public_url: str | None
    languages: tuple[Language, ...]
    bots: tuple[str, ...]
    starting_chips: int
    check_in: int
    relief: int
    club: str


class Lesson(Struct):
    paragraphs: list[str]


@get("/site")
async def about(request: Call) -> About:
    """What this site offers."""
    site = request.site
    settings = (await request.engine.get_club(site.club)).settings
    chips = settings.starting_chips, settings.check_in, settings.relief
    url = site.config.server.public_url
    return About(__version__, url, LANGUAGES, site.bots, *chips, site.club)


@get("/messages/{lang:str}", opt={JSON: dict[str, str]})
async def catalogue(request: Call, lang: FromPath[Language]) -> ASGIResponse:
    """Every message in one language, by its dotted key. A placeholder is a bare `{name}`."""
    return _catalogue(lang).answer(request)


@cache
def _catalogue(language: Language) -> Asset:
    return Asset(json.encode(dict(messages(language))), JSON)


@get("/rooms/{name:str}/lesson")
async def room_lesson(request: Call, name: RoomName, lang: FromQuery[Language] = "en") -> Lesson:
    """The game in a few paragraphs, as this room plays it."""
    club = await request.engine.get_club(request.site.club)
    return Lesson(lesson(Say(lang), club.settings.room(name)))


router = Router("/", tags=["Site"], route_handlers=[about, catalogue, room_lesson])
