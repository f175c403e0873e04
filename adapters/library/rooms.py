"""The ways in which a program may name a room's rules."""

from collections.abc import Mapping
from typing import TypeAlias

from showhand.core.errors import InvalidInput, quoted
from showhand.core.rules import ROOMS, Rules

AnyRules: TypeAlias = Rules | str | Mapping[str, object] | None
"""Rules, a room's name, some changes to the classic room, or None for the classic room."""


def as_rules(rules: AnyRules) -> Rules:
    """Rules that cannot be played are refused."""
    if isinstance(rules, Rules):
        return rules.changed({})
    if rules is None or isinstance(rules, Mapping):
        return Rules().changed(rules or {})
    if isinstance(rules, str) and rules in ROOMS:
        return ROOMS[rules]
    raise InvalidInput(
        "rules must be a room ({choices}), a Rules or a dict of settings, not {rules}",
        key="bad_rules",
        choices=", ".join(ROOMS),
        rules=quoted(rules),
    )
