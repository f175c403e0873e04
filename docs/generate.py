"""Writes docs/reference/ from the code: python -m docs.generate

A docstring describes a call or a type, and the comment above or beside a field describes that.
"""

import ast
import inspect
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile
from pathlib import Path
from typing import Any, NamedTuple, get_args

import msgspec

import showhand
from showhand import Archive, Engine, Rules, Settings
from showhand.adapters.chat.inbound.commands import with_ours
from showhand.adapters.chat.settings import ChatSettings
from showhand.adapters.hosts.settings import PluginSettings
from showhand.adapters.http.apidoc.openapi import describe
from showhand.adapters.http.app import make_app
from showhand.adapters.http.site import Site
from showhand.adapters.serving.config import Backups, Limits, Server, server_config
from showhand.store.api.calls import Calls
from showhand.store.api.operation import Operation

FOLDER = Path(__file__).with_name("reference")
WALLET = ("starting_chips", "check_in", "relief", "relief_times")
_NOTICE = "<!-- Made from the code by `make reference`. Do not edit. -->"


class Field(NamedTuple):
    name: str
    type: str
    meaning: str


def pages() -> dict[str, str]:
    makers = {"python": python, "routes": routes, "settings": settings, "words": words}
    return {f"{name}.md": "\n\n".join([_NOTICE, *make()]) + "\n" for name, make in makers.items()}


def python() -> Iterator[str]:
    yield "# The Python API"
    yield "All that `showhand` exports. [Embedding](../embedding.md) shows how to use it."
    yield from ("## Engine", _doc(Engine), *_methods(Engine, "engine"))
    yield "## Commands and queries"
    yield "Each is awaited on the `Engine`, and is a plain method of a `Game`."
    for name, operation in vars(Calls).items():
        if isinstance(operation, Operation):
            yield _call(f"await engine.{name}", operation.function, skip=1)
    yield from ("## Archive", _doc(Archive), *_methods(Archive, "archive"))

    exported = {name: getattr(showhand, name) for name in showhand.__all__}
    yield "## Functions"
    yield from (_call(name, one) for name, one in exported.items() if inspect.isfunction(one))
    yield "## Types"
    for name, one in exported.items():
        if inspect.isclass(one) and one not in (Engine, Archive):
            yield from _type(name, one)
    yield "## Constants and choices"
    others = ((name, one) for name, one in exported.items() if not _is_described(one))
    yield _table(("name", "is"), ((f"`{name}`", _value(one)) for name, one in others))


def routes() -> Iterator[str]:
    app: Any = make_app(Site(Engine("unused.db"), server_config(), rate_limits=True))
    document = describe(app)
    operations = [
        (one["tags"], path, f"{method.upper()} {path}", one)
        for path, methods in document["paths"].items()
        for method, one in methods.items()
    ]
    yield "# The HTTP routes"
    yield (
        "[The HTTP API](../http.md) has the conventions, and a running server describes every"
        " field at `/docs`. A `?` marks what may be left out."
    )
    for tags, group in groupby(sorted(operations, key=lambda it: it[:3]), key=lambda it: it[0]):
        rows = [_route(route, one, document["components"]["schemas"]) for *_, route, one in group]
        yield from (f"## {tags[0]}", _table(("route", "token", "takes", "gives", ""), rows))


def settings() -> Iterator[str]:
    club = [name for name in Settings.__struct_fields__ if name not in (*WALLET, "rooms")]
    own = [field.name for field in _own_fields(PluginSettings)]
    yield "# Settings"
    yield "These are the tables of [the configuration](../operation.md#configuration)."
    for heading, kind, only, about in (
        ("[server]", Server, None, ""),
        ("[limits]", Limits, None, _doc(Limits)),
        ("[backups]", Backups, None, ""),
        ("[wallet]", Settings, WALLET, "A group's admins can change these for their own group."),
        ("[club]", Settings, club, "A group's admins can change these too."),
        ("[rooms.NAME]", Rules, None, f"{_doc(Rules)} The defaults are the room `classic`."),
        ("[chat.NAME]", ChatSettings, None, "See [the bots](../chat.md#settings) for their own."),
        ("The plugins", PluginSettings, own, "They take the keys of `[chat.NAME]`, and these."),
    ):
        defaults = msgspec.to_builtins(kind())
        rows = [
            (f"`{name}`", _default(defaults[name]), meaning)
            for name, _, meaning in _fields(kind)
            if only is None or name in only
        ]
        table = _table(("key", "default", "meaning"), rows)
        yield from filter(None, (f"## {heading}", about, table))


def words() -> Iterator[str]:
    yield "# Chat words"
    yield (
        "[Playing in a group](../chat.md#words) has the moves, and how words are read. Other bots"
        " often own those with a ●, so beside them these need the prefix."
    )
    for heading, admins in (("Players", False), ("Admins", True)):
        rows = [
            (
                ", ".join(f"`{one}`" for one in word.synonyms("en")),
                "、".join(word.synonyms("zh-Hans")),
                "●" * word.common,
                word.purpose("en"),
            )
            for word in with_ours(())
            if word.admins == admins
        ]
        yield from (f"## {heading}", _table(("English", "Chinese", "", "does"), rows))


