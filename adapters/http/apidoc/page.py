"""The OpenAPI document as one page to read. It needs no script, and nothing from another site."""

import json
from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby

from showhand.adapters.http.apidoc.meanings import WORKED_HAND, conflicts
from showhand.adapters.http.apidoc.openapi import Json

STYLE = """
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 56rem; margin: auto; padding: 1rem; overflow-wrap: anywhere }
details, section { border-top: 1px solid #8885; padding: .5rem 0 }
summary { cursor: pointer }
summary b { display: inline-block; width: 4.8rem }
pre { padding: .7rem; overflow-x: auto; background: #8882 }
code { font-weight: 600; margin-right: .6rem }
h3, h4, p { margin: .5rem 0 }
dl { display: grid; grid-template-columns: minmax(7rem, 1fr) 3fr; gap: .2rem 1rem; margin: 0 }
dd { margin: 0 }
code { font: .9em ui-monospace, monospace }
:target { background: #fc02 }
"""
_BOUNDS = {"minimum": "≥", "maximum": "≤", "minLength": "length ≥", "maxLength": "length ≤"}


def reference(document: Json) -> str:
    info = document["info"]
    title = escape(f"{info['title']} API {info['version']}")
    operations = [
        (operation["tags"][0], _operation(method, path, operation))
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    ]
    tags = list(dict.fromkeys(tag for tag, _ in operations))
    operations.sort(key=lambda operation: tags.index(operation[0]))
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            '<link rel="stylesheet" href="/docs/style.css"><link rel="icon" href="data:,">',
            f"<title>{title}</title><main><h1>{title}</h1><p>{_prose(info['description'])}</p>",
            '<p>Every error is a <a href="#Problem">Problem</a>, and the game refuses with',
            '<a href="#conflicts">409</a>. A hand is seen as a <a href="#View">View</a>.',
            'For tools, this page is <a href="/openapi.json">/openapi.json</a>.</p>',
            "<h2>A hand, from signing up to checking the deal</h2>",
            f'<pre tabindex="0"><code>{escape(WORKED_HAND)}</code></pre>',
            *(
                f"<h2>{escape(tag)}</h2>{''.join(html for _, html in group)}"
                for tag, group in groupby(operations, key=lambda operation: operation[0])
            ),
            '<h2 id="conflicts">The codes of a 409</h2>',
            "<p>A name in braces is one of the problem's <code>facts</code>.</p>",
            _rows((code, escape(words)) for code, words in conflicts().items()),
            "<h2>Types</h2>",
            *(_component(*named) for named in sorted(document["components"]["schemas"].items())),
            "</main>",
        ]
    )


def _operation(method: str, path: str, operation: Json) -> str:
    tokens = (next(iter(choice), "none") for choice in operation.get("security", [{}]))
    request = [("token", " or ".join(tokens))]
    for one in operation["parameters"]:
        text = f"{_type(one['schema'])}, in the {one['in']}. {_prose(one['description'])}"
        request.append((one["name"], text))
    if body := operation.get("requestBody"):
        request.append(("body" if body["required"] else "body?", _contents(body)))
    answers = [
        (status, (status < "300" and _contents(one)) or _prose(one["description"]))
        for status, one in operation["responses"].items()
    ]
    return (
        f"<details><summary><b>{method.upper()}</b> <code>{escape(path)}</code> "
        f"{_prose(operation['summary'])}</summary>"
        f"<h4>Request</h4>{_rows(request)}<h4>Answers</h4>{_rows(answers)}</details>"
    )


def _component(name: str, schema: Json) -> str:
    fields = [
        (field if field in schema["required"] else f"{field}?", _field(kind))
        for field, kind in schema["properties"].items()
    ]
    about = _prose(schema.get("description", ""))
    return f'<section id="{name}"><h3>{_name(name)}</h3><p>{about}</p>{_rows(fields)}</section>'


def _field(schema: Json) -> str:
    meaning = _prose(schema.get("description", ""))
    return f"{meaning}<br><small>{_type(schema)}</small>" if meaning else _type(schema)


def _contents(message: Json) -> str:
    kinds = message.get("content", {}).items()
    return "<br>".join(f"{_type(kind['schema'])} as <code>{name}</code>" for name, kind in kinds)


def _type(schema: Json) -> str:
    match schema:
        case {"$ref": str(reference)}:
            name = reference.rpartition("/")[2]
            return f'<a href="#{name}">{_name(name)}</a>'
        case {"anyOf": choices}:
            return " or ".join(map(_type, choices))
        case {"enum": values}:
            return " or ".join(f"<code>{escape(json.dumps(value))}</code>" for value in values)
        case {"prefixItems": items}:
            return f"[{', '.join(map(_type, items))}]"
        case {"items": item}:
            return f"list of ({_type(item)})"
        case {"additionalProperties": dict(value)}:
            return f"map of ({_type(value)})"
        case {"properties": {"data": {"contentSchema": data}}}:
            return f"events of ({_type(data)})"
    return ", ".join([schema["type"], *_bounds(schema)])


def _bounds(schema: Json) -> Iterator[str]:
    return (f"{sign} {schema[key]:,}" for key, sign in _BOUNDS.items() if key in schema)


def _name(component: str) -> str:
    """`Page_View_` is msgspec's name for `Page[View]`."""
    return component.strip("_").replace("_", " of ")


def _rows(rows: Iterable[tuple[str, str]]) -> str:
    cells = (f"<dt><code>{escape(name)}</code></dt><dd>{html}</dd>" for name, html in rows)
    return f"<dl>{''.join(cells)}</dl>"


def _prose(text: str) -> str:
    parts = enumerate(escape(text).split("`"))
    return "".join(f"<code>{part}</code>" if at % 2 else part for at, part in parts)
