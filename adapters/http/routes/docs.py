"""The API's description of itself."""

from functools import cache

import msgspec
from litestar import Litestar, Router, get
from litestar.response.base import ASGIResponse

from showhand.adapters.http.apidoc.openapi import JSON, describe
from showhand.adapters.http.apidoc.page import STYLE, reference
from showhand.adapters.http.assets import Asset
from showhand.adapters.http.call import Call

_STYLE = Asset(STYLE.encode(), "text/css")


@get("/openapi.json")
async def document(request: Call) -> ASGIResponse:
    return _document(request.app).answer(request.visit)


@get("/docs")
async def viewer(request: Call) -> ASGIResponse:
    return _viewer(request.app).answer(request.visit)


@get("/docs/style.css")
async def style(request: Call) -> ASGIResponse:
    return _STYLE.answer(request.visit)


@cache
def _document(app: Litestar) -> Asset:
    return Asset(msgspec.json.encode(describe(app)), JSON)


@cache
def _viewer(app: Litestar) -> Asset:
    return Asset(reference(describe(app)).encode(), "text/html")


router = Router("/", route_handlers=[document, viewer, style], include_in_schema=False)
