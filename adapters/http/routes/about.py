"""What a page needs in order to describe this site in its reader's language."""

from collections.abc import AsyncGenerator
from functools import cache

import anyio
from litestar import Router, get, post
from litestar.params import FromPath, FromQuery
from litestar.response.base import ASGIResponse
from litestar.types import ASGIApp
from msgspec import Struct, json

from showhand import Refusal, __version__, why_closed
from showhand.adapters.chat import notes
from showhand.adapters.http.apidoc.openapi import JSON
from showhand.adapters.http.assets import Asset
from showhand.adapters.http.call import Call
from showhand.adapters.http.routes.common import ClubId, HandId, RoomName
from showhand.adapters.http.streams import EventStream
from showhand.adapters.text.languages import LANGUAGES, Language, Say, messages
from showhand.adapters.text.lesson import lesson

_PULSE_SECONDS = 30  # well past the patience of whoever asks


class Group(Struct):
    """The caller's chat group. `logout` is the word that signs all their browsers out.

    `room` is the one it usually plays. `admin` says that the caller may see its suspects and acts.
    """

    title: str
    logout: str
    room: str
    admin: bool


class About(Struct):
    """`bots` are the computer players on offer, and the numbers are chips.

    `club` is the one that the request acts in, and `group` is null unless that is a chat group's.
    `has_admin` says that an admin token is set.
    """

    version: str
    public_url: str | None
    languages: tuple[Language, ...]
    bots: tuple[str, ...]
    starting_chips: int
    check_in: int
    relief: int
    club: str
    group: Group | None
    has_admin: bool


class Door(Struct):
    """`closed` says why nobody can sit down just now: the game is off, or it is after hours."""

    id: str
    closed: Refusal | None


class Lesson(Struct):
    paragraphs: list[str]


@get("/site")
async def about(request: Call) -> About:
    """What this site offers."""
    settings = (await request.engine.get_club(request.club)).settings
    return About(
        version=__version__,
        public_url=request.site.config.server.public_url,
        languages=LANGUAGES,
        bots=request.site.bots,
        starting_chips=settings.starting_chips,
        check_in=settings.check_in,
        relief=settings.relief,
        club=request.club,
        group=await _group(request) if request.in_group else None,
        has_admin=request.site.config.server.admin_token is not None,
    )


async def _group(request: Call) -> Group:
    note = await notes.description(request.club).load(request.engine)
    admin = await request.visit.group_admin()
    return Group(note.title, note.logout, note.room, admin)


@get("/clubs/{club:str}")
async def door(request: Call, club: ClubId) -> Door:
    """Whether a club is open for play."""
    found = await request.engine.get_club(club)
    return Door(found.id, why_closed(found, request.engine.now()))


@post("/site/pulse", status_code=200, include_in_schema=False)
async def pulse(request: Call) -> ASGIApp:
    """A stream with no news, by which `showhand doctor` finds a proxy that holds streams back."""

    async def nothing() -> AsyncGenerator[bytes, None]:
        await anyio.sleep(_PULSE_SECONDS)
        yield b""

    return EventStream(request.visit, nothing())


@get("/messages/{lang:str}", opt={JSON: dict[str, str]})
async def catalogue(request: Call, lang: FromPath[Language]) -> ASGIResponse:
    """Every message in one language, by its dotted key. A placeholder is a bare `{name}`."""
    return _catalogue(lang).answer(request.visit)


@cache
def _catalogue(language: Language) -> Asset:
    return Asset(json.encode(dict(messages(language))), JSON)


@get("/rooms/{name:str}/lesson")
async def room_lesson(request: Call, name: RoomName, lang: FromQuery[Language] = "en") -> Lesson:
    """The game in a few paragraphs, as this room plays it."""
    club = await request.engine.get_club(request.club)
    return Lesson(lesson(Say(lang), club.settings.room(name)))


@get("/hands/{hand:str}/lesson")
async def hand_lesson(request: Call, hand: HandId, lang: FromQuery[Language] = "en") -> Lesson:
    """The same for the rules that one hand is played by, which its room may since have changed."""
    return Lesson(lesson(Say(lang), (await request.engine.view(hand, request.viewer)).rules))


router = Router(
    "/", tags=["Site"], route_handlers=[about, door, pulse, catalogue, room_lesson, hand_lesson]
)
