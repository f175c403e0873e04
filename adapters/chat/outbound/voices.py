"""Where a group's members last spoke to us, which tells what the others have already read."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Typed(NamedTuple):
    """A bet or a standing order that was typed in the group, for all to see."""

    topic: str
    order: bool


@dataclass
class Voices:
    latest: str = ""  # the user who spoke last
    latest_at: float = 0.0
    in_private: set[str] = field(default_factory=set)  # those whose latest word was private
    typed: dict[str, Typed] = field(default_factory=dict)  # by user, if their latest bet was
