"""The routes, put together behind the gate."""

from collections.abc import Sequence
from typing import Any, cast

from litestar import Litestar, Request, Response, Router
from litestar.config.cors import CORSConfig
from litestar.exceptions import ImproperlyConfiguredException
from litestar.middleware._internal.cors import CORSMiddleware
from litestar.types import ASGIApp, ControllerRouterHandler
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from showhand import InvalidInput
from showhand.adapters.http.call import Call, answer_options
from showhand.adapters.http.gate import Gate
from showhand.adapters.http.metrics import Metrics
from showhand.adapters.http.routes import (
    about,
    admin,
    coaching,
    daily,
    docs,
    hands,
    identity,
    me,
    pages,
    records,
    rooms,
    tables,
    tournaments,
)
from showhand.adapters.http.routes.health import health_routes
from showhand.adapters.http.site import Site


def make_app(site: Site, others: Sequence[ControllerRouterHandler] = ()) -> ASGIApp:
    """`others` are the routes of other frontends, which do their own checking."""
    metrics = Metrics(site)
    subjects = identity, me, rooms, tables, hands, coaching, daily, records, tournaments
    api = [subject.router for subject in (*subjects, about, admin)]
    ours = Router("/v1", route_handlers=api), health_routes(metrics), docs.router, pages.router
    app = Litestar(
        [Router("/", route_handlers=ours, request_class=Call, before_request=answer_options)],
        exception_handlers={Exception: _leave_to_the_gate},
        logging_config=None,
        openapi_config=None,
    )
    try:
        app.register(Router("/", route_handlers=others, include_in_schema=False))
    except ImproperlyConfiguredException as error:
        raise InvalidInput(
            "a frontend's route cannot be served: {detail}", key="bad_route", detail=error.detail
        ) from None
    app.asgi_handler = Gate(app.asgi_handler, site, metrics)
    server = site.config.server
    if server.cors_origins:  # not by `cors_config`, which would miss the gate's own answers
        app.asgi_handler = CORSMiddleware(app.asgi_handler, _cors(server.cors_origins))
    if server.trusted_proxies:
        proxies = list(server.trusted_proxies)
        app.asgi_handler = cast("Any", ProxyHeadersMiddleware)(app.asgi_handler, proxies)
    return cast("ASGIApp", app)


def _cors(origins: Sequence[str]) -> CORSConfig:
    return CORSConfig(
        allow_origins=[origin.lower().rstrip("/") for origin in origins],
        allow_headers=["Authorization", "Content-Type", "Idempotency-Key", "Last-Event-ID"],
        expose_headers=["Retry-After", "Showhand-Time"],
        max_age=7200,
    )


def _leave_to_the_gate(request: Request[Any, Any, Any], error: Exception) -> Response[None]:
    """The gate words every error, whether or not the request got as far as a route."""
    raise error
