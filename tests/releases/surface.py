"""The public API, a line for each promise. `python -m tests.releases.surface` prints it."""

import inspect
import re
import tempfile
import types
import typing

import click
import msgspec

import showhand
import showhand.chat
import showhand.training
import showhand.web
from showhand.adapters.cli.main import main
from tests.http.serving import Server

MADE_BY_CALLERS = {
    "Button",
    "ChatSettings",
    "Incoming",
    "Move",
    "Platform",
    "Request",
    "Rules",
    "Settings",
}
INTERNAL = {"Bot.__init__", "Rules.deadline"}


def surface():
    lines, described = [], set()
    for module in (showhand, showhand.chat, showhand.training, showhand.web):
        for name in module.__all__:
            lines.append(f"{module.__name__}.{name}")
            lines += _describe(name, getattr(module, name), described)
    lines += (f"refusal {code}" for code in typing.get_args(showhand.RefusalCode))
    lines += (*_commands(), *_routes())
    return sorted({line for line in lines if _subject(line) not in INTERNAL})


def _subject(line):
    return re.match(r"(?:type )?([\w.]*)", line)[1]


def _describe(name, thing, described):
    """Parameters and fields by position, since callers may rely on that, and what they lead to."""
    if inspect.isfunction(thing):
        yield from _parameters(name, thing)
    elif not inspect.isclass(thing) or typing.get_origin(thing):
        for part in typing.get_args(thing):
            yield from _describe(getattr(part, "__name__", ""), part, described)
    elif thing.__module__.startswith("showhand") and thing not in described:
        described.add(thing)
        name = f"notices.{name}" if thing.__module__.endswith("notices") else name
        if issubclass(thing, msgspec.Struct):
            if name in MADE_BY_CALLERS:
                yield from _parameters(name, thing, typed=False)
            for field in msgspec.structs.fields(thing):
                yield f"{name}.{field.name}"
                yield from _types(f"{name}.{field.name}", field.type)
                yield from _describe(getattr(field.type, "__name__", ""), field.type, described)
        for member, value in _members(thing).items():
            if inspect.isfunction(value) and (
                member[0] != "_" or member in ("__init__", "__call__")
            ):
                yield from _parameters(f"{name}.{member}", value)
            elif isinstance(value, property) and member[0] != "_":
                yield f"{name}.{member}"


def _members(kind):
    """A class's own members, and those that it inherits from other classes of ours."""
    ours = [base for base in kind.__mro__ if base.__module__.startswith("showhand")]
    return {name: value for base in reversed(ours) for name, value in vars(base).items()}


def _parameters(name, function, typed=True):
    called = f"async {name}" if inspect.iscoroutinefunction(function) else name
    yield f"{called}()"
    signature = inspect.signature(function)
    parameters = [p for p in signature.parameters.values() if p.name != "self"]
    for at, parameter in enumerate(parameters):
        place = "*" if parameter.kind is parameter.KEYWORD_ONLY else at
        optional = "" if parameter.default is parameter.empty else "="
        yield f"{called}({place}: {parameter.name}{optional})"
        if typed:
            yield from _types(f"{name}({parameter.name})", parameter.annotation)
    if typed:
        yield from _types(f"{name}()", signature.return_annotation)


def _types(subject, kind):
    """A line for each alternative, so that a type can gain one and break no promise."""
    if kind is not inspect.Signature.empty:
        yield from (f"type {subject}: {one}" for one in _alternatives(kind))


def _alternatives(kind):
    """Types by their bare names, which stay the same when a class moves to another module."""
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin is typing.Annotated:
        return _alternatives(parts[0])
    if origin is typing.Literal:
        return [repr(part) for part in parts]
    if origin in (typing.Union, types.UnionType):
        return [one for part in parts for one in _alternatives(part)]
    if origin in (tuple, list) and parts[1:] in ((), (...,)):
        return [f"{origin.__name__} of {one}" for one in _alternatives(parts[0])]
    if origin:
        return [f"{origin.__name__}{_alternatives(list(parts))[0]}"]
    if isinstance(kind, list):
        return [f"[{', '.join(' | '.join(sorted(_alternatives(part))) for part in kind)}]"]
    if kind in (None, types.NoneType):
        return ["None"]
    return [getattr(kind, "__forward_arg__", None) or getattr(kind, "__name__", str(kind))]


def _commands():
    context = click.Context(main)
    for name in main.list_commands(context):
        yield f"command {name}"
        for parameter in main.get_command(context, name).params:
            yield from (f"command {name} {option}" for option in parameter.opts)


def _routes():
    with tempfile.TemporaryDirectory() as folder, Server(f"{folder}/games.db") as server:
        document = server.stranger.get("/openapi.json")
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            route = f"route {method.upper()} {path}"
            yield route
            yield from (f"{route} {detail}" for detail in _exchange(operation))
    for name, schema in document["components"]["schemas"].items():
        for field, kind in schema["properties"].items():
            yield from (f"json {name}.{field}: {one}" for one in _json_types(kind))


def _exchange(operation):
    """What a route takes, and what it answers when it succeeds."""
    yield from (f"?{one['name']}" for one in operation["parameters"] if one["in"] == "query")
    messages = {"takes": operation.get("requestBody", {})}
    for status, answer in operation["responses"].items():
        if status < "400":
            yield f"answers {status}"
            messages["answers"] = answer
    for verb, message in messages.items():
        for media_type, content in message.get("content", {}).items():
            yield from (f"{verb} {media_type}: {one}" for one in _json_types(content["schema"]))


def _json_types(schema):
    match schema:
        case {"$ref": reference}:
            return [reference.rpartition("/")[2]]
        case {"anyOf": choices}:
            return [one for choice in choices for one in _json_types(choice)]
        case {"enum": values}:
            return [repr(value) for value in values]
        case {"items": dict(item)}:
            return [f"list of {one}" for one in _json_types(item)]
        case {"properties": {"data": {"contentSchema": data}}}:
            return _json_types(data)
    return [schema.get("type", "anything")]


if __name__ == "__main__":
    print(*surface(), sep="\n")
