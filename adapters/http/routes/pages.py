"""The web page's files, read once and served from memory."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePosixPath

from litestar import HttpMethod, Router, route
from litestar.response.base import ASGIResponse

from showhand import NotFound
from showhand.adapters.http.assets import Asset
from showhand.adapters.http.call import Call, Visit

# The page reads its own address, so each of its links gets the same file.
_LINKS = [
    "/",
    "/admin",
    "/admin/club/{id:str}",
    "/admin/player/{id:str}",
    "/club/{id:str}",
    "/club/{id:str}/daily",
    "/club/{id:str}/player/{player:str}",
    "/practice/{id:str}",
    "/replay/{id:str}",
    "/table/{id:str}",
    "/tournament/{id:str}",
    "/wait",
    "/watch/{id:str}",
]
# Not from `mimetypes`: on Windows that trusts the registry, where .js is often plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_READS = [HttpMethod.GET, HttpMethod.HEAD]


@route(_LINKS, http_method=_READS)
async def page(request: Call) -> ASGIResponse:
    return _file("/index.html").answer(request.visit)


@route("/static/{name:path}", http_method=_READS)
async def static(request: Call) -> ASGIResponse:
    return _file(request.path_params["name"]).answer(request.visit)


def lost(visit: Visit) -> ASGIResponse:
    """For an address that leads nowhere. The page says so in the reader's language."""
    return _file("/index.html").answer(visit, 404)


def _file(name: str) -> Asset:
    if name not in _files():
        raise NotFound("file", name)
    return _files()[name]


@cache
def _files() -> dict[str, Asset]:
    return dict(_assets(files("showhand.adapters.http") / "web", ""))


def _assets(folder: Traversable, prefix: str) -> Iterator[tuple[str, Asset]]:
    for entry in folder.iterdir():
        name = f"{prefix}/{entry.name}"
        if entry.is_dir():
            yield from _assets(entry, name)
        elif media_type := _MEDIA_TYPES.get(PurePosixPath(name).suffix):
            yield name, Asset(entry.read_bytes(), media_type)


router = Router("/", route_handlers=[page, static], include_in_schema=False)