def _methods(kind: type, instance: str) -> Iterator[str]:
    yield f"### `{kind.__name__}{_signature(kind.__init__, 1).removesuffix(' -> None')}`"
    for name, method in vars(kind).items():
        if inspect.isfunction(method) and not name.startswith("_"):
            waits = "await " * inspect.iscoroutinefunction(method)
            yield _call(f"{waits}{instance}.{name}", method, skip=1)


def _call(name: str, function: Any, skip: int = 0) -> str:
    short = name.rpartition(".")[2]
    return f"### {short}\n\n`{name}{_signature(function, skip)}`\n\n{_doc(function)}"


def _signature(function: Any, skip: int) -> str:
    """As it is written in the source, and so alike in every version of Python."""
    [node] = ast.parse(inspect.cleandoc("\n" + inspect.getsource(function))).body
    assert isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.returns
    del node.args.args[:skip]
    arguments = re.sub(r"(: [^=]+)=", r"\1 = ", ast.unparse(node.args))
    return f"({arguments}) -> {ast.unparse(node.returns)}"


def _type(name: str, kind: type) -> Iterator[str]:
    yield from (f"### {name} (type)", _doc(kind))
    if kind in (Rules, Settings):
        yield "Its fields are [the settings](settings.md)."
    elif fields := _fields(kind):
        rows = ((f"`{one.name}`", f"`{one.type}`", one.meaning) for one in fields)
        yield _table(("field", "type", ""), rows)


def _fields(kind: type) -> list[Field]:
    """Those of its bases come first. They are found in the source, as a `TypedDict` hides them."""
    source, module = inspect.getsource(kind), vars(inspect.getmodule(kind))
    [definition] = ast.parse(source).body
    assert isinstance(definition, ast.ClassDef)
    bases = [module.get(ast.unparse(base)) for base in definition.bases]
    ours = [base for base in bases if base and base.__module__.startswith("showhand")]
    fields = [*(field for base in ours for field in _fields(base)), *_own_fields(kind)]
    return list({field.name: field for field in fields}.values())


def _own_fields(kind: type) -> Iterator[Field]:
    source = inspect.getsource(kind)
    lines = source.splitlines()
    for node in ast.iter_child_nodes(ast.parse(source).body[0]):
        if isinstance(node, ast.AnnAssign):
            earlier = (line.strip() for line in reversed(lines[: node.lineno - 1]))
            above = [line[2:] for line in takewhile(lambda line: line.startswith("#"), earlier)]
            beside = lines[(node.end_lineno or node.lineno) - 1].partition("  # ")[2]
            noted = [one.value for one in ast.walk(node.annotation) if _is_a_sentence(one)]
            written = ast.unparse(node.annotation)
            if written.startswith("Annotated["):
                written = ast.unparse(node.annotation.slice.elts[0])
            meaning = beside or " ".join(reversed(above)) or " ".join(noted)
            yield Field(ast.unparse(node.target), written, meaning)


def _is_a_sentence(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str) and " " in node.value


def _route(route: str, operation: dict[str, Any], schemas: dict[str, Any]) -> tuple[str, ...]:
    def keys(body: dict[str, Any], *, optional: str = "") -> str:
        """Of the first type that it names."""
        if not (named := re.search(r"schemas/([^']+)", str(body))):
            return ""
        found = schemas[named[1]]
        name, fields = found["title"], found["properties"]
        if list(fields) == ["items", "next"]:
            return f"a list of {keys(fields['items'])}"
        if "type" in fields:
            return "[notices](../log.md#notices)"
        if name in showhand.__all__ and list(fields) == [
            it.name for it in _fields(getattr(showhand, name))
        ]:
            return f"[`{name}`](python.md#{name.lower()}-type)"
        required = found.get("required", ())
        return f"`{{{', '.join(one + optional * (one not in required) for one in fields)}}}`"

    holders = [next(iter(one), "none") for one in operation.get("security", ())]
    query = [f"`?{one['name']}=`" for one in operation["parameters"] if one["in"] == "query"]
    takes = [*query, keys(operation.get("requestBody", {}), optional="?")]
    status, answer = next(iter(operation["responses"].items()))
    gives = f"{status} {keys(answer)}"
    return f"`{route}`", " or ".join(holders), " ".join(takes), gives, operation["summary"]


def _is_described(one: object) -> bool:
    return inspect.isclass(one) or inspect.isfunction(one)


def _value(one: Any) -> str:
    if inspect.ismodule(one):
        kinds = (kind for kind in vars(one).values() if inspect.isclass(kind))
        names = [kind.__name__ for kind in kinds if kind.__module__ == one.__name__]
        return f"a module with {_listed(name for name in names if not name.startswith('_'))}"
    if choices := get_args(one):
        return f"one of {_listed(getattr(it, '__name__', None) or repr(it) for it in choices)}"
    return _listed(one) if isinstance(one, Iterable) else f"`{one}`"


def _listed(names: Iterable[object]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _default(value: object) -> str:
    return "none" if value is None else f"`{msgspec.json.encode(value).decode()}`"


def _doc(described: Any) -> str:
    if not described.__doc__:
        raise ValueError(f"{described.__qualname__} is public, so it needs a docstring")
    return inspect.cleandoc(described.__doc__)


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(cells: Sequence[str]) -> str:
        return "| " + " | ".join(" ".join(it.replace("|", "\\|").split()) for it in cells) + " |"

    return "\n".join([line(heads), "|---" * len(heads) + "|", *map(line, rows)])


if __name__ == "__main__":
    for name, text in pages().items():
        (FOLDER / name).write_text(text, "utf-8")
