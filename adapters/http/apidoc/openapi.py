"""The OpenAPI document, read off the route handlers.

msgspec writes the schemas, from the very types that it checks and encodes with, so they are exact.
Litestar's generator knows nothing of the gate, of problem documents or of event streams.
"""

import inspect
from collections.abc import Iterator
from http import HTTPStatus
from typing import Annotated, Any, NamedTuple

import msgspec
from litestar import Litestar
from litestar.handlers import HTTPRouteHandler
from litestar.routes import HTTPRoute
from litestar.typing import FieldDefinition

from showhand import __version__
from showhand.adapters.http import problems, streams
from showhand.adapters.http.call import admin_only, any_admin, coached, signed_in, web_player_only

Json = dict[str, Any]

JSON = "application/json"
_ABOUT = (
    "Hong Kong Five-Card Stud, for play chips. Make a player, and send its token as "
    "`Authorization: Bearer TOKEN`. Ids are strings, a card is written `As`, and times are seconds "
    "since 1970 by the clock in the `Showhand-Time` header. Errors are RFC 9457 problem documents."
)
_SECURITY = {
    "player": {"type": "http", "scheme": "bearer", "description": "From `POST /v1/players`."},
    "admin": {"type": "http", "scheme": "bearer", "description": "From the configuration."},
}
_PROBLEMS = {
    400: "The request is malformed.",
    401: "The token is missing, unknown or revoked.",
    403: "This is a player's token, not the admin's.",
    404: "An id or a name is unknown.",
    409: "The game refuses, for the reason in `code`.",
    413: "The body is over 16 KiB.",
    422: "The key was already used for another request.",
    429: "Too many requests or streams. Wait for `Retry-After` seconds.",
    503: "Try again, with the same key: the outcome is unknown.",
}
_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A repeat with the same key gets the first outcome.",
    "schema": {"type": "string", "minLength": 1, "maxLength": 256},
}
_LAST_EVENT_ID = {
    "name": "Last-Event-ID",
    "in": "header",
    "description": "The version to resume after. It overrides `after`.",
    "schema": {"type": "string", "pattern": "^[0-9]{0,18}$"},
}


class _Of(NamedTuple):
    """Stands for a type's schema until all are made at once, so that they share components."""

    kind: object


def describe(app: Litestar) -> Json:
    paths: dict[str, Json] = {}
    for route in app.routes:
        for handler in route.route_handlers if isinstance(route, HTTPRoute) else ():
            described = handler.resolve_include_in_schema()
            for method in sorted(handler.http_methods) if described else ():
                operation = _operation(route.path_format, method, handler)
                paths.setdefault(route.path_format, {})[method.lower()] = operation
    holes = list(_holes(paths))
    schemas, components = msgspec.json.schema_components(
        [table[key].kind for table, key in holes], ref_template="#/components/schemas/{name}"
    )
    for (table, key), schema in zip(holes, schemas, strict=True):
        table[key] = schema
    return {
        "openapi": "3.1.0",
        "info": {"title": "Show Hand", "version": __version__, "description": _ABOUT},
        "paths": paths,
        "components": {"schemas": components, "securitySchemes": _SECURITY},
    }


def _operation(path: str, method: str, handler: HTTPRouteHandler) -> Json:
    arguments = dict(handler.parsed_fn_signature.parameters)
    arguments.pop("request", None)
    body, check = arguments.pop("data", None), handler.resolve_before_request()
    admin, player = check in (admin_only, any_admin), check in (signed_in, coached, web_player_only)
    api = path.startswith("/v1/") or admin
    twin = method == "POST" and "GET" in handler.http_methods  # it only reads
    repeatable = method == "POST" and player and not twin

    parameters = [_parameter(path, argument) for argument in arguments.values()]
    parameters += [_IDEMPOTENCY_KEY] if repeatable else []
    parameters += (
        [_LAST_EVENT_ID] if "after" in arguments and streams.MEDIA_TYPE in handler.opt else []
    )
    possible = {
        **dict.fromkeys((400, 401, 413, 429), api),
        403: admin,
        404: "{" in path or {"room", "club"} & set(arguments) or (body and (player or admin)),
        409: method != "GET" or player or "{hand}" in path or "{table}" in path,  # or it is damaged
        422: method == "POST",
        503: True,
    }
    operation: Json = {
        "operationId": handler.handler_name + ("_by_post" if twin else ""),
        "tags": handler.resolve_tags(),
        "summary": inspect.getdoc(handler.fn),
        "parameters": parameters,
        "responses": {
            str(handler.status_code): _success(handler),
            **{str(status): _problem(status) for status in _PROBLEMS if possible[status]},
        },
    }
    if admin or player:
        holders = ["admin", "player"] if check is any_admin else ["admin" if admin else "player"]
        operation["security"] = [{holder: []} for holder in holders]
    elif api:
        operation["security"] = [{}, {"player": []}]
    if body:
        required = any(field.required for field in msgspec.structs.fields(body.annotation))
        content = {JSON: {"schema": _Of(body.annotation if required else body.annotation | None)}}
        operation["requestBody"] = {"required": required, "content": content}
    return operation


def _parameter(path: str, argument: FieldDefinition) -> Json:
    details, in_path = argument.kwarg_definition, f"{{{argument.name}}}" in path
    bounds = msgspec.Meta(ge=getattr(details, "ge", None), le=getattr(details, "le", None))
    return {
        "name": argument.name,
        "in": "path" if in_path else "query",
        "required": in_path,
        "description": getattr(details, "description", None) or "",
        "schema": _Of(Annotated[argument.annotation, bounds]),
    }


def _success(handler: HTTPRouteHandler) -> Json:
    """A handler that writes its own response names the type for each media type in `opt`."""
    response: Json = {"description": HTTPStatus(handler.status_code).phrase}
    kinds = {media_type: kind for media_type, kind in handler.opt.items() if "/" in media_type}
    if handler.status_code != HTTPStatus.NO_CONTENT:
        kinds = kinds or {JSON: handler.parsed_fn_signature.return_type.raw}
        response["content"] = {name: _content(name, kind) for name, kind in kinds.items()}
    return response


def _content(media_type: str, kind: object) -> Json:
    if isinstance(kind, tuple):  # msgspec has no union of untagged structs
        return {"schema": {"anyOf": [_Of(one) for one in kind]}}
    if media_type != streams.MEDIA_TYPE:
        return {"schema": _Of(kind)}
    data = {"type": "string", "contentMediaType": JSON, "contentSchema": _Of(kind)}
    event = {"id": {"type": "string", "description": "The version reached."}, "data": data}
    return {"schema": {"type": "object", "properties": event}}


def _problem(status: int) -> Json:
    content = {problems.MEDIA_TYPE: {"schema": _Of(problems.Problem)}}
    return {"description": _PROBLEMS[status], "content": content}


def _holes(node: object) -> Iterator[tuple[Any, str | int]]:
    """Where each `_Of` is: its dictionary or list, and its key or index there."""
    if isinstance(node, dict | list):
        for key, value in node.items() if isinstance(node, dict) else enumerate(node):
            yield from [(node, key)] if isinstance(value, _Of) else _holes(value)
