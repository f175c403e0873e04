"""What the parts of one conversation share."""

from dataclasses import dataclass

from showhand import Engine
from showhand.adapters.chat.groups import Groups
from showhand.adapters.chat.messages import Platform
from showhand.adapters.chat.outbound.sender import Sender
from showhand.adapters.chat.render.pictures.renderer import Renderer


@dataclass(frozen=True)
class Services:
    engine: Engine
    groups: Groups
    sender: Sender
    renderer: Renderer
    platform: Platform
    admins: frozenset[str]
    public_url: str | None
    bots: tuple[str, ...]  # the computer players that a group may seat
