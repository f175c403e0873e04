"""Every way to change one thing in an export."""

from collections.abc import Iterator
from copy import deepcopy
from functools import reduce
from operator import getitem
from random import Random

import msgspec
from msgspec.structs import replace

from showhand.core.cards import full_deck
from showhand.core.proof.record import Record, checksum, export
from showhand.core.proof.verify import Flaw, verify
from tests.proof.hands import Table

Path = tuple[str | int, ...]

_WORDS = {
    "move": ("fold", "check", "call", "raise", "allin", "keep", "swap", "secret"),
    "forced": (None, "timed_out", "left"),
    "void_reason": (None, "outage", "admin"),
    "amount": (None, 1, 3, 20),
    "cut": (None, "", "another cut"),
    "bot": (None, "hard"),
}


def exported(table: Table, viewer: str | None = None) -> dict:
    return msgspec.json.decode(msgspec.json.encode(export(table.events, viewer)))


def forged(document: dict) -> Record:
    """With the new checksum that any forger would make, so that only the proof is on trial."""
    record = msgspec.convert(document, Record)
    return replace(record, checksum=checksum(record))


def flaw_in(record: Record, noted_seal: str | None = None) -> str | None:
    try:
        verify(record, noted_seal)
    except Flaw as flaw:
        return flaw.code
    return None


def paths(node: object, path: Path = ()) -> Iterator[Path]:
    """Each value that can be changed, and each list that has something to drop or to reorder."""
    if isinstance(node, dict):
        for key in sorted(node.keys() - {"format", "version", "checksum"}):
            yield from paths(node[key], (*path, key))
    elif isinstance(node, list):
        if node:
            yield path
        for at, item in enumerate(node):
            yield from paths(item, (*path, at))
    elif path != ("result",):
        yield path


def kind_of(path: Path) -> str:
    return ".".join(step for step in path if isinstance(step, str))


def changed(document: dict, path: Path, rng: Random) -> dict:
    document = deepcopy(document)
    parent, key = reduce(getitem, path[:-1], document), path[-1]
    old = parent[key]
    while parent[key] == old:
        parent[key] = _another(old, kind_of(path).rpartition(".")[2], document, rng)
    return document


def _another(old: object, name: str, document: dict, rng: Random) -> object:
    if name in _WORDS:
        return rng.choice(_WORDS[name])
    if name == "viewer":
        return rng.choice([None, "stranger", *(seat["player"] for seat in document["seats"])])
    if isinstance(old, list):
        items = list(old)
        item = items.pop(rng.randrange(len(items)))
        for _ in range(rng.choice((0, 1, 1, 2))):
            items.insert(rng.randint(0, len(items)), item)
        return items
    if name in ("card", "up", "hole", "drawn"):
        return rng.choice(full_deck(document["rules"]["deck_size"]))
    if isinstance(old, bool):
        return not old
    if isinstance(old, int):
        return rng.choice((old + 1, old - 1, -old, old * 2, 10**30))
    assert isinstance(old, str)
    at = rng.randrange(len(old))
    return old[:at] + rng.choice("0123456789abcdef") + old[at + 1 :]
